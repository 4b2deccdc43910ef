//! The tabs of the open files.

use std::ops::RangeInclusive;

use egui::{Button, Color32, Rect, ScrollArea, TextStyle, Ui};

use super::scene::Scene;
use crate::app::command::Action;
use crate::app::workspace::Tab;
use crate::ui::widgets::from_left;

const NAME_CHARACTERS: RangeInclusive<usize> = 6..=28;
/// The padding and the button that closes the tab.
const WIDTH_AROUND_NAME: f32 = 42.0;

/// From right to left, into all the room that is left.
pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let tabs = scene.workspace.tabs.all();
    if tabs.len() > 1 {
        ui.menu_button(tr!("tabs-count", count = tabs.len()), |ui| {
            super::menu::scrolling(ui, |ui| {
                tabs.iter().for_each(|tab| show_in_list(ui, scene, tab))
            })
        });
    }
    from_left(ui, |ui| {
        // The wheel moves them whichever way it turns.
        ui.style_mut().always_scroll_the_only_direction = true;
        let hidden = egui::scroll_area::ScrollBarVisibility::AlwaysHidden;
        let scroll = ScrollArea::horizontal().min_scrolled_width(0.0).scroll_bar_visibility(hidden);
        let room = ui.available_width();
        scroll.show(ui, |ui| tabs.iter().for_each(|tab| show_tab(ui, scene, tab, room)));
    });
}

fn show_in_list(ui: &mut Ui, scene: &mut Scene, tab: &Tab) {
    let entry = ui.selectable_label(tab.id == scene.workspace.tab().id, tab.label());
    if entry.accessible_name(tr!("tabs-show", name = tab.name())).clicked() {
        scene.request(Action::Activate(tab.id));
    }
}

/// The middle goes, since the files of one server differ at the end.
pub fn shortened(label: &str, most: usize) -> String {
    let characters = Vec::from_iter(label.chars());
    let kept = most / 2;
    match characters.len() {
        count if count <= most => label.to_owned(),
        count => {
            [&characters[..kept], &['…'], &characters[count - kept..]].concat().iter().collect()
        }
    }
}

/// Gives as much of the label as lets one whole tab show in `room`.
fn fitted(ui: &Ui, label: &str, room: f32) -> String {
    let font = TextStyle::Button.resolve(ui.style());
    let fits = |text: &String| {
        let galley = ui.painter().layout_no_wrap(text.clone(), font.clone(), Color32::PLACEHOLDER);
        galley.size().x + WIDTH_AROUND_NAME <= room
    };
    let mut choices = NAME_CHARACTERS.rev().map(|most| shortened(label, most));
    choices.find(fits).unwrap_or_else(|| shortened(label, *NAME_CHARACTERS.start()))
}

fn show_tab(ui: &mut Ui, scene: &mut Scene, tab: &Tab, room: f32) {
    let is_active = tab.id == scene.workspace.tab().id;
    let background = ui.painter().add(egui::Shape::Noop);
    let name = ui.add(Button::new(fitted(ui, &tab.label(), room)).frame_when_inactive(false));
    let close = ui
        .add(Button::new("×").frame_when_inactive(false))
        .accessible_name(tr!("tabs-close", name = tab.name()));
    if is_active {
        let rect = Rect::from_min_max(name.rect.min, close.rect.max);
        ui.painter().set(background, egui::Shape::rect_filled(rect, 5.0, scene.palette.button));
        // It comes into view when it is chosen, and again when it or its room changes in width.
        let shown = (tab.id, room as u32, rect.width().round() as u32);
        if ui.data_mut(|data| data.get_temp(ui.scope_id())) != Some(shown) {
            ui.data_mut(|data| data.insert_temp(ui.scope_id(), shown));
            ui.scroll_to_rect(rect, None);
        }
    }
    let name = name.on_hover_ui(|ui| {
        ui.label(tab.path().map_or_else(|| tab.name(), |path| path.display().to_string()));
    });
    if close.clicked() || name.middle_clicked() {
        scene.request(Action::CloseTab(tab.id));
    } else if name.clicked() {
        scene.request(Action::Activate(tab.id));
    }
    ui.add_space(4.0);
}
