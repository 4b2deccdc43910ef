//! The next moves as ghost stones that carry their values, and the best line in numbers.

use egui::{Align2, Color32, FontId, Painter, Pos2, Stroke};

use super::Geometry;
use super::surface::{INK, ink_on};
use crate::go::{Color, Point};
use crate::record::node_move;
use crate::record::tree::NodeId;
use crate::study::analysis::is_review_line;
use crate::study::drill::is_my_move;
use crate::study::wording::value_label;
use crate::ui::marks::{bold_text, caution_sign, dashed_circle, my_move_sign};
use crate::ui::scene::Scene;
use crate::ui::theme::LIGHT;

const NUMBERED_MOVES: usize = 40;

struct Ghost {
    node: NodeId,
    point: Point,
    color: Color,
}

fn ghost(scene: &Scene, geometry: &Geometry, node: NodeId) -> Option<Ghost> {
    let played = node_move(scene.editor.tree().properties(node), geometry.size)?;
    let point = geometry.visible(played.vertex)?;
    Some(Ghost { node, point, color: played.color })
}

/// Returns the points that it has written on.
pub fn paint(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    highlighted: Option<NodeId>,
) -> Vec<Point> {
    let editor = scene.editor;
    let mut taken = Vec::new();
    if scene.hides_answers() {
        return taken;
    } else if scene.workspace.settings.best_line_on_board && scene.shows_minimax(editor.cursor()) {
        paint_best_line(painter, geometry, scene, &mut taken);
    }
    let best = editor.best_move().ok();
    // The best comes first, as two children may play on one point.
    let children = best.into_iter().chain(editor.tree().children(editor.cursor()));
    let problem = scene.workspace.tab().problem();
    let right = problem.map(|problem| problem.best_by_marks(editor)).unwrap_or_default();
    for ghost in children.filter_map(|child| ghost(scene, geometry, child)) {
        if taken.contains(&ghost.point) {
            continue;
        } else if scene.shows_minimax(ghost.node) {
            taken.push(ghost.point);
            paint_variation(painter, geometry, scene, &ghost, highlighted == Some(ghost.node));
            if right.contains(&ghost.node) {
                let radius = geometry.stone_radius();
                let center = geometry.center(ghost.point);
                paint_best_ring(painter, center, radius, (radius * 0.2).min(4.5), false);
            }
        } else {
            paint_next_move(painter, geometry, scene, &ghost);
        }
    }
    taken
}

/// It is drawn in a game: small and without a value. The review's own line would give the answer
/// away.
fn paint_next_move(painter: &Painter, geometry: &Geometry, scene: &Scene, ghost: &Ghost) {
    if !is_review_line(scene.editor.tree().properties(ghost.node)) {
        let (center, radius) = (geometry.center(ghost.point), geometry.stone_radius() * 0.45);
        paint_ghost_body(painter, center, radius, ghost.color, false);
        painter.circle_stroke(center, radius, Stroke::new(1.0, INK));
    }
}

fn paint_variation(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    ghost: &Ghost,
    is_highlighted: bool,
) {
    let editor = scene.editor;
    let (center, radius) = (geometry.center(ghost.point), geometry.stone_radius());
    let summary = &editor.evaluation()[ghost.node];
    let is_best = editor.is_on_best_line(ghost.node) && scene.shows_minimax(editor.cursor());
    let width = (radius * 0.15).clamp(1.8, 3.5);
    let body = radius * if is_highlighted { 1.0 } else { 0.9 };
    paint_ghost_body(painter, center, body, ghost.color, is_highlighted);
    if summary.is_unrated() {
        // A pale inner edge sets the red off from a black ghost.
        let ring = Stroke::new(width, Color32::from_rgb(244, 229, 200));
        painter.circle_stroke(center, body - width * 1.4, ring);
        let ink = scene.faded_unless_open(LIGHT.unrated, ghost.node);
        painter.circle_stroke(center, body - width, Stroke::new(width * 1.2, ink));
    }
    if is_best {
        paint_best_ring(painter, center, body, width, editor.summary().is_unrated());
    }
    let room = if summary.is_unrated() { body - width * 1.2 } else { body };
    paint_fitted(painter, center, room, &value_label(summary), ink_on(Some(ghost.color)));
    if is_my_move(editor.tree().properties(ghost.node)) {
        let center = center + egui::vec2(-0.72, -0.72) * radius;
        my_move_sign(painter, center, (radius * 0.48).clamp(6.0, 11.0));
    }
    if editor.evaluation().is_stale(editor.tree(), ghost.node) {
        let center = center + egui::vec2(0.75, -0.75) * radius;
        caution_sign(painter, center, (radius * 0.6).clamp(8.0, 14.0));
    }
}

/// Flat and tinted by the wood, so that it is never taken for a stone, but hiding the grid.
fn paint_ghost_body(
    painter: &Painter,
    center: Pos2,
    radius: f32,
    color: Color,
    is_highlighted: bool,
) {
    let fill = match (color, is_highlighted) {
        (Color::Black, false) => Color32::from_rgb(98, 82, 58),
        (Color::White, false) => Color32::from_rgb(244, 229, 200),
        (Color::Black, true) => Color32::from_gray(24),
        (Color::White, true) => Color32::WHITE,
    };
    painter.circle_filled(center, radius, fill);
}

fn paint_best_ring(painter: &Painter, center: Pos2, radius: f32, width: f32, is_provisional: bool) {
    let stroke = Stroke::new(width * 1.2, LIGHT.best);
    if is_provisional {
        dashed_circle(painter, center, radius + stroke.width / 2.0, stroke);
    } else {
        painter.circle_stroke(center, radius, stroke);
    }
}

pub fn paint_fitted(painter: &Painter, center: Pos2, radius: f32, text: &str, color: Color32) {
    const LARGEST: f32 = 26.0;
    let at_largest = painter.layout_no_wrap(text.to_owned(), FontId::proportional(LARGEST), color);
    let fitting = (LARGEST * radius * 1.75 / at_largest.size().x.max(1.0)).floor();
    let size = fitting.min(radius * 1.15).clamp(7.0, LARGEST);
    bold_text(painter, center, Align2::CENTER_CENTER, text, size, color);
}

fn paint_best_line(painter: &Painter, geometry: &Geometry, scene: &Scene, taken: &mut Vec<Point>) {
    let editor = scene.editor;
    let has_move =
        |&node: &NodeId| node_move(editor.tree().properties(node), geometry.size).is_some();
    let moves = editor.best_line().iter().copied().skip(1).take(NUMBERED_MOVES).filter(has_move);
    for (index, node) in moves.enumerate() {
        let Some(ghost) =
            ghost(scene, geometry, node).filter(|ghost| !taken.contains(&ghost.point))
        else {
            continue;
        };
        taken.push(ghost.point);
        let (center, radius) = (geometry.center(ghost.point), geometry.stone_radius() * 0.86);
        paint_ghost_body(painter, center, radius, ghost.color, false);
        let width = (radius * 0.1).clamp(1.2, 2.5);
        paint_best_ring(painter, center, radius, width, editor.summary().is_unrated());
        paint_fitted(painter, center, radius, &(index + 1).to_string(), ink_on(Some(ghost.color)));
    }
}
