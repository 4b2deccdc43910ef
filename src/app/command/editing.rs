//! The editing commands that take more than one call, with what they tell the user.

use super::Refusal;
use crate::app::editor::Planned;
use crate::app::workspace::engines::game;
use crate::app::workspace::{Workspace, bulk, clipboard, drill};
use crate::go::{Move, Vertex};
use crate::record::tree::Tree;
use crate::study::reshape::{Transform, transform};
use crate::study::wording::counted;

pub fn pass(workspace: &mut Workspace) -> Result<(), Refusal> {
    if workspace.drill().is_some() {
        return Ok(drill::play(workspace, None)?);
    }
    let color = workspace.editor().mover();
    Ok(game::play(workspace.tab_mut(), Move { color, vertex: Vertex::Pass })?)
}

pub fn cut(workspace: &mut Workspace) -> Result<(), Refusal> {
    clipboard::copy_branch(workspace);
    Ok(workspace.editor_mut().delete_branch()?)
}

pub fn delete_branch(workspace: &mut Workspace) -> Result<(), Refusal> {
    let lines = counted(workspace.editor().summary().leaves, "line", "lines");
    workspace.editor_mut().delete_branch()?;
    workspace.messages.inform(format!("Deleted a branch of {lines}. Undo brings it back."));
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

pub fn reshape(workspace: &mut Workspace, label: &str, kind: Transform) {
    let root = workspace.editor().root();
    bulk::edit(workspace, workspace.tab().id, label, move |tree: &mut Tree, _: &_| {
        let transformed = transform(tree, root, kind);
        Planned { report: transformed.report(), edits: transformed.edits }
    });
}
