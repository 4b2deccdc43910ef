use std::path::Path;

use egui::Ui;

use super::{answer, button, button_row, cancel_button, close_row, default_button, heading};
use crate::app::command::{Action, Command};
use crate::app::workspace::closing::{self, UnfinishedAnswer, UnsavedAnswer};
use crate::app::workspace::{AfterSave, Closing, PathPurpose, Tab, TabId};
use crate::files::Overwrite;
use crate::study::reshape::NewlyIllegal;
use crate::ui::scene::Scene;

pub fn unsaved(ui: &mut Ui, scene: &mut Scene, tab: TabId, after: AfterSave) {
    let name = scene.workspace.tabs.get(tab).map(Tab::name);
    heading(ui, tr!("ask-save-your-changes"));
    ui.label(tr!("ask-unsaved-file", name = name.unwrap_or_default()));
    button_row(ui, |ui| {
        if default_button(ui, tr!("ask-save")) {
            answer(scene, Action::Save(tab, after));
        }
        cancel_button(ui, scene);
        if button(ui, tr!("ask-discard-changes")) {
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
    heading(ui, tr!("ask-save-your-changes"));
    ui.label(tr!("ask-unsaved-files"));
    list(ui, closing::undecided(scene.workspace).map(Tab::name));
    button_row(ui, |ui| {
        if default_button(ui, tr!("ask-save-all")) {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::SaveAll));
        }
        cancel_button(ui, scene);
        if button(ui, tr!("ask-for-each")) {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::OneByOne));
        }
        if button(ui, tr!("ask-discard-all")) {
            answer(scene, Action::AnswerUnsaved(UnsavedAnswer::DiscardAll));
        }
    });
}

pub fn unfinished(ui: &mut Ui, scene: &mut Scene, closing: Closing) {
    heading(
        ui,
        if closing == Closing::Quit { tr!("ask-quit-early") } else { tr!("ask-close-early") },
    );
    let tasks = closing::unfinished(scene.workspace, closing);
    list(
        ui,
        tasks.map(|task| format!("{} ({:.0}%)", task.label, task.progress.fraction() * 100.0)),
    );
    ui.label(tr!("ask-stop-text"));
    button_row(ui, |ui| {
        if default_button(ui, tr!("ask-stop-and-keep")) {
            answer(scene, Action::AnswerUnfinished(closing, UnfinishedAnswer::KeepWhatIsDone));
        }
        cancel_button(ui, scene);
        if button(ui, tr!("ask-discard-work")) {
            answer(scene, Action::AnswerUnfinished(closing, UnfinishedAnswer::Discard));
        }
    });
}

pub fn changed_on_disk(ui: &mut Ui, scene: &mut Scene, tab: TabId, path: &Path, after: AfterSave) {
    heading(ui, tr!("ask-changed"));
    ui.label(tr!("ask-changed-text", path = path.display()));
    button_row(ui, |ui| {
        if default_button(ui, tr!("ask-save-as")) {
            answer(scene, Action::pick(PathPurpose::Save(tab, after)));
        }
        cancel_button(ui, scene);
        if button(ui, tr!("ask-overwrite")) {
            answer(scene, Action::SaveTo(tab, path.to_owned(), Overwrite::Always, after));
        }
    });
}

pub fn newly_illegal(ui: &mut Ui, scene: &mut Scene, illegal: &NewlyIllegal) {
    heading(ui, tr!("ask-now-illegal"));
    ui.label(illegal.warning(scene.editor.size()));
    button_row(ui, |ui| {
        if default_button(ui, tr!("ask-keep-change")) {
            scene.request(Action::DismissPrompt);
        }
        if button(ui, tr!("ask-go-to-move")) {
            answer(scene, Action::GoTo(illegal.first.node));
        }
        if button(ui, tr!("games-undo")) {
            answer(scene, Command::Undo);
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
    let text = tr!("ask-about");
    message(ui, scene, concat!("Yomi ", env!("CARGO_PKG_VERSION")), text);
}
