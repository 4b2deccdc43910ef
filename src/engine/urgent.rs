//! Short work that the user is waiting for. Long work breaks off its search to do it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Engine, EngineError};
use crate::task::Progress;

/// It is given the engine, or the reason why that did not start.
pub(super) type Urgent = Box<dyn FnOnce(Result<&mut dyn Engine, EngineError>) + Send>;

/// Clones share one queue.
#[derive(Clone, Default)]
pub struct UrgentWork(Arc<Mutex<UrgentQueue>>);

#[derive(Default)]
struct UrgentQueue {
    waiting: Vec<Urgent>,
    /// Of the search that has to make way.
    in_the_way: Progress,
}

impl UrgentWork {
    fn queue(&self) -> MutexGuard<'_, UrgentQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add(&self, work: Urgent) {
        let mut queue = self.queue();
        queue.waiting.push(work);
        queue.in_the_way.cancel();
    }

    pub(super) fn take(&self) -> Vec<Urgent> {
        std::mem::take(&mut self.queue().waiting)
    }

    /// Does all that is waiting. Returns a part of `progress` that the next urgent work cancels.
    pub(super) fn make_way(&self, engine: &mut dyn Engine, progress: &Progress) -> Progress {
        self.take().into_iter().for_each(|work| work(Ok(&mut *engine)));
        let mut queue = self.queue();
        queue.in_the_way = progress.part();
        if !queue.waiting.is_empty() {
            queue.in_the_way.cancel();
        }
        queue.in_the_way.clone()
    }
}
