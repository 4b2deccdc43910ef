//! Asks how large a tree is to grow.

use egui::{DragValue, Ui};

use super::{answer, button_row, cancel_button, default_button, heading};
use crate::app::command::Action;
use crate::app::workspace::NetworkJob;
use crate::study::joseki::corner_at;
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Grow a tree from here");
    let place = match scene.workspace.tab().engine_region() {
        Some(_) => "your region".to_owned(),
        None => {
            format!("the {} corner", corner_at(scene.editor.tree(), scene.editor.cursor()).name())
        }
    };
    ui.label(format!(
        "The engine plays out the best line in {place}, adds the likeliest alternatives with their answers, and rates each. You can watch it or go on working, and one Undo takes it all back."
    ));
    ui.add_space(6.0);
    let mut settings = scene.workspace.settings.clone();
    ui.horizontal(|ui| {
        ui.label("Leaves to add");
        for leaves in [10, 20, 40, 100] {
            ui.selectable_value(&mut settings.grown_leaves, leaves, leaves.to_string());
        }
        ui.label("or");
        ui.add(DragValue::new(&mut settings.grown_leaves).range(1..=10_000))
            .accessible_name("Leaves to add");
    });
    scene.change_settings(settings);
    button_row(ui, |ui| {
        if default_button(ui, "Grow") {
            answer(scene, Action::UseEngine(NetworkJob::Grow));
        }
        cancel_button(ui, scene);
    });
}
