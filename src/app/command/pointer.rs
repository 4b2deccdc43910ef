//! What a click or a drag on the board does with each tool.

use super::{Click, Refusal, correcting, editing};
use crate::app::editor::EditError;
use crate::app::workspace::engines::{advice, batch};
use crate::app::workspace::library::explorer;
use crate::app::workspace::library::scope::SearchArea;
use crate::app::workspace::{NoStone, Prompt, Tool, Workspace, counting, finding, solving};
use crate::go::{Move, Point, Region, Vertex};
use crate::record::MarkupLine;

pub fn click_point(workspace: &mut Workspace, point: Point, click: Click) -> Result<(), Refusal> {
    let tool = workspace.controls.tool;
    let editor = workspace.editor_mut();
    match (tool, click) {
        (Tool::Play | Tool::Insert, _) => {
            let played = match click {
                Click::Primary if tool == Tool::Insert => Move::at(editor.mover(), point),
                Click::Primary => editor.move_at(Vertex::At(point)),
                Click::Secondary => Move::at(editor.mover().opponent(), point),
            };
            if editor.position().board.stone(point).is_some()
                && editor.child_at(played.vertex).is_none()
            {
                return Err(EditError::OnStone(editor.size().point_name(point)).into());
            }
            editing::play(workspace, played)?;
        }
        (Tool::Stones(color), Click::Primary) => {
            let is_there = editor.position().board.stone(point) == Some(color);
            editor.set_stone(point, (!is_there).then_some(color));
        }
        (Tool::Stones(_), Click::Secondary) => editor.set_stone(point, None),
        (
            Tool::Group
            | Tool::Region
            | Tool::SolverGroup
            | Tool::SolverRegion
            | Tool::SearchRegion
            | Tool::Count
            | Tool::FindMove,
            Click::Secondary,
        ) => workspace.controls.tool = Tool::Play,
        (_, Click::Secondary) => editor.erase_markup(point),
        (Tool::Mark(shape), _) => editor.toggle_shape(point, shape),
        (Tool::Serial(series), _) => editor.toggle_serial_label(point, series),
        (Tool::Label, _) => workspace.messages.ask(Prompt::Label(point)),
        (Tool::Dim, _) => editor.toggle_dimming(&[point]),
        (Tool::Count, _) => counting::toggle_dead(workspace.tab_mut(), point)?,
        (Tool::FindMove, _) => {
            workspace.controls.tool = Tool::Play;
            finding::find_move(workspace, point);
        }
        (Tool::Region | Tool::SearchRegion | Tool::Line | Tool::Arrow, _) => {}
        (Tool::SolverGroup, _) => solving::choose_group(workspace, point)?,
        (Tool::SolverRegion, _) => solving::toggle_in_region(workspace, point)?,
        (Tool::Group, Click::Primary) => {
            editor.position().board.stone(point).ok_or(NoStone)?;
            workspace.controls.tool = Tool::Play;
            batch::rate_by_life(workspace, point);
        }
    }
    Ok(())
}

pub fn drag(workspace: &mut Workspace, from: Point, to: Point) -> Result<(), Refusal> {
    let tool = workspace.controls.tool;
    let region = Region::of(from).union(Region::of(to));
    match tool {
        Tool::Region => advice::set_region(workspace, Some(region)),
        Tool::SearchRegion => explorer::set_scope(workspace, SearchArea::Region(region)),
        Tool::Dim => workspace.editor_mut().toggle_dimming(&region.points().collect::<Vec<_>>()),
        Tool::Line | Tool::Arrow => workspace.editor_mut().toggle_line(MarkupLine {
            from,
            to,
            is_arrow: tool == Tool::Arrow,
        }),
        Tool::SolverRegion if from == to => solving::toggle_in_region(workspace, from)?,
        Tool::SolverRegion => solving::set_region(workspace, region)?,
        _ if !tool.moves_stones() => {}
        _ if from != to => correcting::move_stone(workspace, from, to)?,
        // A hand that slips during a click has still clicked.
        _ if workspace.editor().position().board.stone(from).is_none() => {
            click_point(workspace, from, Click::Primary)?
        }
        _ => {}
    }
    Ok(())
}
