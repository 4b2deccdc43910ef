//! Correcting a record in the middle of a line: moving a stone, inserting a move, deleting a node.

use super::Refusal;
use crate::app::editor::{EditError, Planned};
use crate::app::workspace::{Prompt, Tab, Workspace, bulk};
use crate::go::{Move, Point};
use crate::record::tree::Tree;
use crate::study::reshape::{Correction, correct};

fn apply(workspace: &mut Workspace, doing: &'static str, correction: Correction) {
    let id = workspace.tab().id;
    let size = workspace.editor().size();
    let plan = move |tree: &mut Tree, _: &_| {
        let corrected = correct(tree, correction);
        let report = (corrected.report(correction, size), corrected.illegal);
        Planned { edits: corrected.edits, report }
    };
    bulk::edit_then(workspace, id, doing, plan, move |workspace, (report, illegal)| {
        workspace.inform_about(id, report);
        if let Correction::InsertMove { after, .. } = correction
            && let Some(Tab { editor, .. }) = workspace.tabs.get_mut(id)
            && let Some(new) = editor.tree().first_child(after)
        {
            editor.go_to(new);
        }
        if let Some(illegal) = illegal {
            workspace.messages.ask(Prompt::NewlyIllegal { tab: id, illegal });
        }
    });
}

/// Changes the node that placed the stone, however long ago that was.
pub fn move_stone(workspace: &mut Workspace, from: Point, to: Point) -> Result<(), Refusal> {
    let editor = workspace.editor();
    let board = &editor.position().board;
    let Some((node, color)) = editor.origin_of(from).zip(board.stone(from)) else { return Ok(()) };
    if board.stone(to).is_some() {
        return Err(EditError::Occupied(editor.size().point_name(to)).into());
    }
    apply(workspace, tr!("edit-moving-stone"), Correction::MoveStone { node, color, from, to });
    Ok(())
}

pub fn insert_move(workspace: &mut Workspace, played: Move) -> Result<(), Refusal> {
    let editor = workspace.editor_mut();
    let after = editor.cursor();
    if editor.tree().is_leaf(after) {
        return Ok(editor.play(played)?);
    }
    editor.check_move(played)?;
    apply(workspace, tr!("edit-inserting-move"), Correction::InsertMove { after, played });
    Ok(())
}

pub fn delete_node(workspace: &mut Workspace) -> Result<(), Refusal> {
    let (node, parent) = (workspace.editor().cursor(), workspace.editor().previous_node()?);
    apply(workspace, tr!("edit-deleting-node"), Correction::DeleteNode { node, parent });
    Ok(())
}
