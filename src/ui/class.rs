//! What stands beside the board while the answers are hidden from a class.

use egui::{Button, Frame, Margin, Ui};

use super::problem;
use super::scene::Scene;
use crate::app::command::Command;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    Frame::NONE.inner_margin(Margin { left: 12, right: 10, top: 8, bottom: 2 }).show(ui, |ui| {
        problem::show_task(ui, scene);
        ui.add_space(16.0);
        let response =
            scene.add_for(ui, Command::HideAnswers, Button::new(tr!("problem-show-answers")));
        scene.explained(response, Command::HideAnswers);
    });
}
