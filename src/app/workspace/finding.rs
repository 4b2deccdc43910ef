//! Searching the shown game.

use super::Workspace;
use super::tasks::TaskKind;
use crate::app::editor::{FindQuery, Hit};
use crate::go::Point;
use crate::study::rating::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("find-no-query"))]
pub struct NoQuery;

/// Goes to the move that made the stone there, or else to the next move on that point.
pub fn find_move(workspace: &mut Workspace, point: Point) {
    workspace.controls.query = FindQuery::Move(point);
    match workspace.editor().origin_of(point).filter(|&node| node != workspace.editor().cursor()) {
        Some(node) => workspace.editor_mut().go_to(node),
        None => find_again(workspace, Direction::Next),
    }
}

pub fn find_again(workspace: &mut Workspace, direction: Direction) {
    let id = workspace.tab().id;
    let editor = workspace.editor();
    let query = workspace.controls.query.clone();
    let tree = editor.tree().clone();
    let root = editor.root();
    let size = editor.size();
    let from = editor.cursor();
    let search = move |_: &_| query.find(&tree, root, size, from, direction);
    let anchor = workspace.tab().anchor();
    let task = workspace.tasks.start(tr!("find-searching"), search, move |workspace, found| {
        let Some(Hit { node, place, matches }) = found else {
            return workspace.complain_about(id, tr!("find-no-match"));
        };
        let Some(tab) =
            workspace.landing(&anchor.moved_to(node), |late| tr!("dropped-the-search", late))
        else {
            return;
        };
        tab.editor.go_to(node);
        workspace.inform_about(id, tr!("find-match-of", place, matches));
    });
    task.for_tab(id, TaskKind::ReadsOnly);
}
