//! The dialogs made from the command table: the palette, and the key list where keys are rebound.

use egui::{Button, Event, Key, RichText, Ui};

use super::lists::{ROW_HEIGHT, list, list_keys, row};
use super::{answer, button, button_row, default_button, focused_field, heading};
use crate::app::command::{Action, Command, Menu};
use crate::ui::keyboard::{chord_of, chord_text};
use crate::ui::notices;
use crate::ui::scene::Scene;

const PALETTE_ROWS: usize = 10;

fn keys_text(ui: &Ui, scene: &Scene, command: Command) -> String {
    command
        .keys(&scene.workspace.settings)
        .iter()
        .map(|chord| chord_text(ui, chord))
        .collect::<Vec<_>>()
        .join(",  ")
}

pub fn palette(ui: &mut Ui, scene: &mut Scene, typed: &mut String, selected: &mut usize) {
    ui.set_height(370.0);
    let enter = list_keys(ui, selected, Command::matching(typed).len());
    if focused_field(ui, typed, tr!("keys-command")).changed() {
        *selected = 0;
    }
    let found = Command::matching(typed);
    if found.is_empty() {
        ui.weak(tr!("keys-no-match"));
    }
    for (index, &command) in found
        .iter()
        .enumerate()
        .skip((*selected + 1).saturating_sub(PALETTE_ROWS))
        .take(PALETTE_ROWS)
    {
        let available = command.available(scene.workspace);
        let label = if available.is_ok() {
            RichText::new(command.label())
        } else {
            RichText::new(command.label()).weak()
        };
        let entry = Button::selectable(index == *selected, label);
        let response = row(ui, entry.shortcut_text(keys_text(ui, scene, command)));
        if response.clicked() || (enter && index == *selected) {
            answer(scene, command);
        }
    }
    if let Some(Err(reason)) =
        found.get(*selected).map(|command| command.available(scene.workspace))
    {
        ui.colored_label(scene.palette.caution, reason.to_string());
    }
}

pub fn keys(ui: &mut Ui, scene: &mut Scene, rebinding: &mut Option<Command>) {
    heading(ui, tr!("keys-title"));
    if let Some(command) = *rebinding {
        let held = ui.input(|input| input.modifiers);
        let pressed =
            ui.input_mut(|input| std::mem::take(&mut input.events)).into_iter().find_map(|event| {
                match event {
                    Event::Key { key, pressed: true, modifiers, .. }
                        if !["Shift", "Control", "Alt", "Super"]
                            .iter()
                            .any(|name| key.name().starts_with(name)) =>
                    {
                        Some(chord_of(key, modifiers))
                    }
                    Event::Copy => Some(chord_of(Key::C, held)),
                    Event::Cut => Some(chord_of(Key::X, held)),
                    _ => None,
                }
            });
        if let Some(chord) = pressed {
            *rebinding = None;
            if chord.key != "Escape" {
                scene.request(Action::Rebind(command, chord));
            }
        }
    }
    let list = list(ui, 720.0);
    notices::show_whole(ui, scene);
    if scene.workspace.messages.notices.is_empty() {
        ui.weak(tr!("keys-help"));
    }
    let commands: Vec<(Menu, Command)> = Menu::ALL
        .into_iter()
        .flat_map(|menu| menu.commands().map(move |command| (menu, command)))
        .collect();
    list.show_rows(ui, ROW_HEIGHT, commands.len(), |ui, rows| {
        for &(menu, command) in &commands[rows] {
            let is_rebinding = *rebinding == Some(command);
            let keys = if is_rebinding {
                tr!("keys-press-key").to_owned()
            } else {
                keys_text(ui, scene, command)
            };
            if row(
                ui,
                Button::selectable(is_rebinding, format!("{}:  {}", menu.title(), command.label()))
                    .right_text(keys),
            )
            .clicked()
            {
                *rebinding = Some(command);
            }
        }
    });
    button_row(ui, |ui| {
        if default_button(ui, tr!("dialog-close")) {
            scene.request(Action::DismissPrompt);
        }
        if button(ui, tr!("keys-reset-all-keys")) {
            let mut settings = scene.workspace.settings.clone();
            settings.keys.clear();
            scene.request(Action::ChangeSettings(Box::new(settings)));
        }
    });
}
