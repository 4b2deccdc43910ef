//! The solver's panel: its buttons, its verdict, and what a check of the tree found.

use egui::{Align, Button, ComboBox, DragValue, Id, RichText, ScrollArea, Ui};

use super::scene::Scene;
use crate::app::command::{Action, Command};
use crate::app::workspace::solving;
use crate::go::{Goal, Move, Vertex};
use crate::record::tree::NodeId;
use crate::solver::Solved;
use crate::solver::variations::{SolvedCollection, TreeCheck};
use crate::study::wording::moves_to;
use crate::words::sentences;

const LISTED_FINDINGS: usize = 200;
/// With less height under the commands, the answer comes before the controls for the question.
const ROOM_FOR_ANSWER: f32 = 100.0;

/// Returns the move under the pointer.
pub fn show(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    let (solver, mut hovered) = (&workspace.tab().solver, None);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 4.0);
    ui.horizontal_wrapped(|ui| {
        scene.button(ui, Command::Solve, tr!("solver-solve"));
        scene.button(ui, Command::AddSolution, tr!("solver-add-solution"));
        scene.button(ui, Command::Refute, tr!("solver-refute"));
        scene.button(ui, Command::ProveLeaves, tr!("solver-rate-leaves"));
        scene.button(ui, Command::CheckTree, tr!("solver-check-my-tree"));
    });
    let is_cramped = ui.available_height() < ROOM_FOR_ANSWER;
    if !is_cramped {
        show_question_controls(ui, scene);
    }
    // The buttons stay in sight while a long answer scrolls.
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        match solver.verdict() {
            _ if solving::is_solving(workspace) => _ = ui.weak(tr!("solver-reading")),
            Some(solved) => hovered = show_verdict(ui, scene, solved),
            None => match solver.problem().filter(|_| !solver.lacks_question()) {
                Some(problem) => {
                    _ = ui.weak(tr!("solver-press-solve", question = problem.question()))
                }
                None if solver.collection.is_some() => {}
                None => _ = ui.weak(tr!("solver-intro")),
            },
        }
        if let Some(all) = &solver.collection {
            show_collection(ui, scene, all);
        }
        if is_cramped {
            show_question_controls(ui, scene);
        }
        if let Some(check) = solver.check(workspace.editor()) {
            show_check(ui, scene, check);
        }
    });
    hovered
}

fn show_question_controls(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal_wrapped(|ui| {
        show_goal(ui, scene);
        scene.button(ui, Command::SolverGroup, tr!("solver-stones"));
        scene.button(ui, Command::SolverRegion, tr!("solver-region"));
        scene.button(ui, Command::ForgetTarget, tr!("solver-clear"));
        let mut settings = scene.workspace.settings.clone();
        let time = DragValue::new(&mut settings.solver_seconds).range(1..=3600);
        let time = time.prefix(tr!("solver-up-to")).suffix(tr!("solver-s"));
        if ui.add(time).accessible_name(tr!("solver-time")).changed() {
            scene.change_settings(settings);
        }
    });
}

fn show_goal(ui: &mut Ui, scene: &mut Scene) {
    let shown = scene.workspace.tab().solver.goal();
    let name = |goal: Option<Goal>| goal.map_or(tr!("solver-any-goal"), Goal::name);
    let list = ComboBox::from_id_salt("goal").selected_text(name(shown)).width(110.0);
    let list = list.show_ui(ui, |ui| {
        for goal in [None].into_iter().chain(Goal::ALL.map(Some)) {
            if ui.selectable_label(goal == shown, name(goal)).clicked() {
                scene.request(Action::SetSolverGoal(goal));
            }
        }
    });
    list.response.accessible_name(tr!("solver-goal"));
}

/// Returns the move under the pointer.
pub fn show_verdict(ui: &mut Ui, scene: &mut Scene, solved: &Solved) -> Option<Vertex> {
    let Solved { problem, verdict, moves, .. } = solved;
    let color = if verdict.is_proven { scene.palette.engine } else { scene.palette.caution };
    let mut hovered = None;
    ui.label(solved.question());
    ui.strong(solved.sentence());
    ui.horizontal_wrapped(|ui| {
        let guess = verdict.best.filter(|_| moves.is_empty());
        for point in moves.iter().map(|working| working.point).chain(guess) {
            let name = problem.board.size().point_name(point);
            let play = ui.add(Button::new(RichText::new(name).color(color)));
            hovered = play.hovered().then_some(Vertex::At(point)).or(hovered);
            if play.clicked() {
                scene.request(Action::Play(Move::at(problem.turn, point)));
            }
        }
        ui.colored_label(color, solved.proof_status());
    });
    for disagreement in scene.workspace.tab().solver.disagreements() {
        ui.colored_label(scene.palette.caution, disagreement.describe(problem.board.size()));
    }
    if let remarks @ [_, ..] = &solved.remarks()[..] {
        ui.label(sentences(remarks));
    }
    hovered
}

fn show_finding(ui: &mut Ui, scene: &mut Scene, node: NodeId, text: String) {
    if ui.add(Button::selectable(node == scene.editor.cursor(), text).wrap()).clicked() {
        scene.request(Action::GoTo(node));
    }
}

fn show_collection(ui: &mut Ui, scene: &mut Scene, all: &SolvedCollection) {
    ui.separator();
    ui.label(all.report());
    for (report, concern) in all.concerns().take(LISTED_FINDINGS) {
        show_finding(ui, scene, report.start, report.describe(concern));
    }
}

fn show_check(ui: &mut Ui, scene: &mut Scene, check: &TreeCheck) {
    ui.separator();
    let report = ui.label(check.report());
    // In a small window the findings would otherwise appear out of sight.
    let id = Id::unique("the check that was shown last");
    let counts = (check.proven, check.unproven, check.unseen, check.faults, check.is_edited_since);
    if ui.data(|data| data.get_temp(id)) != Some(counts) {
        ui.data_mut(|data| data.insert_temp(id, counts));
        report.scroll_to_me(Some(Align::TOP));
    }
    let (tree, size) = (scene.editor.tree(), scene.editor.size());
    for finding in check.findings.iter().take(LISTED_FINDINGS) {
        let moves = Some(moves_to(tree, finding.node, size)).filter(|moves| !moves.is_empty());
        let place = moves.as_deref().unwrap_or(tr!("solver-at-start"));
        let text = format!("{}: {}", place, finding.describe(size));
        show_finding(ui, scene, finding.node, text);
    }
}
