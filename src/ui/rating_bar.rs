//! The rating loop's controls, and the count of what is left.

use egui::{Button, Key, RichText, Sense, Stroke, StrokeKind, TextEdit, Ui, vec2};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::editor::EditError;
use crate::study::rating::Summary;
use crate::ui::widgets::from_right;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal(|ui| {
        if ui.available_width() > 1000.0
            || scene.editor.scale() == crate::study::rating::Scale::Points
        {
            ui.add_enabled_ui(scene.editor.can_rate().is_ok(), |ui| {
                ui.label(tr!("rating-rate-this-leaf"))
            });
        }
        show_controls(ui, scene);
        if !scene.workspace.tab().is_welcome() {
            from_right(ui, |ui| show_progress(ui, scene));
        }
    });
}

pub fn show_controls(ui: &mut Ui, scene: &mut Scene) {
    let present = scene.editor.summary().value().filter(|_| scene.editor.can_rate().is_ok());
    for command in Command::PRESETS {
        let Some(rating) = command.preset_rating() else { continue };
        let key = RichText::new(scene.key_text(ui, command).unwrap_or_default()).small().weak();
        let button = Button::new(scene.editor.scale().name(rating))
            .right_text(key)
            .min_size(vec2(48.0, 26.0));
        let response = scene.add_for(ui, command, button.selected(present == Some(rating)));
        scene.explained(response, command);
    }
    show_field(ui, scene);
    if ui.available_width() > 55.0 {
        scene.button(ui, Command::ClearRating, tr!("rating-clear"));
    }
}

fn show_field(ui: &mut Ui, scene: &mut Scene) {
    let mut draft = scene.workspace.controls.rating_draft.clone();
    let field = TextEdit::singleline(&mut draft).hint_text(tr!("rating-or-type"));
    let field = field.desired_width(62.0).margin(vec2(6.0, 5.0));
    let response = (ui.add_enabled(scene.editor.can_rate().is_ok(), field))
        .accessible_name(tr!("rating-title"))
        .on_disabled_hover_text(EditError::NotALeaf.to_string())
        .on_hover_text(tr!("rating-typing-help"));
    if !draft.is_empty() {
        ui.painter().rect_stroke(
            response.rect,
            5.0,
            Stroke::new(2.0, scene.palette.text),
            StrokeKind::Inside,
        );
    }
    let is_submitted = response.lost_focus()
        && !draft.is_empty()
        && ui.input(|input| input.key_pressed(Key::Enter));
    if response.changed() {
        scene.request(Action::SetRatingDraft(draft));
    }
    if is_submitted {
        scene.request(Action::SubmitRating);
    }
}

fn show_progress(ui: &mut Ui, scene: &mut Scene) {
    let game = &scene.editor.evaluation()[scene.editor.root()];
    let command = if game.is_unrated() { Command::NextUnrated } else { Command::SortTree };
    let key = RichText::new(scene.key_text(ui, command).unwrap_or_default()).small().weak();
    let text = if game.is_unrated() {
        tr!("rating-next-unrated-label")
    } else {
        tr!("rating-sort-by-value")
    };
    let button =
        Button::new(text).right_text(key).min_size(vec2(0.0, 26.0)).selected(!game.is_unrated());
    let response = scene.add_for(ui, command, button);
    scene.explained(response, command);

    if game.is_unrated() && ui.available_width() > 330.0 {
        scene.button(ui, Command::NextOpen, tr!("rating-next-that-matters"));
    }
    if ui.available_width() > 260.0 {
        show_meter(ui, scene, game);
    }
    let rated = game.leaves - game.unrated_leaves;
    let count = match game.unrated_leaves {
        0 => tr!("rating-none-left", rated),
        left => tr!("rating-of-rated-left", rated, leaves = game.leaves, left),
    };
    ui.add(egui::Label::new(count).truncate());
}

fn show_meter(ui: &mut Ui, scene: &Scene, game: &Summary) {
    let width = (ui.available_width() - 190.0).min(180.0);
    let (rect, _) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    let (rated, unrated) =
        rect.split_left_right_at_fraction(1.0 - game.unrated_leaves as f32 / game.leaves as f32);
    ui.painter().rect_filled(rated, 2.0, scene.palette.branch);
    ui.painter().rect_filled(unrated, 2.0, scene.palette.unrated);
}
