//! All the settings in one place. A change takes effect at once.

use egui::{ComboBox, DragValue, ScrollArea, Ui};

use super::{answer, button, button_row, close_button, heading};
use crate::app::command::Command;
use crate::app::settings::{Settings, Theme};
use crate::engine::Effort;
use crate::study::analysis::{Grade, Threshold};
use crate::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.set_width((ui.content_rect().width() - 80.0).min(680.0));
    heading(ui, "Preferences");
    let mut settings = scene.workspace.settings.clone();
    let height = (ui.content_rect().height() - 150.0).max(80.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            show_window(left, &mut settings);
            show_rating(left, &mut settings);
            show_engine(right, &mut settings);
            right.horizontal(|ui| {
                ui.label("List the mistakes from");
                threshold_list(ui, &mut settings.mistake_threshold);
            });
            show_solver(right, &mut settings);
        });
    });
    scene.change_settings(settings);
    button_row(ui, |ui| {
        close_button(ui, scene);
        for (text, command) in [
            ("Keys…", Command::Keys),
            ("Network…", Command::Network),
            ("Engines…", Command::Engines),
        ] {
            if button(ui, text) {
                answer(scene, command.into());
            }
        }
    });
}

fn title(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    ui.label(egui::RichText::new(text).size(16.0));
}

fn show_window(ui: &mut Ui, settings: &mut Settings) {
    title(ui, "Window and board");
    ui.horizontal(|ui| {
        ui.label("Theme");
        for theme in [Theme::System, Theme::Light, Theme::Dark] {
            ui.selectable_value(&mut settings.theme, theme, format!("{theme:?}"));
        }
    });
    ui.horizontal(|ui| {
        ui.label("Size");
        let percent = |zoom: f32| format!("{:.0}%", zoom * 100.0);
        let list =
            ComboBox::from_id_salt("size").selected_text(percent(settings.zoom)).height(300.0);
        let list = list.show_ui(ui, |ui| {
            for zoom in [0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.5, 1.8, 2.0] {
                ui.selectable_value(&mut settings.zoom, zoom, percent(zoom));
            }
        });
        list.response.accessible_name("Size");
    });
    ui.checkbox(&mut settings.coordinates, "Coordinates");
    ui.checkbox(&mut settings.move_numbers, "Move numbers");
    ui.checkbox(&mut settings.sound, "Stone sounds");
    ui.checkbox(&mut settings.vertical_tree, "The tree grows downwards, as in Sabaki")
        .on_hover_text("Up and Down then step through the moves.");
}

fn show_rating(ui: &mut Ui, settings: &mut Settings) {
    title(ui, "Rating");
    ui.checkbox(&mut settings.advance_after_rating, "Move on to the next unrated leaf");
}

/// A number of visits that was set earlier stays on offer for as long as it is chosen.
pub fn choose_effort(ui: &mut Ui, effort: &mut Effort) {
    ui.label("Effort");
    let own = Some(*effort).filter(|effort| !Effort::NAMED.contains(effort));
    for choice in Effort::NAMED.into_iter().chain(own) {
        ui.selectable_value(effort, choice, choice.to_string()).on_hover_text(choice.explanation());
    }
}

fn show_engine(ui: &mut Ui, settings: &mut Settings) {
    title(ui, "Engine and review");
    ui.horizontal(|ui| choose_effort(ui, &mut settings.engine_limits.effort));
    ui.checkbox(&mut settings.score_tried_moves, "Score the moves that I try in a game");
    ui.checkbox(&mut settings.top_moves, "Show the top moves");
    ui.checkbox(&mut settings.show_ownership, "Show ownership");
    ui.checkbox(&mut settings.save_analysis, "Save all analysis in the file")
        .on_hover_text("A review is saved in any case.");
}

fn show_solver(ui: &mut Ui, settings: &mut Settings) {
    title(ui, "Solver");
    ui.horizontal(|ui| {
        ui.label("Read for up to");
        let time = DragValue::new(&mut settings.solver_seconds).range(1..=3600).suffix(" s");
        ui.add(time).accessible_name("The solver's seconds");
    });
}

fn threshold_list(ui: &mut Ui, threshold: &mut Threshold) {
    let name =
        |Threshold(points)| points.map_or("Automatic".to_owned(), |it| format!("{it} points"));
    let list = ComboBox::from_id_salt("threshold").width(0.0).selected_text(name(*threshold));
    let list = list.show_ui(ui, |ui| {
        for points in [None].into_iter().chain(Grade::ALL.map(|grade| Some(grade.least_points()))) {
            ui.selectable_value(threshold, Threshold(points), name(Threshold(points)));
        }
    });
    let help = "The least loss that counts as a mistake. Automatic is 3 points, or less for a player who has few such moves.";
    list.response.accessible_name("Least loss of a mistake").on_hover_text(help);
}

/// The same list, for use outside this dialog.
pub fn choose_threshold(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.workspace.settings.clone();
    threshold_list(ui, &mut settings.mistake_threshold);
    scene.change_settings(settings);
}
