//! The filters of a search, which unfold above its results.

use egui::{Button, ComboBox, Grid, ScrollArea, TextEdit, Ui};

use crate::app::workspace::library::{Choices, LibraryAction, ToMove};
use crate::go::Color::{Black, White};
use crate::ui::scene::Scene;

#[derive(Default)]
pub struct FilterForm {
    is_open: bool,
    /// The first and the last, as typed.
    years: [String; 2],
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    let shown = options.iter().find(|(option, _)| option == value).map_or("", |(_, text)| text);
    let list = ComboBox::from_id_salt(name).selected_text(shown).width(122.0).show_ui(ui, |ui| {
        options.iter().for_each(|&(option, text)| _ = ui.selectable_value(value, option, text));
    });
    list.response.accessible_name(name);
}

impl FilterForm {
    pub fn show_button(&mut self, ui: &mut Ui, scene: &Scene) {
        let is_filtering = scene.workspace.library.choices != Choices::default();
        let text = if is_filtering { tr!("filter-filters-on") } else { tr!("filter-filters") };
        let button = Button::new(text);
        self.is_open ^= ui.add(button.selected(self.is_open || is_filtering)).clicked();
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        show_folders(ui, scene);
        if !self.is_open {
            return;
        }
        let mut choices = scene.workspace.library.choices.clone();
        let grid = Grid::new("filters").num_columns(2).spacing([8.0, 3.0]);
        grid.show(ui, |ui| self.show_fields(ui, &mut choices));
        ui.horizontal(|ui| {
            let mut swaps = !choices.filter.has_fixed_colors;
            ui.checkbox(&mut swaps, tr!("filter-swapped"));
            choices.filter.has_fixed_colors = !swaps;
            let clear =
                ui.add_enabled(choices != Choices::default(), Button::new(tr!("filter-clear")));
            if clear.on_disabled_hover_text(tr!("filter-none-set")).clicked() {
                (choices, self.years) = Default::default();
            }
        });
        ui.separator();
        if choices != scene.workspace.library.choices {
            scene.request(LibraryAction::Choose(Box::new(choices)));
        }
    }

    fn show_fields(&mut self, ui: &mut Ui, Choices { filter, turn }: &mut Choices) {
        ui.label(tr!("filter-player"));
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut filter.player).hint_text(tr!("filter-any-name"));
            ui.add(field.desired_width(122.0)).accessible_name(tr!("filter-player"));
            let sides = [
                (None, tr!("filter-on-either-side")),
                (Some(Black), tr!("filter-with-black-here")),
                (Some(White), tr!("filter-with-white-here")),
            ];
            choose(ui, tr!("filter-player-side"), &mut filter.player_color, &sides);
        });
        ui.end_row();
        ui.label(tr!("filter-years"));
        ui.horizontal(|ui| {
            let bounds = [
                (&mut filter.first_year, tr!("filter-from"), tr!("filter-from-year")),
                (&mut filter.last_year, tr!("filter-to"), tr!("filter-to-year")),
            ];
            for ((bound, hint, name), typed) in bounds.into_iter().zip(&mut self.years) {
                let field = TextEdit::singleline(typed).hint_text(hint).char_limit(4);
                ui.add(field.desired_width(54.0)).accessible_name(name);
                typed.retain(|character| character.is_ascii_digit());
                // Half a year would empty the list while it is being typed.
                *bound = typed.parse().ok().filter(|_| typed.len() == 4);
            }
        });
        ui.end_row();
        ui.label(tr!("filter-to-move"));
        ui.horizontal(|ui| {
            let turns = [
                (ToMove::AsOnBoard, tr!("filter-as-on-board")),
                (ToMove::Of(Black), tr!("black")),
                (ToMove::Of(White), tr!("white")),
                (ToMove::Either, tr!("filter-either-player")),
            ];
            choose(ui, tr!("filter-to-move"), turn, &turns);
            let results = [
                (None, tr!("filter-any-result")),
                (Some(Black), tr!("filter-black-won")),
                (Some(White), tr!("filter-white-won")),
            ];
            choose(ui, tr!("filter-result"), &mut filter.winner, &results);
        });
        ui.end_row();
    }
}

/// Always in view, since the user's own games must not pass for professional ones unnoticed.
fn show_folders(ui: &mut Ui, scene: &mut Scene) {
    let (workspace, mut settings) = (scene.workspace, scene.workspace.settings.clone());
    let names = workspace.library.games().map(|it| it.folder_names()).unwrap_or_default();
    let left_out = &mut settings.left_out_folders;
    if names.len() > 1 || left_out.iter().any(|name| names.contains(&name.as_str())) {
        ScrollArea::horizontal().id_salt("folders").show(ui, |ui| {
            ui.horizontal(|ui| {
                for name in names {
                    let mut is_taken = left_out.iter().all(|it| it != name);
                    if ui.checkbox(&mut is_taken, name).changed() {
                        left_out.retain(|it| it != name);
                        left_out.extend((!is_taken).then(|| name.to_owned()));
                    }
                }
            })
        });
    }
    scene.change_settings(settings);
}
