//! The part of the board that a game keeps to.

use super::Editor;
use crate::go::{BoardSize, Point, Region};
use crate::record::used_region;

/// Lines shown beyond the outermost stone, so that there is room to play on.
const MARGIN: u8 = 2;
const MIN_SIDE: u8 = 9;
/// A tree that has kept to a corner for this many nodes is taken to stay there; the view widens
/// wherever it does not.
const NODES_EXAMINED: usize = 20_000;

impl Editor {
    /// A square against the nearest edges that holds the whole game, if one is much smaller than
    /// the board.
    pub fn corner(&self) -> Option<Region> {
        let (tree, size) = (self.tree(), self.size());
        let used = (tree.subtree(self.root()).take(NODES_EXAMINED))
            .filter_map(|node| used_region(tree.properties(node), size))
            .reduce(Region::union)?;
        corner_around(used, size)
    }

    /// The same for this position and the next moves alone.
    pub fn corner_of_position(&self) -> Option<Region> {
        corner_around(self.used_here()?, self.size())
    }

    /// What must be in view: the stones, this node's markup, and the next moves.
    pub fn used_here(&self) -> Option<Region> {
        let (tree, size, board) = (self.tree(), self.size(), &self.position().board);
        let stones = size.region().points().filter(|&point| board.stone(point).is_some());
        let nodes = tree.children(self.cursor()).chain([self.cursor()]);
        (nodes.filter_map(|node| used_region(tree.properties(node), size)))
            .chain(Region::around(stones))
            .reduce(Region::union)
    }
}

fn corner_around(used: Region, size: BoardSize) -> Option<Region> {
    let (width, height) = (size.width(), size.height());
    let (from_left, from_right) = (used.max.x + 1, width - used.min.x);
    let (from_top, from_bottom) = (used.max.y + 1, height - used.min.y);
    let side = (from_left.min(from_right).max(from_top.min(from_bottom)) + MARGIN).max(MIN_SIDE);
    if side + 4 > width.min(height) {
        return None;
    }
    let x = if from_left <= from_right { 0 } else { width - side };
    let y = if from_top <= from_bottom { 0 } else { height - side };
    Some(Region { min: Point::new(x, y), max: Point::new(x + side - 1, y + side - 1) })
}
