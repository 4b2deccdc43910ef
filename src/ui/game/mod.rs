//! The Game view: the players, the graph, the current move, the mistakes, the tree and the comment.

mod current_move;
mod graph;
mod labels;
mod mistakes;
mod players;
mod plot;

use egui::{Frame, Margin, Rect, ScrollArea, Ui, vec2};

use super::scene::Scene;
use super::side::{Pointed, SideView};
use super::split::{Panes, Split, pane};
use super::{rating_bar, variations};
use crate::app::workspace::{Panel, Tool};

const PLAYERS_HEIGHT: f32 = 50.0;
const MEANS_HEIGHT: f32 = 36.0;
const MOVE_HEIGHT: f32 = 76.0;
const RATING_HEIGHT: f32 = 34.0;
/// A lower column scrolls.
const MIN_HEIGHT: f32 = 420.0;
/// From this width on, the mistakes get a column of their own.
pub const WIDE: f32 = 640.0;

/// Takes a strip off the top of `rest`.
fn cut_top(rest: &mut Rect, height: f32) -> Rect {
    let top;
    (top, *rest) = rest.split_top_bottom_at_y((rest.top() + height).min(rest.bottom()));
    top
}

fn padded<T>(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let margin = Margin { left: 10, right: 10, top: 4, bottom: 2 };
    Frame::NONE.inner_margin(margin).show(&mut pane(ui, rect, name), add).inner
}

pub fn show(ui: &mut Ui, scene: &mut Scene, side: &mut SideView) -> Pointed {
    if ui.max_rect().height() >= MIN_HEIGHT {
        return show_panes(ui, scene, side);
    }
    let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), MIN_HEIGHT));
        let pointed = show_panes(&mut pane(ui, rect, "scrolled"), scene, side);
        ui.advance_cursor_after_rect(rect);
        pointed
    });
    shown.inner
}

fn show_panes(ui: &mut Ui, scene: &mut Scene, side: &mut SideView) -> Pointed {
    let whole = ui.max_rect();
    let fixed = PLAYERS_HEIGHT + MEANS_HEIGHT;
    let split = Split::stacked(tr!("pane-graph-height"), [fixed + 70.0, MOVE_HEIGHT + 140.0]);
    let mut halves = scene.split(ui, split, whole, 0.42, |sizes| &mut sizes.graph_height);
    let pointed = show_lower_half(&mut halves.second, scene, side);
    let (mut rest, ui) = (halves.first.max_rect(), &mut halves.first);
    let players = cut_top(&mut rest, PLAYERS_HEIGHT);
    let (graph, means) = rest.split_top_bottom_at_y(rest.bottom() - MEANS_HEIGHT);
    padded(ui, players, "players", |ui| players::show(ui, scene));
    padded(ui, graph, "graph", |ui| graph::show(ui, scene));
    padded(ui, means, "means", |ui| players::show_mean_losses(ui, scene));
    pointed
}

fn split_off_tree(
    ui: &mut Ui,
    scene: &mut Scene,
    rect: Rect,
    is_vertical: bool,
    is_wide: bool,
) -> Panes {
    if is_vertical {
        let split = Split::side_by_side(tr!("pane-tree-width"), [70.0, 150.0]);
        return scene.split(ui, split, rect, 0.4, |sizes| &mut sizes.game_tree_width);
    }
    let split = Split::stacked(tr!("pane-tree-height"), [50.0, 70.0]);
    let height = (rect.height() * if is_wide { 0.48 } else { 0.38 }).min(150.0);
    scene.split(ui, split, rect, height / rect.height(), |sizes| &mut sizes.game_tree_height)
}

fn show_lower_half(ui: &mut Ui, scene: &mut Scene, side: &mut SideView) -> Pointed {
    let whole = ui.max_rect();
    let controls = &scene.workspace.controls;
    let columns = |ui: &mut Ui, scene: &mut Scene, rect: Rect| {
        let split = Split::side_by_side(tr!("pane-mistakes-width"), [130.0, 226.0]);
        let share = 1.0 - (rect.width() * 0.44).clamp(226.0, 290.0) / rect.width();
        scene.split(ui, split, rect, share, |sizes| &mut sizes.comment_width)
    };
    let mut wide = (whole.width() >= WIDE).then(|| columns(ui, scene, whole));
    let mut rest = wide.as_ref().map_or(whole, |panes| panes.first.max_rect());
    let current_move = cut_top(&mut rest, MOVE_HEIGHT);
    let is_in_variation = scene.editor.main_line_return().is_ok();
    let is_rating = (is_in_variation && scene.editor.can_rate().is_ok() && rest.height() > 230.0)
        || !controls.rating_draft.is_empty();
    let rating = is_rating.then(|| rest.with_min_y(rest.bottom() - RATING_HEIGHT));
    let rest = rating.map_or(rest, |rating| rest.with_max_y(rating.top()));
    // A narrow window has only a flat strip for the tree.
    let is_vertical = scene.workspace.settings.vertical_tree && wide.is_some();
    let mut rows = split_off_tree(ui, scene, rest, is_vertical, wide.is_some());
    let bottom = rows.second.max_rect();
    // In a narrow window the other panels need the whole width.
    let is_comment = controls.panel == Panel::Comment && controls.tool != Tool::Count;
    let mut narrow = (wide.is_none() && is_comment).then(|| columns(ui, scene, bottom));
    let lower = narrow.as_ref().map_or(bottom, |panes| panes.first.max_rect());

    let vertex = side.lower.show(&mut pane(ui, lower, "comment"), scene);
    let mut pointed = Pointed { vertex, ..Pointed::default() };
    pointed.line = padded(ui, current_move, "move", |ui| current_move::show(ui, scene));
    side.tree.show(&mut rows.first, scene, is_vertical);
    if let Some(rect) = rating {
        padded(ui, rect, "rating", |ui| {
            ui.horizontal(|ui| {
                if ui.available_width() > 400.0 {
                    ui.label(tr!("pane-rate"));
                }
                rating_bar::show_controls(ui, scene)
            })
        });
    }
    if let Some(list) = wide.as_mut().or(narrow.as_mut()).map(|panes| &mut panes.second) {
        if scene.shows_minimax(scene.editor.cursor()) {
            pointed.child = variations::show(list, scene);
        } else {
            padded(list, list.max_rect(), "mistakes", |ui| mistakes::show(ui, scene));
        }
    }
    pointed
}
