//! Edits that touch much of a tree.

use super::tasks::TaskKind;
use super::{TabId, Workspace};
use crate::app::editor::Plan;

/// Makes the plan's edits one undo step of the tab; in the background if its tree is large.
/// `doing` is a word such as "Sorting".
pub fn edit(workspace: &mut Workspace, id: TabId, doing: &'static str, plan: impl Plan) {
    edit_then(workspace, id, doing, plan, move |workspace, report| {
        workspace.inform_about(id, report)
    });
}

pub fn edit_shown(workspace: &mut Workspace, doing: &'static str, plan: impl Plan) {
    edit(workspace, workspace.tab().id, doing, plan)
}

/// The same, and `then` gets the plan's report once the edits are made.
pub fn edit_then<R: Send + 'static>(
    workspace: &mut Workspace,
    id: TabId,
    doing: &'static str,
    plan: impl Plan<R>,
    then: impl FnOnce(&mut Workspace, R) + 'static,
) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    if !tab.editor.is_large() {
        let report = tab.editor.edit_now(plan);
        return then(workspace, report);
    }
    let anchor = tab.tree_anchor();
    let dropped = move |late| tr!("dropped-edit", doing, late);
    let label = format!("{doing}: {}", tab.name());
    let task = workspace.tasks.start(label, tab.editor.prepare(plan), move |workspace, outcome| {
        let Ok(outcome) = outcome else { return };
        let Some(tab) = workspace.landing(&anchor, dropped) else { return };
        let report = tab.editor.accept(outcome);
        then(workspace, report);
    });
    task.for_tab(id, TaskKind::EditsTab);
}
