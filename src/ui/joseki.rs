//! The Joseki panel: its buttons, and the list that the engine has made.

use egui::{Button, RichText, ScrollArea, Ui};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::engines::joseki::EngineList;
use crate::engine::joseki::{JosekiCheck, OpeningEffect};
use crate::go::Vertex;
use crate::record::node_move;
use crate::record::tree::NodeId;
use crate::study::wording::place_of;
use crate::ui::widgets::{from_left, from_right};

const LISTED: usize = 200;

/// Returns the move to light up on the board.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let state = &scene.workspace.tab().joseki;
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 3.0);
    ui.horizontal_wrapped(|ui| {
        scene.button(ui, Command::Grow, tr!("joseki-grow"));
        scene.button(ui, Command::RateAsJoseki, tr!("joseki-rate"));
        scene.button(ui, Command::CheckJoseki, tr!("joseki-check"));
        scene.button(ui, Command::RateInOpening, tr!("joseki-in-position"));
        scene.button(ui, Command::MyMove, tr!("joseki-my-move"));
        scene.button(ui, Command::Drill, tr!("joseki-drill"));
    });
    let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(24.0).show(ui, |ui| {
        let pointed = match state.results(scene.editor) {
            Some(EngineList::Check(check)) => show_check(ui, scene, check),
            Some(EngineList::Comparison(comparison)) => show_comparison(ui, scene, comparison),
            None if state.branches_adding_stones > 0 => None,
            None => {
                ui.weak(tr!("joseki-intro"));
                ui.weak(tr!("joseki-check-first"));
                None
            }
        };
        if state.branches_adding_stones > 0 {
            ui.horizontal_wrapped(|ui| {
                let branches = state.branches_adding_stones;
                ui.colored_label(scene.palette.caution, tr!("joseki-add-stones", branches));
                scene.button(ui, Command::LeaveOutSetup, tr!("joseki-leave-out"));
            });
        }
        pointed
    });
    list.inner
}

/// What was found, and after it where. A click goes there.
fn show_row(ui: &mut Ui, scene: &mut Scene, node: NodeId, found: String) {
    let size = scene.editor.size();
    let place = place_of(scene.editor.tree(), node, size);
    from_left(ui, |ui| {
        let last = node_move(scene.editor.tree().properties(node), size);
        let tree = scene.editor.tree();
        let number =
            || tree.ancestry(node).filter_map(|it| node_move(tree.properties(it), size)).count();
        let moves = last.map_or(place.clone(), |last| {
            tr!("joseki-after", number = number(), name = last.title(size))
        });
        let row = Button::selectable(node == scene.editor.cursor(), &found)
            .right_text(RichText::new(moves).small().weak())
            .min_size(egui::vec2(ui.available_width(), 0.0));
        let row = ui.add(row.truncate()).accessible_name(&found);
        if row.on_hover_text(format!("{place}: {found}.")).clicked() {
            scene.request(Action::GoTo(node));
        }
    });
}

fn show_check(ui: &mut Ui, scene: &mut Scene, check: &JosekiCheck) -> Option<Vertex> {
    let (tree, size) = (scene.editor.tree(), scene.editor.size());
    let open = Vec::from_iter(check.findings.iter().filter(|it| it.is_open(tree)).take(LISTED));
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            if open.len() > 1
                && ui
                    .button(tr!("joseki-take-all"))
                    .on_hover_text(tr!("joseki-take-all-help"))
                    .clicked()
            {
                scene.request(Action::Mend(None));
            }
            let is_mended = open.is_empty() && !check.findings.is_empty();
            let report =
                if is_mended { tr!("joseki-corrected").to_owned() } else { check.report() };
            from_left(ui, |ui| ui.add(egui::Label::new(report).truncate()));
        });
    });
    if open.is_empty() {
        ui.weak(tr!("joseki-check-help"));
    }
    for finding in &open {
        ui.horizontal(|ui| {
            let verb =
                if finding.reply().is_some() { tr!("joseki-add") } else { tr!("joseki-accept") };
            let found = finding.describe(size);
            let mend = ui.add(Button::new(verb).min_size(egui::vec2(58.0, 0.0)));
            if mend.accessible_name(format!("{verb}: {found}")).clicked() {
                scene.request(Action::Mend(Some(finding.node)));
            }
            show_row(ui, scene, finding.node, found);
        });
    }
    Some(open.iter().find(|it| it.node == scene.editor.cursor())?.reply()?.vertex)
}

fn show_comparison(ui: &mut Ui, scene: &mut Scene, comparison: &OpeningEffect) -> Option<Vertex> {
    let (tree, size) = (scene.editor.tree(), scene.editor.size());
    ui.label(comparison.report());
    for change in comparison.changes.iter().take(LISTED) {
        ui.horizontal(|ui| show_row(ui, scene, change.fork, change.describe(tree, size)));
    }
    let here = comparison.changes.iter().find(|it| it.fork == scene.editor.cursor())?;
    Some(node_move(tree.properties(here.best), size)?.vertex)
}
