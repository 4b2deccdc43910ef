//! Saving a tab to its file.

use std::path::PathBuf;

use super::tasks::TaskKind;
use super::{AfterSave, PathPurpose, Picker, Prompt, Tab, TabId, Workspace, closing};
use crate::app::editor::{Revision, StepId};
use crate::export::ExportFormat;
use crate::files::{self, Overwrite, SaveError, Saved};

#[derive(Clone)]
struct Request {
    tab: TabId,
    path: PathBuf,
    state: StepId,
    after: AfterSave,
}

/// Saves to the tab's own file, or asks for one.
pub fn save(workspace: &mut Workspace, id: TabId, after: AfterSave) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    if tab.is_saving {
        tab.queued_save = Some(after);
        return;
    }
    match tab
        .origin
        .as_ref()
        .filter(|origin| origin.is_writable())
        .map(|origin| origin.path.clone())
    {
        Some(path) => save_to(workspace, id, path, Overwrite::IfUnchanged, after),
        None => workspace
            .messages
            .ask(Prompt::Path { purpose: PathPurpose::Save(id, after), picker: Picker::System }),
    }
}

/// Asks where to save the shown tab.
pub fn ask_for_path(workspace: &mut Workspace, picker: Picker) {
    let purpose = PathPurpose::Save(workspace.tab().id, AfterSave::Stay);
    workspace.messages.ask(Prompt::Path { purpose, picker });
}

/// Writes a snapshot in the background, so editing can go on.
pub fn save_to(
    workspace: &mut Workspace,
    id: TabId,
    path: PathBuf,
    overwrite: Overwrite,
    after: AfterSave,
) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    if std::mem::replace(&mut tab.is_saving, true) {
        return workspace
            .messages
            .fail("The file was not saved", "An earlier save of this tab has not ended yet.");
    }
    if after != AfterSave::Stay {
        // An engine's next move would leave the tab unsaved again.
        tab.engine_game = None;
    }
    let (tree, origin) = (tab.editor.tree().clone(), tab.origin.clone());
    let analysed = workspace.settings.save_analysis.then(|| tab.editor.tree_with_findings());
    let request = Request { tab: id, path: path.clone(), state: tab.editor.seal(), after };
    let task = workspace.tasks.start(
        format!("Saving {}", path.display()),
        move |progress| {
            let tree = analysed.map_or(tree, |write_findings| write_findings());
            files::save(&tree, &path, origin.as_ref(), overwrite, progress)
        },
        |workspace, outcome| finish_save(workspace, request, outcome),
    );
    task.kind = TaskKind::WritesFile;
}

fn finish_save(workspace: &mut Workspace, request: Request, outcome: Result<Saved, SaveError>) {
    let Request { tab: id, path, state, after } = request;
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    tab.is_saving = false;
    let queued = tab.queued_save.take();
    match outcome {
        Ok(Saved { origin, backup }) => {
            tab.editor.mark_saved(state);
            tab.origin = Some(origin.clone());
            // Edits made during the save must be recorded again, with the file as it is now.
            tab.recorded = tab.recorded.map(|_| Revision::default());
            workspace.settings.remember_file(&origin.path);
            let backup =
                backup.map(|backup| format!(" The original is kept as {}.", backup.display()));
            workspace.messages.inform(format!(
                "Saved {}.{}",
                path.display(),
                backup.unwrap_or_default()
            ));
            match queued {
                Some(after) => save(workspace, id, after),
                None => closing::close_when_saved(workspace, id, after),
            }
        }
        Err(SaveError::ChangedOnDisk) => {
            workspace.messages.ask(Prompt::ChangedOnDisk { tab: id, path, after })
        }
        Err(cause) => workspace.messages.fail(
            "The file was not saved",
            format!(
                "{}: {cause}\n\nNothing on disk has changed, and your work is still open.",
                path.display()
            ),
        ),
    }
}

/// What a file dialog proposes: a whole path, a name within the working folder, or nothing.
pub fn proposed_path(workspace: &Workspace, purpose: PathPurpose) -> PathBuf {
    if let PathPurpose::Export(format, _) = purpose {
        let name = workspace.tab().proposed_path();
        let suffix = if format == ExportFormat::Sgf { "-annotated" } else { "" };
        return format!(
            "{}{suffix}.{}",
            name.file_stem().unwrap_or_default().display(),
            format.ending()
        )
        .into();
    }
    let PathPurpose::Save(id, _) = purpose else { return PathBuf::new() };
    workspace.tabs.get(id).map(Tab::proposed_path).unwrap_or_default()
}
