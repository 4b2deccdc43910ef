//! The students' progress while the window is open, and keeping `drills.json` in step with it.

use std::path::PathBuf;

use crate::app::workspace::Workspace;
use crate::app::workspace::tasks::TaskKind;
use crate::files::{self, Container, FieldShape, Folders, Reconciled, Stored, StoredError};
use crate::study::drill::{NameError, Students};

impl Stored for Students {
    const VERSION: u32 = Students::VERSION;
    const SHAPES: &[FieldShape] = &[
        FieldShape { field: "students", shape: Container::List { name: "name" } },
        FieldShape {
            field: "current",
            shape: Container::PlaceIn { list: "students", name: "name" },
        },
        FieldShape { field: "sets", shape: Container::List { name: "path" } },
        FieldShape { field: "cards", shape: Container::Records },
    ];
}

#[derive(Default)]
pub struct DrillProgress {
    students: Students,
    /// As they were when they last agreed with the file. Saving writes what differs from these.
    stored: Students,
    /// Counts the changes.
    revision: u64,
    /// The last revision that was handed to the disk.
    saved: u64,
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
        let students = load(folders)?;
        Ok(DrillProgress { stored: students.clone(), students, ..DrillProgress::default() })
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
    pub(super) fn catch_up(&mut self, mut in_file: Students, revision: u64) {
        if self.revision == revision && self.students == self.stored {
            let name = self.students.current().name.clone();
            // A student whom the other window has removed goes on here, and is saved again later.
            if in_file.all().iter().any(|it| it.name == name) && in_file.choose(&name).is_ok() {
                (self.stored, self.students) = (in_file.clone(), in_file);
            }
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
    let (before, after) = (progress.stored.clone(), progress.students.clone());
    let revision = progress.revision;
    let write = move |_: &_| files::save_changes(&before, &after, &path).map(|it| (after, it));
    let task =
        tasks.start(tr!("drill-saving-progress"), write, move |workspace, outcome| match outcome {
            Ok((written, Reconciled { value, damage })) => {
                workspace.progress.stored = written;
                workspace.progress.catch_up(value, revision);
                if let Some(damage) = damage {
                    workspace.messages.complain(damage);
                }
            }
            Err(cause) => workspace.messages.complain(tr!("drill-not-saved", cause)),
        });
    task.kind = TaskKind::WritesFile;
}
