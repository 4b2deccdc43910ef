//! The Problem view: the task, the verdict with the moves that work, the tree and the comment.

use egui::{Align, Button, Frame, Layout, Margin, RichText, ScrollArea, Ui};

use super::marks::stone_icon;
use super::scene::Scene;
use super::side::{Pointed, SideView};
use super::split::{Axis, Split, pane};
use super::{solver, variations};
use crate::app::command::{Action, Command};
use crate::app::workspace::{Panel, solving};
use crate::go::Vertex;
use crate::record::tree::NodeId;
use crate::record::{comment_start, node_move, problem_start};
use crate::study::wording::verdict_text;

const HEAD_HEIGHT: f32 = 160.0;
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
            pointed.child = show_verdict(ui, scene);
            pointed.vertex = show_solver(ui, scene).or(pointed.vertex);
        })
    });
    pointed
}

fn show_task(ui: &mut Ui, scene: &mut Scene) {
    let editor = scene.editor;
    ui.horizontal(|ui| {
        variations::show_turn(ui, scene);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if editor.games().len() > 1 {
                scene.button(ui, Command::NextGame, "›");
                let place =
                    format!("Problem {} of {}", editor.game_index() + 1, editor.games().len());
                scene.button(ui, Command::Games, place);
                scene.button(ui, Command::PreviousGame, "‹");
            }
        });
    });
    // Authors state the task in the first comment, which is out of sight further down.
    let (tree, root) = (editor.tree(), editor.root());
    let task = comment_start(tree.properties(problem_start(tree, root)));
    if !task.is_empty() {
        ui.add(egui::Label::new(task).truncate());
    }
}

/// By the tree's ratings. Returns the move under the pointer.
fn show_verdict(ui: &mut Ui, scene: &mut Scene) -> Option<NodeId> {
    let (editor, summary, mover) = (scene.editor, scene.editor.summary(), scene.editor.mover());
    let Some(value) = summary.provisional() else {
        ui.weak("No line below this position is rated. Play and rate some, or ask the solver.");
        return None;
    };
    let (is_settled, scale) =
        (!editor.bounds_query().bounds(editor.cursor()).is_open(), editor.scale());
    let doubt = match summary.is_unrated() {
        true if is_settled => ", whatever the unrated lines are",
        true => ", as far as the tree is rated",
        false => "",
    };
    ui.label(RichText::new(format!("{}{doubt}.", verdict_text(value, scale))).size(16.0));
    let is_best = |&child: &NodeId| editor.evaluation()[child].provisional() == Some(value);
    let moves = editor.tree().children(editor.cursor()).filter(is_best).filter_map(|child| {
        let played = node_move(editor.tree().properties(child), editor.size())?;
        (played.color == mover).then_some((child, played))
    });
    let (moves, mut hovered) = (Vec::from_iter(moves.take(LISTED_MOVES)), None);
    ui.horizontal_wrapped(|ui| {
        ui.weak(match value.for_black() * mover.sign() {
            _ if editor.tree().is_leaf(editor.cursor()) => "The line ends here.",
            _ if moves.is_empty() => "The tree rates no move of this player.",
            0.0.. => "These moves work:",
            _ => "No move in the tree does better than:",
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

fn show_solver(ui: &mut Ui, scene: &mut Scene) -> Option<Vertex> {
    let workspace = scene.workspace;
    ui.horizontal(|ui| {
        scene.button(ui, Command::Solve, "Ask the solver");
        scene.button(ui, Command::Drill, "Drill…");
        scene.button(ui, Command::ProblemTree, "Show the tree");
    });
    match workspace.tab().solver.verdict() {
        // Its own panel says the same.
        _ if workspace.controls.panel == Panel::Solver || solving::is_solving(workspace) => None,
        solved => solver::show_verdict(ui, scene, solved?),
    }
}
