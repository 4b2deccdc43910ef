//! Work on another thread, for a caller that must never wait.

use std::any::Any;
use std::marker::PhantomData;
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

/// Results and work are boxed, or a channel and a thread would be compiled for each kind of job.
type AnyResult = Box<dyn Any + Send>;

/// Dropping a job cancels it.
pub struct Job<T> {
    result: Receiver<AnyResult>,
    kind: PhantomData<fn() -> T>,
    pub progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (job, promise) = Job::promised(waker);
        let work: Box<dyn FnOnce() + Send> = Box::new(move || promise.keep(work));
        // If no thread can be had, the promise is dropped and the job reports itself lost.
        let _ = std::thread::Builder::new().spawn(work);
        job
    }

    /// A job for a thread that exists already.
    pub fn promised(waker: &Waker) -> (Job<T>, Promise<T>) {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let job = Job { result, kind: PhantomData, progress: progress.clone() };
        (job, Promise { sender, kind: PhantomData, progress, waker: waker.clone() })
    }

    /// `None` while the work goes on.
    pub fn poll(&self) -> Option<Result<T, Lost>> {
        match self.result.try_recv() {
            Ok(result) => Some(result.downcast().map(|result| *result).map_err(|_| Lost)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Lost)),
        }
    }
}

/// The worker's end of a job.
pub struct Promise<T> {
    sender: Sender<AnyResult>,
    kind: PhantomData<fn(T)>,
    progress: Progress,
    waker: Waker,
}

impl<T: Send + 'static> Promise<T> {
    pub fn keep(self, work: impl FnOnce(&Progress) -> T) {
        if self.sender.send(Box::new(work(&self.progress))).is_ok() {
            self.waker.wake();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
