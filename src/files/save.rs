use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::atomic::{check_writable, write_atomically};
use super::names::free_names;
use super::open::Stamp;
use super::replacing::write_new;
use super::{Inputs, Origin, make_folder};
use crate::record::formats::Format;
use crate::record::sgf;
use crate::record::tree::Tree;
use crate::task::Progress;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{}", tr!("file-changed-on-disk"))]
    ChangedOnDisk,
    #[error("{}", tr!("file-over-original"))]
    OverOriginal,
    #[error("{}", tr!("file-in-the-way",path = .0.display()))]
    InTheWay(PathBuf),
    #[error("{}", tr!("file-wrong-ending"))]
    WrongEnding,
    #[error("{}", tr!("file-backup", cause = .0))]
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

fn check_name(path: &Path, inputs: &Inputs) -> Result<(), SaveError> {
    let is_other_format = |origin: &Origin| origin.format != Format::Sgf && origin.is_at(path);
    if inputs.kept.as_ref().is_some_and(is_other_format) || inputs.would_be_lost_at(path) {
        return Err(SaveError::OverOriginal);
    } else if Format::of_path(path) != Format::Sgf {
        return Err(SaveError::WrongEnding);
    }
    Ok(())
}

/// Finds, before long work, what would stop a [`save`] at its start.
pub fn check_save(path: &Path, inputs: &Inputs) -> Result<(), SaveError> {
    check_name(path, inputs)?;
    Ok(check_writable(path)?)
}

/// Whether [`write_derived`] would refuse the path.
pub fn check_derived(path: &Path, inputs: &Inputs) -> Result<(), SaveError> {
    if inputs.clone().in_part().would_be_lost_at(path) {
        return Err(SaveError::OverOriginal);
    }
    Ok(check_writable(path)?)
}

/// Whether [`save_new`] would refuse the path. It makes the folder.
pub fn check_new(wanted: &Path) -> Result<(), SaveError> {
    wanted.parent().map_or(Ok(()), make_folder)?;
    Ok(free_names(wanted).take(1).try_for_each(|name| check_writable(&name))?)
}

/// Saves as SGF under a name that the user has given.
pub fn save(
    tree: &Tree,
    path: &Path,
    inputs: &Inputs,
    overwrite: Overwrite,
    progress: &Progress,
) -> Result<Saved, SaveError> {
    check_name(path, inputs)?;
    let mut backup = None;
    if let (Some(origin), Ok(now)) =
        (inputs.kept.as_ref().filter(|origin| origin.is_at(path)), fs::metadata(path))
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
    let path = std::path::absolute(path)?;
    let origin = Origin { path, format: Format::Sgf, stamp, needs_backup: false };
    Ok(Saved { origin, backup })
}

/// Saves as SGF under a name that Yomi has made up, or under a numbered one if that is taken.
pub fn save_new(tree: &Tree, wanted: &Path, progress: &Progress) -> io::Result<PathBuf> {
    write_new(&mut free_names(wanted), &mut HashSet::new(), |out| sgf::write(tree, out, progress))
}

/// Writes something that is made from the inputs, and so must replace none of them.
pub fn write_derived(bytes: &[u8], path: &Path, inputs: &Inputs) -> Result<(), SaveError> {
    check_derived(path, inputs)?;
    Ok(write_atomically(path, |out| out.write_all(bytes))?)
}

/// Writes files that link to each other by name. If another file has one of the names, nothing is
/// written.
pub fn write_into_folder(files: &[(PathBuf, Vec<u8>)], folder: &Path) -> Result<(), SaveError> {
    let mut missing = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            missing.push((path, bytes));
        } else if !super::read_whole(&path).is_ok_and(|old| old == *bytes) {
            return Err(SaveError::InTheWay(path));
        }
    }
    let mut cleaned_folders = HashSet::new();
    for (path, bytes) in missing {
        path.parent().map_or(Ok(()), make_folder)?;
        write_new(&mut [path].into_iter(), &mut cleaned_folders, |out| out.write_all(bytes))?;
    }
    Ok(())
}

/// Writes a file for another program to open. It gets a folder of its own, as a viewer may still
/// hold the last file of that name.
pub fn write_temporary(bytes: &[u8], name: &Path) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    // Every user of the computer can look into the temporary folder.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let path = builder.prefix("yomi-").tempdir()?.keep().join(name);
    fs::write(&path, bytes)?;
    Ok(path)
}

/// Copies to `NAME.bak`, or to `NAME.2.bak` and so on: an earlier backup is never replaced.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(path)?;
    write_new(&mut free_names(&path.with_added_extension("bak")), &mut HashSet::new(), |out| {
        out.get_ref().set_permissions(original.metadata()?.permissions()).ok();
        io::copy(&mut original, out).map(drop)
    })
}
