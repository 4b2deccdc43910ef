//! The part of the board that a game keeps to.

use super::Editor;
use crate::go::Region;
use crate::record::{Opening, corner_around, side_around, used_region};

const MIN_SIDE: u8 = 9;
/// The fewest lines of a side.
const MIN_DEPTH: u8 = 7;
/// A tree that has kept to a corner for this many nodes is taken to stay there; the view widens
/// wherever it does not.
const NODES_EXAMINED: usize = 20_000;

impl Editor {
    /// The corner that holds the whole game, or the side of a set-up position, if that is much
    /// smaller than the board.
    pub fn corner(&self) -> Option<Region> {
        let (tree, size) = (self.tree(), self.size());
        let entry = self.entry();
        let used = (tree.ancestry(entry).chain(tree.subtree(entry)).take(NODES_EXAMINED))
            .filter_map(|node| used_region(tree.properties(node), size))
            .reduce(Region::union)?;
        self.part_around(used)
    }

    /// The corner of this position and its next moves alone.
    pub fn corner_of_position(&self) -> Option<Region> {
        self.part_around(self.used_here()?)
    }

    pub fn part_around(&self, used: Region) -> Option<Region> {
        let sets_up = Opening::of(self.tree(), self.entry()).sets_up;
        let side =
            side_around(used, self.size(), MIN_DEPTH).filter(|_| sets_up.black && sets_up.white);
        let Some(corner) = corner_around(used, self.size(), MIN_SIDE) else { return side };
        // The square of a corner also holds many a side problem, but far off its middle.
        let size = self.size().region();
        let is_off_corner = |side: &Region| {
            (side.min.x > 0 && side.max.x < size.max.x)
                || (side.min.y > 0 && side.max.y < size.max.y)
        };
        side.filter(is_off_corner).or(Some(corner))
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
