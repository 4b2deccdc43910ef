//! The explorer's region, and the library's next moves as hexagons that carry their shares.

use std::cmp::Reverse;

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};

use super::Geometry;
use super::advice::paint_region;
use super::hints::paint_fitted;
use crate::app::workspace::library::explorer;
use crate::go::{Color, Point};
use crate::study::wording::percent;
use crate::ui::explorer::stands_out;
use crate::ui::marks::bold_text;
use crate::ui::scene::Scene;
use crate::ui::theme::{LIGHT, MISSING_MOVE};

const SHOWN_MOVES: usize = 10;
const LEAST_SHARE: f64 = 0.005;
/// On a finer grid the percent sign would make the digits too small.
const SPACING_FOR_SIGN: f32 = 26.0;

pub fn paint_frame(painter: &Painter, geometry: &Geometry, scene: &Scene) {
    if let Some(latest) =
        explorer::latest(scene.workspace).filter(|it| !it.pattern.is_whole_board())
    {
        paint_region(painter, geometry, latest.pattern.region, LIGHT.library);
    }
}

/// Where `is_written`, something of the user's must stay readable, so the share goes beside it.
pub fn paint_moves(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    is_written: impl Fn(Point) -> bool,
) {
    let Some(exploration) = explorer::current(scene.workspace) else { return };
    let sign = if geometry.spacing < SPACING_FOR_SIGN { "" } else { "%" };
    let mut painted = Vec::new();
    let mut rows = Vec::from_iter(&exploration.rows);
    // On a point that both colours play, the share of the player to move is the one that is asked for.
    let mover = Some(scene.editor.mover());
    rows.sort_by_key(|row| {
        (
            row.sequel.played().map(|played| played.color) != mover,
            Reverse(row.statistics.tally.count),
        )
    });
    for row in rows {
        let share = exploration.found.share(&row.statistics);
        let point = row.sequel.played().and_then(|played| geometry.visible(played.vertex));
        let is_shown = |point: &Point| {
            share >= LEAST_SHARE && painted.len() < SHOWN_MOVES && !painted.contains(point)
        };
        let Some(point) = point.filter(is_shown) else { continue };
        painted.push(point);
        let (fill, ink) = match row.sequel.played().map(|played| played.color) {
            _ if stands_out(scene, row) => (MISSING_MOVE, Color32::BLACK),
            Some(Color::White) => (Color32::from_rgb(240, 228, 246), LIGHT.library),
            _ => (LIGHT.library, Color32::WHITE),
        };
        let (center, radius) = (geometry.center(point), geometry.spacing * 0.5);
        let text = percent(share).replace('%', sign);
        if is_written(point) {
            let size = (radius * 0.55).clamp(9.0, 13.0);
            let extent = vec2(text.len() as f32 * 0.6 + 0.5, 1.15) * size;
            let tag = Rect::from_center_size(center + vec2(0.55, 0.78) * radius, extent);
            painter.rect_filled(tag, size / 2.0, fill);
            bold_text(painter, tag.center(), Align2::CENTER_CENTER, &text, size, ink);
            continue;
        }
        let corner = |index: u8| {
            center + radius * Vec2::angled(f32::from(index) * std::f32::consts::FRAC_PI_3)
        };
        let rim = Stroke::new(if stands_out(scene, row) { 2.5 } else { 1.0 }, LIGHT.library);
        painter.add(Shape::convex_polygon((0..6).map(corner).collect(), fill, rim));
        paint_fitted(painter, center, (radius * 0.84).min(17.0), &text, ink);
    }
}
