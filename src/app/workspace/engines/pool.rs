//! The running engines, one for each command line.

use std::path::PathBuf;
use std::thread::JoinHandle;

use crate::app::workspace::{Anchored, Tab};
use crate::engine::builtin::SharedBook;
use crate::engine::{EngineSpec, Worker};

/// Dropping it waits until their processes have ended.
#[derive(Default)]
pub struct Pool {
    workers: Vec<Worker>,
    closing: Vec<JoinHandle<()>>,
    /// Kept so that an unedited tree is not indexed again for each move.
    book: Option<Anchored<SharedBook>>,
}

impl Pool {
    pub fn running(&self, spec: &EngineSpec) -> Option<&Worker> {
        self.workers.iter().find(|worker| worker.command == spec.command)
    }

    pub fn worker_for(&mut self, spec: &EngineSpec, network: Option<PathBuf>) -> &Worker {
        match self.workers.iter().position(|worker| worker.command == spec.command) {
            Some(index) => &self.workers[index],
            None => self.add(Worker::new(spec.clone(), network)),
        }
    }

    pub fn add(&mut self, worker: Worker) -> &Worker {
        self.workers.push_mut(worker)
    }

    /// The tab's tree as it is now.
    pub fn book_of(&mut self, tab: &Tab) -> SharedBook {
        self.book.take_if(|book| !tab.bears(&book.anchor));
        let fresh = || Anchored {
            anchor: tab.tree_anchor(),
            value: SharedBook::of(tab.editor.tree().clone()),
        };
        self.book.get_or_insert_with(fresh).value.clone()
    }

    pub fn close(&mut self, spec: &EngineSpec) {
        let closed = self.workers.extract_if(.., |worker| worker.command == spec.command);
        self.closing.extend(closed.map(Worker::close));
    }

    pub fn close_all(&mut self) {
        self.book = None;
        self.closing.retain(|thread| !thread.is_finished());
        self.closing.extend(self.workers.drain(..).map(Worker::close));
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.close_all();
        self.closing.drain(..).for_each(|thread| drop(thread.join()));
    }
}
