//! What stands beside the board during a drill.

use egui::{Frame, RichText, Ui};

use super::marks::stone_icon;
use super::scene::Scene;
use crate::app::command::Command;
use crate::app::workspace::drill::mistakes;
use crate::app::workspace::{Drill, solving};
use crate::study::drill::Outcome;
use crate::study::wording::counted;

pub fn show(ui: &mut Ui, scene: &mut Scene, drill: &Drill) {
    Frame::NONE.inner_margin(22).show(ui, |ui| {
        ui.weak(&drill.attempt().problem.name);
        ui.horizontal(|ui| {
            stone_icon(ui, drill.user(), 22.0);
            ui.heading(format!("You play {}", drill.user()));
        });
        ui.add_space(16.0);
        let color = match drill.attempt().outcome {
            Outcome::Scored { is_accepted: true, .. } => scene.palette.engine,
            Outcome::Mistake { .. }
            | Outcome::NotMine { .. }
            | Outcome::Refuted { .. }
            | Outcome::Scored { .. } => scene.palette.caution,
            _ => scene.palette.text,
        };
        let message = match drill.attempt().unknown_move() {
            Some(_) if solving::is_solving(scene.workspace) => {
                "The tree does not judge that move. The solver is reading it…".to_owned()
            }
            Some(_) if mistakes::is_scoring(scene.workspace) => {
                "The engine is scoring your move…".to_owned()
            }
            _ => drill.message(),
        };
        // The buttons must not move away from the pointer when the message grows.
        ui.scope(|ui| {
            ui.set_min_height(64.0);
            ui.label(RichText::new(message).size(17.0).color(color));
        });
        ui.add_space(16.0);
        ui.horizontal_wrapped(|ui| {
            scene.button(ui, Command::DrillNext, "Next");
            scene.button(ui, Command::DrillRetry, "Try again");
            scene.button(ui, Command::DrillHint, "Hint");
            if drill.mistake().is_some() {
                scene.button(ui, Command::DrillAnswer, "Show the answer");
                scene.button(ui, Command::DrillInGame, "See it in the game");
            }
            scene.button(ui, Command::Pass, "Pass");
            if Command::DrillAddMove.available(scene.workspace).is_ok() {
                scene.button(ui, Command::DrillAddMove, "Add it to the tree");
            }
            scene.button(ui, Command::StopDrill, "End the drill");
        });
        ui.add_space(16.0);
        let size = match (drill.is_of_repertoire(), drill.unsolved()) {
            (false, _) => {
                format!("{} in this drill", counted(drill.problems(), "problem", "problems"))
            }
            (true, 0) => "you have solved every line".to_owned(),
            (true, left) => {
                format!("{left} of {} to go", counted(drill.problems(), "line", "lines"))
            }
        };
        ui.weak(format!("{} solved, {} missed; {size}", drill.solved, drill.missed));
    });
}
