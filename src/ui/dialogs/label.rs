//! The form for a label's text.

use egui::Ui;

use super::{answer, button_row, cancel_button, default_button, heading};
use crate::app::command::Action;
use crate::go::Point;
use crate::record::Label;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene, point: Point, draft: &mut Option<String>) {
    heading(ui, &tr!("label-at", point = scene.editor.size().point_name(point)));
    let text = draft.get_or_insert_with(|| scene.editor.label_at(point).unwrap_or_default());
    super::focused_field(ui, text, tr!("label-title"));
    button_row(ui, |ui| {
        if default_button(ui, tr!("label-set")) {
            answer(scene, Action::SetLabel(Label { point, text: text.trim().to_owned() }));
        }
        cancel_button(ui, scene);
    });
}
