//! The built-in engine. It plays the book's move, then the solver's, and then the network's or,
//! without a network, one by simple rules.

mod book;
mod counting;
mod engine;
mod heuristics;
mod play;
mod resigning;
mod searcher;
mod shared_book;
mod status;

use std::time::Duration;

pub use book::Book;
pub use counting::{judge_dead_stones, settle};
pub use engine::BuiltinEngine;
pub use play::PlayStyle;
pub use searcher::{Budget, Listener, Searcher, VISITS_FOR_A_MOVE, outside};
pub use shared_book::SharedBook;
pub use status::{Status, dead_stones, judge_chains};

use super::{EnginePosition, Scope};
use crate::go::{Board, Color, Move, Point, Region, Vertex};
use crate::solver::{BentFour, Situation, Solver, TimeBudget};
use crate::study::analysis::MoveSource;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub vertex: Vertex,
    pub source: MoveSource,
}

pub struct MoveRequest<'a> {
    pub board: &'a Board,
    pub color: Color,
    /// The boards before this one, none of which a move may bring back.
    pub earlier: &'a [Board],
    /// Empty for no such limit.
    pub only: &'a [Vertex],
    pub time: Duration,
    pub progress: &'a Progress,
}

impl MoveRequest<'_> {
    fn allows(&self, point: Point) -> bool {
        let mut next = self.board.clone();
        (self.only.is_empty() || self.only.contains(&Vertex::At(point)))
            && next.execute(Move::at(self.color, point)).is_none()
            // Some rules allow suicide, but it is never this engine's best move.
            && next.stone(point).is_some()
            && !self.earlier.iter().any(|board| board.has_same_stones(&next))
    }

    fn last_stone(&self) -> Option<Point> {
        let before = self.earlier.last()?;
        let is_new = |&point: &Point| {
            before.stone(point).is_none() && self.board.stone(point) == Some(self.color.opponent())
        };
        self.board.size().region().points().find(is_new)
    }
}

/// How long the solver thinks about a move, of the time that a clock allows for it. The other half
/// is for the simple rules and for passing the move on.
pub fn thinking_time(allowed: Option<Duration>) -> Duration {
    allowed.map_or(Duration::from_secs(1), |time| (time / 2).min(Duration::from_secs(5)))
}

/// The solver is asked only if it is given time.
fn by_book_or_solver(
    book: &Book,
    board: &Board,
    color: Color,
    allows: &dyn Fn(Point) -> bool,
    solver_time: Option<Duration>,
    progress: &Progress,
) -> Option<Suggestion> {
    if let Some(point) = book.best_move(board, color, allows) {
        return Some(Suggestion { vertex: Vertex::At(point), source: MoveSource::Book });
    }
    let time = solver_time?;
    // Under area rules too, a group with bent four in the corner nearly always dies.
    let situation = Situation { board: board.clone(), turn: color, bent_four: BentFour::Dead };
    let point =
        Solver::for_time(time).urgent_move(&situation, allows, &TimeBudget::new(time, progress))?;
    Some(Suggestion { vertex: Vertex::At(point), source: MoveSource::Solver })
}

pub fn suggest(book: &Book, request: &MoveRequest) -> Suggestion {
    let &MoveRequest { board, color, time, progress, .. } = request;
    let allows = |point: Point| request.allows(point);
    by_book_or_solver(book, board, color, &allows, Some(time), progress).unwrap_or_else(|| {
        let point = heuristics::choose(board, color, request.last_stone(), allows);
        Suggestion { vertex: point.into(), source: MoveSource::Rules }
    })
}

/// Whether there are stones of both colours, and they leave half of the board empty, as a problem's
/// do.
pub(super) fn leaves_half_empty(board: &Board) -> bool {
    let used = Region::around(board.occupied_points());
    board.has_both_colors() && used.is_some_and(|used| 2 * used.area() <= board.size().area())
}

/// The book's move, or in a problem the solver's. There the network would take an empty corner
/// rather than kill a small group. `allowed` is the time that a clock allows for the whole move.
pub fn move_before_network(
    book: &Book,
    position: &EnginePosition,
    scope: &Scope,
    allowed: Option<Duration>,
    progress: &Progress,
) -> Option<Suggestion> {
    let allows =
        |point| scope.admits(Vertex::At(point)) && position.check(Vertex::At(point)).is_ok();
    let board = position.board();
    let solver_time = (leaves_half_empty(&position.start) && board.all_have_liberties())
        .then(|| thinking_time(allowed.map(|time| time / 2)));
    by_book_or_solver(book, board, position.turn, &allows, solver_time, progress)
}

#[cfg(test)]
mod network_tests;
#[cfg(test)]
mod tests;
