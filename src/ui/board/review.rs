//! A review on the board: the grade of the last move, the better move, and the engine's lines.

use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Vec2};

use super::Geometry;
use super::advice::shown_candidates;
use super::hints::paint_fitted;
use super::surface::ink_on;
use crate::app::workspace::View;
use crate::app::workspace::engines::advice;
use crate::go::{Board, Move, Point, Vertex, line_moves};
use crate::record::Position;
use crate::study::analysis::Assessment;
use crate::study::drill::Outcome;
use crate::ui::grade;
use crate::ui::scene::Scene;
use crate::ui::side::PointedLine;
use crate::ui::theme::LIGHT;

const NUMBERED_MOVES: usize = 20;

/// An engine's line, which the board shows in place of its usual marks.
pub struct Preview {
    /// Where it starts, if that is before the current move.
    pub earlier_board: Option<Board>,
    moves: Vec<Move>,
}

impl Preview {
    /// `pointed` is what the pointer is over, on the board or in a list of candidates.
    pub fn of(
        scene: &Scene,
        line: Option<PointedLine>,
        pointed: Option<Vertex>,
    ) -> Option<Preview> {
        let editor = scene.editor;
        let line =
            line.or(scene.workspace.tab().shows_better_line().then_some(PointedLine::Better));
        let Some(line) = line else {
            let mut candidates = shown_candidates(scene).iter();
            let candidate = candidates.find(|candidate| Some(candidate.vertex) == pointed)?;
            let moves = advice::moves_of(editor, candidate);
            return Some(Preview { earlier_board: None, moves });
        };
        let assessment = editor.assessment(editor.cursor())?;
        Some(match line {
            PointedLine::Better => {
                let board = Position::at(editor.tree(), editor.previous_node().ok()?).board;
                let moves = line_moves(&board, assessment.played.color, &assessment.better()?.line);
                Preview { earlier_board: Some(board), moves }
            }
            PointedLine::Sequel => {
                let (Position { board, turn, .. }, after) = (editor.position(), &assessment.after);
                let moves = line_moves(board, *turn, &after.candidates.first()?.line);
                Preview { earlier_board: None, moves }
            }
        })
    }

    pub fn paint(&self, painter: &Painter, geometry: &Geometry, scene: &Scene) {
        // Backwards, so that the first move on a point is the one that shows.
        for (index, played) in self.moves.iter().enumerate().take(NUMBERED_MOVES).rev() {
            let Some(point) = geometry.visible(played.vertex) else { continue };
            let (center, radius) = (geometry.center(point), geometry.stone_radius() * 0.92);
            scene.art.stone(painter, center, radius, played.color, 1.0);
            painter.circle_stroke(center, radius, Stroke::new(1.5, LIGHT.engine));
            let number = (index + 1).to_string();
            paint_fitted(painter, center, radius, &number, ink_on(Some(played.color)));
        }
    }
}

/// `written` are the points that bear a text or a mark, which must stay readable.
pub fn paint_last_move(
    painter: &Painter,
    geometry: &Geometry,
    scene: &Scene,
    written: impl Fn(Point) -> bool,
) {
    let Some(assessment) = scene.editor.assessment(scene.editor.cursor()) else { return };
    if let Some((point, grade)) =
        geometry.visible(assessment.played.vertex).zip(assessment.loss().grade())
    {
        let (center, radius) = (geometry.center(point), geometry.stone_radius());
        match written(point) {
            true => {
                grade::paint(painter, center + egui::vec2(0.8, -0.8) * radius, radius * 0.55, grade)
            }
            false => grade::paint(painter, center, radius * 0.68, grade),
        }
    }
    // Among the next player's top moves it would be taken for one of them.
    if scene.workspace.tab().view == View::Game && shown_candidates(scene).is_empty() {
        paint_better_move(painter, geometry, &assessment, written);
    }
}

/// Once a retried mistake has its answer: the game's move with its grade, and the engine's.
pub fn paint_answer(painter: &Painter, geometry: &Geometry, scene: &Scene) {
    let Some((drill, mistake)) = scene.workspace.drill().and_then(|it| Some((it, it.mistake()?)))
    else {
        return;
    };
    if !matches!(
        drill.attempt().outcome,
        Outcome::Revealed | Outcome::Scored { is_accepted: true, .. }
    ) {
        return;
    }
    let assessment = &mistake.assessment;
    let board = &scene.editor.position().board;
    let point = geometry.visible(assessment.played.vertex).filter(|&it| board.stone(it).is_none());
    if let Some((point, grade)) = point.zip(assessment.loss().grade()) {
        grade::paint(painter, geometry.center(point), geometry.stone_radius() * 0.68, grade);
    }
    paint_better_move(painter, geometry, assessment, |point| board.stone(point).is_some());
}

fn paint_better_move(
    painter: &Painter,
    geometry: &Geometry,
    assessment: &Assessment,
    written: impl Fn(Point) -> bool,
) {
    let Some(point) = assessment.better().and_then(|better| geometry.visible(better.vertex)) else {
        return;
    };
    let (center, side) = (geometry.center(point), geometry.spacing * 0.92);
    let square = Rect::from_center_size(center, Vec2::splat(side));
    if written(point) {
        let stroke = Stroke::new(2.5, LIGHT.engine);
        painter.rect_stroke(square, side * 0.15, stroke, StrokeKind::Middle);
    } else {
        painter.rect_filled(square, side * 0.15, LIGHT.engine);
        let tick =
            [[-0.26, 0.02], [-0.07, 0.22], [0.27, -0.22]].map(|at| center + Vec2::from(at) * side);
        painter.line(tick.into(), Stroke::new((side * 0.11).max(1.5), Color32::WHITE));
    }
}
