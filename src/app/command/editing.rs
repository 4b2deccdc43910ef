//! The editing commands that take more than one call, with what they tell the user.

use super::{Refusal, correcting};
use crate::app::editor::Planned;
use crate::app::workspace::engines::{EngineRefusal, game};
use crate::app::workspace::{Tool, Workspace, bulk, clipboard, drill};
use crate::go::{Move, Vertex};
use crate::record::tree::Tree;
use crate::study::reshape::{Transform, transform};

pub fn pass(workspace: &mut Workspace) -> Result<(), Refusal> {
    if workspace.drill().is_some() {
        return Ok(drill::play(workspace, None)?);
    }
    let color = workspace.editor().mover();
    play(workspace, Move { color, vertex: Vertex::Pass })
}

/// Adds the move in the way of the tool that is in use.
pub fn play(workspace: &mut Workspace, played: Move) -> Result<(), Refusal> {
    match workspace.controls.tool {
        Tool::Insert => correcting::insert_move(workspace, played),
        _ => Ok(game::play(workspace.tab_mut(), played)?),
    }
}

pub fn number_from_one(workspace: &mut Workspace) {
    workspace.editor_mut().toggle_numbering_from_one();
    workspace.settings.move_numbers |= workspace.editor().is_numbered_from_one() == Some(true);
}

/// Plays the engine's choice in place of the current move.
pub fn play_better_move(workspace: &mut Workspace) -> Result<(), Refusal> {
    let editor = workspace.editor_mut();
    let assessment = editor.assessment(editor.cursor());
    let better = assessment.and_then(|it| Some(Move { vertex: it.better()?.vertex, ..it.played }));
    let better = better.ok_or(EngineRefusal::NoBetterMove)?;
    editor.go_to(editor.previous_node()?);
    Ok(editor.play(better)?)
}

pub fn cut(workspace: &mut Workspace) -> Result<(), Refusal> {
    clipboard::copy_branch(workspace);
    Ok(workspace.editor_mut().delete_branch()?)
}

pub fn delete_branch(workspace: &mut Workspace) -> Result<(), Refusal> {
    let lines = workspace.editor().summary().leaves;
    workspace.editor_mut().delete_branch()?;
    workspace.messages.inform(tr!("edit-deleted-branch", lines));
    Ok(())
}

pub fn clear_rating(workspace: &mut Workspace) -> Result<(), Refusal> {
    let editor = workspace.editor_mut();
    Ok(editor.clear_value(editor.cursor())?)
}

pub fn toggle_fold(workspace: &mut Workspace) -> Result<(), Refusal> {
    let editor = workspace.editor_mut();
    Ok(editor.toggle_fold(editor.cursor())?)
}

pub fn reshape(workspace: &mut Workspace, label: &'static str, kind: Transform) {
    let root = workspace.editor().root();
    bulk::edit_shown(workspace, label, move |tree: &mut Tree, _: &_| {
        let transformed = transform(tree, root, kind);
        Planned { report: transformed.report(), edits: transformed.edits }
    });
}

/// Steps back, and says whose move it is, since the panel now speaks of the move before.
pub fn try_another_move(workspace: &mut Workspace) -> Result<(), Refusal> {
    let (played, size) = (workspace.editor().position().last_move, workspace.editor().size());
    super::Command::Back.run(workspace)?;
    if let Some(Move { color, vertex }) = played {
        let name = vertex.title(size);
        workspace.messages.inform(tr!("edit-try-another", color, name));
    }
    Ok(())
}
