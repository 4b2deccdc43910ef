use egui::{Button, Grid, RichText, ScrollArea, Ui};

use crate::app::command::{Action, Command};
use crate::app::workspace::engines::advice::{self};
use crate::app::workspace::engines::{current_task, network};
use crate::engine::Candidate;
use crate::go::{Move, Vertex};
use crate::study::wording::signed_lead;
use crate::ui::scene::Scene;
use crate::words::list;

const LISTED: usize = 8;

/// Returns the candidate under the pointer.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    let engine = workspace.settings.engine();
    let advice = advice::shown(workspace);
    ui.horizontal(|ui| {
        scene.button(ui, Command::LiveAnalysis, tr!("engine-analyse"));
        scene.button(ui, Command::Suggest, tr!("engine-suggest"));
        scene.button(ui, Command::FindMissing, tr!("engine-find-missing"));
        let visits = advice.map(|advice| advice.search().visits).filter(|&visits| visits > 0);
        let is_thinking = advice.is_some_and(|advice| advice.is_running() && !advice.is_waiting());
        let state = visits
            .map(|visits| tr!("engine-visits", visits))
            .or(is_thinking.then(|| tr!("engine-thinking").to_owned()));
        let text = list([engine.title().to_owned()].into_iter().chain(state));
        ui.add(egui::Label::new(RichText::new(text).weak()).truncate());
    });
    let mut hovered = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(failure) = &workspace.engines.failure {
            ui.horizontal(|ui| {
                scene.button(ui, Command::RestartEngine, tr!("engine-restart-engine"));
                if engine.is_built_in() {
                    scene.button(ui, Command::Network, tr!("engine-choose-another-network"));
                }
            });
            let text = RichText::new(failure).color(scene.palette.caution);
            ui.add(egui::Label::new(text).selectable(true));
        }
        match advice {
            Some(advice) if advice.is_waiting() => {
                ui.label(current_task(workspace).map_or(tr!("engine-waits").to_owned(), |task| {
                    tr!("engine-waits-for", label = task.label)
                }));
            }
            Some(advice) => {
                let source = advice.search().source.map(|source| source.explanation());
                source.into_iter().chain(advice.verdict()).for_each(|text| _ = ui.label(text));
            }
            None if !advice::candidates(workspace).is_empty() => _ = ui.weak(tr!("engine-earlier")),
            None => {}
        }
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding.y = 1.0;
        Grid::new("candidates").spacing([12.0, 2.0]).min_col_width(30.0).show(ui, |ui| {
            for candidate in advice::candidates(workspace).iter().take(LISTED) {
                if show_row(ui, scene, candidate) {
                    hovered = Some(candidate.vertex);
                }
            }
        });
        offer_network(ui, scene);
    });
    hovered
}

fn offer_network(ui: &mut Ui, scene: &mut Scene) {
    if network::is_lacking(scene.workspace) {
        ui.horizontal(|ui| {
            scene.button(ui, Command::Network, tr!("engine-get-network"));
            scene.button(ui, Command::Engines, tr!("engine-attach-engine"));
        });
        ui.weak(tr!("engine-weak"));
    }
}

fn show_row(ui: &mut Ui, scene: &mut Scene, candidate: &Candidate) -> bool {
    let name = candidate.vertex.title(scene.editor.size());
    let text = RichText::new(&name).color(scene.palette.engine);
    let play = ui.add(Button::new(text).min_size(egui::vec2(46.0, 0.0)));
    if play.clicked() {
        scene.request(Action::Play(Move { color: scene.editor.mover(), vertex: candidate.vertex }));
    }
    ui.label(candidate.score.map(signed_lead).unwrap_or_default())
        .on_hover_text(tr!("engine-black-lead"));
    ui.label(candidate.winrate.map(|rate| format!("B {:.0}%", rate * 100.0)).unwrap_or_default())
        .on_hover_text(tr!("engine-black-win-rate"));
    ui.weak(candidate.visits.map(|visits| tr!("engine-visit-count", visits)).unwrap_or_default());
    let add = ui.button(tr!("engine-add-line")).accessible_name(tr!("engine-add-line-of", name));
    if add.clicked() {
        scene.request(Action::AddEngineLine(candidate.vertex));
    }
    ui.end_row();
    ui.rect_contains_pointer(play.rect.union(add.rect))
}
