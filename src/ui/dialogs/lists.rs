//! What the dialogs with a list share, and the list of warnings.

use egui::{Button, Key, Modifiers, ScrollArea, Ui, vec2};

use super::{answer, close_row, heading};
use crate::app::command::Action;
use crate::ui::scene::Scene;
use crate::ui::widgets::scroll_beyond;

pub const ROW_HEIGHT: f32 = 26.0;

pub fn list(ui: &mut Ui, width: f32) -> ScrollArea {
    ui.set_width((ui.content_rect().width() - 70.0).min(width));
    let height = (ui.content_rect().height() - 240.0).min(440.0);
    scroll_beyond(height).auto_shrink([false, true])
}

/// Up and Down move the selection among `count` rows. Returns whether Enter was pressed.
pub fn list_keys(ui: &Ui, selected: &mut usize, count: usize) -> bool {
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    *selected =
        (*selected + usize::from(down)).saturating_sub(up.into()).min(count.saturating_sub(1));
    enter
}

pub fn row(ui: &mut Ui, button: Button) -> egui::Response {
    ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)).truncate())
}

pub fn warnings(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, tr!("warnings-title"));
    let list = list(ui, 720.0);
    let warnings = scene.editor.warnings();
    ui.weak(tr!("warnings-intro"));
    list.show_rows(ui, ROW_HEIGHT, warnings.len(), |ui, rows| {
        for warning in &warnings[rows] {
            let button = Button::selectable(false, warning.to_string()).right_text("");
            if row(ui, button).on_hover_text(warning.to_string()).clicked() {
                answer(scene, Action::GoTo(warning.node.unwrap_or(warning.game)));
            }
        }
    });
    close_row(ui, scene);
}
