//! The solver's panel: its buttons, its verdict, and what a check of the tree found.

use egui::{Align, Button, DragValue, Id, RichText, ScrollArea, Ui};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::solving;
use crate::go::{Move, Vertex};
use crate::solver::Solved;
use crate::solver::variations::{Check, rating};
use crate::study::wording::moves_to;

const LISTED_FINDINGS: usize = 200;

/// Returns the move under the pointer.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    let mut hovered = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
        ui.horizontal_wrapped(|ui| {
            scene.button(ui, Command::Solve, "Solve");
            scene.button(ui, Command::AddSolution, "Add solution");
            scene.button(ui, Command::ProveLeaves, "Rate leaves");
            scene.button(ui, Command::CheckTree, "Check my tree");
        });
        ui.horizontal_wrapped(|ui| {
            scene.button(ui, Command::SolverGroup, "Group…");
            scene.button(ui, Command::SolverRegion, "Region…");
            scene.button(ui, Command::ForgetTarget, "Clear");
            let mut settings = workspace.settings.clone();
            let time = DragValue::new(&mut settings.solver_seconds)
                .range(1..=3600)
                .prefix("up to ")
                .suffix(" s");
            if ui.add(time).accessible_name("Solver's time").changed() {
                scene.change_settings(settings);
            }
        });
        match workspace.tab().solver.verdict() {
            _ if solving::is_solving(workspace) => _ = ui.weak("Reading…"),
            Some(solved) => hovered = show_verdict(ui, scene, solved),
            None if workspace.tab().solver.problem().is_some() => {
                _ = ui.weak("The ringed stones are the group, and the shaded points its region.")
            }
            None => _ = ui.weak("The solver picks a group in danger, and proves whether it lives."),
        }
        workspace
            .tab()
            .solver
            .check(workspace.editor())
            .into_iter()
            .for_each(|check| show_check(ui, scene, check));
    });
    hovered
}

pub fn show_verdict(ui: &mut Ui, scene: &mut Scene, solved: &Solved) -> Option<Vertex> {
    let Solved { problem, verdict } = solved;
    let mut hovered = None;
    ui.horizontal_wrapped(|ui| {
        if let Some(played) = verdict.best.map(|point| Move::at(problem.turn, point)) {
            let play = ui.add(Button::new(
                RichText::new(played.name(problem.board.size())).color(scene.palette.engine),
            ));
            hovered = play.hovered().then_some(played.vertex);
            if play.clicked() {
                scene.request(Action::Play(played));
            }
        }
        let defender = problem.target.defender;
        ui.strong(format!(
            "{} ({}).",
            verdict.fate.describe(defender),
            rating(verdict.fate, defender)
        ));
        let color = if verdict.is_proven { scene.palette.engine } else { scene.palette.caution };
        ui.colored_label(color, solved.proof_status());
    });
    hovered
}

fn show_check(ui: &mut Ui, scene: &mut Scene, check: &Check) {
    ui.separator();
    let report = ui.label(check.report());
    // In a small window the findings would otherwise appear out of sight.
    let id = Id::unique("the check that was shown last");
    if ui.data(|data| data.get_temp::<String>(id)) != Some(check.report()) {
        ui.data_mut(|data| data.insert_temp(id, check.report()));
        report.scroll_to_me(Some(Align::TOP));
    }
    let (tree, size) = (scene.editor.tree(), scene.editor.size());
    for finding in check.findings.iter().take(LISTED_FINDINGS) {
        let moves = Some(moves_to(tree, finding.node, size)).filter(|moves| !moves.is_empty());
        let text =
            format!("{}: {}", moves.as_deref().unwrap_or("At the start"), finding.describe(size));
        let row = Button::selectable(finding.node == scene.editor.cursor(), text).wrap();
        if ui.add(row).clicked() {
            scene.request(Action::GoTo(finding.node));
        }
    }
}
