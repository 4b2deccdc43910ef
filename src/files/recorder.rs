//! The thread that keeps recovery files up to date.

use std::collections::HashMap;
use std::hash::Hash;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::recovery::{RecoverySlot, Snapshot};
use crate::task::Waker;

/// Counted from the first unwritten edit, so that steady typing cannot put the write off.
const DELAY: Duration = Duration::from_secs(1);

enum Duty<Key> {
    Record(Key, Snapshot),
    Adopt(Key, RecoverySlot),
    Forget(Key),
}

/// Dropping it, in a panic too, writes what is still pending.
pub struct Recorder<Key> {
    messages: Option<Sender<Duty<Key>>>,
    failures: Receiver<io::Error>,
    thread: Option<JoinHandle<()>>,
}

impl<Key: Copy + Eq + Hash + Send + 'static> Recorder<Key> {
    pub fn start(folder: PathBuf, waker: Waker) -> Self {
        let (messages, inbox) = mpsc::channel();
        let (failure_sender, failures) = mpsc::channel();
        let report = move |outcome: io::Result<()>| {
            if outcome.err().is_some_and(|error| failure_sender.send(error).is_ok()) {
                waker.wake();
            }
        };
        let thread = std::thread::spawn(move || serve(&folder, &inbox, report));
        Recorder { messages: Some(messages), failures, thread: Some(thread) }
    }

    fn send(&self, message: Duty<Key>) {
        if let Some(messages) = &self.messages {
            messages.send(message).ok();
        }
    }

    pub fn record(&self, key: Key, snapshot: Snapshot) {
        self.send(Duty::Record(key, snapshot));
    }

    /// Goes on with a file that an earlier run left.
    pub fn adopt(&self, key: Key, slot: RecoverySlot) {
        self.send(Duty::Adopt(key, slot));
    }

    /// The work is saved or given up.
    pub fn forget(&self, key: Key) {
        self.send(Duty::Forget(key));
    }

    pub fn take_failure(&self) -> Option<io::Error> {
        self.failures.try_iter().last()
    }
}

impl<Key> Drop for Recorder<Key> {
    fn drop(&mut self) {
        self.messages = None;
        self.thread.take().map(JoinHandle::join);
    }
}

fn serve<Key: Copy + Eq + Hash>(
    folder: &std::path::Path,
    inbox: &Receiver<Duty<Key>>,
    report: impl Fn(io::Result<()>),
) {
    let mut slots: HashMap<Key, RecoverySlot> = HashMap::new();
    let mut pending: HashMap<Key, Snapshot> = HashMap::new();
    let mut due: Option<Instant> = None;
    loop {
        let received = match due.map(|due| due.checked_duration_since(Instant::now())) {
            None => inbox.recv().map_err(|_| RecvTimeoutError::Disconnected),
            Some(None) => Err(RecvTimeoutError::Timeout),
            Some(Some(wait)) => inbox.recv_timeout(wait),
        };
        match received {
            Ok(Duty::Record(key, snapshot)) => {
                pending.insert(key, snapshot);
                due = due.or(Some(Instant::now() + DELAY));
            }
            Ok(Duty::Adopt(key, slot)) => drop(slots.insert(key, slot)),
            Ok(Duty::Forget(key)) => {
                pending.remove(&key);
                report(slots.remove(&key).map_or(Ok(()), RecoverySlot::remove));
            }
            Err(reason) => {
                due = None;
                for (key, snapshot) in pending.drain() {
                    let slot =
                        slots.get(&key).cloned().map_or_else(|| RecoverySlot::create(folder), Ok);
                    report(slot.and_then(|slot| slots.entry(key).or_insert(slot).write(snapshot)));
                }
                if reason == RecvTimeoutError::Disconnected {
                    return;
                }
            }
        }
    }
}
