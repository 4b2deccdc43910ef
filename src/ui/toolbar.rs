//! The row above the board: tools, and the captures.

use egui::{Align, Layout, Ui};

use super::marks::stone_icon;
use super::scene::Scene;
use crate::command::Command;
use crate::go::Color;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        scene.button(ui, Command::ToolPlay, "Play");
        scene.button(ui, Command::ToolBlack, "Add black");
        scene.button(ui, Command::ToolWhite, "Add white");
        ui.add_space(10.0);
        scene.button(ui, Command::Pass, "Pass");
        scene.button(ui, Command::ZoomToCorner, "Corner");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let captures = scene.editor.position().board.captures;
            for color in [Color::White, Color::Black] {
                ui.label(captures[color].to_string())
                    .on_hover_text(format!("Stones captured by {color}"));
                stone_icon(ui, color, 13.0);
                ui.add_space(4.0);
            }
            if ui.available_width() > 70.0 {
                ui.weak("Captures");
            }
        });
    });
}
