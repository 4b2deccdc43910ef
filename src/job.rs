//! Work on another thread, for a caller that must never wait.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::progress::Progress;

/// Asks the window for a frame, from any thread.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }
}

/// For callers that have no window.
impl Default for Waker {
    fn default() -> Self {
        Waker::new(|| {})
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the work stopped without a result")]
pub struct Lost;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    pub progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let job = Job { result, progress: Progress::default() };
        let (progress, waker) = (job.progress.clone(), waker.clone());
        // If no thread can be had, the sender is dropped and the job reports itself lost.
        let _ = std::thread::Builder::new().spawn(move || {
            if sender.send(work(&progress)).is_ok() {
                waker.wake();
            }
        });
        job
    }

    /// `None` while the work goes on.
    pub fn poll(&self) -> Option<Result<T, Lost>> {
        match self.result.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Lost)),
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
