//! Recovery files: one for each tab with unsaved work, in the platform's data folder.
//!
//! `NAME.recovery` is a line of JSON and then the SGF. Its owner holds a lock on `NAME.lock`,
//! which the system frees when the owner dies; so a file whose lock can be had is abandoned.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
#[cfg(windows)]
use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED};

use super::Origin;
use super::atomic::write_atomically;
use super::own::{Lock, make_private_folder};
use super::replacing::set_aside;
use crate::record::sgf;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::UnsavedAnalysis;
use crate::study::collection::{Collection, ReadError};
use crate::task::Progress;

const VERSION: u32 = 1;
const MAX_HEADER_BYTES: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecoveryHeader {
    version: u32,
    title: String,
    origin: Option<Origin>,
    /// The cursor's place among all nodes, in file order.
    cursor: usize,
}

/// A tab as it is to be recovered.
pub struct Snapshot {
    pub tree: Tree,
    /// What engines have found, and what is not in the tree yet.
    pub findings: UnsavedAnalysis,
    pub cursor: NodeId,
    pub title: String,
    pub origin: Option<Origin>,
}

/// The right to one recovery file, held until every clone is dropped.
#[derive(Clone, Debug)]
pub struct RecoverySlot {
    path: PathBuf,
    _lock: Arc<Lock>,
}

impl PartialEq for RecoverySlot {
    fn eq(&self, other: &RecoverySlot) -> bool {
        self.path == other.path
    }
}

fn all_nodes(tree: &Tree) -> impl Iterator<Item = NodeId> {
    tree.games().flat_map(|root| tree.subtree(root))
}

/// Whether a recovery file is free to be offered, and so to be discarded. If its lock fails for an
/// unknown reason, its owner may well be running. Only where there are no locks at all is it offered
/// anyway, as a crash would otherwise lose the work.
fn is_unowned(locking: &Result<(), TryLockError>) -> bool {
    match locking {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(cause)) => has_no_locks(cause),
    }
}

fn has_no_locks(cause: &io::Error) -> bool {
    // Network drives, in their system's words.
    #[cfg(unix)]
    let codes = [libc::ENOLCK, libc::ENOTSUP];
    #[cfg(windows)]
    let codes = [ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED].map(u32::cast_signed);
    cause.kind() == ErrorKind::Unsupported
        || cause.raw_os_error().is_some_and(|it| codes.contains(&it))
}

impl RecoverySlot {
    pub fn create(folder: &Path) -> io::Result<RecoverySlot> {
        make_private_folder(folder)?;
        let (file, lock_path) =
            tempfile::Builder::new().prefix("tab-").suffix(".lock").tempfile_in(folder)?.keep()?;
        // Without the lock, the work is still worth writing.
        file.try_lock().ok();
        let path = lock_path.with_extension("recovery");
        Ok(RecoverySlot { path, _lock: Arc::new(Lock { file }) })
    }

    fn claim(path: PathBuf) -> Option<RecoverySlot> {
        let lock = Lock::open(&path.with_extension("lock")).ok()?;
        is_unowned(&lock.file.try_lock()).then(|| RecoverySlot { path, _lock: Arc::new(lock) })
    }

    pub fn write(&self, snapshot: Snapshot) -> io::Result<()> {
        let Snapshot { mut tree, findings, cursor, title, origin } = snapshot;
        findings.write_into(&mut tree);
        let cursor = all_nodes(&tree).position(|node| node == cursor).unwrap_or(0);
        // JSON cannot hold a path that is not Unicode; such a tab comes back untitled.
        let origin = origin.filter(|origin| origin.path.to_str().is_some());
        write_atomically(&self.path, |out| {
            let header = RecoveryHeader { version: VERSION, title, origin, cursor };
            serde_json::to_writer(&mut *out, &header)?;
            out.write_all(b"\n")?;
            sgf::write(&tree, out, &Progress::default())
        })
    }

    pub fn remove(self) -> io::Result<()> {
        let paths = [self.path.clone(), self.path.with_extension("lock")];
        paths.iter().try_for_each(|path| match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        })
    }
}

/// Unsaved work that no running copy owns.
#[derive(Clone, Debug, PartialEq)]
pub struct Abandoned {
    pub slot: RecoverySlot,
    /// `None` if it is damaged; the game after it may still be whole.
    header: Option<RecoveryHeader>,
    pub written: Option<SystemTime>,
}

pub struct Recovered {
    pub collection: Collection,
    pub cursor: Option<NodeId>,
    pub origin: Option<Origin>,
}

#[derive(Debug, thiserror::Error)]
pub enum RecoveryError {
    #[error("{}", tr!("recovery-unreadable", path = .path.display(), cause))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", tr!("recovery-damaged", cause, kept = .kept.display()))]
    Damaged { kept: PathBuf, cause: ReadError },
}

impl Abandoned {
    /// Claims each, oldest first. Those of a later release are left for that release.
    pub fn find_all(folder: &Path) -> Vec<Abandoned> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let paths = paths.filter(|path| path.extension() == Some("recovery".as_ref()));
        let mut found: Vec<Abandoned> =
            paths.filter_map(RecoverySlot::claim).filter_map(Abandoned::examine).collect();
        found.sort_by_key(|abandoned| abandoned.written);
        found
    }

    fn examine(slot: RecoverySlot) -> Option<Abandoned> {
        let file = File::open(&slot.path).ok()?;
        let written = file.metadata().and_then(|metadata| metadata.modified()).ok();
        let mut line = Vec::new();
        BufReader::new(file.take(MAX_HEADER_BYTES)).read_until(b'\n', &mut line).ok()?;
        let json: serde_json::Value = serde_json::from_slice(&line).unwrap_or_default();
        let is_from_later_release =
            json["version"].as_u64().is_some_and(|version| version > VERSION.into());
        (!is_from_later_release).then(|| Abandoned {
            slot,
            header: serde_json::from_value(json).ok(),
            written,
        })
    }

    pub fn title(&self) -> String {
        let untitled = tr!("recovery-recovered-work");
        self.header.as_ref().map_or(untitled, |header| &header.title).to_owned()
    }

    pub fn load(&self, progress: &Progress) -> Result<Recovered, RecoveryError> {
        let path = &self.slot.path;
        let unreadable = |cause| RecoveryError::Unreadable { path: path.clone(), cause };
        let mut bytes = fs::read(path).map_err(unreadable)?;
        if self.header.is_some() {
            bytes.drain(..memchr::memchr(b'\n', &bytes).map_or(0, |end| end + 1));
        }
        let collection = match Collection::read_with(bytes, Some(encoding_rs::UTF_8), progress) {
            Ok(collection) => collection,
            Err(_) if progress.is_cancelled() => {
                return Err(unreadable(ErrorKind::Interrupted.into()));
            }
            Err(cause) => {
                let kept = set_aside(path, &path.with_extension("damaged")).map_err(unreadable)?;
                return Err(RecoveryError::Damaged { kept, cause });
            }
        };
        let cursor =
            self.header.as_ref().and_then(|header| all_nodes(&collection.tree).nth(header.cursor));
        let origin = self.header.clone().and_then(|header| header.origin);
        Ok(Recovered { collection, cursor, origin })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_refused_is_not_taken_for_a_crash() {
        let failing = |kind: ErrorKind| is_unowned(&Err(TryLockError::Error(kind.into())));
        assert!(!failing(ErrorKind::PermissionDenied));
        assert!(failing(ErrorKind::Unsupported));
    }
}
