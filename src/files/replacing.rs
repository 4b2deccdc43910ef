//! The one rule for every writer: Yomi replaces a file only if the user has named that very file,
//! and never an input by something that holds less.
//!
//! A writer whose path the user has named passes its [`Inputs`]. A writer that makes a name up goes
//! through [`write_new`], which replaces nothing.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Origin;
use super::atomic::write_one_of_many;
use super::browse::find_records;
use crate::task::Progress;

/// All that a piece of work has read.
#[derive(Clone, Debug, Default)]
pub struct Inputs {
    /// The file of which the result holds everything. It alone may be replaced.
    pub(super) kept: Option<Origin>,
    /// Files, and folders that stand for the records in them.
    others: Vec<PathBuf>,
    has_standard_input: bool,
}

impl Inputs {
    pub fn keeping(origin: Option<Origin>) -> Inputs {
        Inputs { kept: origin, ..Inputs::default() }
    }

    /// The shell may have connected it to a file.
    pub fn standard_input() -> Inputs {
        Inputs { has_standard_input: true, ..Inputs::default() }
    }

    /// With more files or folders, which the result does not hold.
    pub fn and_paths(mut self, paths: impl IntoIterator<Item = PathBuf>) -> Inputs {
        self.others.extend(paths);
        self
    }

    /// With the inputs of other work, of which the result holds only a part.
    pub fn and_part_of(mut self, other: Inputs) -> Inputs {
        self.has_standard_input |= other.has_standard_input;
        self.and_paths(other.others.into_iter().chain(other.kept.map(|origin| origin.path)))
    }

    /// The inputs for a result that holds none of them whole.
    pub fn in_part(self) -> Inputs {
        Inputs::default().and_part_of(self)
    }

    /// For a result that replaces some of the user's own work, as they have asked.
    pub fn keep_backup(&mut self) {
        if let Some(origin) = &mut self.kept {
            origin.needs_backup = true;
        }
    }

    pub fn keeps(&self, path: &Path) -> bool {
        self.kept.as_ref().is_some_and(|origin| origin.is_at(path))
    }

    /// Whether `output` is an input that the result does not hold.
    pub(super) fn would_be_lost_at(&self, output: &Path) -> bool {
        // Opening a pipe to identify it would wait for its other end.
        let identity = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let Some(target) = identity(output).filter(|_| !self.keeps(output)) else { return false };
        let is_target = |path: &Path| identity(path).as_ref() == Some(&target);
        let holds_target = |input: &PathBuf| match input.is_dir() {
            true => (find_records(input, None, &Progress::default()).files.iter())
                .any(|record| is_target(&input.join(record))),
            false => is_target(input),
        };
        self.others.iter().any(holds_target)
            || (self.has_standard_input && Handle::stdin().is_ok_and(|input| input == target))
    }
}

/// Writes under the first of `names` that no file has, and returns that name.
pub(super) fn write_new(
    names: &mut impl Iterator<Item = PathBuf>,
    cleaned_folders: &mut HashSet<PathBuf>,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let path = reserve(names)?;
    match write_one_of_many(&path, cleaned_folders, write) {
        Ok(()) => Ok(path),
        Err(cause) => {
            // It is still the empty file that holds the name.
            fs::remove_file(&path).ok();
            Err(cause)
        }
    }
}

/// Makes an empty file, so that no other writer takes the name.
pub(super) fn reserve(names: &mut impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
    for name in names {
        match File::create_new(&name) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|_| name),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Moves a damaged file of Yomi's to `wanted`, or to a numbered name if an earlier one is there.
pub(super) fn set_aside(path: &Path, wanted: &Path) -> io::Result<PathBuf> {
    let kept = reserve(&mut super::free_names(wanted))?;
    fs::rename(path, &kept).inspect_err(|_| _ = fs::remove_file(&kept))?;
    Ok(kept)
}
