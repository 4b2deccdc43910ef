//! The bar under the board: start, back, forward, end, a slider and the move number.

use egui::{Button, Painter, Pos2, Shape, Slider, Stroke, Ui, vec2};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::record::has_move;
use crate::ui::widgets::{from_left, from_right};

/// The slider reaches this far ahead, since it is drawn in every frame. No game is longer.
const NODES_AHEAD: usize = 1000;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let editor = scene.editor;
    let path = editor.path();
    let ahead = Vec::from_iter(editor.line_ahead().take(NODES_AHEAD));
    from_left(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let button_width = if ui.available_width() < 340.0 { 24.0 } else { 32.0 };
        for command in [Command::Start, Command::Back, Command::Forward, Command::End] {
            let button = Button::new("").min_size(vec2(button_width, 24.0));
            let response = scene.add_for(ui, command, button).accessible_name(command.label());
            let ink = if response.enabled() { scene.palette.text } else { scene.palette.branch };
            paint_icon(ui.painter(), response.rect.center(), command, ink);
            scene.explained(response, command);
        }
        from_right(ui, |ui| {
            let moves_ahead = ahead.iter().filter(|&&node| has_move(editor.tree(), node));
            let number = editor.position().move_number;
            let last = number.saturating_add(moves_ahead.count() as u32);
            let (text, width) = match ahead.len() {
                _ if ui.available_width() < 190.0 => (number.to_string(), 40.0),
                // The length of the answer is a hint.
                _ if scene.hides_answers() => (tr!("move-title", number), 124.0),
                NODES_AHEAD => (tr!("move-title", number), 124.0),
                _ => (tr!("move-of", number, last), 124.0),
            };
            let button = Button::new(text).frame_when_inactive(false).min_size(vec2(width, 24.0));
            let response = scene.add_for(ui, Command::GoToMove, button);
            scene.explained(response, Command::GoToMove);
            ui.add_space(6.0);
            ui.spacing_mut().slider_width = (ui.available_width() - 10.0).max(20.0);
            ui.spacing_mut().interact_size.y = 18.0;
            let (mut depth, deepest) = (path.len() - 1, path.len() - 1 + ahead.len());
            let slider = Slider::new(&mut depth, 0..=deepest.max(1)).smart_aim(false);
            let slider = slider.show_value(false).trailing_fill(true);
            if ui.add_enabled(deepest > 0, slider).accessible_name(tr!("move-slider")).changed()
                && let Some(&node) = path.iter().chain(&ahead).nth(depth)
            {
                scene.request(Action::GoTo(node));
            }
        });
    });
}

fn paint_icon(painter: &Painter, center: Pos2, command: Command, ink: egui::Color32) {
    let way = if matches!(command, Command::Forward | Command::End) { 1.0 } else { -1.0 };
    let at = |x: f32, y: f32| center + vec2(x, y) * way;
    let arrow = vec![at(-4.0, -5.5), at(4.5, 0.0), at(-4.0, 5.5)];
    painter.add(Shape::convex_polygon(arrow, ink, Stroke::NONE));
    if matches!(command, Command::Start | Command::End) {
        painter.line_segment([at(5.5, -5.5), at(5.5, 5.5)], Stroke::new(2.0, ink));
    }
}
