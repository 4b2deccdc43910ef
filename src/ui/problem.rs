//! The Problem view: the task, the verdict with the moves that work, the tree and the comment.

use egui::{Align, Button, Frame, Label, Layout, Margin, RichText, ScrollArea, Ui};

use super::marks::stone_icon;
use super::scene::Scene;
use super::side::{Pointed, SideView};
use super::split::{Axis, Split, pane};
use super::{solver, variations};
use crate::app::command::{Action, Command};
use crate::app::workspace::{Panel, ShownProblem, solving};
use crate::go::{Color, Vertex};
use crate::record::node_move;
use crate::record::tree::NodeId;
use crate::study::rating::Scale;

const HEAD_HEIGHT: f32 = 200.0;
const LISTED_MOVES: usize = 12;

pub fn show(ui: &mut Ui, scene: &mut Scene, side: &mut SideView) -> Pointed {
    let (head, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + HEAD_HEIGHT);
    ui.painter().hline(rest.x_range(), rest.top() - 0.5, (1.0, scene.palette.divider));
    let mut pointed = Pointed::default();
    if scene.workspace.settings.problem_tree {
        let split =
            Split { axis: Axis::Vertical, name: "Tree height", min_first: 70.0, min_second: 60.0 };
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
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if problem.is_some() {
                scene.button(ui, Command::NewProblem, "+").accessible_name("Add a problem");
            }
            if editor.games().len() > 1 {
                let kind = if problem.is_some() { "Problem" } else { "Game" };
                scene.button(ui, Command::NextGame, "›");
                scene.button(
                    ui,
                    Command::Games,
                    format!("{kind} {} of {}", editor.game_index() + 1, editor.games().len()),
                );
                scene.button(ui, Command::PreviousGame, "‹");
            }
            let name = editor
                .info()
                .headline()
                .or_else(|| editor.member_of(editor.root()).map(str::to_owned));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(
                    Label::new(
                        RichText::new(name.unwrap_or_else(|| scene.workspace.tab().name())).weak(),
                    )
                    .truncate(),
                );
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
        ui.label("1.  Set up");
        scene.button(ui, Command::ToolBlack, "Black stones");
        scene.button(ui, Command::ToolWhite, "White stones");
        ui.add_space(8.0);
        ui.label("2.");
        scene.button(ui, Command::ToolPlay, "Play the answer");
    });
    ui.weak(
        "At the end of each line, say whether it is right. Or let the solver add the solution.",
    );
}

/// By the tree's ratings, or else its marks. Returns the move under the pointer.
fn show_verdict(ui: &mut Ui, scene: &mut Scene, problem: &ShownProblem) -> Option<NodeId> {
    let (editor, mover, values) =
        (scene.editor, scene.editor.mover(), problem.values(scene.editor));
    let (tree, cursor, scale) = (editor.tree(), editor.cursor(), values.scale(editor));
    let summary = values.of(cursor);
    let moves = values.best_moves(editor).filter_map(|child| {
        let played = node_move(tree.properties(child), editor.size())?;
        (played.color == mover).then_some((child, played))
    });
    let (moves, mut hovered) = (Vec::from_iter(moves.take(LISTED_MOVES)), None);
    let does_work = values.does_work(editor);
    let verdict = summary.provisional().map(|value| {
        let first = moves.first().filter(|_| does_work && mover == problem.task.player);
        let with = first.map(|(_, played)| format!(" with {}", played.vertex.name(editor.size())));
        let doubt = match summary.is_unrated() {
            true if editor.bounds_query().bounds(cursor).is_open() => {
                ", as far as the tree is rated"
            }
            true => ", whatever the unrated lines are",
            false => "",
        };
        let doubt = values.source().unwrap_or(doubt);
        format!("{}{}{doubt}.", problem.task.outcome(value, scale), with.unwrap_or_default())
    });
    match verdict {
        Some(verdict) => ui.label(RichText::new(verdict).size(16.0)),
        None if tree.is_leaf(cursor) => ui.weak("This line is not rated yet."),
        None => {
            ui.weak("No line below this position is rated. Play and rate some, or ask the solver.")
        }
    };
    if values.source().is_some() && cursor == problem.start {
        ui.weak(
            "Red only means that you have not rated a line. Drills and printing use the marks.",
        );
    }
    ui.horizontal_wrapped(|ui| {
        if tree.is_leaf(cursor) {
            return show_right_and_wrong(ui, scene, problem.task.player);
        }
        ui.weak(match summary.provisional() {
            None => format!("{mover} to play."),
            Some(_) if moves.is_empty() => format!("The tree rates no move of {mover}'s."),
            Some(_) if does_work => "These moves work:".to_owned(),
            Some(_) => "No move in the tree does better than:".to_owned(),
        });
        for &(child, played) in &moves {
            stone_icon(ui, played.color, 13.0);
            let button = ui.add(Button::new(played.vertex.name(editor.size())));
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
        ui.weak("The line ends here.");
        return;
    }
    let win = |color| if color == Color::Black { Command::RatePlus2 } else { Command::RateMinus2 };
    ui.weak("This line is");
    for (command, text) in [(win(solver), "Right"), (win(solver.opponent()), "Wrong")] {
        let is_so = command.preset_rating() == scene.editor.summary().value();
        scene.add_for(ui, command, Button::new(text).selected(is_so));
    }
    scene.button(ui, Command::Start, "Back to the start");
}

fn show_solver(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    ui.horizontal_wrapped(|ui| {
        scene.button(ui, Command::Solve, "Ask the solver");
        if scene.editor.tree().is_leaf(scene.editor.root()) {
            scene.button(ui, Command::AddSolution, "Add the solution");
        }
        scene.button(ui, Command::Drill, "Drill…");
        scene.button(ui, Command::Export, "Print…");
        scene.button(ui, Command::HideAnswers, "Hide the answers");
        scene.button(ui, Command::ProblemTree, "Show the tree");
    });
    match workspace.tab().solver.verdict() {
        // Its own panel says the same.
        _ if workspace.controls.panel == Panel::Solver || solving::is_solving(workspace) => None,
        solved => solver::show_verdict(ui, scene, solved?),
    }
}
