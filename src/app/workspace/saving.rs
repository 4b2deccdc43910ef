//! Saving a tab to its file, or each of its games to one.

use std::path::PathBuf;

use super::tab::UnsavedState;
use super::tasks::TaskKind;
use super::{AfterSave, PathPurpose, Picker, Prompt, Tab, TabId, Workspace};
use crate::app::editor::StepId;
use crate::app::settings::Settings;
use crate::export::annotate_games;
use crate::files::{self, NamedGame, Overwrite, SaveError, Saved, SavedGames};
use crate::record::tree::Tree;
use crate::task::Progress;

#[derive(Clone)]
struct SaveJob {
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
        return workspace.messages.fail(tr!("save-failed"), tr!("save-under-way"));
    }
    if after != AfterSave::Stay {
        // An engine's next move would leave the tab unsaved again.
        tab.engine_game = None;
    }
    let tree = tree_to_save(tab, &workspace.settings);
    let inputs = tab.inputs();
    let request = SaveJob { tab: id, path: path.clone(), state: tab.editor.seal(), after };
    let task = workspace.tasks.start(
        tr!("save-saving", path = path.display()),
        move |progress| files::save(&tree(), &path, &inputs, overwrite, progress),
        |workspace, outcome| finish_save(workspace, request, outcome),
    );
    task.kind = TaskKind::WritesFile;
}

/// Writing the analysis and the annotations into the tree is slow, so it is left to the saving thread.
fn tree_to_save(tab: &Tab, settings: &Settings) -> impl FnOnce() -> Tree + Send + use<> {
    let tree = tab.editor.tree().clone();
    let analysed = settings.save_analysis.then(|| tab.editor.tree_with_findings());
    let mut annotated = tab.annotated_games.clone();
    annotated.retain(|&root| tree.is_root(root));
    move || {
        let mut tree = analysed.map_or(tree, |write_findings| write_findings());
        // Nothing here can cancel it.
        annotate_games(&mut tree, &annotated, &Progress::default()).ok();
        tree
    }
}

fn finish_save(workspace: &mut Workspace, request: SaveJob, outcome: Result<Saved, SaveError>) {
    let SaveJob { tab: id, path, state, after } = request;
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    tab.is_saving = false;
    let queued = tab.queued_save.take();
    match outcome {
        Ok(Saved { origin, backup }) => {
            tab.editor.mark_saved(state);
            tab.origin = Some(origin.clone());
            // Edits made during the save must be recorded again, with the file as it is now.
            tab.recorded = tab.recorded.map(|_| UnsavedState::default());
            workspace.settings.remember_file(&origin.path);
            let backup = backup.map(|backup| tr!("save-backup", backup = backup.display()));
            workspace.messages.inform(paragraph![tr!("save-saved", path = path.display()), backup]);
            match queued {
                Some(after) => save(workspace, id, after),
                None => workspace.closing.saved.push((id, after)),
            }
        }
        Err(SaveError::ChangedOnDisk) => {
            workspace.messages.ask(Prompt::ChangedOnDisk { tab: id, path, after })
        }
        Err(cause) => workspace
            .messages
            .fail(tr!("save-failed"), tr!("save-unchanged", path = path.display(), cause)),
    }
}

/// Each game keeps the name that it had in its folder or zip file, or else gets the tab's with its
/// place.
fn named_games(tab: &Tab) -> Vec<NamedGame> {
    let (editor, whole) = (&tab.editor, tab.proposed_path());
    let stem = whole.file_stem().unwrap_or_default().display();
    let digits = editor.tree().games().count().to_string().len();
    let games = editor.tree().games().zip(1..).map(|(root, place)| {
        let numbered = || format!("{stem} {place:0digits$}.sgf").into();
        NamedGame { root, name: editor.member_of(root).map_or_else(numbered, PathBuf::from) }
    });
    games.collect()
}

/// Writes new files for the games of the shown tab.
pub fn save_each_game(workspace: &mut Workspace, folder: PathBuf) {
    let state = workspace.editor_mut().seal();
    let tab = workspace.tab();
    let id = tab.id;
    let tree = tree_to_save(tab, &workspace.settings);
    let games = named_games(tab);
    let count = games.len();
    let place = folder.display().to_string();
    let label = tr!("save-saving-games-in", count, place);
    let finish = move |workspace: &mut Workspace, saved: SavedGames| match saved.failure {
        None => {
            // A file of the tab's own still lacks the changes.
            let has_no_file = |tab: &&mut Tab| !tab.origin.iter().any(|it| it.is_writable());
            if let Some(tab) = workspace.tabs.get_mut(id).filter(has_no_file) {
                tab.editor.mark_saved(state);
            }
            let renamed = saved.renamed.first().map(|first| {
                let names = saved.renamed.len();
                let first = first.file_name().unwrap_or_default().display();
                tr!("save-renamed", names, first)
            });
            workspace
                .messages
                .inform(paragraph![tr!("save-saved-games-in", count, place), renamed]);
        }
        Some(error) => workspace.messages.fail(
            tr!("save-not-all"),
            tr!("save-some-failed", error, written = saved.written, count, place),
        ),
    };
    let work = move |progress: &_| files::save_each_game(&tree(), &games, &folder, progress);
    workspace.tasks.start(label, work, finish).kind = TaskKind::WritesFile;
}

/// What a file dialog proposes: a whole path, a name within the working folder, or nothing.
pub fn proposed_path(workspace: &Workspace, purpose: PathPurpose) -> PathBuf {
    let tab = workspace.tab();
    if let (PathPurpose::Export(_), Some(request)) = (purpose, &tab.export_request) {
        return request.name_after(&tab.proposed_path());
    }
    let PathPurpose::Save(id, _) = purpose else { return PathBuf::new() };
    workspace.tabs.get(id).map(Tab::proposed_path).unwrap_or_default()
}
