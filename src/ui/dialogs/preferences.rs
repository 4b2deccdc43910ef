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
    heading(ui, tr!("prefs-preferences"));
    let mut settings = scene.workspace.settings.clone();
    let height = (ui.content_rect().height() - 150.0).max(80.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            show_window(left, &mut settings);
            show_rating(left, &mut settings);
            show_engine(right, &mut settings);
            right.horizontal(|ui| {
                ui.label(tr!("prefs-list-the-mistakes"));
                threshold_list(ui, &mut settings.mistake_threshold);
            });
            show_solver(right, &mut settings);
        });
    });
    scene.change_settings(settings);
    button_row(ui, |ui| {
        close_button(ui, scene);
        for (text, command) in [
            (tr!("prefs-keys"), Command::Keys),
            (tr!("prefs-network"), Command::Network),
            (tr!("prefs-engines"), Command::Engines),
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
    title(ui, tr!("prefs-window-and-board"));
    ui.horizontal(|ui| {
        ui.label(tr!("prefs-theme"));
        for (theme, name) in [
            (Theme::System, tr!("prefs-system")),
            (Theme::Light, tr!("prefs-light")),
            (Theme::Dark, tr!("prefs-dark")),
        ] {
            ui.selectable_value(&mut settings.theme, theme, name);
        }
    });
    ui.horizontal(|ui| {
        ui.label(tr!("prefs-size"));
        let percent = |zoom: f32| format!("{:.0}%", zoom * 100.0);
        let list =
            ComboBox::from_id_salt("size").selected_text(percent(settings.zoom)).height(300.0);
        let list = list.show_ui(ui, |ui| {
            for zoom in [0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.5, 1.8, 2.0] {
                ui.selectable_value(&mut settings.zoom, zoom, percent(zoom));
            }
        });
        list.response.accessible_name(tr!("prefs-size"));
    });
    ui.checkbox(&mut settings.coordinates, tr!("prefs-coordinates"));
    ui.checkbox(&mut settings.move_numbers, tr!("prefs-move-numbers"));
    ui.checkbox(&mut settings.sound, tr!("prefs-stone-sounds"));
    ui.checkbox(&mut settings.vertical_tree, tr!("prefs-tree-grows-downwards"))
        .on_hover_text(tr!("prefs-up-down-step"));
}

fn show_rating(ui: &mut Ui, settings: &mut Settings) {
    title(ui, tr!("prefs-rating"));
    ui.checkbox(&mut settings.advance_after_rating, tr!("prefs-move-next-unrated"));
}

/// A number of visits that was set earlier stays on offer for as long as it is chosen.
pub fn choose_effort(ui: &mut Ui, effort: &mut Effort) {
    ui.label(tr!("prefs-effort"));
    let own = Some(*effort).filter(|effort| !Effort::NAMED.contains(effort));
    for choice in Effort::NAMED.into_iter().chain(own) {
        ui.selectable_value(effort, choice, choice.title()).on_hover_text(choice.explanation());
    }
}

fn show_engine(ui: &mut Ui, settings: &mut Settings) {
    title(ui, tr!("prefs-engine-and-review"));
    ui.horizontal(|ui| choose_effort(ui, &mut settings.engine_limits.effort));
    ui.checkbox(&mut settings.score_tried_moves, tr!("prefs-score-moves-i"));
    ui.checkbox(&mut settings.top_moves, tr!("prefs-show-top-moves"));
    ui.checkbox(&mut settings.show_ownership, tr!("prefs-show-ownership"));
    ui.checkbox(&mut settings.save_analysis, tr!("prefs-save-all-analysis"))
        .on_hover_text(tr!("prefs-review-saved-any"));
}

fn show_solver(ui: &mut Ui, settings: &mut Settings) {
    title(ui, tr!("prefs-solver"));
    ui.horizontal(|ui| {
        ui.label(tr!("prefs-read-for-up"));
        let time =
            DragValue::new(&mut settings.solver_seconds).range(1..=3600).suffix(tr!("prefs-s"));
        ui.add(time).accessible_name(tr!("prefs-the-solver-seconds"));
    });
}

fn threshold_list(ui: &mut Ui, threshold: &mut Threshold) {
    let name = |Threshold(points)| {
        points.map_or(tr!("prefs-automatic").to_owned(), |it| tr!("prefs-points", it))
    };
    let list = ComboBox::from_id_salt("threshold").width(0.0).selected_text(name(*threshold));
    let list = list.show_ui(ui, |ui| {
        for points in [None].into_iter().chain(Grade::ALL.map(|grade| Some(grade.least_points()))) {
            ui.selectable_value(threshold, Threshold(points), name(Threshold(points)));
        }
    });
    let help = tr!("prefs-least-loss-counts");
    list.response.accessible_name(tr!("prefs-least-loss-mistake")).on_hover_text(help);
}

/// The same list, for use outside this dialog.
pub fn choose_threshold(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.workspace.settings.clone();
    threshold_list(ui, &mut settings.mistake_threshold);
    scene.change_settings(settings);
}
