//! Keeps typed keys with the field that they were typed into, however fast they come.
//!
//! egui moves the focus once for a whole frame. If letters and an Escape arrived in one frame, the
//! field would lose its focus before the letters, which would then run as commands. So an event that
//! may move the focus gets a frame of its own.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct InputOrder {
    /// The events for the next frames.
    waiting: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq)]
enum InputKind {
    Typing,
    FocusKey,
    Click,
}

fn kind_of(event: &Event) -> Option<InputKind> {
    match event {
        Event::Key { key: Key::Escape | Key::Enter | Key::Tab, pressed: true, .. } => {
            Some(InputKind::FocusKey)
        }
        Event::PointerButton { .. } => Some(InputKind::Click),
        Event::Key { pressed: true, .. }
        | Event::Text(_)
        | Event::Paste(_)
        | Event::Cut
        | Event::Copy
        | Event::Ime(_) => Some(InputKind::Typing),
        _ => None,
    }
}

/// How many of the first events can share a frame.
fn frame_length(events: &[Event]) -> usize {
    let mut kinds = events.iter().enumerate().filter_map(|(index, it)| Some((index, kind_of(it)?)));
    let Some((_, first)) = kinds.next() else { return events.len() };
    let next_frame = kinds.find(|&(_, kind)| kind != first || first == InputKind::FocusKey);
    next_frame.map_or(events.len(), |(index, _)| index)
}

impl Plugin for InputOrder {
    fn debug_name(&self) -> &'static str {
        "InputOrder"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        input.events = self.waiting.drain(..frame_length(&self.waiting)).collect();
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
