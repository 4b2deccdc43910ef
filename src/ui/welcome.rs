//! What stands beside the empty board when no file is open.

use egui::{Button, Frame, RichText, ScrollArea, Ui};

use super::progress::due_text;
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::Source;
use crate::study::drill::today;
use crate::study::samples::SAMPLES;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(22).show(ui, |ui| {
            ui.label(RichText::new("Yomi").size(32.0));
            ui.weak("Rate the ends of your variations, and see the best line.");
            ui.add_space(14.0);
            let next = scene.key_text(ui, Command::NextUnrated).unwrap_or_default();
            ui.label("1.  Play out variations on the board. Unrated ones turn red.");
            ui.label(
                "2.  At the end of a line, type its worth for Black, such as -2.5, and Enter.",
            );
            ui.label(format!(
                "3.  You land on the next unrated leaf ({next}). The best line turns blue."
            ));
            ui.add_space(14.0);
            ui.horizontal_wrapped(|ui| {
                scene.button(ui, Command::Open, "Open a file…");
                scene.button(ui, Command::NewGame, "New game…");
                scene.button(ui, Command::NewProblem, "New problem…");
            });

            show_drills(ui, scene);
            heading(ui, "Study a joseki");
            ui.label("Play its first moves, and choose Study > Joseki > Grow a tree from here.");
            heading(ui, "Review your games");
            ui.label("Open a game and press Review, or let Yomi go through many.");
            scene.button(ui, Command::ReviewFolder, "Review a folder…");
            heading(ui, "Search games");
            ui.label("See what professionals play in a position, or with any shape.");
            scene.button(ui, Command::Explorer, "Open the explorer");
            heading(ui, "Samples");
            ui.horizontal_wrapped(|ui| {
                for &sample in SAMPLES {
                    if ui.button(sample.title).clicked() {
                        scene.request(Action::Open(vec![sample.into()]));
                    }
                }
            });
            let recent = &scene.workspace.settings.recent_files;
            if !recent.is_empty() {
                heading(ui, "Recent files");
            }
            for path in recent {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let folder = RichText::new(path.parent().unwrap_or(path).display().to_string())
                    .small()
                    .weak();
                if ui
                    .add(Button::new(name).right_text(folder).frame_when_inactive(false).truncate())
                    .clicked()
                {
                    scene.request(Action::Open(vec![Source::File(path.clone())]));
                }
            }
        });
    });
}

fn show_drills(ui: &mut Ui, scene: &mut Scene) {
    let students = scene.workspace.progress.students();
    let (student, has_class) = (students.current(), students.all().len() > 1);
    heading(ui, "Drill problems");
    if let Some(set) = student.sets.first() {
        let name = if has_class { format!("{}, ", student.name) } else { String::new() };
        ui.label(format!(
            "{name}{}: {}",
            set.name(),
            due_text(set.tally(&student.schedule, today()))
        ));
    }
    ui.horizontal_wrapped(|ui| {
        if !student.sets.is_empty() {
            scene.add_for(ui, Command::ContinueDrill, Button::new("Continue").selected(true));
        }
        scene.button(ui, Command::Drill, "Drill a folder…");
        scene.button(ui, Command::Students, "Students and progress…");
    });
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(16.0);
    ui.label(RichText::new(text).size(16.0));
}
