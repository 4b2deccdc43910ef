//! Keeping unsaved work in recovery files, and offering back what an earlier run left.

use super::tab::UnsavedState;
use super::tasks::TaskKind;
use super::{Prompt, Tab, Workspace, closing, opening};
use crate::files::{Abandoned, Recovered, Snapshot};

pub(super) fn look_for_abandoned_work(workspace: &mut Workspace) {
    let Some(folder) = workspace.storage.folders.as_ref().map(|folders| folders.recovery()) else {
        return;
    };
    let find = move |_: &_| Abandoned::find_all(&folder);
    workspace.tasks.start(tr!("recovery-looking"), find, |workspace, found| {
        if !found.is_empty() {
            workspace.messages.ask(Prompt::Recover(found));
        }
    });
}

/// Hands the recorder a snapshot of each tab that has changed. A snapshot copies no node.
pub(super) fn record_unsaved_work(workspace: &mut Workspace) {
    let Some(recorder) = &workspace.storage.recorder else { return };
    for tab in workspace.tabs.all_mut() {
        let editor = &tab.editor;
        // A review becomes an edit only when it ends.
        let is_in_review = workspace.tasks.all().iter().any(|task| task.is_reviewing(tab.id));
        let unsaved = (editor.is_modified() || is_in_review).then(|| UnsavedState {
            edits: editor.revision(),
            findings: editor.findings_revision(),
        });
        if std::mem::replace(&mut tab.recorded, unsaved) == unsaved {
            continue;
        } else if unsaved.is_none() {
            recorder.forget(tab.id);
            continue;
        }
        let (tree, cursor) = (tab.editor.tree().clone(), tab.editor.cursor());
        let mut findings = tab.editor.findings().clone();
        if !workspace.settings.save_analysis {
            findings.keep_only_reviews();
        }
        let (title, origin) = (tab.name(), tab.origin.clone());
        recorder.record(tab.id, Snapshot { tree, findings, cursor, title, origin });
    }
    if let Some(cause) = recorder.take_failure() {
        workspace.messages.complain(tr!("recovery-unprotected", cause));
    }
}

pub fn restore(workspace: &mut Workspace, abandoned: Abandoned) {
    let (title, slot) = (abandoned.title(), abandoned.slot.clone());
    let label = tr!("recovery-restoring", title);
    let load = move |progress: &_| {
        abandoned.load(progress).map(|Recovered { collection, cursor, origin }| {
            let mut tab = Tab::new(collection, origin, title.trim_end_matches(".sgf").to_owned());
            tab.editor.mark_unsaved();
            cursor.into_iter().for_each(|cursor| tab.editor.go_to(cursor));
            tab
        })
    };
    workspace.tasks.start(label, load, move |workspace, outcome| match outcome {
        Ok(tab) => {
            let recorders = workspace.storage.recorder.iter();
            recorders.for_each(|recorder| recorder.adopt(tab.id, slot.clone()));
            // The file as it is on disk may have been opened meanwhile.
            let path = |tab: &Tab| tab.origin.as_ref().map(|origin| origin.path.clone());
            let is_replaced = |open: &Tab| {
                path(open).is_some()
                    && path(open) == path(&tab)
                    && closing::has_nothing_to_lose(workspace, open)
            };
            if let Some(id) =
                workspace.tabs.all().iter().find(|open| is_replaced(open)).map(|open| open.id)
            {
                closing::remove_tab(workspace, id);
            }
            workspace.messages.inform(tr!("recovery-restored", name = tab.name()));
            opening::add_tab(workspace, tab);
        }
        Err(cause) => workspace.messages.fail(tr!("recovery-not-restored"), cause),
    });
}

pub fn delete_abandoned(workspace: &mut Workspace, abandoned: Abandoned) {
    let label = tr!("recovery-discarding", title = abandoned.title());
    let task = workspace.tasks.start(
        label,
        |_| abandoned.slot.remove(),
        |workspace, outcome| {
            if let Err(cause) = outcome {
                workspace.messages.complain(tr!("recovery-not-removed", cause));
            }
        },
    );
    task.kind = TaskKind::WritesFile;
}
