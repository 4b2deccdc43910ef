use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Origin;
use super::atomic::{check_writable, write_atomically};
use super::names::free_names;
use super::open::Stamp;
use crate::record::formats::Format;
use crate::record::sgf;
use crate::record::tree::Tree;
use crate::task::Progress;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another program has changed the file since it was read")]
    ChangedOnDisk,
    #[error("that would replace the original; choose another name")]
    OverOriginal,
    #[error("SGF cannot be saved under the ending of another format; end the name with .sgf")]
    WrongEnding,
    #[error("the backup could not be made: {0}")]
    Backup(io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    IfUnchanged,
    Always,
}

#[derive(Debug)]
pub struct Saved {
    pub origin: Origin,
    pub backup: Option<PathBuf>,
}

fn check_name(path: &Path, origin: Option<&Origin>) -> Result<(), SaveError> {
    if origin.is_some_and(|origin| origin.format != Format::Sgf && origin.is_at(path)) {
        return Err(SaveError::OverOriginal);
    } else if Format::of_path(path) != Format::Sgf {
        return Err(SaveError::WrongEnding);
    }
    Ok(())
}

/// Finds, before long work, what would stop a [`save`] at its start.
pub fn check_save(path: &Path, origin: Option<&Origin>) -> Result<(), SaveError> {
    check_name(path, origin)?;
    Ok(check_writable(path)?)
}

/// The same for [`write_derived`].
pub fn check_derived(path: &Path, origin: Option<&Origin>) -> Result<(), SaveError> {
    check_not_original(path, origin)?;
    Ok(check_writable(path)?)
}

fn check_not_original(path: &Path, origin: Option<&Origin>) -> Result<(), SaveError> {
    if origin.is_some_and(|origin| origin.is_at(path)) {
        Err(SaveError::OverOriginal)
    } else {
        Ok(())
    }
}

/// Saves as SGF. `origin` is where the tree came from, which `path` may or may not be.
pub fn save(
    tree: &Tree,
    path: &Path,
    origin: Option<&Origin>,
    overwrite: Overwrite,
    progress: &Progress,
) -> Result<Saved, SaveError> {
    check_name(path, origin)?;
    let mut backup = None;
    if let (Some(origin), Ok(now)) =
        (origin.filter(|origin| origin.is_at(path)), fs::metadata(path))
    {
        if overwrite == Overwrite::IfUnchanged && Stamp::of(&now) != origin.stamp {
            return Err(SaveError::ChangedOnDisk);
        }
        if origin.needs_backup && now.is_file() {
            backup = Some(back_up(path).map_err(SaveError::Backup)?);
        }
    }
    if let Err(error) = write_atomically(path, |out| sgf::write(tree, out, progress)) {
        // The original is intact, and the next try makes its own copy.
        backup.map(fs::remove_file);
        return Err(error.into());
    }
    let stamp = Stamp::of(&fs::metadata(path)?);
    let origin = Origin {
        path: std::path::absolute(path)?,
        format: Format::Sgf,
        stamp,
        needs_backup: false,
    };
    Ok(Saved { origin, backup })
}

/// Writes something made from a file, which must not replace that file.
pub fn write_derived(bytes: &[u8], path: &Path, origin: Option<&Origin>) -> Result<(), SaveError> {
    check_not_original(path, origin)?;
    Ok(write_atomically(path, |out| out.write_all(bytes))?)
}

/// For another program to open. It gets a folder of its own, as a viewer may still hold the last
/// file of that name.
pub fn write_temporary(bytes: &[u8], name: &Path) -> io::Result<PathBuf> {
    let path = tempfile::Builder::new().prefix("yomi-").tempdir()?.keep().join(name);
    fs::write(&path, bytes)?;
    Ok(path)
}

/// Copies to `NAME.bak`, or to `NAME.2.bak` and so on: an earlier backup is never replaced.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let backup = free_names(&path.with_added_extension("bak")).next().unwrap_or_default();
    let mut original = File::open(path)?;
    write_atomically(&backup, |out| {
        out.get_ref().set_permissions(original.metadata()?.permissions()).ok();
        io::copy(&mut original, out).map(drop)
    })?;
    Ok(backup)
}
