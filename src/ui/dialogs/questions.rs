use std::path::Path;

use egui::Ui;

use super::{answer, button, button_row, cancel_button, close_row, default_button, heading};
use crate::app::command::{Action, Command};
use crate::app::workspace::Closing;
use crate::app::workspace::closing::{self, UnfinishedAnswer, UnsavedAnswer};
use crate::app::workspace::{AfterSave, PathPurpose, Picker, Prompt, Tab, TabId};
use crate::files::Overwrite;
use crate::study::reshape::NewlyIllegal;
use crate::ui::scene::Scene;

pub fn unsaved(ui: &mut Ui, scene: &mut Scene, tab: TabId, after: AfterSave) {
    let name = scene.workspace.tabs.get(tab).map(Tab::name);
    heading(ui, "Save your changes?");
    ui.label(format!("{} has changes that will be lost otherwise.", name.unwrap_or_default()));
    button_row(ui, |ui| {
        if default_button(ui, "Save") {
            answer(scene, Action::Save(tab, after));
        }
        cancel_button(ui, scene);
        if button(ui, "Discard changes") {
            answer(scene, Action::Discard(tab, after));
        }
    });
}

fn list(ui: &mut Ui, lines: impl Iterator<Item = String>) {
    egui::ScrollArea::vertical().max_height(220.0).show(ui, |ui| {
        lines.for_each(|line| _ = ui.add(egui::Label::new(format!("  •  {line}")).truncate()))
    });
}

pub fn unsaved_tabs(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Save your changes?");
    ui.label("These files have changes that will be lost otherwise:");
    list(ui, closing::undecided(scene.workspace).map(Tab::name));
    button_row(ui, |ui| {
        if default_button(ui, "Save all") {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::SaveAll));
        }
        cancel_button(ui, scene);
        if button(ui, "Ask for each") {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::OneByOne));
        }
        if button(ui, "Discard all") {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::DiscardAll));
        }
    });
}

pub fn unfinished(ui: &mut Ui, scene: &mut Scene, closing: Closing) {
    heading(
        ui,
        if closing == Closing::Quit {
            "Quit before the work is done?"
        } else {
            "Close before the work is done?"
        },
    );
    let tasks = closing::unfinished(scene.workspace, closing);
    list(
        ui,
        tasks.map(|task| format!("{} ({:.0}%)", task.label, task.progress.fraction() * 100.0)),
    );
    ui.label("You can stop it and keep what is done so far. Yomi then asks whether to save that.");
    button_row(ui, |ui| {
        if default_button(ui, "Stop and keep") {
            answer(scene, Action::AnswerUnfinished(closing, UnfinishedAnswer::KeepWhatIsDone));
        }
        cancel_button(ui, scene);
        if button(ui, "Discard the work") {
            answer(scene, Action::AnswerUnfinished(closing, UnfinishedAnswer::Discard));
        }
    });
}

pub fn changed_on_disk(ui: &mut Ui, scene: &mut Scene, tab: TabId, path: &Path, after: AfterSave) {
    heading(ui, "The file has changed");
    ui.label(format!(
        "Another program has written {} since Yomi read it. Overwriting loses those changes.",
        path.display()
    ));
    button_row(ui, |ui| {
        if default_button(ui, "Save as…") {
            answer(
                scene,
                Action::Ask(Prompt::Path {
                    purpose: PathPurpose::Save(tab, after),
                    picker: Picker::System,
                }),
            );
        }
        cancel_button(ui, scene);
        if button(ui, "Overwrite") {
            answer(scene, Action::SaveTo(tab, path.to_owned(), Overwrite::Always, after));
        }
    });
}

pub fn newly_illegal(ui: &mut Ui, scene: &mut Scene, illegal: &NewlyIllegal) {
    heading(ui, "A later move has become illegal");
    ui.label(&illegal.warning);
    button_row(ui, |ui| {
        if default_button(ui, "Keep the change") {
            scene.request(Action::DismissPrompt);
        }
        if button(ui, "Go to that move") {
            answer(scene, Action::GoTo(illegal.node));
        }
        if button(ui, "Undo") {
            answer(scene, Command::Undo.into());
        }
    });
}

pub fn message(ui: &mut Ui, scene: &mut Scene, title: &str, text: &str) {
    heading(ui, title);
    egui::ScrollArea::vertical()
        .max_height(300.0)
        .show(ui, |ui| ui.add(egui::Label::new(text).selectable(true)));
    close_row(ui, scene);
}

pub fn about(ui: &mut Ui, scene: &mut Scene) {
    let text = concat!(
        "A program for studying Go, and an editor for SGF files.",
        "\n\nYomi is Go's word for reading ahead. MIT licence."
    );
    message(ui, scene, concat!("Yomi ", env!("CARGO_PKG_VERSION")), text);
}
