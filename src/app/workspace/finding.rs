//! Searching the shown game.

use super::Workspace;
use super::tasks::TaskKind;
use crate::app::editor::{Found, Query};
use crate::go::Point;
use crate::study::rating::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("First type what to find, under Go > Find.")]
pub struct NoQuery;

/// Goes to the move that made the stone there, or else to the next move on that point.
pub fn find_move(workspace: &mut Workspace, point: Point) {
    workspace.controls.query = Query::Move(point);
    match workspace.editor().origin_of(point).filter(|&node| node != workspace.editor().cursor()) {
        Some(node) => workspace.editor_mut().go_to(node),
        None => find_again(workspace, Direction::Next),
    }
}

pub fn find_again(workspace: &mut Workspace, direction: Direction) {
    let (id, editor, query) =
        (workspace.tab().id, workspace.editor(), workspace.controls.query.clone());
    let (tree, root, size, from) =
        (editor.tree().clone(), editor.root(), editor.size(), editor.cursor());
    let search = move |_: &_| query.find(&tree, root, size, from, direction);
    let anchor = workspace.tab().anchor();
    let task = workspace.tasks.start("Searching", search, move |workspace, found| {
        let Some(Found { node, place, matches }) = found else {
            return workspace.complain_about(id, "Nothing in this game matches.");
        };
        let Some(tab) = workspace.landing(&anchor.moved_to(node), "the search") else { return };
        tab.editor.go_to(node);
        workspace.inform_about(id, format!("Match {place} of {matches}."));
    });
    task.for_tab(id, TaskKind::ReadsOnly);
}
