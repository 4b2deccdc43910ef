//! The wood with its grid and coordinates, and the stones on it.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, pos2};

use super::Geometry;
use crate::app::workspace::counting;
use crate::go::{Board, Color, Move, Point};
use crate::record::Markup;
use crate::ui::marks::{bold_text, plain_text};
use crate::ui::scene::Scene;

pub const INK: Color32 = Color32::from_rgb(52, 36, 14);

/// A colour that shows on this stone, or on the bare board.
pub fn ink_on(stone: Option<Color>) -> Color32 {
    if stone == Some(Color::Black) { Color32::WHITE } else { Color32::from_gray(12) }
}

pub fn paint_board(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    markup: &Markup,
    hovered: Option<Point>,
) {
    scene.art.wood(painter, geometry.wood);
    let Geometry { size, region, spacing, .. } = *geometry;
    // Where the view cuts the board, its lines run on for half a square.
    let grid = painter.with_clip_rect(geometry.playing_area());
    let whole =
        Rect::from_two_pos(geometry.center(size.region().min), geometry.center(size.region().max));
    let hairline = Stroke::new(1.0 / painter.pixels_per_point().min(1.5), INK.gamma_multiply(0.8));
    for x in region.min.x..=region.max.x {
        grid.vline(geometry.center(Point::new(x, 0)).x, whole.y_range(), hairline);
    }
    for y in region.min.y..=region.max.y {
        grid.hline(whole.x_range(), geometry.center(Point::new(0, y)).y, hairline);
    }
    grid.rect_stroke(whole.expand(0.5), 0.0, Stroke::new(2.0, INK), StrokeKind::Middle);
    for star in size.star_points() {
        grid.circle_filled(geometry.center(star), (spacing * 0.1).clamp(1.5, 5.0), INK);
    }
    for label in markup.labels.iter().filter(|label| region.contains(label.point)) {
        let patch =
            Rect::from_center_size(geometry.center(label.point), Vec2::splat(spacing * 0.7));
        scene.art.wood_patch(painter, geometry.wood, patch);
    }
    if geometry.label_band > 0.0 {
        paint_coordinates(painter, geometry, hovered);
    }
}

fn paint_coordinates(painter: &Painter, geometry: &Geometry, hovered: Option<Point>) {
    let Geometry { size, region, wood, .. } = *geometry;
    let font_size =
        (geometry.label_band * 0.6).max(10.0).min(geometry.spacing * 0.8).round().max(1.0);
    let area = geometry.playing_area();
    let label = |at, text: String, is_hovered: bool| {
        if is_hovered {
            bold_text(painter, at, Align2::CENTER_CENTER, &text, font_size + 1.0, Color32::BLACK);
        } else {
            plain_text(painter, at, Align2::CENTER_CENTER, &text, font_size, INK);
        }
    };
    for x in region.min.x..=region.max.x {
        for y in [wood.top().midpoint(area.top()), wood.bottom().midpoint(area.bottom())] {
            let at = pos2(geometry.center(Point::new(x, 0)).x, y);
            label(at, size.column_name(x).into(), hovered.is_some_and(|point| point.x == x));
        }
    }
    for y in region.min.y..=region.max.y {
        for x in [wood.left().midpoint(area.left()), wood.right().midpoint(area.right())] {
            let at = pos2(x, geometry.center(Point::new(0, y)).y);
            label(at, size.row_name(y), hovered.is_some_and(|point| point.y == y));
        }
    }
}

pub fn paint_stones(painter: &Painter, geometry: &Geometry, scene: &Scene, board: &Board) {
    let radius = geometry.stone_radius();
    let stones =
        |color| geometry.region.points().filter(move |&point| board.stone(point) == Some(color));
    // One texture after another, so that each pass is a single draw call.
    for point in Color::BOTH.into_iter().flat_map(stones) {
        scene.art.shadow(painter, geometry.center(point), radius);
    }
    for color in Color::BOTH {
        stones(color)
            .for_each(|point| scene.art.stone(painter, geometry.center(point), radius, color, 1.0));
    }
}

/// The moves with which a count finishes the game, as stones too small to be taken for played ones.
pub fn paint_assumed_stones(painter: &Painter, geometry: &Geometry, scene: &Scene) {
    let settlement = counting::settlement(scene.workspace.tab());
    for Move { vertex, color } in settlement.assumed_stones(&scene.editor.position().board) {
        if let Some(point) = geometry.visible(vertex) {
            let radius = geometry.stone_radius() * 0.62;
            scene.art.stone(painter, geometry.center(point), radius, color, 1.0);
        }
    }
}

/// The last move, and the point of a ko that may not be retaken.
pub fn paint_state(painter: &Painter, geometry: &Geometry, scene: &Scene, markup: &Markup) {
    let position = scene.editor.position();
    let radius = geometry.stone_radius();
    let is_free = |&point: &Point| geometry.region.contains(point) && !markup.covers(point);
    if let Some(point) = position.last_move.and_then(|played| played.vertex.point()).filter(is_free)
    {
        let stone = position.board.stone(point);
        painter.circle_filled(geometry.center(point), radius * 0.27, ink_on(stone));
    }
    if let Some(point) = position.board.ko.map(|ban| ban.point).filter(is_free) {
        let square = Rect::from_center_size(geometry.center(point), Vec2::splat(radius * 0.8));
        painter.rect_stroke(square, 0.0, Stroke::new(1.2, INK), StrokeKind::Middle);
    }
}
