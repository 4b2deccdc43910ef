//! The students' progress while the window is open, and keeping `drills.json` in step with it.

use std::path::PathBuf;

use crate::app::workspace::Workspace;
use crate::app::workspace::tasks::TaskKind;
use crate::files::{self, Folders, StoredError};
use crate::study::drill::{NameError, Students};

#[derive(Default)]
pub struct DrillProgress {
    students: Students,
    /// Counts the changes.
    revision: u64,
    /// The last revision that was handed to the disk.
    saved: u64,
    /// A write has failed, so the file must not be read back.
    is_ahead_of_file: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudentChange {
    /// Adds the student if the name is new.
    Choose(String),
    Rename(String),
    Remove,
    /// Forgets the progress in the set at this path.
    Reset(PathBuf),
}

pub(super) fn load(folders: &Folders) -> Result<Students, StoredError> {
    files::load_json(&folders.drills_file())
}

impl DrillProgress {
    pub fn load(folders: &Folders) -> Result<DrillProgress, StoredError> {
        Ok(DrillProgress { students: load(folders)?, ..DrillProgress::default() })
    }

    pub fn students(&self) -> &Students {
        &self.students
    }

    pub(super) fn students_mut(&mut self) -> &mut Students {
        self.revision += 1;
        &mut self.students
    }

    /// `None` while a change is not yet on its way to the disk.
    pub(super) fn saved_revision(&self) -> Option<u64> {
        (self.saved == self.revision).then_some(self.saved)
    }

    /// Takes in what another window may have written, unless this one has changed anything since
    /// `revision`.
    pub(super) fn catch_up(&mut self, mut stored: Students, revision: u64) {
        let is_unchanged = self.revision == revision && !self.is_ahead_of_file;
        if is_unchanged && stored.choose(&self.students.current().name).is_ok() {
            self.students = stored;
        }
    }

    pub fn change(&mut self, change: StudentChange) -> Result<(), NameError> {
        let students = self.students_mut();
        match change {
            StudentChange::Choose(name) => students.choose(&name)?,
            StudentChange::Rename(name) => students.rename_current(&name)?,
            StudentChange::Remove => students.remove_current(),
            StudentChange::Reset(path) => students.current_mut().reset(&path),
        }
        Ok(())
    }
}

/// Writes the progress if it has changed, one write at a time.
pub fn save(Workspace { progress, storage, tasks, .. }: &mut Workspace) {
    if progress.saved_revision().is_some() || tasks.is_writing() {
        return;
    }
    progress.saved = progress.revision;
    let Some(path) = storage.folders.as_ref().map(Folders::drills_file) else { return };
    let students = progress.students.clone();
    let finish = |workspace: &mut Workspace, outcome: std::io::Result<()>| {
        if let Err(cause) = outcome {
            workspace.progress.is_ahead_of_file = true;
            workspace.messages.complain(format!("The progress was not saved: {cause}"));
        }
    };
    let write = move |_: &_| files::save_json(&students, &path);
    tasks.start("Saving the progress", write, finish).kind = TaskKind::WritesFile;
}
