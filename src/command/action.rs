use std::path::PathBuf;

use super::Command;
use super::rating::rate;
use crate::editor::Refusal;
use crate::files::{Abandoned, Overwrite, PaneSizes};
use crate::go::{Move, Point, Vertex};
use crate::rating::Rating;
use crate::record::NewGame;
use crate::tree::NodeId;
use crate::workspace::{AfterSave, Prompt, Source, TabId, Tool, Workspace};

/// The two ways to click a point. With the play tool the second plays the other colour; with a
/// stone tool it removes any stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Primary,
    Secondary,
}

/// A command, or a request that carries data from a view.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Run(Command),
    GoTo(NodeId),
    Click(Point, Click),
    ToggleFold(NodeId),
    ClearValue(NodeId),
    SetComment(NodeId, String),
    SetRatingDraft(String),
    SubmitRating,
    NewGame(NewGame),
    Open(Vec<Source>),
    Reopen(&'static encoding_rs::Encoding),
    Paste(String),
    Restore(Abandoned),
    DeleteAbandoned(Abandoned),
    Activate(TabId),
    CloseTab(TabId),
    Discard(TabId, AfterSave),
    Save(TabId, AfterSave),
    SaveTo(TabId, PathBuf, Overwrite, AfterSave),
    ResizePanes(PaneSizes),
    Ask(Prompt),
    DismissPrompt,
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Run(command)
    }
}

impl Action {
    /// A refusal goes to the status bar.
    pub fn perform(self, workspace: &mut Workspace) {
        workspace.notice = None;
        // A half-typed rating belongs to the leaf where it was begun.
        let draft = std::mem::take(&mut workspace.rating_draft);
        if let Err(refusal) = self.try_perform(workspace, draft) {
            workspace.complain(refusal);
        }
        workspace.record_unsaved_work();
    }

    fn try_perform(self, workspace: &mut Workspace, draft: String) -> Result<(), Refusal> {
        match self {
            Action::Run(command) => command.run(workspace)?,
            Action::GoTo(node) => workspace.editor_mut().go_to(node),
            Action::Click(point, click) => click_point(workspace, point, click)?,
            Action::ToggleFold(node) => workspace.editor_mut().toggle_fold(node)?,
            Action::ClearValue(node) => workspace.editor_mut().clear_value(node)?,
            Action::SetComment(node, text) => workspace.editor_mut().set_comment(node, &text),
            Action::SetRatingDraft(text) => {
                workspace.editor().can_rate()?;
                workspace.rating_draft = text;
            }
            Action::SubmitRating => {
                rate(workspace, Rating::from_typed(&draft).ok_or(Refusal::NotARating(draft))?)?;
            }
            Action::NewGame(game) => workspace.new_game(game),
            Action::Open(sources) => workspace.open(sources, None),
            Action::Reopen(encoding) => workspace.reopen(encoding),
            Action::Paste(text) => workspace.paste(text),
            Action::Restore(work) => workspace.restore(work),
            Action::DeleteAbandoned(work) => workspace.delete_abandoned(work),
            Action::Activate(tab) => workspace.activate(tab),
            Action::CloseTab(tab) => workspace.close_tab(tab),
            Action::Discard(tab, after) => workspace.discard(tab, after),
            Action::Save(tab, after) => workspace.save(tab, after),
            Action::SaveTo(tab, path, overwrite, after) => {
                workspace.save_to(tab, path, overwrite, after)
            }
            Action::ResizePanes(sizes) => workspace.settings.panes = sizes,
            Action::Ask(prompt) => workspace.ask(prompt),
            Action::DismissPrompt => workspace.dismiss_prompt(),
        }
        Ok(())
    }
}

fn click_point(workspace: &mut Workspace, point: Point, click: Click) -> Result<(), Refusal> {
    let tool = workspace.tool;
    let editor = workspace.editor_mut();
    match (tool, click) {
        (Tool::Play, Click::Primary) => match editor.child_at(Vertex::At(point)) {
            Some(child) => editor.go_to(child),
            None => editor.play(Move::at(editor.mover(), point))?,
        },
        (Tool::Play, Click::Secondary) => {
            editor.play(Move::at(editor.mover().opponent(), point))?
        }
        (Tool::Stones(color), Click::Primary) => {
            let is_there = editor.position().board.stone(point) == Some(color);
            editor.set_stone(point, (!is_there).then_some(color));
        }
        (Tool::Stones(_), Click::Secondary) => editor.set_stone(point, None),
    }
    Ok(())
}
