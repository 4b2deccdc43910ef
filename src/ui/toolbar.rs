//! The row of tools above the board.

use egui::{Align2, Button, Painter, Rect, Stroke, Ui, Vec2, vec2};

use super::board::{Spot, paint_shape};
use super::marks::{bold_text, flat_stone};
use super::scene::Scene;
use crate::app::command::Command;
use crate::app::editor::Series;
use crate::app::workspace::Tool;
use crate::ui::widgets::{from_left, from_right};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    if scene.workspace.drill().is_some() {
        return;
    }
    from_left(ui, |ui| {
        let is_narrow = ui.available_width() < 560.0;
        ui.spacing_mut().item_spacing.x = if is_narrow { 1.0 } else { 3.0 };
        ui.spacing_mut().button_padding.x = 6.0;
        scene.button(ui, Command::ToolPlay, tr!("toolbar-play"));
        for (command, tool) in
            Command::ALL.iter().filter_map(|&command| Some((command, command.tool()?)))
        {
            // The menus have them all.
            if ui.available_width() < 72.0 {
                break;
            }
            if matches!(
                tool,
                Tool::Play
                    | Tool::Count
                    | Tool::FindMove
                    | Tool::Group
                    | Tool::SolverGroup
                    | Tool::SolverRegion
            ) {
                continue;
            }
            let button = Button::new("")
                .min_size(vec2(if is_narrow { 23.0 } else { 28.0 }, 24.0))
                .selected(scene.workspace.controls.tool == tool);
            let response = scene.add_for(ui, command, button).accessible_name(command.label());
            paint_icon(ui.painter(), scene, response.rect, tool);
            scene.explained(response, command);
        }
        from_right(ui, |ui| {
            if ui.available_width() > 100.0 {
                scene.button(ui, Command::ZoomToCorner, tr!("toolbar-corner"));
            }
            scene.button(ui, Command::Pass, tr!("drill-pass"));
        });
    });
}

fn paint_icon(painter: &Painter, scene: &Scene, rect: Rect, tool: Tool) {
    let center = rect.center();
    let ink = scene.palette.text;
    let text = |text| _ = bold_text(painter, center, Align2::CENTER_CENTER, text, 13.0, ink);
    let from = center + vec2(-6.0, 6.0);
    let along = vec2(12.0, -12.0);
    let stroke = Stroke::new(1.4, ink);
    match tool {
        Tool::Stones(color) => flat_stone(painter, center, 8.0, color),
        Tool::Mark(shape) => paint_shape(painter, Spot { center, radius: 12.0, ink }, shape),
        Tool::Serial(Series::Letters) => text("A"),
        Tool::Serial(Series::Numbers) => text("1"),
        Tool::Label => text("ab"),
        Tool::Insert => {
            [-7.0, 7.0]
                .into_iter()
                .for_each(|x| _ = painter.circle_filled(center + vec2(x, 4.0), 3.0, ink));
            painter.arrow(center - vec2(0.0, 8.0), vec2(0.0, 13.0), stroke);
        }
        Tool::Line => _ = painter.line_segment([from, from + along], stroke),
        Tool::Arrow => painter.arrow(from, along, stroke),
        _ => {
            _ = painter.rect_filled(
                Rect::from_center_size(center, Vec2::splat(13.0)),
                2.0,
                ink.gamma_multiply(0.3),
            )
        }
    }
}
