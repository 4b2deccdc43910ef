//! What a click or a drag on the board does with each tool.

use super::Click;
use crate::analysis::LeafMeasure;
use crate::editor::Refusal;
use crate::go::{Move, Point, Region, Vertex};
use crate::workspace::{Tool, Workspace};

pub fn click_point(workspace: &mut Workspace, point: Point, click: Click) -> Result<(), Refusal> {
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
        (Tool::Group | Tool::Region, Click::Secondary) => workspace.tool = Tool::Play,
        (Tool::Region, Click::Primary) => {}
        (Tool::Group, Click::Primary) => {
            editor.position().board.stone(point).ok_or(Refusal::NoStone)?;
            workspace.tool = Tool::Play;
            workspace.rate_by_engine(LeafMeasure::LifeAndDeath(point))?;
        }
    }
    Ok(())
}

pub fn drag(workspace: &mut Workspace, from: Point, to: Point) {
    if workspace.tool == Tool::Region {
        (workspace.engines.region, workspace.tool) = (Region::around([from, to]), Tool::Play);
    }
}
