//! Edits that touch much of a tree.

use super::tasks::TaskKind;
use super::{Anchor, TabId, Workspace};
use crate::app::editor::Plan;

/// Makes the plan's edits one undo step of the tab; in the background if its tree is large.
/// `doing` is a word such as "Sorting".
pub fn edit(workspace: &mut Workspace, id: TabId, doing: &str, plan: impl Plan) {
    edit_then(workspace, id, doing, plan, |_| {});
}

/// The same, and `then` runs once the edits are made.
pub fn edit_then(
    workspace: &mut Workspace,
    id: TabId,
    doing: &str,
    plan: impl Plan,
    then: impl FnOnce(&mut Workspace) + 'static,
) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    if !tab.editor.is_large() {
        let report = tab.editor.edit_now(plan);
        workspace.inform_about(id, report);
        return then(workspace);
    }
    let (anchor, what) = (Anchor::whole_tree(tab), format!("\"{doing}\""));
    let label = format!("{doing}: {}", tab.name());
    let task = workspace.tasks.start(label, tab.editor.prepare(plan), move |workspace, outcome| {
        let Ok(outcome) = outcome else { return };
        let Some(tab) = workspace.landing(&anchor, &what) else { return };
        let report = tab.editor.accept(outcome);
        workspace.inform_about(id, report);
        then(workspace);
    });
    task.for_tab(id, TaskKind::EditsTab);
}
