//! The bottom line: the last notice, work in progress, and the file's games and warnings.

use std::time::Duration;

use egui::{Label, ProgressBar, RichText, Ui};

use super::notices;
use super::problem::place_in_file;
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::engines::advice;
use crate::app::workspace::engines::game::{self, GameStatus};
use crate::app::workspace::engines::state::Advice;
use crate::app::workspace::{Task, View};
use crate::go::Color;
use crate::ui::widgets::{from_left, from_right};

/// Work that is over sooner than this would only flicker.
const QUIET_TIME: Duration = Duration::from_millis(150);
const BAR_WIDTH: f32 = 130.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().button_padding.y = 1.0;
    let tasks = scene.workspace.tasks.all();
    if !tasks.is_empty() {
        ui.request_repaint_after(Duration::from_millis(100));
    }
    let tasks = Vec::from_iter(tasks.iter().filter(|task| task.started.elapsed() >= QUIET_TIME));
    let game_status = game::status(scene.workspace.tab());
    let live_waits = scene.workspace.engines.is_live
        && !tasks.is_empty()
        && advice::shown(scene.workspace).is_some_and(Advice::is_waiting);
    // A lone task shares the line. Beside others, or a game, its name would be crowded out.
    let sharing =
        tasks.first().filter(|_| tasks.len() == 1 && !live_waits && game_status.is_none());
    for task in tasks.iter().filter(|_| sharing.is_none()) {
        own_line(ui, |ui| show_task(ui, task, 1.0));
    }
    if live_waits {
        own_line(ui, |ui| {
            if show_work(ui, tr!("status-live-analysis"), None, true, 1.0) {
                scene.request(Command::LiveAnalysis);
            }
        });
    }
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            let editor = scene.editor;
            // The Game view shows the captures itself, and has no use for minimax's remarks.
            let is_game = scene.workspace.tab().view == View::Game;
            if !is_game {
                show_captures(ui, scene);
            }
            game_status.into_iter().for_each(|status| show_game(ui, scene, status));
            let offer = scene.workspace.tab().offer.filter(|_| !is_game);
            if let Some(&command) = Command::ALL
                .iter()
                .find(|command| offer.is_some() && command.rating_source() == offer)
            {
                scene.add_for(ui, command, egui::Button::new(command.label()).selected(true));
            }
            let top = editor.focus().unwrap_or(editor.root());
            if !is_game && editor.evaluation()[top].is_unrated() && editor.is_settled() {
                let text = if editor.focus().is_some() {
                    tr!("status-branch-settled")
                } else {
                    tr!("status-settled")
                };
                ui.colored_label(scene.palette.best, text);
            }
            if !editor.warnings().is_empty() {
                let text = RichText::new(tr!("status-warnings", count = editor.warnings().len()));
                scene.button(ui, Command::Warnings, text.color(scene.palette.caution));
            }
            if editor.games().len() > 1 {
                let text = place_in_file(editor, scene.workspace.tab().view == View::Problem);
                scene.button(ui, Command::Games, text);
            }
            if let Some(task) = sharing {
                show_task(ui, task, 0.6);
            }
            from_left(ui, |ui| {
                if !scene.workspace.messages.notices.is_empty() {
                    return notices::show_line(ui, scene);
                }
                let description = || RichText::new(scene.workspace.tab().description()).weak();
                let instruction = scene.workspace.controls.tool.instruction();
                let text = instruction.map_or_else(description, RichText::new);
                ui.add(Label::new(text).truncate());
            });
        });
    });
}

fn show_captures(ui: &mut Ui, scene: &Scene) {
    for color in [Color::White, Color::Black] {
        ui.label(scene.editor.position().board.captures[color].to_string())
            .on_hover_text(tr!("status-stones-captured-by", color));
        super::marks::stone_icon(ui, color, 12.0);
    }
    ui.weak(tr!("status-captures"));
}

fn show_game(ui: &mut Ui, scene: &mut Scene, status: GameStatus) {
    scene.button(ui, Command::StopPlay, tr!("status-stop"));
    scene.button(ui, Command::Resign, tr!("status-resign"));
    let text = match status {
        GameStatus::UsersTurn => tr!("status-your-move").to_owned(),
        GameStatus::Thinking(name) => tr!("status-is-thinking", name),
        GameStatus::EngineBusy(name) => tr!("status-waiting-for", name),
        GameStatus::WaitsAt(node) => {
            if ui.button(tr!("status-go-there")).clicked() {
                scene.request(Action::GoTo(node));
            }
            tr!("status-game-waits").to_owned()
        }
    };
    ui.colored_label(scene.palette.engine, text);
}

fn own_line(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| from_right(ui, add));
}

fn show_task(ui: &mut Ui, Task { label, progress, .. }: &Task, name_share: f32) {
    let done = (!progress.is_waiting()).then(|| progress.fraction());
    if show_work(ui, label, done, !progress.is_cancelled(), name_share) {
        progress.cancel();
    }
}

/// From right to left: Cancel, the fraction `done` or else that it waits, and the name, which may
/// take `name_share` of the room that is left. Returns whether Cancel was clicked.
fn show_work(
    ui: &mut Ui,
    label: &str,
    done: Option<f32>,
    can_cancel: bool,
    name_share: f32,
) -> bool {
    let cancel = ui.add_enabled(can_cancel, egui::Button::new(tr!("dialog-cancel")));
    if let Some(done) = done {
        ui.add(ProgressBar::new(done).desired_width(BAR_WIDTH).desired_height(8.0))
            .accessible_name(label);
    } else {
        ui.add_sized([BAR_WIDTH, 20.0], Label::new(RichText::new(tr!("status-waits")).weak()));
    }
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width().max(0.0) * name_share);
        ui.add(Label::new(label).truncate());
    });
    cancel.accessible_name(tr!("status-cancel", label)).clicked()
}
