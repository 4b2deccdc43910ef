//! An engine on a thread of its own, which starts it when first needed and again after a failure.

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use super::builtin::SharedBook;
use super::gtp::Transcript;
use super::urgent::{Urgent, UrgentWork};
use super::{Capabilities, Engine, EngineError, EngineSpec, KeptEngine, Limits};
use crate::task::{Job, Progress, Waker};

/// Something to do with an engine, on that engine's thread.
pub trait Work<T>:
    FnOnce(&mut dyn Engine, &Progress) -> Result<T, EngineError> + Send + 'static
{
}

impl<T, F: FnOnce(&mut dyn Engine, &Progress) -> Result<T, EngineError> + Send + 'static> Work<T>
    for F
{
}

type Started = Result<Box<dyn Engine>, EngineError>;
type Errand = Box<dyn FnOnce(&mut EngineSlot) + Send>;

/// What the thread holds.
struct EngineSlot {
    start: Box<dyn FnMut(Limits) -> Started + Send>,
    engine: KeptEngine,
    capabilities: Arc<OnceLock<Capabilities>>,
}

impl EngineSlot {
    fn with_engine<T>(
        &mut self,
        limits: Limits,
        work: impl FnOnce(&mut dyn Engine) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let work = |engine: &mut dyn Engine| {
            self.capabilities.get_or_init(|| engine.capabilities());
            engine.set_limits(limits);
            work(engine)
        };
        self.engine.run(|| (self.start)(limits), work, |outcome| outcome.as_ref().err())?
    }
}

pub struct Worker {
    pub command: String,
    pub transcript: Transcript,
    pub urgent: UrgentWork,
    capabilities: Arc<OnceLock<Capabilities>>,
    /// Cancels a start, which the request that caused it must not: loading a network is slow.
    lifetime: Progress,
    requests: Sender<Errand>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn new(spec: EngineSpec, network: Option<PathBuf>) -> Worker {
        Worker::starting_by(spec.command.clone(), move |limits, transcript, lifetime| {
            spec.start(limits, network.as_deref(), transcript, lifetime)
        })
    }

    /// A worker for any engine, known to its callers as `command`.
    pub fn starting_by(
        command: String,
        mut start: impl FnMut(Limits, Transcript, &Progress) -> Started + Send + 'static,
    ) -> Worker {
        let (transcript, lifetime) = (Transcript::default(), Progress::default());
        let start = Box::new({
            let (transcript, lifetime) = (transcript.clone(), lifetime.clone());
            move |limits| start(limits, transcript.clone(), &lifetime)
        });
        let (requests, inbox) = mpsc::channel::<Errand>();
        let (capabilities, urgent) = (Arc::default(), UrgentWork::default());
        let mut slot = EngineSlot {
            start,
            engine: KeptEngine::default(),
            capabilities: Arc::clone(&capabilities),
        };
        let thread =
            std::thread::spawn(move || inbox.iter().for_each(|request| request(&mut slot)));
        Worker { command, transcript, urgent, capabilities, lifetime, requests, thread }
    }

    /// `None` until the engine has started.
    pub fn capabilities(&self) -> Option<Capabilities> {
        self.capabilities.get().copied()
    }

    /// Queues work. Dropping the job cancels it, begun or not.
    pub fn submit<T: Send + 'static>(
        &self,
        limits: Limits,
        book: SharedBook,
        waker: &Waker,
        work: impl Work<T>,
    ) -> Job<Result<T, EngineError>> {
        let (job, promise) = Job::promised(waker);
        job.progress.set_waiting(true);
        let waker = waker.clone();
        let request = move |slot: &mut EngineSlot| {
            promise.keep(|progress| {
                progress.check()?;
                slot.with_engine(limits, |engine| {
                    engine.set_book(book);
                    progress.set_waiting(false);
                    waker.wake();
                    work(engine, progress)
                })
            });
        };
        self.requests.send(Box::new(request)).ok();
        job
    }

    /// Submits [`UrgentWork`], which gets no book.
    pub fn submit_urgent<T: Send + 'static>(
        &self,
        limits: Limits,
        waker: &Waker,
        work: impl Work<T>,
    ) -> Job<Result<T, EngineError>> {
        let (job, promise) = Job::promised(waker);
        let run: Urgent = Box::new(move |engine| {
            promise.keep(|progress| {
                progress.check()?;
                work(engine?, progress)
            })
        });
        self.urgent.add(run);
        // It is still there at its turn, unless long work has done it.
        let urgent = self.urgent.clone();
        let request = move |slot: &mut EngineSlot| {
            let mut waiting = urgent.take();
            if !waiting.is_empty()
                && let Err(error) = slot.with_engine(limits, |engine| {
                    waiting.drain(..).for_each(|work| work(Ok(&mut *engine)));
                    Ok(())
                })
            {
                waiting.into_iter().for_each(|work| work(Err(error.clone())));
            }
        };
        self.requests.send(Box::new(request)).ok();
        job
    }

    /// Ends the engine once its queued work is over, which cancelling that work hastens.
    pub fn close(self) -> JoinHandle<()> {
        self.lifetime.cancel();
        self.thread
    }
}
