//! The Problem view: the task, the verdict with the moves that work, the tree and the comment.

use egui::{Button, Frame, Label, Margin, RichText, ScrollArea, Ui};

use super::marks::stone_icon;
use super::scene::Scene;
use super::side::{Pointed, SideView};
use super::split::{Split, pane};
use super::{solver, variations};
use crate::app::command::{Action, Command};
use crate::app::editor::Editor;
use crate::app::workspace::{Panel, ShownProblem, solving};
use crate::go::{Color, Vertex};
use crate::record::node_move;
use crate::record::tree::NodeId;
use crate::study::rating::Scale;
use crate::ui::widgets::{from_left, from_right};
use crate::words::whole_sentence;

const HEAD_HEIGHT: f32 = 200.0;
const LISTED_MOVES: usize = 12;

pub fn show(ui: &mut Ui, scene: &mut Scene, side: &mut SideView) -> Pointed {
    let (head, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + HEAD_HEIGHT);
    ui.painter().hline(rest.x_range(), rest.top() - 0.5, (1.0, scene.palette.divider));
    let mut pointed = Pointed::default();
    if scene.workspace.settings.problem_tree {
        let split = Split::stacked(tr!("problem-tree-height"), [70.0, 60.0]);
        let mut panes = scene.split(ui, split, rest, 0.55, |sizes| &mut sizes.problem_tree_height);
        pointed.vertex = side.lower.show(&mut panes.second, scene);
        side.tree.show(&mut panes.first, scene, scene.workspace.settings.vertical_tree);
    } else {
        pointed.vertex = side.lower.show(&mut pane(ui, rest, "comment"), scene);
    }
    let margin = Margin { left: 12, right: 10, top: 8, bottom: 2 };
    Frame::NONE.inner_margin(margin).show(&mut pane(ui, head, "task"), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            show_task(ui, scene);
            variations::show_illegal_move(ui, scene);
            match scene.workspace.tab().problem() {
                Some(problem) if scene.editor.tree().is_leaf(problem.start) => {
                    show_steps(ui, scene)
                }
                Some(problem) => pointed.child = show_verdict(ui, scene, problem),
                None => {}
            }
            pointed.vertex = show_solver(ui, scene).or(pointed.vertex);
        })
    });
    pointed
}

/// The task, and the problem's name and place. A class sees the same.
pub fn show_task(ui: &mut Ui, scene: &mut Scene) {
    let (editor, problem) = (scene.editor, scene.workspace.tab().problem());
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            if problem.is_some() {
                scene
                    .button(ui, Command::NewProblem, "+")
                    .accessible_name(tr!("problem-add-problem"));
            }
            if editor.games().len() > 1 {
                scene.button(ui, Command::NextGame, "›");
                scene.button(ui, Command::Games, place_in_file(editor, problem.is_some()));
                scene.button(ui, Command::PreviousGame, "‹");
            }
            let name = editor
                .info()
                .headline()
                .or_else(|| editor.member_of(editor.root()).map(str::to_owned));
            from_left(ui, |ui| {
                let name = name.unwrap_or_else(|| scene.workspace.tab().name());
                ui.add(Label::new(RichText::new(name).weak()).truncate());
            });
        });
    });
    ui.horizontal(|ui| match problem {
        Some(ShownProblem { task, .. }) => {
            stone_icon(ui, task.player, 18.0);
            ui.add(Label::new(RichText::new(&task.text).size(18.0)).wrap());
        }
        None => variations::show_turn(ui, scene),
    });
}

/// For a problem that has no moves yet.
fn show_steps(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("problem-1-set-up"));
        scene.button(ui, Command::ToolBlack, tr!("problem-black-stones"));
        scene.button(ui, Command::ToolWhite, tr!("problem-white-stones"));
        ui.add_space(8.0);
        ui.label("2.");
        scene.button(ui, Command::ToolPlay, tr!("problem-play-answer"));
    });
    ui.weak(tr!("problem-steps-help"));
}

/// It goes by the tree's ratings, or else its marks. Returns the move under the pointer.
fn show_verdict(ui: &mut Ui, scene: &mut Scene, problem: &ShownProblem) -> Option<NodeId> {
    let editor = scene.editor;
    let mover = scene.editor.mover();
    let values = problem.values(scene.editor);
    let tree = editor.tree();
    let cursor = editor.cursor();
    let scale = values.scale(editor);
    let summary = values.of(cursor);
    let moves = values.best_moves(editor).filter_map(|child| {
        let played = node_move(tree.properties(child), editor.size())?;
        (played.color == mover).then_some((child, played))
    });
    let moves = Vec::from_iter(moves.take(LISTED_MOVES));
    let mut hovered = None;
    let does_work = values.does_work(editor);
    let verdict = summary.provisional().map(|value| {
        let first = moves.first().filter(|_| does_work && mover == problem.task.player);
        let outcome = problem.task.outcome(value, scale);
        let outcome = first.map_or(outcome.clone(), |(_, played)| {
            tr!("problem-with", outcome, point = played.vertex.title(editor.size()))
        });
        match values.marks_only_wrong_lines() {
            Some(true) => tr!("problem-by-wrong-marks", outcome),
            Some(false) => tr!("problem-by-marks", outcome),
            None if !summary.is_unrated() => whole_sentence(outcome),
            None if editor.bounds_query().bounds(cursor).is_open() => {
                tr!("problem-provisional", outcome)
            }
            None => tr!("problem-settled", outcome),
        }
    });
    match verdict {
        Some(verdict) => ui.label(RichText::new(verdict).size(16.0)),
        None if tree.is_leaf(cursor) => ui.weak(tr!("problem-line-unrated")),
        None => ui.weak(tr!("problem-unrated")),
    };
    if values.marks_only_wrong_lines().is_some() && cursor == problem.start {
        ui.weak(tr!("problem-red-help"));
    }
    ui.horizontal_wrapped(|ui| {
        if tree.is_leaf(cursor) {
            return show_right_and_wrong(ui, scene, problem.task.player);
        }
        ui.weak(match summary.provisional() {
            None => tr!("problem-to-play", mover),
            Some(_) if moves.is_empty() => tr!("problem-no-move", mover),
            Some(_) if does_work => tr!("problem-these-moves-work").to_owned(),
            Some(_) => tr!("problem-none-better").to_owned(),
        });
        for &(child, played) in &moves {
            stone_icon(ui, played.color, 13.0);
            let button = ui.add(Button::new(played.vertex.title(editor.size())));
            hovered = button.hovered().then_some(child).or(hovered);
            if button.clicked() {
                scene.request(Action::GoTo(child));
            }
        }
    });
    hovered
}

/// The two ends of the life-and-death scale, as the solver sees them.
fn show_right_and_wrong(ui: &mut Ui, scene: &mut Scene, solver: Color) {
    if scene.editor.scale() != Scale::LifeAndDeath {
        ui.weak(tr!("problem-line-ends"));
        return;
    }
    let win = |color| if color == Color::Black { Command::RatePlus2 } else { Command::RateMinus2 };
    ui.weak(tr!("problem-this-line-is"));
    for (command, text) in
        [(win(solver), tr!("problem-right")), (win(solver.opponent()), tr!("problem-wrong"))]
    {
        let is_so = command.preset_rating() == scene.editor.summary().value();
        scene.add_for(ui, command, Button::new(text).selected(is_so));
    }
    scene.button(ui, Command::Start, tr!("problem-to-start"));
}

fn show_solver(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    ui.horizontal_wrapped(|ui| {
        scene.button(ui, Command::Solve, tr!("problem-ask-solver"));
        if scene.editor.tree().is_leaf(scene.editor.root()) {
            scene.button(ui, Command::AddSolution, tr!("problem-add-solution"));
        }
        scene.button(ui, Command::Drill, tr!("problem-drill"));
        scene.button(ui, Command::Export, tr!("problem-print"));
        scene.button(ui, Command::HideAnswers, tr!("problem-hide-answers"));
        scene.button(ui, Command::ProblemTree, tr!("problem-show-tree"));
    });
    match workspace.tab().solver.verdict() {
        // Its own panel says the same.
        _ if workspace.controls.panel == Panel::Solver || solving::is_solving(workspace) => None,
        solved => solver::show_verdict(ui, scene, solved?),
    }
}

pub fn place_in_file(editor: &Editor, is_problem: bool) -> String {
    let (number, count) = (editor.game_index() + 1, editor.games().len());
    if is_problem {
        tr!("problem-number", number, count)
    } else {
        tr!("problem-game-number", number, count)
    }
}
