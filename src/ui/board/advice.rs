//! The engine's candidates as green squares, unlike any stone or rating, and ownership.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::Geometry;
use super::hints::paint_fitted;
use crate::app::workspace::engines::advice;
use crate::app::workspace::{Panel, View};
use crate::engine::Candidate;
use crate::go::{Move, Point, Region, rounded};
use crate::record::node_move;
use crate::study::analysis::Loss;
use crate::study::wording::signed_lead;
use crate::ui::grade;
use crate::ui::marks::bold_text;
use crate::ui::scene::Scene;
use crate::ui::theme::LIGHT;

const SHOWN_CANDIDATES: usize = 8;

pub fn paint_region(painter: &Painter, geometry: &Geometry, region: Region, color: Color32) {
    let rect = Rect::from_two_pos(geometry.center(region.min), geometry.center(region.max))
        .expand(geometry.spacing / 2.0);
    let area = rect.intersect(geometry.playing_area());
    painter.rect_stroke(area, 4.0, Stroke::new(2.0, color), StrokeKind::Inside);
}

/// Those of an earlier search show only on request, since they would give every move away.
pub fn shown_candidates<'a>(scene: &Scene<'a>) -> &'a [Candidate] {
    let workspace = scene.workspace;
    let is_wanted = advice::shown(workspace).is_some()
        || workspace.settings.top_moves
        || workspace.controls.panel == Panel::Engine;
    let candidates = if is_wanted { advice::candidates(workspace) } else { &[] };
    &candidates[..candidates.len().min(SHOWN_CANDIDATES)]
}

pub fn paint_ownership(painter: &Painter, geometry: &Geometry, scene: &Scene) {
    if !scene.workspace.settings.show_ownership {
        return;
    }
    let shares = advice::ownership(scene.workspace);
    for point in geometry.region.points() {
        let share = shares.get(geometry.size.index(point)).map_or(0.0, |it| it.clamp(-1.0, 1.0));
        let side = Vec2::splat(geometry.spacing * 0.42 * share.abs().sqrt());
        let square = Rect::from_center_size(geometry.center(point), side);
        // On a stone only doubt about its life is news.
        let stone = scene.editor.position().board.stone(point);
        if share.abs() > 0.1 && stone.is_none_or(|color| color.sign() * f64::from(share) < 0.0) {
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

/// A move that was played has had a search of its own, and must not show a second, rougher loss.
fn loss_in_tree(Scene { editor, .. }: &Scene, candidate: &Candidate) -> Option<f64> {
    let played = Some(Move { color: editor.mover(), vertex: candidate.vertex });
    let mut children = editor.tree().children(editor.cursor());
    let child =
        children.find(|&it| node_move(editor.tree().properties(it), editor.size()) == played)?;
    let Loss::Points(points) = editor.assessment(child)?.loss() else { return None };
    Some(points)
}

/// `taken` are the points that show a value of the user's, which must stay readable.
pub fn paint_candidates(painter: &Painter, geometry: &Geometry, scene: &Scene, taken: &[Point]) {
    let candidates = shown_candidates(scene);
    // A reviewer asks what a move loses, and not what the score is after it.
    let best_score = candidates.first().and_then(|best| best.score);
    let best_score = best_score.filter(|_| scene.workspace.tab().view == View::Game);
    let loss_of = |candidate: &Candidate| {
        let estimate = ((best_score? - candidate.score?) * scene.editor.mover().sign()).max(0.0);
        Some(loss_in_tree(scene, candidate).unwrap_or(estimate))
    };
    for (rank, candidate) in candidates.iter().enumerate().rev() {
        let Some(point) = geometry.visible(candidate.vertex) else { continue };
        let (center, side) = (geometry.center(point), geometry.spacing * 0.96);
        let square = Rect::from_center_size(center, Vec2::splat(side));
        if taken.contains(&point) {
            let stroke = Stroke::new(2.0, LIGHT.engine);
            painter.rect_stroke(square.expand(1.0), side * 0.15, stroke, StrokeKind::Middle);
            continue;
        }
        let (fill, ink) = match loss_of(candidate).and_then(|points| Loss::Points(points).grade()) {
            _ if rank == 0 => (LIGHT.engine, Color32::WHITE),
            Some(grade) => (grade::color(grade).lerp_to_gamma(Color32::WHITE, 0.3), Color32::BLACK),
            None => (Color32::from_rgb(176, 218, 178), Color32::BLACK),
        };
        painter.rect(square, side * 0.15, fill, Stroke::new(1.0, LIGHT.engine), StrokeKind::Inside);
        let figures = [
            loss_of(candidate)
                .map(|points| format!("{:.1}", rounded(-points, 1)))
                .or(candidate.score.map(signed_lead)),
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
