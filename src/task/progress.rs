//! How long work tells its progress and learns that it is no longer wanted.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("work-cancelled"))]
pub struct Cancelled;

/// Clones share one state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
    waiting: AtomicBool,
    whole: Option<Progress>,
    /// Which of how many equal shares of the whole this is, if it reports to the whole.
    share: Option<[usize; 2]>,
}

impl Progress {
    /// For a part of the work, which can be cancelled by itself, and is when the whole is.
    pub fn part(&self) -> Progress {
        Progress(Arc::new(Shared { whole: Some(self.clone()), ..Shared::default() }))
    }

    /// For one of `count` equal stages of the work, whose progress shows as that of the whole.
    pub fn share(&self, index: usize, count: usize) -> Progress {
        let (whole, share) = (Some(self.clone()), Some([index, count]));
        Progress(Arc::new(Shared { whole, share, ..Shared::default() }))
    }

    pub fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.0.fraction_bits.store(fraction.to_bits(), Relaxed);
        if let (Some(whole), Some([index, count])) = (&self.0.whole, self.0.share) {
            whole.report(index * total + done, count * total)?;
        }
        self.check()
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn set_waiting(&self, is_waiting: bool) {
        self.0.waiting.store(is_waiting, Relaxed);
    }

    /// The work has not begun, as what it needs is busy or still starting.
    pub fn is_waiting(&self) -> bool {
        self.0.waiting.load(Relaxed)
    }

    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed) || self.0.whole.as_ref().is_some_and(Progress::is_cancelled)
    }
}
