//! The small boards of the list. Only those of the rows in view are ever worked out.

use std::collections::HashMap;

use egui::{Color32, Painter, Rect, Stroke, vec2};

use crate::app::editor::{Editor, Revision};
use crate::app::thumbnail::Thumbnail;
use crate::go::{Color, Point};
use crate::record::tree::NodeId;

const MOST_KEPT: usize = 500;
const WOOD: Color32 = Color32::from_rgb(226, 186, 116);
const LINES: Color32 = Color32::from_rgb(150, 118, 66);

#[derive(Default)]
pub struct Thumbnails {
    revision: Revision,
    by_root: HashMap<NodeId, Thumbnail>,
}

impl Thumbnails {
    pub fn of(&mut self, editor: &Editor, root: NodeId) -> &Thumbnail {
        if std::mem::replace(&mut self.revision, editor.revision()) != editor.revision()
            || self.by_root.len() > MOST_KEPT
        {
            self.by_root.clear();
        }
        self.by_root.entry(root).or_insert_with(|| Thumbnail::of(editor.tree(), root))
    }
}

pub fn paint(painter: &Painter, room: Rect, Thumbnail { board, region, .. }: &Thumbnail) {
    let lines = vec2(region.width().into(), region.height().into());
    let spacing = room.width() / lines.max_elem();
    let wood = Rect::from_center_size(room.center(), lines * spacing);
    let center = |Point { x, y }| {
        let steps =
            vec2(f32::from(x) - f32::from(region.min.x), f32::from(y) - f32::from(region.min.y));
        wood.min + (steps + vec2(0.5, 0.5)) * spacing
    };
    painter.rect_filled(wood, 2.0, WOOD);
    // Where the picture cuts the board, its lines run on to the picture's edge.
    let whole = board.size().region();
    let grid = Rect::from_min_max(center(whole.min), center(whole.max)).intersect(wood);
    let stroke = Stroke::new((spacing / 8.0).min(0.8), LINES);
    for x in region.min.x..=region.max.x {
        painter.vline(center(Point::new(x, 0)).x, grid.y_range(), stroke);
    }
    for y in region.min.y..=region.max.y {
        painter.hline(grid.x_range(), center(Point::new(0, y)).y, stroke);
    }
    for point in board.occupied_points().filter(|&point| region.contains(point)) {
        let fill =
            if board.stone(point) == Some(Color::Black) { Color32::BLACK } else { Color32::WHITE };
        painter.circle_filled(center(point), spacing / 2.0, fill);
    }
}
