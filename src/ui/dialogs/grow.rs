//! Asks how large a tree is to grow.

use egui::{DragValue, Ui};

use super::{answer, button_row, cancel_button, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::NetworkJob;
use crate::study::joseki::corner_at;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, tr!("grow-title"));
    let corner = corner_at(scene.editor.tree(), scene.editor.cursor()).name();
    let plan = match scene.workspace.tab().engine_region() {
        Some(_) => tr!("grow-in-region").to_owned(),
        None => tr!("grow-in-corner", corner),
    };
    ui.label(paragraph![plan, tr!("grow-undo-text")]);
    ui.add_space(6.0);
    let mut settings = scene.workspace.settings.clone();
    ui.horizontal(|ui| {
        ui.label(tr!("grow-leaves-to-add"));
        for leaves in [10, 20, 40, 100] {
            ui.selectable_value(&mut settings.grown_leaves, leaves, leaves.to_string());
        }
        ui.label(tr!("grow-or"));
        ui.add(DragValue::new(&mut settings.grown_leaves).range(1..=10_000))
            .accessible_name(tr!("grow-leaves-to-add"));
    });
    scene.change_settings(settings);
    button_row(ui, |ui| {
        if default_button(ui, tr!("grow-button")) {
            answer(scene, Action::UseEngine(NetworkJob::Grow));
        }
        cancel_button(ui, scene);
    });
}
