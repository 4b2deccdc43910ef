//! Where each node stands in the tree view, on a grid of depth and lane. Knows no pixels.
//!
//! A node's first child stays in its lane. Each other variation takes the nearest lane that is
//! free along its whole length, so a game with many short variations stays compact.

mod cache;

use std::ops::Range;

pub use cache::LayoutCache;

use crate::app::editor::Folds;
use crate::record::tree::{NodeId, Tree, Walk};

/// The steps of depth that the label after a leaf, and after a folded branch, needs.
const LEAF_LABEL_DEPTH: usize = 1;
const FOLD_LABEL_DEPTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub node: NodeId,
    pub lane: u32,
    pub parent_lane: u32,
}

#[derive(Debug, Default)]
pub struct TreeLayout {
    /// Sorted by depth, then by lane.
    cells: Vec<Seat>,
    depth_starts: Vec<u32>,
    pub lanes: u32,
}

struct Placed {
    cell: Seat,
    depth: u32,
}

impl TreeLayout {
    /// `keep_going` is told how many nodes are placed, and ends the work by returning false.
    pub fn of(
        tree: &Tree,
        folds: &Folds,
        root: NodeId,
        keep_going: impl Fn(usize) -> bool,
    ) -> Option<TreeLayout> {
        let shown_child = |node| tree.first_child(node).filter(|_| !folds.is_folded(node));
        let mut first_free_lane: Vec<u32> = Vec::new();
        let mut placed: Vec<Placed> = Vec::new();
        // The lanes of the nodes from the root to the last one placed.
        let mut path: Vec<Seat> = Vec::new();
        let mut walk = Walk::new(root);
        while let Some(node) = walk.next_entered(tree) {
            while path.last().is_some_and(|above| Some(above.node) != tree.parent(node)) {
                path.pop();
            }
            let depth = path.len();
            let parent_lane = path.last().map_or(0, |parent| parent.lane);
            let mut lane = parent_lane;
            if node == root || tree.previous_sibling(node).is_some() {
                let mut end = depth + 1;
                let mut last = node;
                while let Some(child) = shown_child(last) {
                    (end, last) = (end + 1, child);
                    if end.is_multiple_of(1024) && !keep_going(placed.len() + end - depth) {
                        return None;
                    }
                }
                end += match last {
                    // Without a label, those of a row of mistakes share one lane.
                    _ if folds.is_stub(node) => 0,
                    _ if tree.is_leaf(last) => LEAF_LABEL_DEPTH,
                    _ => FOLD_LABEL_DEPTH,
                };
                first_free_lane.resize(first_free_lane.len().max(end), 0);
                lane = first_free_lane[depth..end].iter().copied().max().unwrap_or(0);
                first_free_lane[depth..end].fill(lane + 1);
            }
            let cell = Seat { node, lane, parent_lane };
            path.push(cell);
            placed.push(Placed { cell, depth: depth as u32 });
            if placed.len().is_multiple_of(1024) && !keep_going(placed.len()) {
                return None;
            }
            if folds.is_folded(node) {
                walk.skip_subtree();
            }
        }
        Some(TreeLayout::by_depth(&placed, first_free_lane.iter().copied().max().unwrap_or(0)))
    }

    /// A counting sort. Nodes of one depth were placed in order of lane.
    fn by_depth(placed: &[Placed], lanes: u32) -> TreeLayout {
        let depths = placed.iter().map(|placed| placed.depth as usize + 1).max().unwrap_or(0);
        let mut depth_starts = vec![0_u32; depths + 1];
        placed.iter().for_each(|placed| depth_starts[placed.depth as usize + 1] += 1);
        (0..depths).for_each(|depth| depth_starts[depth + 1] += depth_starts[depth]);
        let mut next_slots = depth_starts.clone();
        let mut cells: Vec<Seat> = placed.iter().map(|placed| placed.cell).collect();
        for Placed { cell, depth } in placed {
            cells[next_slots[*depth as usize] as usize] = *cell;
            next_slots[*depth as usize] += 1;
        }
        TreeLayout { cells, depth_starts, lanes }
    }

    pub fn depths(&self) -> usize {
        self.depth_starts.len().saturating_sub(1)
    }

    fn at_depth(&self, depth: usize) -> &[Seat] {
        match self.depth_starts.get(depth..depth + 2) {
            Some(&[start, end]) => &self.cells[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The cells that lie in these lanes, or whose line from their parent crosses them.
    pub fn touching(&self, depth: usize, lanes: Range<u32>) -> &[Seat] {
        let cells = self.at_depth(depth);
        let cells = &cells[cells.partition_point(|cell| cell.lane < lanes.start)..];
        &cells[..cells.partition_point(|cell| cell.parent_lane < lanes.end)]
    }

    pub fn node_at(&self, depth: usize, lane: u32) -> Option<NodeId> {
        let cells = self.at_depth(depth);
        cells.binary_search_by_key(&lane, |cell| cell.lane).ok().map(|index| cells[index].node)
    }

    /// Whether a line that ran down its parent's depth would pass through a node, as it can only
    /// where there are stubs.
    pub fn is_in_the_way(&self, depth: usize, cell: &Seat) -> bool {
        let beside = self.at_depth(depth - 1);
        let next = beside.get(beside.partition_point(|other| other.lane <= cell.parent_lane));
        next.is_some_and(|other| other.lane <= cell.lane)
    }

    pub fn lane_of(&self, node: NodeId, depth: usize) -> Option<u32> {
        self.at_depth(depth).iter().find(|cell| cell.node == node).map(|cell| cell.lane)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::editor::Editor;
    use crate::go::{Color, Move, Point};
    use crate::testing::{for_seeds, random_game, read};

    fn laid_out(tree: &Tree) -> TreeLayout {
        TreeLayout::of(tree, &Folds::default(), tree.games().next().unwrap(), |_| true).unwrap()
    }

    #[test]
    fn short_variations_of_a_long_game_share_a_lane() {
        let tree = read("(;(;;;;(;;;)(;))(;))").tree;
        let layout = laid_out(&tree);
        assert_eq!((layout.lanes, layout.depths()), (2, 8));
        assert!(layout.node_at(1, 1).is_some() && layout.node_at(5, 1).is_some());
    }

    #[test]
    fn the_lines_of_a_review_lie_beside_the_game_however_many_there_are() {
        let line = "(;B[aa]YM[line];W[bb]YM[line];B[cc]YM[line])";
        let sgf = (0..30).fold(";B[]".to_owned(), |game, _| format!(";B[]({game}){line}"));
        let mut editor = Editor::new(read(&format!("({sgf})")));
        let lanes = |editor: &Editor| {
            TreeLayout::of(editor.tree(), editor.folds(), editor.root(), |_| true).unwrap().lanes
        };
        assert_eq!(lanes(&editor), 2);
        let head = editor.tree().last_child(editor.root()).unwrap();
        editor.go_to(head);
        assert!(!editor.folds().is_folded(head) && lanes(&editor) == 3);
        let fork = editor.tree().main_line(editor.root()).nth(20).unwrap();
        editor.go_to(fork);
        editor.play(Move::at(Color::White, Point::new(9, 9))).unwrap();
        assert_eq!(lanes(&editor), 3, "a try pushes no earlier line away");
        editor.undo().unwrap();
        editor.go_to(editor.root());
        assert_eq!(lanes(&editor), 2);

        let commentary =
            format!("({})", sgf.replace("YM[line]", "").replacen("B[]", "PB[Fern]", 1));
        let mut editor = Editor::new(read(&commentary));
        assert_eq!(lanes(&editor), 31);
        editor.fold_commentary();
        assert_eq!(lanes(&editor), 2);
    }

    #[test]
    fn every_node_has_its_own_cell_and_no_line_runs_through_one() {
        for_seeds(|rng| {
            let tree = read(&random_game(rng)).tree;
            let layout = laid_out(&tree);
            for node in tree.subtree(tree.games().next().unwrap()).skip(1) {
                let depth = tree.ancestry(node).count() - 1;
                let lane = layout.lane_of(node, depth).unwrap();
                assert_eq!(layout.node_at(depth, lane), Some(node));
                let parent_lane = layout.lane_of(tree.parent(node).unwrap(), depth - 1).unwrap();
                assert_eq!(lane == parent_lane, tree.previous_sibling(node).is_none());
                assert!(!layout.is_in_the_way(depth, &Seat { node, lane, parent_lane }));
                for crossed in parent_lane + 1..lane {
                    assert_eq!(layout.node_at(depth - 1, crossed), None);
                    let touching = layout.touching(depth, crossed..crossed + 1);
                    assert!(touching.iter().any(|cell| cell.node == node));
                }
            }
        });
    }
}
