//! Putting a joseki into a corner of a whole-board position, such as the user's opening.

use std::convert::Infallible;

use super::corner_at;
use crate::go::{Board, BoardSize, Color, Corner, Point, Symmetry};
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::record::{Position, replay, root_for_position};
use crate::study::reshape::{Transform, transform, turn};

/// The position's stones within this many lines of the corner make way for the joseki's.
const CLEARED_LINES: u8 = 6;
/// The limit of the nodes before a joseki's first fork.
const LONGEST_OPENING: usize = 50;

/// How a joseki is turned to fit a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub symmetry: Symmetry,
    pub swaps_colors: bool,
}

/// A copy of a subtree, turned as a placement says.
pub struct PlacedJoseki {
    pub tree: Tree,
    pub root: NodeId,
    pub corner: Corner,
}

impl Placement {
    /// The one that changes nothing comes first, and those that swap the colours last.
    pub fn all(size: BoardSize) -> impl Iterator<Item = Placement> {
        [false, true].into_iter().flat_map(move |swaps_colors| {
            Symmetry::all(size).map(move |symmetry| Placement { symmetry, swaps_colors })
        })
    }

    pub fn color(self, color: Color) -> Color {
        if self.swaps_colors { color.opponent() } else { color }
    }

    /// This one first, and `next` after it.
    pub fn then(self, next: Placement) -> Placement {
        let symmetry = self.symmetry.then(next.symmetry);
        Placement { symmetry, swaps_colors: self.swaps_colors != next.swaps_colors }
    }

    /// The stones that all lines below `top` begin with.
    pub fn first_stones(tree: &Tree, top: NodeId) -> Board {
        let is_last = |&node: &NodeId| tree.is_fork(node) || tree.is_leaf(node);
        Position::at(tree, tree.main_line(top).take(LONGEST_OPENING).find(is_last).unwrap_or(top))
            .board
    }

    /// The one that agrees best with the stones which `opening` has in a corner, since an opening
    /// often has a joseki's first stones. The boards must be of one size.
    pub fn fitting(tree: &Tree, top: NodeId, opening: &Board) -> Placement {
        let joseki = &Placement::first_stones(tree, top);
        let corner = corner_at(tree, top);
        let size = opening.size();
        let misfit = |placement: &Placement| {
            let (turned, cleared) = (placement.turn(joseki), placement.cleared(corner, size));
            let stones = opening.occupied_points().filter(|&point| cleared.contains(&point));
            let cost = |point| if turned.stone(point) == opening.stone(point) { -1 } else { 2 };
            stones.map(cost).sum::<i32>()
        };
        Placement::all(size).min_by_key(misfit).unwrap_or_default()
    }

    /// Where it takes a joseki from `corner`.
    pub fn corner(self, corner: Corner, size: BoardSize) -> Corner {
        let tip = self.symmetry.apply(corner.point(Point::new(0, 0), size), size);
        Corner::nearest(&[tip], size).unwrap_or(corner)
    }

    fn cleared(self, corner: Corner, size: BoardSize) -> Vec<Point> {
        self.corner(corner, size).square(CLEARED_LINES, size).points().collect()
    }

    pub fn turn(self, joseki: &Board) -> Board {
        let mut turned = joseki.turned(self.symmetry);
        for point in
            Vec::from_iter(turned.occupied_points()).into_iter().filter(|_| self.swaps_colors)
        {
            turned.set_up(point, turned.stone(point).map(Color::opponent));
        }
        turned
    }

    /// The opening, with the stones of `joseki` in place of those that it has in that corner.
    pub fn combine(self, joseki: &Board, corner: Corner, opening: &Board) -> Board {
        let mut board = opening.clone();
        let turned = self.turn(joseki);
        self.cleared(corner, board.size()).into_iter().for_each(|point| board.set_up(point, None));
        turned.occupied_points().for_each(|point| board.set_up(point, turned.stone(point)));
        board
    }
}

impl PlacedJoseki {
    /// Still on an otherwise empty board.
    pub fn of(source: &Tree, top: NodeId, placement: Placement) -> PlacedJoseki {
        let size = Position::at(source, top).board.size();
        let corner = placement.corner(corner_at(source, top), size);
        let mut tree = source.excerpt(root_for_position(source, top), source.children(top));
        let root = tree.games().next().unwrap_or(NodeId::COLLECTION);
        turn(&mut tree, root, placement.symmetry);
        if placement.swaps_colors {
            tree.apply_all(transform(&tree, root, Transform::SwapColors).edits);
        }
        PlacedJoseki { tree, root, corner }
    }

    /// Sets up the stones of `opening` around it, and removes the branches that run into one of
    /// them. Returns how many those were.
    pub fn surround(&mut self, opening: &Board) -> usize {
        let PlacedJoseki { tree, root, corner } = self;
        let illegal_nodes = |tree: &Tree| {
            let mut found = std::collections::BTreeSet::new();
            let Ok(()) = replay::<Infallible>(tree, *root, |node, position| {
                found.extend(position.illegal.map(|_| node));
                Ok(())
            });
            found
        };
        let start = Position::at(tree, *root);
        let were_illegal = illegal_nodes(tree);
        let board = Placement::default().combine(&start.board, *corner, opening);
        let mut text = tree.properties(*root).with("HA", &["0"]);
        for color in Color::BOTH {
            let stones = board.occupied_points().filter(|&point| board.stone(point) == Some(color));
            let stones = Vec::from_iter(stones.map(Point::to_sgf));
            text = Properties::new(&text).with(&format!("A{}", color.letter()), &stones);
        }
        tree.apply(Edit::SetProperties { node: *root, text: text.into() });
        let mut removed = 0;
        for &node in illegal_nodes(tree).difference(&were_illegal) {
            // The whole variation goes, since its stump would pass for the end of a line.
            let fork_above = |&node: &NodeId| {
                tree.parent(node).is_some_and(|it| tree.is_fork(it) || it == *root)
            };
            let branch =
                tree.ancestry(node).find(fork_above).filter(|_| tree.root_of(node) == *root);
            if let Some((node, parent)) = branch.and_then(|node| Some((node, tree.parent(node)?))) {
                tree.apply(Edit::Detach { node, parent });
                removed += 1;
            }
        }
        removed
    }
}
