//! The small signs that the board, the list and the tree share.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::scene::Scene;
use super::theme::Palette;
use crate::app::command::Action;
use crate::go::Color;
use crate::record::tree::NodeId;
use crate::study::rating::Summary;

const MY_MOVE: Color32 = Color32::from_rgb(206, 130, 245);

/// The bundled font has one light weight, so this overprints it.
pub fn bold_text(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    size: f32,
    color: Color32,
) -> Rect {
    // Whole sizes keep a resizing window from filling the glyph atlas.
    let galley =
        painter.layout_no_wrap(text.to_owned(), FontId::proportional(size.round().max(1.0)), color);
    let rect = anchor.anchor_size(at, galley.size());
    for _ in 0..2 {
        painter.galley(rect.min, galley.clone(), color);
    }
    if size >= 17.0 {
        painter.galley(rect.min + vec2(1.0 / painter.pixels_per_point(), 0.0), galley, color);
    }
    rect
}

pub fn plain_text(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    size: f32,
    ink: Color32,
) -> Rect {
    painter.text(at, anchor, text, FontId::proportional(size), ink)
}

/// One line that begins at the left of `rect`, and ends in dots where it is too long.
pub fn truncated_text(painter: &Painter, rect: Rect, text: String, size: f32, color: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text, FontId::proportional(size), color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = painter.layout_job(job);
    painter.galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, color);
}

pub fn value_color(summary: &Summary, palette: &Palette) -> Color32 {
    if summary.is_unrated() { palette.unrated } else { palette.text }
}

pub fn flat_stone(painter: &Painter, center: Pos2, radius: f32, color: Color) {
    let (fill, rim) = match color {
        Color::Black => (Color32::from_gray(8), Color32::from_gray(165)),
        Color::White => (Color32::from_gray(250), Color32::from_gray(90)),
    };
    painter.circle(center, radius - 0.5, fill, Stroke::new(1.0, rim));
}

pub fn stone_icon(ui: &mut Ui, color: Color, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    flat_stone(ui.painter(), rect.center(), diameter / 2.0, color);
}

pub fn dashed_circle(painter: &Painter, center: Pos2, radius: f32, stroke: Stroke) {
    const DASHES: usize = 10;
    for dash in 0..DASHES {
        let at = |step: usize| {
            let turns = (dash as f32 + step as f32 * 0.2) / DASHES as f32;
            center + radius * Vec2::angled(turns * std::f32::consts::TAU)
        };
        painter.line((0..4).map(at).collect(), stroke);
    }
}

/// Three lines of text.
pub fn note_sign(painter: &Painter, center: Pos2, color: Color32) {
    for (y, length) in [(-3.0, 7.0), (0.0, 7.0), (3.0, 4.0)] {
        let span = center.x - 3.5..=center.x - 3.5 + length;
        painter.hline(span, center.y + y, Stroke::new(1.2, color));
    }
}

pub fn caution_sign(painter: &Painter, center: Pos2, size: f32) {
    let corners = [vec2(0.0, -0.55), vec2(0.58, 0.45), vec2(-0.58, 0.45)]
        .map(|corner| center + corner * size);
    let ink = Color32::from_rgb(70, 45, 0);
    let yellow = Color32::from_rgb(250, 196, 50);
    painter.add(Shape::convex_polygon(corners.into(), yellow, Stroke::new(0.7, ink)));
    let stroke = Stroke::new(size * 0.12, ink);
    painter
        .line_segment([center - vec2(0.0, 0.22 * size), center + vec2(0.0, 0.12 * size)], stroke);
    painter.circle_filled(center + vec2(0.0, 0.28 * size), size * 0.07, ink);
}

/// The sign on a node with a stale value. Its tooltip explains, and offers to erase it.
pub fn stale_sign(ui: &Ui, scene: &mut Scene, node: NodeId, center: Pos2, size: f32) {
    caution_sign(ui.painter(), center, size);
    if scene.workspace.messages.prompt().is_some() {
        return;
    }
    let area = Rect::from_center_size(center, Vec2::splat(size + 4.0));
    ui.interact(area, ui.scope_id().with(("stale", node)), Sense::hover()).on_hover_ui(|ui| {
        let written = scene
            .editor
            .tree()
            .properties(node)
            .get("V")
            .map(|value| crate::record::sgf::excerpt(value.raw()));
        ui.set_max_width(280.0);
        ui.label(tr!("marks-stale", written = written.unwrap_or_default()));
        if ui.button(tr!("marks-erase-it")).clicked() {
            scene.request(Action::ClearValue(node));
        }
    });
}

/// The star of a move that the user has chosen as their own.
pub fn my_move_sign(painter: &Painter, center: Pos2, radius: f32) {
    let tip = |index: usize| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.46 };
        center + reach * Vec2::angled((index as f32 / 10.0 - 0.25) * std::f32::consts::TAU)
    };
    // A star is not convex, so it is painted as five kites.
    for index in (0..10).step_by(2) {
        let kite = vec![center, tip(index + 9), tip(index), tip(index + 1)];
        painter.add(Shape::convex_polygon(kite, MY_MOVE, Stroke::new(0.5, MY_MOVE)));
    }
    let rim = Stroke::new(0.8, Color32::from_rgb(70, 20, 90));
    painter.add(Shape::closed_line((0..10).map(tip).collect(), rim));
}
