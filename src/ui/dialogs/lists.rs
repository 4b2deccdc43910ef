//! The dialogs that are lists: games, warnings and keys.

use egui::{Button, Grid, RichText, ScrollArea, Ui, vec2};

use super::{answer, close_row, heading};
use crate::command::{Action, Menu};
use crate::record::GameInfo;
use crate::ui::keyboard::chord_text;
use crate::ui::marks::{value_color, value_label};
use crate::ui::scene::Scene;

const ROW_HEIGHT: f32 = 26.0;

fn list(ui: &mut Ui) -> ScrollArea {
    ui.set_width((ui.content_rect().width() - 120.0).min(720.0));
    let height = (ui.content_rect().height() - 200.0).min(440.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true])
}

fn row(ui: &mut Ui, button: Button) -> egui::Response {
    ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)).truncate())
}

pub fn games(ui: &mut Ui, scene: &mut Scene, is_new: bool) {
    heading(ui, "Games in this file");
    let editor = scene.editor;
    let mut scroll = list(ui);
    if is_new {
        let rows_above = editor.game_index().saturating_sub(4) as f32;
        scroll =
            scroll.vertical_scroll_offset(rows_above * (ROW_HEIGHT + ui.spacing().item_spacing.y));
    }
    scroll.show_rows(ui, ROW_HEIGHT, editor.games().len(), |ui, rows| {
        for index in rows {
            let root = editor.games()[index];
            let (info, summary) =
                (GameInfo::of(editor.tree().properties(root)), &editor.evaluation()[root]);
            let title = format!(
                "{}.  {}",
                index + 1,
                info.headline().unwrap_or_else(|| info.size.to_string())
            );
            let value =
                RichText::new(value_label(summary)).color(value_color(summary, scene.palette));
            if row(ui, Button::selectable(root == editor.root(), title).right_text(value)).clicked()
            {
                answer(scene, Action::GoTo(root));
            }
        }
    });
    close_row(ui, scene);
}

pub fn warnings(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Warnings about this file");
    let (list, warnings) = (list(ui), scene.editor.warnings());
    ui.weak("What Yomi repaired or ignored while reading. Click one to go to its node.");
    list.show_rows(ui, ROW_HEIGHT, warnings.len(), |ui, rows| {
        for warning in &warnings[rows] {
            let button = Button::selectable(false, warning.to_string()).right_text("");
            if row(ui, button).on_hover_text(&warning.message).clicked() {
                answer(scene, Action::GoTo(warning.node.unwrap_or(warning.game)));
            }
        }
    });
    close_row(ui, scene);
}

pub fn keys(ui: &mut Ui, scene: &mut Scene) {
    heading(ui, "Keys");
    list(ui).show(ui, |ui| {
        ui.label("On a leaf, type a rating such as -2.5, b3 or W+1.5 and press Enter.");
        Grid::new("keys").spacing([28.0, 0.0]).show(ui, |ui| {
            for menu in Menu::ALL {
                let mut title = menu.title();
                for command in menu.commands() {
                    let keys = command.keys(&scene.workspace.settings);
                    if !keys.is_empty() {
                        ui.weak(std::mem::take(&mut title));
                        ui.label(command.label());
                        ui.label(
                            keys.iter()
                                .map(|chord| chord_text(ui, chord))
                                .collect::<Vec<_>>()
                                .join(",  "),
                        );
                        ui.end_row();
                    }
                }
            }
        });
    });
    close_row(ui, scene);
}
