//! The sign of a move's loss. Each grade has its own shape as well as its own colour, and none is
//! the red of an unrated leaf.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, Vec2};

use crate::study::analysis::Grade;

pub fn color(grade: Grade) -> Color32 {
    match grade {
        Grade::SmallLoss => Color32::from_rgb(0xc9, 0xc4, 0x8a),
        Grade::Inaccuracy => Color32::from_rgb(0xf7, 0xd8, 0x2e),
        Grade::Mistake => Color32::from_rgb(0xff, 0x9a, 0x1f),
        Grade::BigMistake => Color32::from_rgb(0xf0, 0x6e, 0xe0),
        Grade::Blunder => Color32::from_rgb(0x93, 0x4d, 0xf5),
    }
}

/// `radius` is that of the largest sign; the lesser grades are smaller.
pub fn paint(painter: &Painter, center: Pos2, radius: f32, grade: Grade) {
    let fill = color(grade);
    let rim = Stroke::new((radius * 0.12).max(0.8), Color32::from_gray(30));
    // `turn` is the direction of the first corner, in turns from the right.
    let corners = |reaches: &[f32], count: usize, turn: f32| -> Vec<Pos2> {
        let corner = |index: usize| {
            let direction = Vec2::angled((turn + index as f32 / count as f32) * TAU);
            center + direction * radius * reaches[index % reaches.len()]
        };
        (0..count).map(corner).collect()
    };
    let polygon = |corners| _ = painter.add(Shape::convex_polygon(corners, fill, rim));
    match grade {
        Grade::SmallLoss => _ = painter.circle(center, radius * 0.5, fill, rim),
        Grade::Inaccuracy => polygon(corners(&[0.82], 4, 0.125)),
        Grade::Mistake => polygon(corners(&[1.05], 3, 0.25)),
        Grade::BigMistake => polygon(corners(&[1.05], 4, 0.0)),
        Grade::Blunder => {
            let outline = corners(&[1.25, 0.58], 10, -0.25);
            let mut star = egui::Mesh::default();
            [center].iter().chain(&outline).for_each(|&at| star.colored_vertex(at, fill));
            (1..=10).for_each(|corner| star.add_triangle(0, corner, corner % 10 + 1));
            painter.add(star);
            painter.add(Shape::closed_line(outline, rim));
        }
    }
}

pub fn icon(ui: &mut Ui, grade: Grade, diameter: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    paint(ui.painter(), rect.center(), diameter * 0.45, grade);
}

pub fn legend(ui: &mut Ui) {
    for grade in Grade::ALL {
        ui.horizontal(|ui| {
            icon(ui, grade, 16.0);
            let text =
                tr!("grade-from-points", name = grade.name(), least_points = grade.least_points());
            ui.label(text);
        });
    }
}
