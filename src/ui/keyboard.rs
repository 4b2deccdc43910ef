//! Turns keys into actions, one by one and in order, so that fast typing loses nothing.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::app::command::{Action, Chord, Command};
use crate::app::workspace::Workspace;

pub fn chord_text(context: &Context, chord: &Chord) -> String {
    let text = chord.to_string().replace("Comma", ",").replace("Equals", "=");
    if context.os().is_mac() { text.replace("Ctrl", "Cmd").replace("Alt", "Option") } else { text }
}

pub fn chord_of(key: Key, modifiers: Modifiers) -> Chord {
    let Modifiers { command, ctrl, alt, shift, .. } = modifiers;
    Chord { ctrl: command || ctrl, alt, shift, key: key.name().to_owned() }
}

/// Performs and removes the events that are ours. The rest are left for text fields and dialogs.
/// `held` follows the modifier keys from frame to frame, as a chord can be over within one.
pub fn handle(context: &Context, workspace: &mut Workspace, held: &mut Modifiers) {
    if egui::Popup::is_any_open(context) {
        *held = context.input(|input| input.modifiers);
        return;
    }
    let in_text = context.text_edit_focused();
    let mut events = context.input_mut(|input| std::mem::take(&mut input.events));
    // A key that ran a command is followed by its character, which must go nowhere.
    let mut last_key_was_used = false;
    let mut any_was_used = false;
    events.retain(|event| {
        if let Event::ModifiersChanged(modifiers) = event {
            *held = *modifiers;
        }
        let held = *held;
        let is_typing = in_text || workspace.controls.focus_request.is_some();
        let action = match event {
            Event::Text(_) if std::mem::take(&mut last_key_was_used) => return false,
            _ if workspace.messages.prompt().is_some() => None,
            Event::Key { key, pressed: true, modifiers, .. } => {
                key_action(*key, *modifiers, is_typing, workspace)
            }
            // These chords arrive as what they mean, not as keys.
            Event::Paste(text) if !is_typing => Some(Action::Paste(text.clone())),
            Event::Copy if !is_typing => {
                key_action(Key::C, held | Modifiers::COMMAND, false, workspace)
            }
            Event::Cut if !is_typing => {
                key_action(Key::X, held | Modifiers::COMMAND, false, workspace)
            }
            Event::Text(text) if !is_typing => text_action(text, workspace),
            _ => None,
        };
        if matches!(event, Event::Key { .. }) {
            last_key_was_used = action.is_some();
        }
        let Some(action) = action else { return true };
        action.perform(workspace);
        any_was_used = true;
        false
    });
    context.input_mut(|input| input.events = events);
    if any_was_used {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn key_action(
    key: Key,
    modifiers: Modifiers,
    is_typing: bool,
    workspace: &Workspace,
) -> Option<Action> {
    let chord = chord_of(key, modifiers);
    let mut draft = workspace.controls.rating_draft.clone();
    if !is_typing && !draft.is_empty() && !chord.ctrl {
        match key {
            Key::Enter => return Some(Action::SubmitRating),
            Key::Escape => return Some(Action::SetRatingDraft(String::new())),
            Key::Backspace => {
                draft.pop();
                return Some(Action::SetRatingDraft(draft));
            }
            _ if chord.key.len() == 1 || key == Key::Space => return None,
            _ => {}
        }
    }
    let command = Command::bound_to(&chord, &workspace.settings)?;
    (!is_typing || (chord.ctrl && command.works_in_text())).then_some(Action::Run(command))
}

fn text_action(text: &str, workspace: &Workspace) -> Option<Action> {
    let begins_rating =
        text.starts_with(|first: char| first.is_ascii_digit() || "+-.,bBwW".contains(first));
    let draft = &workspace.controls.rating_draft;
    (begins_rating || !draft.is_empty()).then(|| Action::SetRatingDraft(format!("{draft}{text}")))
}
