//! A repertoire's positions by their stones, so that a game finds them in any order of moves.
//!
//! Corners are compared in the upper left. A position is filed once for each way to turn it there.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::go::{BoardSize, Color, Corner, Move, Region, Symmetry, Vertex};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position, PositionKey, Setup, node_move, problem_start, replay};
use crate::study::joseki::{corner_of_tree, joseki_region};
use crate::study::rating::{Evaluation, adds_stones};
use crate::task::{Cancelled, Progress};

/// How far the longest extensions reach beyond a joseki's usual region.
const EXTRA_LINES: u8 = 2;

/// The part of a board that a tree is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TreeArea {
    pub size: BoardSize,
    /// Otherwise it is the whole board.
    pub is_corner: bool,
}

impl TreeArea {
    pub fn region(self) -> Region {
        let lines = joseki_region(Corner::UpperLeft, self.size).width() + EXTRA_LINES;
        if self.is_corner { Corner::UpperLeft.square(lines, self.size) } else { self.size.region() }
    }
}

/// A node, and the symmetry that turns its position into the one that it is filed under.
#[derive(Clone, Copy)]
pub struct Filing {
    pub node: NodeId,
    pub symmetry: Symmetry,
}

/// A move of the tree, turned as its position is filed. One outside the area counts as a pass.
#[derive(Clone, Copy)]
pub struct KnownMove {
    pub from: Filing,
    pub node: NodeId,
    pub played: Move,
}

pub struct Repertoire<'a> {
    pub tree: &'a Tree,
    pub evaluation: &'a Evaluation,
    entries: FxHashMap<(TreeArea, PositionKey), Vec<Filing>>,
    /// For each area that has a tree, the stones of its fullest position.
    most_stones: FxHashMap<TreeArea, usize>,
}

/// A subtree that keeps to one corner, or else a whole tree.
struct Part {
    top: NodeId,
    corner: Option<Corner>,
}

/// A dictionary may have its first moves in different corners.
fn parts(tree: &Tree, root: NodeId) -> Vec<Part> {
    let in_corner = |top| Some(Part { top, corner: Some(corner_of_tree(tree, top)?) });
    let branches: Option<Vec<Part>> =
        tree.children(problem_start(tree, root)).map(in_corner).collect();
    let is_scattered = |parts: &Vec<Part>| {
        parts.iter().any(|part| part.corner != parts[0].corner && !tree.is_leaf(part.top))
    };
    branches
        .filter(is_scattered)
        .unwrap_or_else(|| vec![Part { top: root, corner: corner_of_tree(tree, root) }])
}

impl<'a> Repertoire<'a> {
    pub fn of(
        tree: &'a Tree,
        evaluation: &'a Evaluation,
        roots: &[NodeId],
        progress: &Progress,
    ) -> Result<Repertoire<'a>, Cancelled> {
        let mut book = Repertoire {
            tree,
            evaluation,
            entries: FxHashMap::default(),
            most_stones: FxHashMap::default(),
        };
        for Part { top, corner } in roots.iter().flat_map(|&root| parts(tree, root)) {
            let size = GameInfo::of(tree, top).size;
            let area = TreeArea { size, is_corner: corner.is_some() };
            let symmetries: Vec<Symmetry> = match corner {
                Some(corner) => Symmetry::between(corner, Corner::UpperLeft, size).collect(),
                None => Symmetry::all(size).collect(),
            };
            if let Some(start) = tree.parent(top) {
                book.file(area, start, &Position::at(tree, start), &symmetries);
            }
            let mut left_out = FxHashSet::default();
            replay(tree, top, |node, position| {
                // The values below added stones, such as a ladder breaker, do not hold without them.
                let is_below = tree.parent(node).is_some_and(|parent| left_out.contains(&parent));
                if is_below || evaluation.is_left_out(tree, node) || adds_stones(tree, node) {
                    left_out.insert(node);
                } else {
                    book.file(area, node, position, &symmetries);
                }
                progress.check()
            })?;
        }
        Ok(book)
    }

    fn file(&mut self, area: TreeArea, node: NodeId, position: &Position, symmetries: &[Symmetry]) {
        let stones = Vec::from_iter(position.board.stones());
        let region = area.region();
        for &symmetry in symmetries {
            let turned = stones.iter().map(|&stone| symmetry.apply_to_move(stone, area.size));
            let inside = Vec::from_iter(
                turned.filter(|it| it.vertex.point().is_some_and(|it| region.contains(it))),
            );
            let most = self.most_stones.entry(area).or_default();
            *most = inside.len().max(*most);
            let key = (area, PositionKey::of_stones(inside));
            self.entries.entry(key).or_default().push(Filing { node, symmetry });
        }
    }

    /// `None` if no tree is about this area.
    pub fn most_stones(&self, area: TreeArea) -> Option<usize> {
        self.most_stones.get(&area).copied()
    }

    pub fn entries(&self, area: TreeArea, stones: PositionKey) -> &[Filing] {
        self.entries.get(&(area, stones)).map_or(&[], Vec::as_slice)
    }

    /// One that has these stones with the opponent of `mover` to play.
    pub fn node_after(&self, area: TreeArea, stones: PositionKey, mover: Color) -> Option<NodeId> {
        let mut nodes = self.entries(area, stones).iter().map(|entry| entry.node);
        nodes.find(|&node| self.evaluation[node].turn != mover)
    }

    /// Those of one colour, from all the nodes that have this position.
    pub fn moves(&self, area: TreeArea, entries: &[Filing], color: Color) -> Vec<KnownMove> {
        let (Repertoire { tree, evaluation, .. }, region) = (self, area.region());
        let moves_from = |&from: &Filing| {
            evaluation.options(tree, from.node).filter_map(move |node| {
                let properties = Some(tree.properties(node)).filter(|&it| !Setup::is_in(it))?;
                let played =
                    from.symmetry.apply_to_move(node_move(properties, area.size)?, area.size);
                let vertex = Vertex::from(played.vertex.point().filter(|&it| region.contains(it)));
                let known = KnownMove { from, node, played: Move { color, vertex } };
                (played.color == color).then_some(known)
            })
        };
        entries.iter().flat_map(moves_from).collect()
    }
}
