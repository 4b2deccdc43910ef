//! What stands beside the empty board when no file is open.

use egui::{Button, Frame, RichText, ScrollArea, TextWrapMode, Ui, vec2};

use super::progress::due_text;
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::Source;
use crate::study::drill::today;
use crate::study::samples::{self, Sample};

/// More would push the jobs out of sight. The File menu has them all.
const RECENT_FILES: usize = 4;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(vec2(18.0, 10.0)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new("Yomi").size(28.0));
                ui.add_space(8.0);
                scene.button(ui, Command::Open, tr!("welcome-open-file"));
                scene.button(ui, Command::NewGame, tr!("welcome-new-game"));
                scene.button(ui, Command::Manual, tr!("welcome-manual"));
            });
            // In a low window, the recent files take the place of the first steps.
            if is_tall(ui) || scene.workspace.settings.recent_files.is_empty() {
                show_first_steps(ui);
            }
            show_recent_files(ui, scene);
            show_jobs(ui, scene);
        });
    });
}

fn is_tall(ui: &Ui) -> bool {
    ui.content_rect().height() > 680.0
}

fn show_first_steps(ui: &mut Ui) {
    ui.add_space(4.0);
    ui.label(tr!("welcome-step-1"));
    ui.label(tr!("welcome-step-2"));
    ui.label(tr!("welcome-step-3"));
}

fn show_recent_files(ui: &mut Ui, scene: &mut Scene) {
    let recent = &scene.workspace.settings.recent_files;
    if recent.is_empty() {
        return;
    }
    section(ui, tr!("welcome-recent-files"), "", |ui| {
        for path in recent.iter().take(RECENT_FILES) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let button = Button::new(super::tabs::shortened(&name, 28));
            if ui.add(button).on_hover_text(path.display().to_string()).clicked() {
                scene.request(Action::Open(vec![Source::File(path.clone())]));
            }
        }
    });
}

fn show_jobs(ui: &mut Ui, scene: &mut Scene) {
    section(ui, tr!("welcome-study-joseki"), tr!("welcome-joseki-text"), |ui| {
        show_samples(ui, scene, &[samples::JOSEKI]);
    });
    section(ui, tr!("welcome-review-game"), tr!("welcome-review-text"), |ui| {
        scene.button(ui, Command::ReviewFolder, tr!("welcome-review-folder"));
        show_samples(ui, scene, &[samples::REVIEWED_GAME]);
    });
    section(ui, tr!("welcome-problem"), tr!("welcome-problem-text"), |ui| {
        scene.button(ui, Command::NewProblem, tr!("welcome-new-problem"));
        let shapes = [samples::STRAIGHT_THREE, samples::BULKY_FIVE, samples::RECTANGULAR_SIX];
        show_samples(ui, scene, &shapes);
    });
    section(ui, tr!("welcome-print-handout"), tr!("welcome-print-text"), |ui| {
        scene.button(ui, Command::OpenFolder, tr!("welcome-open-folder"));
        show_trial(ui, scene, tr!("welcome-print-sample"), Command::Export);
    });
    show_drills(ui, scene);
    section(ui, tr!("welcome-search-games"), tr!("welcome-search-text"), |ui| {
        scene.button(ui, Command::Explorer, tr!("welcome-open-explorer"));
    });
}

fn show_drills(ui: &mut Ui, scene: &mut Scene) {
    let students = scene.workspace.progress.students();
    let (student, has_class) = (students.current(), students.all().len() > 1);
    let remark = student.sets.first().map_or(tr!("welcome-drill-text").to_owned(), |set| {
        let name = if has_class { format!("{}, ", student.name) } else { String::new() };
        format!("{name}{}: {}", set.name(), due_text(set.tally(&student.schedule, today())))
    });
    section(ui, tr!("welcome-drill-problems"), &remark, |ui| {
        if !student.sets.is_empty() {
            let button = Button::new(tr!("welcome-continue")).selected(true);
            scene.add_for(ui, Command::ContinueDrill, button);
        }
        scene.button(ui, Command::Drill, tr!("welcome-drill-folder"));
        scene.button(ui, Command::Students, tr!("welcome-students"));
        show_trial(ui, scene, tr!("welcome-drill-sample"), Command::Drill);
    });
}

fn show_samples(ui: &mut Ui, scene: &mut Scene, samples: &[Sample]) {
    ui.weak(if samples.len() == 1 { tr!("welcome-sample") } else { tr!("welcome-samples") });
    for (index, &sample) in samples.iter().enumerate() {
        if index > 0 {
            ui.weak("·");
        }
        if ui.link(sample.title()).clicked() {
            scene.request(Action::Open(vec![sample.into()]));
        }
    }
}

/// A link that tries a command on the sample problems.
fn show_trial(ui: &mut Ui, scene: &mut Scene, text: &str, command: Command) {
    if ui.link(text).clicked() {
        scene.request(Action::OpenFor(samples::PROBLEMS.into(), command));
    }
}

fn section(ui: &mut Ui, title: &str, remark: &str, add_row: impl FnOnce(&mut Ui)) {
    ui.add_space(if is_tall(ui) { 14.0 } else { 4.0 });
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(title).size(16.0));
            ui.weak(remark);
        });
    });
    ui.horizontal_wrapped(|ui| {
        // A link moves to the next line whole.
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        add_row(ui);
    });
}
