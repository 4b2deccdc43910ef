use crate::go::{BoardSize, Point, Region};

/// Lines shown beyond the outermost stone.
const MARGIN: u8 = 2;

/// A square against the nearest edges that holds `used`, if one is much smaller than the board.
pub fn corner_around(used: Region, size: BoardSize, min_side: u8) -> Option<Region> {
    let (width, height) = (size.width(), size.height());
    let (from_left, from_right) = (used.max.x + 1, width - used.min.x);
    let (from_top, from_bottom) = (used.max.y + 1, height - used.min.y);
    let side = (from_left.min(from_right).max(from_top.min(from_bottom)) + MARGIN).max(min_side);
    if side + 4 > width.min(height) {
        return None;
    }
    let x = if from_left <= from_right { 0 } else { width - side };
    let y = if from_top <= from_bottom { 0 } else { height - side };
    Some(Region { min: Point::new(x, y), max: Point::new(x + side - 1, y + side - 1) })
}
