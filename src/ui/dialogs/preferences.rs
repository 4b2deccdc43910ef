//! All the settings in one place. A change takes effect at once.

use egui::{ComboBox, DragValue, Ui};

use super::{answer, button, button_row, close_button, heading};
use crate::app::command::Command;
use crate::app::settings::{Settings, Theme};
use crate::engine::Effort;
use crate::study::analysis::{Grade, Threshold};
use crate::ui::scene::Scene;
use crate::ui::widgets::{drop_down, scroll_beyond};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.set_width((ui.content_rect().width() - 80.0).min(680.0));
    heading(ui, tr!("prefs-preferences"));
    let mut settings = scene.workspace.settings.clone();
    let height = (ui.content_rect().height() - 150.0).max(80.0);
    scroll_beyond(height).show(ui, |ui| {
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            show_window(left, &mut settings);
            show_rating(left, &mut settings);
            show_engine(right, &mut settings);
            right.horizontal(|ui| {
                ui.label(tr!("prefs-mistakes-from"));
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
                answer(scene, command);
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
        let list = ComboBox::from_id_salt("size").height(300.0);
        let zooms = [0.8, 0.9, 1.0, 1.1, 1.2, 1.3, 1.5, 1.8, 2.0];
        drop_down(ui, list, &mut settings.zoom, zooms, percent).accessible_name(tr!("prefs-size"));
    });
    ui.checkbox(&mut settings.coordinates, tr!("prefs-coordinates"));
    ui.checkbox(&mut settings.move_numbers, tr!("prefs-move-numbers"));
    ui.checkbox(&mut settings.sound, tr!("prefs-stone-sounds"));
    ui.checkbox(&mut settings.vertical_tree, tr!("prefs-vertical"))
        .on_hover_text(tr!("prefs-vertical-help"));
}

fn show_rating(ui: &mut Ui, settings: &mut Settings) {
    title(ui, tr!("prefs-rating"));
    ui.checkbox(&mut settings.advance_after_rating, tr!("prefs-move-on"));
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
    ui.checkbox(&mut settings.score_tried_moves, tr!("prefs-score-tried"));
    ui.checkbox(&mut settings.top_moves, tr!("prefs-top-moves"));
    ui.checkbox(&mut settings.show_ownership, tr!("prefs-show-ownership"));
    ui.checkbox(&mut settings.save_analysis, tr!("prefs-save-analysis"))
        .on_hover_text(tr!("prefs-analysis-help"));
}

fn show_solver(ui: &mut Ui, settings: &mut Settings) {
    title(ui, tr!("prefs-solver"));
    ui.horizontal(|ui| {
        ui.label(tr!("prefs-solver-time"));
        let time =
            DragValue::new(&mut settings.solver_seconds).range(1..=3600).suffix(tr!("prefs-s"));
        ui.add(time).accessible_name(tr!("prefs-solver-seconds"));
    });
}

fn threshold_list(ui: &mut Ui, threshold: &mut Threshold) {
    let name = |Threshold(points)| {
        points.map_or(tr!("prefs-automatic").to_owned(), |it| tr!("prefs-points", it))
    };
    let list = ComboBox::from_id_salt("threshold").width(0.0);
    let all = [None].into_iter().chain(Grade::ALL.map(|grade| Some(grade.least_points())));
    let help = tr!("prefs-threshold-help");
    drop_down(ui, list, threshold, all.map(Threshold), name)
        .accessible_name(tr!("prefs-threshold"))
        .on_hover_text(help);
}

/// The list of thresholds, for use outside this dialog.
pub fn choose_threshold(ui: &mut Ui, scene: &mut Scene) {
    let mut settings = scene.workspace.settings.clone();
    threshold_list(ui, &mut settings.mistake_threshold);
    scene.change_settings(settings);
}
