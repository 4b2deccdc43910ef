//! What stands beside the board during a drill: the task, the verdict, the author's comments and
//! the progress, or at the end a summary.

use egui::{
    Button, Color32, Frame, Label, Margin, Panel, RichText, ScrollArea, Sense, Stroke, Ui, Vec2,
    vec2,
};

use super::marks::stone_icon;
use super::progress::{Signs, due_text, show_tally};
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::drill::{Mood, Results, mistakes};
use crate::app::workspace::{Drill, solving};
use crate::study::drill::Tally;

pub fn show(ui: &mut Ui, scene: &mut Scene, drill: &Drill) {
    if let Some(due) = drill.next_move_due() {
        ui.request_repaint_after(due.saturating_duration_since(std::time::Instant::now()));
    }
    let tally = Tally::from_iter(drill.states().iter().copied());
    let most_rows = (ui.available_height() / 160.0) as usize;
    Frame::NONE.inner_margin(Margin::symmetric(18, 14)).show(ui, |ui| {
        let frame = Frame::NONE.inner_margin(Margin { top: 8, ..Margin::ZERO });
        Panel::bottom("drill progress").frame(frame).resizable(false).show(ui, |ui| {
            let state = &|place: usize| drill.states()[place];
            let signs = Signs {
                count: drill.states().len(),
                state,
                shown: Some(drill.place()),
                most_rows: most_rows.max(1),
            };
            if let Some(place) = signs.show(ui, scene.palette) {
                scene.request(Action::DrillProblem(place));
            }
            show_tally(ui, tally, scene.palette);
        });
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match drill.shows_summary {
            true => show_summary(ui, scene, drill, tally),
            false => show_problem(ui, scene, drill),
        });
    });
}

fn show_problem(ui: &mut Ui, scene: &mut Scene, drill: &Drill) {
    let student = &scene.workspace.progress.students().current().name;
    let (place, count) = (drill.place() + 1, drill.states().len());
    let heading = tr!("drill-problem-of", student, place, count, name = drill.name());
    ui.add(Label::new(RichText::new(heading).weak()).truncate());
    ui.horizontal(|ui| {
        stone_icon(ui, drill.user(), 22.0);
        ui.add(Label::new(RichText::new(drill.task()).heading()).wrap());
    });
    ui.add_space(8.0);
    show_verdict(ui, scene, drill);
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| show_buttons(ui, scene, drill));
    ui.add_space(8.0);
    let comments = drill.comments();
    for comment in &comments {
        ui.weak(&comment.subject);
        ui.label(RichText::new(&comment.text).size(15.0));
    }
    if drill.has_swapped_colors() && !comments.is_empty() {
        ui.weak(tr!("drill-swapped"));
    }
    ui.add_space(8.0);
    let extra = drill.is_extra_practice().then_some(tr!("drill-extra"));
    ui.weak(paragraph![extra, tr!("drill-more-to-go", count = drill.waiting())]);
}

fn show_verdict(ui: &mut Ui, scene: &Scene, drill: &Drill) {
    let message = match drill.attempt().unknown_move() {
        Some(_) if solving::is_solving(scene.workspace) => tr!("drill-reading").to_owned(),
        Some(_) if mistakes::is_scoring(scene.workspace) => tr!("drill-scoring").to_owned(),
        _ => drill.message(),
    };
    let mood = drill.mood();
    let palette = scene.palette;
    let [fill, ink] = match mood {
        Mood::Solved => [palette.engine, palette.panel],
        Mood::Missed => [palette.caution.gamma_multiply(0.16), palette.text],
        Mood::Neutral => [palette.well, palette.text],
    };
    Frame::NONE.fill(fill).corner_radius(7).inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
        // The buttons must not move away from the pointer when the message grows.
        let size = vec2(ui.available_width(), 48.0);
        ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            match mood {
                Mood::Solved => show_sign(ui, &[&[[-9.0, 0.0], [-3.0, 7.0], [9.0, -8.0]]], ink),
                Mood::Missed => show_sign(
                    ui,
                    &[&[[-7.0, -7.0], [7.0, 7.0]], &[[7.0, -7.0], [-7.0, 7.0]]],
                    palette.caution,
                ),
                Mood::Neutral => {}
            }
            ui.add(Label::new(RichText::new(message).size(17.0).color(ink)).wrap());
        });
    });
}

/// A tick or a cross, which the bundled fonts lack.
fn show_sign(ui: &mut Ui, strokes: &[&[[f32; 2]]], ink: Color32) {
    let center = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover()).0.center();
    for stroke in strokes {
        ui.painter().line(
            stroke.iter().map(|&[x, y]| center + vec2(x, y)).collect(),
            Stroke::new(3.2, ink),
        );
    }
}

fn show_buttons(ui: &mut Ui, scene: &mut Scene, drill: &Drill) {
    let is_done = drill.attempt().is_over() && drill.mood() != Mood::Missed;
    for (command, text) in [
        (Command::DrillNext, tr!("drill-next")),
        (Command::DrillRetry, tr!("drill-try-again")),
        (Command::DrillHint, tr!("drill-hint")),
        (Command::DrillAnswer, tr!("drill-show-answer")),
    ] {
        let button = Button::new(text).selected(is_done && command == Command::DrillNext);
        let response = scene.add_for(ui, command, button);
        scene.explained(response, command);
    }
    scene.button(ui, Command::Pass, tr!("drill-pass"));
    scene.button(ui, Command::StopDrill, tr!("drill-end-drill"));
    for (command, text) in [
        (Command::DrillInGame, tr!("drill-see-game")),
        (Command::DrillAddMove, tr!("drill-add-move")),
    ] {
        if command.available(scene.workspace).is_ok() {
            scene.button(ui, command, text);
        }
    }
}

fn show_summary(ui: &mut Ui, scene: &mut Scene, drill: &Drill, tally: Tally) {
    let Results { at_once, with_help, missed } = drill.results();
    ui.weak(&scene.workspace.progress.students().current().name);
    ui.heading(tr!("drill-first-try", at_once, all = at_once + with_help + missed));
    ui.add_space(8.0);
    for (count, text) in
        [(with_help, tr!("drill-with-help", with_help)), (missed, tr!("drill-missed", missed))]
    {
        if count > 0 {
            ui.label(RichText::new(text).size(16.0));
        }
    }
    ui.label(RichText::new(due_text(tally)).size(16.0));
    ui.add_space(12.0);
    ui.horizontal(|ui| {
        let is_done = tally.solved == drill.states().len();
        let text = if is_done { tr!("drill-all-again") } else { tr!("drill-go-on") };
        scene.button(ui, Command::DrillGoOn, text);
        scene.add_for(ui, Command::StopDrill, Button::new(tr!("dialog-close")).selected(true));
    });
}
