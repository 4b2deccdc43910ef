//! Asks for the number of a move.

use egui::Ui;

use super::{answer, button_row, cancel_button, default_button, focused_field, heading};
use crate::app::command::Action;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene, draft: &mut Option<String>) {
    ui.set_width(260.0);
    heading(ui, tr!("go-to-go-to-move"));
    let text = draft.get_or_insert_with(|| scene.editor.position().move_number.to_string());
    focused_field(ui, text, tr!("go-to-move-number"));
    let number = text.trim().parse().ok();
    button_row(ui, |ui| {
        let is_chosen =
            ui.add_enabled_ui(number.is_some(), |ui| default_button(ui, tr!("go-to-go"))).inner;
        if let Some(number) = number.filter(|_| is_chosen) {
            answer(scene, Action::GoToMove(number));
        }
        cancel_button(ui, scene);
    });
}
