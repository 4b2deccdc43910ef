//! Which corner a tree or a position is about.

use crate::go::{BoardSize, Corner, Point, Region};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position, node_move, problem_start};

/// A joseki's extensions reach the middle of the side.
const JOSEKI_LINES: u8 = 10;
/// A three-space pincer or extension is this many lines from the nearest stone.
pub const LONGEST_REACH: u8 = 4;
/// A stone within this many lines of two edges occupies their corner.
const CORNER_LINES: u8 = 6;
/// On a smaller board the corners cannot be told apart.
const LEAST_SIDE: u8 = 13;
const MOST_FIRST_STONES: usize = 6;
const NODES_EXAMINED: usize = 500;
/// The rest may be ladder breakers, long extensions and moves that stand for tenuki.
const LEAST_SHARE_IN_CORNER: f64 = 0.8;

fn has_corners(size: BoardSize) -> bool {
    size.width().min(size.height()) >= LEAST_SIDE
}

/// Where the moves of a joseki in this corner are played.
pub fn joseki_region(corner: Corner, size: BoardSize) -> Region {
    let side = size.width().min(size.height());
    if has_corners(size) { corner.square(JOSEKI_LINES.min(side - 5), size) } else { size.region() }
}

/// The corners that have any of these stones.
pub fn occupied_corners(stones: &[Point], size: BoardSize) -> impl Iterator<Item = Corner> {
    Corner::ALL.into_iter().filter(move |corner| {
        stones.iter().any(|&stone| corner.square(CORNER_LINES, size).contains(stone))
    })
}

/// The corner that the stones belong to, if they leave the other three empty.
pub fn corner_of_stones(stones: &[Point], size: BoardSize) -> Option<Corner> {
    let own = Corner::nearest(stones, size).unwrap_or_default();
    occupied_corners(stones, size).all(|corner| corner == own).then_some(own)
}

fn played_points(tree: &Tree, nodes: impl Iterator<Item = NodeId>, size: BoardSize) -> Vec<Point> {
    nodes.filter_map(|node| node_move(tree.properties(node), size)?.vertex.point()).collect()
}

/// The corner of a corner tree, which is one whose moves keep to a corner.
pub fn corner_of_tree(tree: &Tree, root: NodeId) -> Option<Corner> {
    let size = Some(GameInfo::of(tree, root).size).filter(|&size| has_corners(size))?;
    let mut points = played_points(tree, tree.subtree(root).take(NODES_EXAMINED), size);
    // A move or two say little beside the stones that are set up.
    if points.len() <= 2 {
        points.extend(Position::at(tree, problem_start(tree, root)).board.occupied_points());
    }
    let corner = Corner::nearest(&points, size)?;
    let region = joseki_region(corner, size);
    let inside = points.iter().filter(|&&point| region.contains(point)).count();
    (inside as f64 >= LEAST_SHARE_IN_CORNER * points.len() as f64).then_some(corner)
}

/// Whether this is a corner tree that starts with too few stones there to be a problem.
pub fn starts_as_joseki(tree: &Tree, root: NodeId) -> bool {
    corner_of_tree(tree, root).is_some_and(|corner| {
        let board = Position::at(tree, problem_start(tree, root)).board;
        let region = joseki_region(corner, board.size());
        board.occupied_points().filter(|&it| region.contains(it)).count() <= MOST_FIRST_STONES
    })
}

/// Where a joseki goes on from `node`: in the corner of its stones, or on a fuller board in that
/// of its tree, or else where the last moves were played.
pub fn corner_at(tree: &Tree, node: NodeId) -> Corner {
    let board = Position::at(tree, node).board;
    let size = board.size();
    let stones = Vec::from_iter(board.occupied_points());
    (corner_of_stones(&stones, size).filter(|_| !stones.is_empty()))
        .or_else(|| corner_of_tree(tree, tree.root_of(node)))
        .or_else(|| Corner::nearest(&played_points(tree, tree.ancestry(node).take(1), size), size))
        .or_else(|| Corner::nearest(&played_points(tree, tree.children(node), size), size))
        .unwrap_or_default()
}

pub fn region_at(tree: &Tree, node: NodeId) -> Region {
    joseki_region(corner_at(tree, node), GameInfo::of(tree, node).size)
}
