//! The files that Yomi alone writes, and that two running copies share.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::Path;

use super::atomic::write_atomically;

pub struct SizedFile {
    pub file: File,
    pub bytes: u64,
}

pub fn open_sized(path: &Path) -> io::Result<SizedFile> {
    let file = File::open(path)?;
    Ok(SizedFile { bytes: file.metadata()?.len(), file })
}

/// Replaces it in one step, and makes its folder if need be.
pub fn save_own_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, write)
}

pub fn remove_own_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Only this user can look into it. On Windows that is so for all of a user's own folders.
pub(super) fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// A file whose lock, once taken, is held until this is dropped or the process ends in any way.
#[derive(Debug)]
pub struct Lock {
    pub(super) file: File,
}

impl Lock {
    /// Windows refuses to lock a file that is open for appending only.
    pub(super) fn open(path: &Path) -> io::Result<Lock> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        Ok(Lock { file })
    }
}

/// Closing is not enough, because an engine that is just being started shares every open file.
impl Drop for Lock {
    fn drop(&mut self) {
        self.file.unlock().ok();
    }
}

/// Waits for any other holder.
pub fn lock(path: &Path) -> io::Result<Lock> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let lock = Lock::open(path)?;
    // Some network drives have no locks, and saving must still work there.
    lock.file.lock().ok();
    Ok(lock)
}
