//! Shows the workspace's prompt as a modal dialog. All questions are asked here, in egui, since
//! the system's message boxes are not available everywhere.

mod commands;
mod drill;
mod encoding;
mod engines;
mod export;
mod export_preview;
mod game_info;
mod games;
mod go_to_move;
mod grow;
mod label;
mod library;
mod library_tree;
mod lists;
mod network;
mod new_game;
mod new_problem;
mod opening;
mod path;
mod preferences;
mod questions;
mod recovery;
mod retry;
mod rules;
mod students;
mod system_picker;

use egui::{Align, Button, Frame, Id, Key, Layout, Modal, Modifiers, Order, Ui, vec2};

use new_game::NewGameForm;
use path::PathDialog;
pub use preferences::choose_threshold;

use super::notices;
use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::Prompt;
use crate::engine::EngineSpec;
use crate::go::ByColor;
use crate::library::LineChoice;

/// The drafts of the dialog that is open.
#[derive(Default)]
pub struct Dialogs {
    shown: Option<Prompt>,
    new_game: NewGameForm,
    new_problem: Option<new_problem::NewProblemForm>,
    path: Option<PathDialog>,
    export: Option<export::ExportDialog>,
    drill: Option<drill::DrillForm>,
    opening: Option<opening::OpeningForm>,
    games: games::GamesDialog,
    retry: Option<retry::RetryForm>,
    students: students::StudentsDialog,
    library: library::LibraryDialog,
    lines: Option<LineChoice>,
    typed: Option<String>,
    fields: Vec<String>,
    selected: usize,
    rebinding: Option<Command>,
    players: Option<ByColor<Option<EngineSpec>>>,
}

impl Dialogs {
    pub fn show(&mut self, ui: &Ui, scene: &mut Scene) {
        let prompt = scene.workspace.messages.prompt();
        let is_new = self.shown.as_ref() != prompt;
        if is_new {
            *self = Dialogs {
                shown: prompt.cloned(),
                new_game: std::mem::take(&mut self.new_game),
                ..Dialogs::default()
            };
        }
        let Some(prompt) = prompt else { return };
        let frame = Frame::popup(ui.style()).inner_margin(18).corner_radius(9);
        let id = Id::unique(("dialog", std::mem::discriminant(prompt)));
        // In the layer of the popups, a dialog would cover a menu of its own that has been open before.
        let area = Modal::default_area(id).order(Order::Middle);
        let modal = Modal::new(id).area(area).frame(frame).show(ui, |ui| {
            ui.set_width(440.0);
            match prompt {
                &Prompt::NewGame { in_new_tab } => self.new_game.show(ui, scene, in_new_tab),
                Prompt::NewProblem => self
                    .new_problem
                    .get_or_insert_with(|| new_problem::NewProblemForm::new(scene))
                    .show(ui, scene),
                Prompt::GameInfo => game_info::show(ui, scene, &mut self.fields),
                &Prompt::Label(point) => label::show(ui, scene, point, &mut self.typed),
                Prompt::Drill => {
                    self.drill.get_or_insert_with(|| drill::DrillForm::new(scene)).show(ui, scene)
                }
                Prompt::Students => self.students.show(ui, scene),
                Prompt::LibraryFolders => self.library.show(ui, scene),
                Prompt::BuildFromLibrary => library_tree::show(ui, scene, &mut self.lines),
                Prompt::Grow => grow::show(ui, scene),
                Prompt::RateInOpening => opening::show(ui, scene, &mut self.opening),
                Prompt::Export => self
                    .export
                    .get_or_insert_with(|| export::ExportDialog::new(scene))
                    .show(ui, scene),
                Prompt::Palette => commands::palette(
                    ui,
                    scene,
                    self.typed.get_or_insert_default(),
                    &mut self.selected,
                ),
                &Prompt::Path { purpose, picker } => {
                    self.path
                        .get_or_insert_with(|| PathDialog::new(scene, purpose, picker))
                        .show(ui, scene);
                }
                &Prompt::Unsaved { tab, after } => questions::unsaved(ui, scene, tab, after),
                Prompt::NewlyIllegal { illegal, .. } => {
                    questions::newly_illegal(ui, scene, illegal)
                }
                Prompt::UnsavedTabs => questions::unsaved_tabs(ui, scene),
                &Prompt::Unfinished(closing) => questions::unfinished(ui, scene, closing),
                Prompt::ChangedOnDisk { tab, path, after } => {
                    questions::changed_on_disk(ui, scene, *tab, path, *after)
                }
                Prompt::Message { title, text } => questions::message(ui, scene, title, text),
                Prompt::Recover(found) => recovery::show(ui, scene, found),
                Prompt::Encoding => encoding::show(ui, scene),
                Prompt::Engines => engines::manage(ui, scene),
                &Prompt::Network(job) => network::show(ui, scene, job),
                Prompt::StrongerNetwork(source, job) => {
                    network::offer_stronger(ui, scene, source, *job)
                }
                Prompt::Play => engines::play(ui, scene, &mut self.players),
                Prompt::Games => self.games.show(ui, scene),
                Prompt::RetryMistakes => {
                    self.retry.get_or_insert_with(|| retry::RetryForm::new(scene)).show(ui, scene)
                }
                Prompt::GoToMove => go_to_move::show(ui, scene, &mut self.typed),
                Prompt::Preferences => preferences::show(ui, scene),
                Prompt::Warnings => lists::warnings(ui, scene),
                Prompt::Keys => commands::keys(ui, scene, &mut self.rebinding),
                Prompt::About => questions::about(ui, scene),
            }
        });
        if modal.should_close() && !scene.has_closed_dialog() {
            scene.request(Action::DismissPrompt);
        }
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.heading(text);
    ui.add_space(6.0);
}

/// Repeats a refusal from the status line, which the dialog dims or covers.
fn show_complaint(ui: &mut Ui, scene: &Scene) {
    if scene.workspace.messages.has_problem() {
        notices::show_whole(ui, scene);
    }
}

/// A text field that has the keyboard for as long as its dialog is open.
fn focused_field(ui: &mut Ui, text: &mut String, name: &str) -> egui::Response {
    let id = Id::unique(name);
    if !ui.memory(|memory| memory.has_focus(id)) {
        // Typing replaces what was there.
        let mut state = egui::text_edit::TextEditState::default();
        let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        state.store(ui, id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let field = egui::TextEdit::singleline(text).id(id).hint_text(name);
    let field = field.return_key(None).desired_width(f32::INFINITY);
    ui.add(field.margin(vec2(6.0, 5.0))).accessible_name(name)
}

/// Buttons from right to left.
fn button_row(ui: &mut Ui, add_buttons: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    let row = vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), add_buttons);
}

fn button(ui: &mut Ui, text: &str) -> bool {
    ui.add(Button::new(text).min_size(vec2(80.0, 28.0))).clicked()
}

/// The button that Enter presses, unless the user has tabbed to another.
fn default_button(ui: &mut Ui, text: &str) -> bool {
    let is_free = ui.memory(|memory| memory.focused().is_none()) || ui.text_edit_focused();
    let is_clicked = ui.add(Button::new(text).min_size(vec2(80.0, 28.0)).selected(true)).clicked();
    is_clicked
        || (is_free
            && ui.is_enabled()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)))
}

fn cancel_button(ui: &mut Ui, scene: &mut Scene) {
    if button(ui, tr!("dialog-cancel")) {
        scene.request(Action::DismissPrompt);
    }
}

fn close_button(ui: &mut Ui, scene: &mut Scene) {
    if default_button(ui, tr!("dialog-close")) {
        scene.request(Action::DismissPrompt);
    }
}

fn close_row(ui: &mut Ui, scene: &mut Scene) {
    button_row(ui, |ui| close_button(ui, scene));
}

/// Closes the dialog, and then acts.
fn answer(scene: &mut Scene, action: impl Into<Action>) {
    scene.request(Action::Answer(Box::new(action.into())));
}
