//! Paints the visible part of the tree.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::camera::{Camera, GridPoint};
use crate::app::layout::{Seat, TreeLayout};
use crate::go::Vertex;
use crate::record::tree::NodeId;
use crate::record::{Annotation, node_move, node_name};
use crate::study::analysis::{is_review_line, is_reviews_bad_move};
use crate::study::drill::is_my_move;
use crate::study::joseki::is_engine_move;
use crate::study::rating::{LadderValues, is_engine_rating, is_proven_rating};
use crate::study::wording::value_label;
use crate::ui::grade;
use crate::ui::marks::{bold_text, flat_stone, my_move_sign, stale_sign, value_color};
use crate::ui::scene::Scene;

/// Below this zoom, text would be too small to read.
const LABEL_ZOOM: f32 = 0.6;

/// They stand in order of painting, since the lines of siblings overlap.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum EdgeStyle {
    WhatIf,
    Rated,
    OfEngine,
    Moot,
    OnPath,
    Unrated,
    UnratedOnPath,
    Best,
    BestSoFar,
}

struct NodeSpot {
    node: NodeId,
    center: Pos2,
}

struct DrawnEdge {
    branch: EdgeStyle,
    points: Vec<Pos2>,
}

pub fn paint(ui: &Ui, scene: &mut Scene, layout: &TreeLayout, camera: &Camera) {
    let lanes = camera.visible_lanes();
    let mut edges = Vec::new();
    let mut nodes = Vec::new();
    for depth in camera.visible_depths() {
        // Of the many lines that may leave the view together, one of each kind shows.
        let mut leaving = Vec::new();
        for cell in layout.touching(depth, lanes.clone()) {
            let is_in_view = lanes.contains(&cell.lane);
            for branch in branches(scene, cell.node, depth).into_iter().flatten() {
                if is_in_view || !leaving.contains(&branch) {
                    leaving.extend((!is_in_view).then_some(branch));
                    let is_straight = scene.editor.folds().is_stub(cell.node)
                        || layout.is_in_the_way(depth, cell);
                    let points = edge_points(camera, cell, depth, is_straight);
                    edges.push(DrawnEdge { branch, points });
                }
            }
            if is_in_view {
                let center = camera.center(GridPoint { depth, lane: cell.lane });
                nodes.push(NodeSpot { node: cell.node, center });
            }
        }
    }

    if let Some(&NodeSpot { center, .. }) =
        nodes.iter().find(|spot| spot.node == scene.editor.cursor())
    {
        let square = Rect::from_center_size(center, Vec2::splat(26.0 * camera.zoom));
        let stroke = Stroke::new(1.0, scene.palette.text);
        ui.painter().rect(
            square,
            6.0 * camera.zoom,
            scene.palette.selection,
            stroke,
            StrokeKind::Inside,
        );
    }
    edges.sort_by_key(|edge| edge.branch);
    edges.into_iter().for_each(|edge| paint_edge(ui.painter(), scene, camera.zoom, edge));
    for NodeSpot { node, center } in nodes {
        paint_node(ui.painter(), scene, node, center, camera.zoom);
        if camera.zoom >= LABEL_ZOOM {
            paint_label(ui.painter(), scene, camera, node, center);
            paint_annotations(ui.painter(), scene, camera, NodeSpot { node, center });
            if scene.shows_minimax(node)
                && scene.editor.evaluation().is_stale(scene.editor.tree(), node)
            {
                let center = center + vec2(8.0, 7.0) * camera.zoom;
                stale_sign(ui, scene, node, center, 11.0 * camera.zoom);
            }
        }
    }
}

/// The line into a node, and the best line over it.
fn branches(scene: &Scene, node: NodeId, depth: usize) -> [Option<EdgeStyle>; 2] {
    let editor = scene.editor;
    let Some(parent) = editor.tree().parent(node).filter(|_| depth > 0) else { return [None; 2] };
    let is_unrated = editor.evaluation()[node].is_unrated() && scene.shows_minimax(node);
    let plain = match (is_unrated, editor.path().get(depth) == Some(&node)) {
        _ if editor.evaluation().is_left_out(editor.tree(), node) => EdgeStyle::WhatIf,
        (false, _) if is_review_line(editor.tree().properties(node)) => EdgeStyle::OfEngine,
        (false, false) if is_engine_move(editor.tree().properties(node)) => EdgeStyle::OfEngine,
        (false, false) => EdgeStyle::Rated,
        (false, true) => EdgeStyle::OnPath,
        (true, _) if scene.is_moot(node) => EdgeStyle::Moot,
        (true, false) => EdgeStyle::Unrated,
        (true, true) => EdgeStyle::UnratedOnPath,
    };
    let is_best = node != editor.cursor()
        && editor.is_on_best_line(node)
        && scene.shows_minimax(editor.cursor());
    let best = if editor.evaluation()[parent].is_unrated() {
        EdgeStyle::BestSoFar
    } else {
        EdgeStyle::Best
    };
    [Some(plain), is_best.then_some(best)]
}

/// Down the parent's depth, then across to the node, cut to the lanes in view.
fn edge_points(camera: &Camera, cell: &Seat, depth: usize, is_straight: bool) -> Vec<Pos2> {
    let lanes = camera.visible_lanes();
    let end = camera.center(GridPoint { depth, lane: cell.lane.min(lanes.end + 1) });
    let lane = cell.parent_lane.max(lanes.start.saturating_sub(1));
    let start = camera.center(GridPoint { depth: depth - 1, lane });
    if cell.lane == cell.parent_lane || is_straight {
        return vec![start, end];
    }
    let step = camera.slot_size().x;
    let bend = 11.0 * camera.zoom;
    let before_end = |along: f32, across: f32| end - camera.turned(vec2(along, across));
    vec![
        start,
        before_end(step, bend),
        before_end(step - bend * 0.3, bend * 0.3),
        before_end(step - bend, 0.0),
        end,
    ]
}

fn paint_edge(
    painter: &Painter,
    scene: &Scene,
    zoom: f32,
    DrawnEdge { branch, points }: DrawnEdge,
) {
    let palette = scene.palette;
    let (width, color) = match branch {
        EdgeStyle::Rated => (1.4, palette.branch),
        EdgeStyle::WhatIf => (1.6, palette.weak),
        EdgeStyle::OfEngine => (1.8, palette.engine),
        EdgeStyle::Moot => (1.6, palette.canvas.lerp_to_gamma(palette.unrated, palette.fading)),
        EdgeStyle::OnPath => (2.4, palette.weak),
        EdgeStyle::Unrated => (1.6, palette.unrated),
        EdgeStyle::UnratedOnPath => (2.6, palette.unrated),
        EdgeStyle::Best | EdgeStyle::BestSoFar => (5.0, palette.best),
    };
    let stroke = Stroke::new(width * zoom.max(0.6), color);
    if branch == EdgeStyle::BestSoFar {
        painter.extend(Shape::dashed_line(&points, stroke, 4.5 * zoom, 3.0 * zoom));
    } else if branch == EdgeStyle::WhatIf {
        painter.extend(Shape::dotted_line(&points, color, 4.0 * zoom, 0.9 * zoom));
    } else {
        painter.line(points, stroke);
    }
}

fn paint_node(painter: &Painter, scene: &Scene, node: NodeId, center: Pos2, zoom: f32) {
    let (editor, palette) = (scene.editor, scene.palette);
    let properties = editor.tree().properties(node);
    let radius = 7.0 * zoom;
    let played = node_move(properties, editor.size());
    match played {
        Some(played) => flat_stone(painter, center, radius, played.color),
        None => {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                .map(|corner| center + corner * radius * 1.1);
            let rim = Stroke::new(1.0, palette.weak);
            painter.add(Shape::convex_polygon(corners.into(), palette.branch, rim));
        }
    }
    let ink = egui::Color32::from_gray(140);
    if played.is_some_and(|played| played.vertex == Vertex::Pass) {
        let span = center.x - radius * 0.55..=center.x + radius * 0.55;
        painter.hline(span, center.y, Stroke::new(1.6 * zoom, ink));
    } else if properties.get("C").is_some() {
        let dot = if played.is_some() { ink } else { palette.text };
        painter.circle_filled(center, radius * 0.26, dot);
    }
    if is_my_move(properties) {
        my_move_sign(painter, center + vec2(-7.5, 6.0) * zoom, 5.5 * zoom);
    }
    if let Some(grade) = editor.assessment(node).and_then(|it| it.loss().grade()) {
        grade::paint(painter, center + vec2(6.5, -6.5) * zoom, 6.0 * zoom, grade);
    }
    if editor.tree().is_leaf(node)
        && editor.evaluation()[node].is_unrated()
        && scene.shows_minimax(node)
    {
        let red = scene.faded_unless_open(palette.unrated, node);
        painter.circle_stroke(center, radius + 1.2 * zoom, Stroke::new(2.0 * zoom, red));
    }
}

fn paint_label(painter: &Painter, scene: &Scene, camera: &Camera, node: NodeId, center: Pos2) {
    let (editor, zoom) = (scene.editor, camera.zoom);
    let (tree, summary) = (editor.tree(), &editor.evaluation()[node]);
    let color = scene.faded_unless_open(value_color(summary, scene.palette), node);
    let after = center + camera.turned(vec2(15.0 * zoom, 0.0));
    let after_anchor = if camera.is_vertical { Align2::CENTER_TOP } else { Align2::LEFT_CENTER };
    let is_folded = editor.folds().is_folded(node);
    if editor.folds().is_stub(node) {
        let is_reviews = is_review_line(tree.properties(node));
        let ink = if is_reviews { scene.palette.engine } else { scene.palette.weak };
        for step in [10.0, 13.0, 16.0] {
            let dot = center + camera.turned(vec2(step * zoom, 0.0));
            painter.circle_filled(dot, 1.1 * zoom, ink);
        }
    } else if !scene.shows_minimax(node) {
        let loss = editor.assessment(node).filter(|_| tree.is_leaf(node)).map(|it| it.loss());
        let loss = loss.filter(|loss| loss.grade().is_some()).map(|loss| format!("-{loss}"));
        if let Some(text) = loss.or(is_folded.then(|| "…".to_owned())) {
            bold_text(painter, after, after_anchor, &text, 11.0 * zoom, scene.palette.text);
        }
    } else if tree.is_leaf(node) {
        if editor.evaluation().is_borrowed(node) {
            let text = format!("({})", value_label(summary));
            bold_text(painter, after, after_anchor, &text, 11.0 * zoom, scene.palette.weak);
        } else if is_proven_rating(tree.properties(node)) {
            let gap = if camera.is_vertical { "\n" } else { " " };
            let text = value_label(summary) + gap + tr!("tree-proven");
            bold_text(painter, after, after_anchor, &text, 12.0 * zoom, color);
        } else if is_engine_rating(tree.properties(node)) {
            let gap = if camera.is_vertical { "\n" } else { " " };
            let ladder =
                LadderValues::of(tree.properties(node)).map(|_| [gap, tr!("tree-ladder")].concat());
            let ladder = ladder.unwrap_or_default();
            let text = format!("≈ {}{ladder}", value_label(summary));
            bold_text(painter, after, after_anchor, &text, 11.0 * zoom, scene.palette.engine);
        } else {
            bold_text(painter, after, after_anchor, &value_label(summary), 12.0 * zoom, color);
        }
    } else if is_folded {
        let between = if camera.is_vertical { "\n" } else { "  " };
        let text = match (summary.provisional(), summary.unrated_leaves) {
            (Some(value), 0) => format!("{value}{between}…"),
            (Some(value), unrated) => format!("{value}{between}{unrated} ?"),
            (None, unrated) => format!("{unrated} ?"),
        };
        let pill = painter.add(Shape::Noop);
        let inside = after + camera.turned(vec2(5.0 * zoom, 0.0));
        let rect = bold_text(painter, inside, after_anchor, &text, 12.0 * zoom, color)
            .expand2(vec2(6.0, 2.0) * zoom);
        let stroke =
            Stroke::new(1.2, if summary.is_unrated() { color } else { scene.palette.branch });
        let stem = center + camera.turned(vec2(7.0 * zoom, 0.0));
        painter.line_segment([stem, rect.clamp(center)], stroke);
        painter.set(
            pill,
            egui::epaint::RectShape::new(
                rect,
                9.0 * zoom,
                scene.palette.panel,
                stroke,
                StrokeKind::Inside,
            ),
        );
    } else if tree.is_fork(node) && summary.provisional().is_some() {
        let gap = if node == editor.cursor() { 12.5 } else { 8.0 };
        let (offset, anchor) = if camera.is_vertical {
            (vec2(-gap - 2.0, 0.0), Align2::RIGHT_CENTER)
        } else {
            (vec2(0.0, -gap), Align2::CENTER_BOTTOM)
        };
        let value = crate::study::wording::value_or_unknown(summary);
        bold_text(painter, center + offset * zoom, anchor, &value, 10.0 * zoom, color);
    }
}

/// A node's annotations and name, on the side away from its value.
fn paint_annotations(
    painter: &Painter,
    scene: &Scene,
    camera: &Camera,
    NodeSpot { node, center }: NodeSpot,
) {
    let properties = scene.editor.tree().properties(node);
    // The grade says more than a review's "bad".
    let is_users =
        |&it: &Annotation| it != Annotation::BAD_MOVE || !is_reviews_bad_move(properties);
    let signs = Annotation::all_on(properties).filter(is_users).map(|it| it.sign().to_owned());
    let name = node_name(properties)
        .map(|name| name.chars().take(if camera.is_vertical { 6 } else { 12 }).collect());
    let is_transposition =
        !scene.editor.transpositions().group(node).is_empty() && scene.shows_minimax(node);
    let transposition = is_transposition.then(|| {
        if scene.editor.transpositions().disagree(node, scene.editor.evaluation()) {
            "≠"
        } else {
            "«»"
        }
        .to_owned()
    });
    let is_left_out = scene.editor.evaluation().is_left_out(scene.editor.tree(), node);
    let what_if = is_left_out.then(|| tr!("tree-what-if").to_owned());
    let parts = what_if.into_iter().chain(transposition).chain(signs);
    let text = parts.chain(name).collect::<Vec<_>>().join(" ");
    let (offset, anchor) = if camera.is_vertical {
        (vec2(10.0, 0.0), Align2::LEFT_CENTER)
    } else {
        (vec2(0.0, if node == scene.editor.cursor() { 12.5 } else { 8.0 }), Align2::CENTER_TOP)
    };
    if !text.is_empty() {
        let at = center + offset * camera.zoom;
        bold_text(painter, at, anchor, &text, 10.0 * camera.zoom, scene.palette.weak);
    }
}
