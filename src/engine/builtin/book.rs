//! A rated tree as an opening book.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::go::{Board, BoardSize, Color, Move, Point, Region, Symmetry};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, PositionKey, node_move, replay};
use crate::study::analysis::StoredAnalysis;
use crate::study::rating::{Evaluation, Rating, is_engine_rating};
use crate::task::{Cancelled, Progress};

/// A corner matches if it agrees this many lines beyond the book's stones and its move.
const MARGIN: u8 = 2;
const LEAST_CORNER: u8 = 7;
/// A position counts as a corner position only if it leaves at least this many lines free in each
/// direction.
const LEAST_FREE_LINES: u8 = 5;

/// The part of a board that a position is about: all of it, or one corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BookView {
    size: BoardSize,
    region: Region,
}

#[derive(Clone, Copy)]
struct BookMove {
    point: Option<Point>,
    /// The move's minimax value, positive when good for the mover.
    value: f64,
}

#[derive(Default)]
pub struct Book {
    views: HashMap<BookView, HashMap<PositionKey, BookMove>>,
}

/// A book move that fits the board. The fields are in order of priority, and the greatest match is
/// played.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BookFit {
    is_whole_board: bool,
    stones: usize,
    has_own_colors: bool,
    is_unturned: bool,
    point: Option<Point>,
}

fn pattern(stones: impl Iterator<Item = Move>, mover: Color) -> PositionKey {
    PositionKey::of_stones(stones).with_state(mover, 0)
}

/// The corner that holds `used` with a margin, if it leaves room for a game elsewhere.
fn corner(used: Region, size: BoardSize) -> Option<Region> {
    let span = |min: u8, max: u8, side: u8| {
        let is_near_start = max < side - min;
        let length = (if is_near_start { max + 1 } else { side - min } + MARGIN).max(LEAST_CORNER);
        let free = side.checked_sub(length).filter(|&free| free >= LEAST_FREE_LINES)?;
        Some(if is_near_start { [0, length - 1] } else { [free, side - 1] })
    };
    let [left, right] = span(used.min.x, used.max.x, size.width())?;
    let [top, bottom] = span(used.min.y, used.max.y, size.height())?;
    Some(Region { min: Point::new(left, top), max: Point::new(right, bottom) })
}

/// The moves of a reviewed game that are best only for want of another. The review has rated the
/// end of their line, but nobody has recommended them.
fn merely_played(tree: &Tree, root: NodeId, evaluation: &Evaluation) -> HashSet<NodeId> {
    let is_best = |&node: &NodeId| {
        tree.parent(node).is_some_and(|parent| evaluation.best_child(tree, parent) == Some(node))
    };
    (tree.subtree(root))
        .filter(|&node| tree.is_leaf(node) && is_engine_rating(tree.properties(node)))
        .flat_map(|leaf| tree.ancestry(leaf).take_while(is_best))
        .filter(|&node| !StoredAnalysis::at(tree, node).is_empty())
        .collect()
}

impl Book {
    pub fn of(tree: &Tree) -> Book {
        let mut book = Book::default();
        let Ok(evaluation) = Evaluation::with_transpositions(tree, &Progress::default()) else {
            return book;
        };
        for root in tree.games() {
            let merely_played = merely_played(tree, root, &evaluation);
            let visit = |node, position: &Position| -> Result<(), Cancelled> {
                let best = evaluation.best_child(tree, node);
                if best.is_some_and(|best| merely_played.contains(&best)) {
                    return Ok(());
                }
                let size = position.board.size();
                let mut stones = None;
                // The best child comes first, so that it wins a tie here as it does in the tree.
                for child in best.into_iter().chain(tree.children(node)) {
                    let played = node_move(tree.properties(child), size).filter(|played| {
                        played.vertex.point().is_none_or(|point| size.contains(point))
                    });
                    if let Some((played, value)) = played.zip(evaluation[child].provisional()) {
                        book.add(
                            stones.get_or_insert_with(|| Vec::from_iter(position.board.stones())),
                            size,
                            played,
                            value,
                        );
                    }
                }
                Ok(())
            };
            replay(tree, root, visit).ok();
        }
        book
    }

    pub fn is_empty(&self) -> bool {
        self.views.is_empty()
    }

    fn add(&mut self, stones: &[Move], size: BoardSize, played: Move, rating: Rating) {
        let value = rating.for_black() * played.color.sign();
        let book_move = BookMove { point: played.vertex.point(), value };
        let used = stones.iter().chain([&played]).filter_map(|stone| stone.vertex.point());
        let used = Region::around(used);
        let pattern = pattern(stones.iter().copied(), played.color);
        for region in used.and_then(|used| corner(used, size)).into_iter().chain([size.region()]) {
            let view = BookView { size, region };
            let known = self.views.entry(view).or_default().entry(pattern).or_insert(book_move);
            if book_move.value > known.value {
                *known = book_move;
            }
        }
    }

    /// A pass in the book means playing elsewhere, so it gives no move.
    pub fn best_move(
        &self,
        board: &Board,
        mover: Color,
        is_allowed: impl Fn(Point) -> bool,
    ) -> Option<Point> {
        let size = board.size();
        let stones = Vec::from_iter(board.stones());
        let mut matches = Vec::new();
        for (view, patterns) in self.views.iter().filter(|known| known.0.size == size) {
            for symmetry in Symmetry::all(size) {
                let turned = |stone: &Move| {
                    Some(symmetry.apply(stone.vertex.point()?, size))
                        .filter(|&point| view.region.contains(point))
                };
                // A joseki is the same for either colour.
                for has_own_colors in [true, false] {
                    let recolor =
                        |color: Color| if has_own_colors { color } else { color.opponent() };
                    let seen = || {
                        stones.iter().filter_map(|stone| {
                            Some(Move::at(recolor(stone.color), turned(stone)?))
                        })
                    };
                    matches.extend(patterns.get(&pattern(seen(), recolor(mover))).map(
                        |book_move| BookFit {
                            is_whole_board: view.region == size.region(),
                            has_own_colors,
                            stones: seen().count(),
                            is_unturned: symmetry == Symmetry::default(),
                            point:
                                book_move.point.map(|point| symmetry.inverse().apply(point, size)),
                        },
                    ));
                }
            }
        }
        matches.retain(|found| found.point.map_or(found.is_whole_board, &is_allowed));
        matches.into_iter().max()?.point
    }
}
