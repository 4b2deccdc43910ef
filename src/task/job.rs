//! Work on another thread, for a caller that must never wait.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::task::progress::Progress;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("work-lost"))]
pub struct Lost;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<T>,
    pub progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (job, promise) = Job::promised(waker);
        // If no thread can be had, the promise is dropped and the job reports itself lost.
        let _ = std::thread::Builder::new().spawn(move || promise.keep(work));
        job
    }

    /// A job for a thread that exists already.
    pub fn promised(waker: &Waker) -> (Job<T>, Promise<T>) {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let job = Job { result, progress: progress.clone() };
        (job, Promise { sender, progress, waker: waker.clone() })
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

/// The worker's end of a job.
pub struct Promise<T> {
    sender: Sender<T>,
    progress: Progress,
    waker: Waker,
}

impl<T> Promise<T> {
    pub fn keep(self, work: impl FnOnce(&Progress) -> T) {
        if self.sender.send(work(&self.progress)).is_ok() {
            self.waker.wake();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
