//! The part of the board that is worth showing.

use std::ops::RangeInclusive;

use crate::go::{BoardSize, Point, Region};

/// Lines shown beyond the outermost stone.
const MARGIN: u8 = 2;

/// An edge is shown if no more lines than this part it from the stones, since it shapes the fight.
const NEAR_EDGE: u8 = 4;

/// A square against the nearest edges that holds `used`, if one is much smaller than the board.
pub fn corner_around(used: Region, size: BoardSize, min_side: u8) -> Option<Region> {
    let (width, height) = (size.width(), size.height());
    let from_left = used.max.x + 1;
    let from_right = width - used.min.x;
    let from_top = used.max.y + 1;
    let from_bottom = height - used.min.y;
    let side = (from_left.min(from_right).max(from_top.min(from_bottom)) + MARGIN).max(min_side);
    if side + 4 > width.min(height) {
        return None;
    }
    let x = if from_left <= from_right { 0 } else { width - side };
    let y = if from_top <= from_bottom { 0 } else { height - side };
    Some(Region { min: Point::new(x, y), max: Point::new(x + side - 1, y + side - 1) })
}

/// A rectangle around `used` that reaches every edge near it. A fight in the centre keeps the whole
/// board, as nothing else would show where it lies.
pub fn crop_around(used: Region, size: BoardSize, min_side: u8) -> Region {
    // A large position can spare less room.
    let margin = if used.width().max(used.height()) < 9 { MARGIN } else { 1 };
    let lines = |first: u8, last: u8, count: u8| -> RangeInclusive<u8> {
        let edge = count - 1;
        let mut low = if first <= NEAR_EDGE { 0 } else { first - margin };
        let mut high = if edge - last <= NEAR_EDGE { edge } else { last + margin };
        while high - low + 1 < min_side.min(count) {
            (low, high) = (low.saturating_sub(1), (high + 1).min(edge));
        }
        low..=high
    };
    let columns = lines(used.min.x, used.max.x, size.width());
    let rows = lines(used.min.y, used.max.y, size.height());
    let min = Point::new(*columns.start(), *rows.start());
    let crop = Region { min, max: Point::new(*columns.end(), *rows.end()) };
    let has_edge = size.line(crop.min).min(size.line(crop.max)) == 1;
    if has_edge { crop } else { size.region() }
}

/// A part along one side that holds `used`, if it is much smaller than the board.
pub fn side_around(used: Region, size: BoardSize, min_side: u8) -> Option<Region> {
    let crop = crop_around(used, size, min_side);
    let is_narrow = crop.width() + 2 <= size.width() && crop.height() + 2 <= size.height();
    is_narrow.then_some(crop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_keeps_the_edges_near_the_stones() {
        let region = |text: &str| {
            Region::around(text.split(':').map(|it| Point::from_sgf(it).unwrap())).unwrap()
        };
        for (used, crop) in
            [("bb:fc", "aa:hf"), ("hq:lr", "fn:ns"), ("qh:rm", "nf:so"), ("ii:kk", "aa:ss")]
        {
            assert_eq!(crop_around(region(used), BoardSize::STANDARD, 6), region(crop), "{used}");
        }
        assert_eq!(side_around(region("cq:qr"), BoardSize::STANDARD, 6), None);
    }
}
