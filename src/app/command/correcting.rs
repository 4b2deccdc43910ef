//! Correcting a record in the middle of a line: moving a stone, inserting a move, deleting a node.

use std::sync::mpsc;

use super::Refusal;
use crate::app::editor::{EditError, Planned};
use crate::app::workspace::{Prompt, Workspace, bulk};
use crate::go::{Move, Point};
use crate::record::tree::Tree;
use crate::study::reshape::{Corrected, Correction, correct};

fn apply(workspace: &mut Workspace, doing: &str, correction: Correction) {
    let (id, (sender, warnings)) = (workspace.tab().id, mpsc::channel());
    let plan = move |tree: &mut Tree, _: &_| {
        let Corrected { edits, report, illegal } = correct(tree, correction);
        illegal.into_iter().for_each(|illegal| _ = sender.send(illegal));
        Planned { edits, report }
    };
    bulk::edit_then(workspace, id, doing, plan, move |workspace| {
        if let (Correction::InsertMove { after, .. }, Some(tab)) =
            (correction, workspace.tabs.get_mut(id))
        {
            tab.editor.tree().first_child(after).into_iter().for_each(|new| tab.editor.go_to(new));
        }
        if let Ok(illegal) = warnings.try_recv() {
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
    apply(workspace, "Moving the stone", Correction::MoveStone { node, color, from, to });
    Ok(())
}

pub fn insert_move(workspace: &mut Workspace, played: Move) -> Result<(), Refusal> {
    let editor = workspace.editor_mut();
    let after = editor.cursor();
    if editor.tree().is_leaf(after) {
        return Ok(editor.play(played)?);
    }
    editor.check_move(played)?;
    apply(workspace, "Inserting the move", Correction::InsertMove { after, played });
    Ok(())
}

pub fn delete_node(workspace: &mut Workspace) -> Result<(), Refusal> {
    let (node, parent) = (workspace.editor().cursor(), workspace.editor().previous_node()?);
    apply(workspace, "Deleting the node", Correction::DeleteNode { node, parent });
    Ok(())
}
