//! Arrangements of egui's widgets that many views share.

use egui::{Align, ComboBox, InnerResponse, Layout, Response, ScrollArea, Ui};

/// Fills the rest of the row from its right end.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    ui.with_layout(Layout::right_to_left(Align::Center), add)
}

pub fn from_left<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    ui.with_layout(Layout::left_to_right(Align::Center), add)
}

/// A list that scrolls once it is this high, in a dialog too.
pub fn scroll_beyond(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// Lets the user set `value` to one of the `options`, each of which `name` puts into words.
pub fn drop_down<T: Clone + PartialEq, S: Into<String>>(
    ui: &mut Ui,
    list: ComboBox,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> S,
) -> Response {
    let list = list.selected_text(name(value.clone()).into()).show_ui(ui, |ui| {
        for option in options {
            ui.selectable_value(value, option.clone(), name(option).into());
        }
    });
    list.response
}
