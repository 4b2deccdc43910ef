//! The engine's candidates as green squares, unlike any stone or rating; its line; ownership.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::Geometry;
use super::hints::paint_fitted;
use super::surface::ink_on;
use crate::app::workspace::engines::advice;
use crate::engine::Candidate;
use crate::go::{Point, Region, Vertex};
use crate::study::wording::signed_lead;
use crate::ui::marks::bold_text;
use crate::ui::scene::Scene;
use crate::ui::theme::LIGHT;

const SHOWN_CANDIDATES: usize = 8;

pub fn paint_region(painter: &Painter, geometry: &Geometry, region: Region) {
    let rect = Rect::from_two_pos(geometry.center(region.min), geometry.center(region.max))
        .expand(geometry.spacing / 2.0);
    painter.rect_stroke(
        rect.intersect(geometry.playing_area()),
        4.0,
        Stroke::new(2.0, LIGHT.engine),
        StrokeKind::Inside,
    );
}

pub fn shown_candidates<'a>(scene: &Scene<'a>) -> &'a [Candidate] {
    let candidates =
        advice::shown(scene.workspace).map_or(&[][..], |advice| &advice.analysis().candidates);
    &candidates[..candidates.len().min(SHOWN_CANDIDATES)]
}

pub fn paint_ownership(painter: &Painter, geometry: &Geometry, scene: &Scene) {
    let Some(advice) =
        advice::shown(scene.workspace).filter(|_| scene.workspace.settings.show_ownership)
    else {
        return;
    };
    for point in geometry.region.points() {
        let share =
            advice.analysis().owner_share(point, geometry.size).unwrap_or(0.0).clamp(-1.0, 1.0);
        let square = Rect::from_center_size(
            geometry.center(point),
            Vec2::splat(geometry.spacing * 0.42 * share.abs().sqrt()),
        );
        if share.abs() > 0.1 {
            painter.rect_filled(
                square,
                1.0,
                if share > 0.0 {
                    Color32::from_black_alpha(190)
                } else {
                    Color32::from_white_alpha(220)
                },
            );
        }
    }
}

/// `taken` are the points that show a value of the user's, which must stay readable.
pub fn paint_candidates(painter: &Painter, geometry: &Geometry, scene: &Scene, taken: &[Point]) {
    for (rank, candidate) in shown_candidates(scene).iter().enumerate().rev() {
        let Some(point) = candidate.vertex.point().filter(|&point| geometry.region.contains(point))
        else {
            continue;
        };
        let (center, side) = (geometry.center(point), geometry.spacing * 0.96);
        let square = Rect::from_center_size(center, Vec2::splat(side));
        if taken.contains(&point) {
            painter.rect_stroke(
                square.expand(1.0),
                side * 0.15,
                Stroke::new(2.0, LIGHT.engine),
                StrokeKind::Middle,
            );
            continue;
        }
        let (fill, ink) = if rank == 0 {
            (LIGHT.engine, Color32::WHITE)
        } else {
            (Color32::from_rgb(176, 218, 178), Color32::BLACK)
        };
        painter.rect(square, side * 0.15, fill, Stroke::new(1.0, LIGHT.engine), StrokeKind::Inside);
        let figures = [
            candidate.score.map(signed_lead),
            candidate.winrate.map(|rate| format!("{:.0}%", rate * 100.0)),
            candidate.visits.map(|visits| {
                if visits < 1000 { visits.to_string() } else { format!("{}k", visits / 1000) }
            }),
        ];
        let lines: Vec<String> =
            figures.into_iter().flatten().take(((side / 12.5) as usize).max(1)).collect();
        if lines.is_empty() {
            paint_fitted(painter, center, side / 2.0, &(rank + 1).to_string(), ink);
        }
        let size = (side * 0.33).min(side * 0.84 / lines.len().max(1) as f32).clamp(8.0, 20.0);
        for (row, line) in lines.iter().enumerate() {
            let offset = (row as f32 - (lines.len() - 1) as f32 / 2.0) * size * 1.02;
            bold_text(painter, center + vec2(0.0, offset), Align2::CENTER_CENTER, line, size, ink);
        }
    }
}

/// Returns whether `vertex` is a candidate with a line to show.
pub fn paint_line(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    vertex: Option<Vertex>,
) -> bool {
    let candidate =
        shown_candidates(scene).iter().find(|candidate| Some(candidate.vertex) == vertex);
    let Some((advice, candidate)) = advice::shown(scene.workspace).zip(candidate) else {
        return false;
    };
    // Backwards, so that the first move on a point is the one that shows.
    for (index, played) in advice.moves(candidate).iter().enumerate().take(20).rev() {
        let Some(point) = played.vertex.point().filter(|&point| geometry.region.contains(point))
        else {
            continue;
        };
        let (center, radius) = (geometry.center(point), geometry.stone_radius() * 0.92);
        scene.art.stone(painter, center, radius, played.color, 1.0);
        painter.circle_stroke(center, radius, Stroke::new(1.5, LIGHT.engine));
        paint_fitted(painter, center, radius, &(index + 1).to_string(), ink_on(Some(played.color)));
    }
    true
}
