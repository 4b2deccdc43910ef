//! Replaces a file so that, whatever happens meanwhile, it is either the old or the new one.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const MAX_LINKS: usize = 40;
const TEMPORARY_PREFIX: &str = ".yomi-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No save leaves its temporary file untouched for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

struct Replacement {
    /// Empty, and locked for as long as this process has it.
    temporary: NamedTempFile,
    target: PathBuf,
    old: Option<fs::Metadata>,
}

impl Replacement {
    /// `None` for a device or a pipe, which can only be written to, not replaced.
    fn begin(path: &Path) -> io::Result<Option<Replacement>> {
        let old = fs::metadata(path).ok();
        match &old {
            Some(old) if old.is_dir() => {
                return Err(io::Error::new(ErrorKind::IsADirectory, tr!("file-is-folder")));
            }
            Some(old) if !old.is_file() => return Ok(None),
            // Renaming would get round the protection.
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::new(ErrorKind::PermissionDenied, tr!("file-read-only")));
            }
            _ => {}
        }
        let target = follow_links(&std::path::absolute(path)?)?;
        // Made like any new file, so that it gets the user's usual permissions.
        let temporary =
            (tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX))
                .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
        // Where the file system has no locks, only its age tells that a file is abandoned.
        temporary.as_file().try_lock().ok();
        Ok(Some(Replacement { temporary, target, old }))
    }
}

/// Fails as writing to `path` would at its start, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    Replacement::begin(path).map(drop)
}

/// Removes the temporary files of saves that were killed. The system frees a dead writer's lock.
fn remove_leftovers(folder: &Path) {
    let is_temporary = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
    };
    let is_abandoned = |entry: &fs::DirEntry| {
        let Some(file) = entry.metadata().ok().filter(fs::Metadata::is_file) else { return false };
        let age = file.modified().ok().and_then(|time| time.elapsed().ok());
        let is_old = age.is_some_and(|age| age > ABANDONED_AFTER);
        // A writer takes its lock before it writes, so an empty file may be about to be locked.
        let lock = || File::open(entry.path()).map_err(TryLockError::Error)?.try_lock();
        (is_old || file.len() > 0)
            && match lock() {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => false,
                Err(TryLockError::Error(_)) => is_old,
            }
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for leftover in entries.filter(is_temporary).filter(is_abandoned) {
        // The save itself does not depend on it.
        fs::remove_file(leftover.path()).ok();
    }
}

pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    write_one_of_many(path, &mut HashSet::new(), write)
}

/// Looking for leftovers reads a whole folder, so it is done only once for each.
pub fn write_one_of_many(
    path: &Path,
    cleaned_folders: &mut HashSet<PathBuf>,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let Some(Replacement { temporary, target, old }) = Replacement::begin(path)? else {
        return fill(&File::options().write(true).open(path)?);
    };
    let folder = target.parent().unwrap_or(&target);
    if cleaned_folders.insert(folder.to_owned()) {
        remove_leftovers(folder);
    }
    if let Some(old) = old {
        inherit(temporary.as_file(), &old)?;
    }
    fill(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    // Makes the rename durable. Not every system can sync a folder, and the file is whole anyway.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn inherit(file: &File, old: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others may still keep its group.
        (fchown(file, Some(old.uid()), Some(old.gid())))
            .or_else(|_| fchown(file, None, Some(old.gid())))
            .ok();
    }
    // Some file systems refuse any change of mode, and already show the same one.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    file.set_permissions(old.permissions())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(tr!("file-link-loop")))
}
