//! The search of one problem, in a region that grows for as long as a proof relies on its border.

use std::ops::RangeInclusive;

use super::fate_search::{FateBound, FateSearch};
use super::game::border::{Exits, Stretches};
use super::game::frame::Frame;
use super::game::local_board::{LocalBoard, changing_points};
use super::game::position::LocalPosition;
use super::game::state::{Play, Side, State};
use super::problem::{Fate, Points, Problem, Target, Unsolvable};
use super::search::SearchSlice;
use super::search::table::TableEntry;
use super::target::groups::ChainMap;
use crate::go::{Chain, Move, Point, Vertex};

/// The region grows by the points this near to a doubtful part of its border, or by fewer if those
/// do not fit.
const GROWTH: u8 = 2;
/// An attacking chain this near to the stones in question is part of the wall around them.
const WALL_DISTANCE: u8 = 2;
/// An unfinished wider search is believed over the narrower proof if it has done as much work, and
/// its estimate of the attacker's success is this far from the proof's.
const SHIFT_TO_OVERRULE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub fate: Fate,
    /// If not, the fate and the move are guesses.
    pub is_proven: bool,
    /// `None` if no move does better than a pass.
    pub best: Option<Point>,
}

#[derive(Clone)]
pub struct Reading {
    /// With its region as it has grown so far.
    pub problem: Problem,
    pub search: FateSearch,
    exits: Exits,
    /// The search in the region before it last grew. It proves nothing, but is the best guess until
    /// the wider one has caught up.
    narrower: Option<FateSearch>,
    /// What the narrower searches have left open for the wider one to guess.
    allowed: RangeInclusive<Fate>,
    /// A proof relies on the border, and the region cannot grow.
    pub is_stuck: bool,
    /// The benefit of the doubt at the exits has gone to the other side once.
    has_turned: bool,
    pub has_grown: bool,
}

/// The problem with a region that also holds `more`. `None` if that adds nothing or does not fit.
fn widened(problem: &Problem, more: impl Iterator<Item = Point>) -> Option<Problem> {
    let Target { region, stones, .. } = &problem.target;
    let region =
        ChainMap::of(&problem.board).tidy(more.chain(region.iter().copied()).collect(), stones);
    let wider = Problem { target: Target { region, ..problem.target.clone() }, ..problem.clone() };
    (wider.empty_points() > problem.empty_points() && Frame::fits(&changing_points(&wider)))
        .then_some(wider)
}

/// Takes in the last liberty of each wall chain that has just one outside the region. Such a chain
/// would count as safe even in atari.
fn with_weak_walls(mut problem: Problem) -> Problem {
    for Chain { color, stones, liberties } in problem.board.chains() {
        let (target, size) = (&problem.target, problem.board.size());
        let mut outside = liberties.iter().filter(|&liberty| !target.region.contains(liberty));
        let is_wall = |&stone: &Point| {
            size.within(stone, WALL_DISTANCE).any(|near| target.stones.contains(&near))
        };
        if let (Some(&last), None) = (outside.next(), outside.next())
            && color != target.defender
            && stones.iter().any(is_wall)
        {
            problem = widened(&problem, [last].into_iter()).unwrap_or(problem);
        }
    }
    problem
}

impl Reading {
    pub fn of(problem: Problem) -> Result<Reading, Unsolvable> {
        Reading::resumed(with_weak_walls(problem))
    }

    /// In just the region of an earlier reading, whose proofs the table may still hold.
    pub fn resumed(problem: Problem) -> Result<Reading, Unsolvable> {
        let exits = if Frame::fits(&changing_points(&problem)) { Exits::All } else { Exits::Clear };
        Reading::with_exits(problem, exits)
    }

    pub fn with_exits(problem: Problem, exits: Exits) -> Result<Reading, Unsolvable> {
        Reading::trusting(problem, exits, true)
    }

    fn trusting(problem: Problem, exits: Exits, trusts_exits: bool) -> Result<Reading, Unsolvable> {
        let local_board = LocalBoard::of(&problem, exits)?.strict().trusting_exits(trusts_exits);
        let search = FateSearch::on(local_board);
        Ok(Reading {
            problem,
            search,
            exits,
            narrower: None,
            allowed: Fate::Alive..=Fate::Dead,
            is_stuck: false,
            has_turned: false,
            has_grown: false,
        })
    }

    pub fn mover(&self) -> Side {
        self.search.mover()
    }

    /// The position with its legal moves listed.
    pub fn position(&self) -> LocalPosition {
        self.position_in(self.search.state)
    }

    /// The same as the search of `bound` sees it.
    pub fn position_asking(&self, bound: FateBound) -> LocalPosition {
        self.position_in(self.search.state.asking(bound.question(&self.search.local_board)))
    }

    fn position_in(&self, state: State) -> LocalPosition {
        let mut position = LocalPosition::default();
        position.load(&self.search.local_board, state);
        position.list_moves(&self.search.local_board);
        position
    }

    /// The reading after a move within the region, which shares this one's proofs.
    pub fn after_play(&self, play: Play) -> Reading {
        let vertex = Vertex::from(play.cell.map(|cell| self.search.local_board.point(cell)));
        Reading {
            problem: self.problem.after(Move { color: self.problem.turn, vertex }),
            search: self.search.after(play),
            exits: self.exits,
            narrower: None,
            allowed: Fate::Alive..=Fate::Dead,
            is_stuck: false,
            has_turned: false,
            has_grown: false,
        }
    }

    pub fn after_pass(&self) -> Reading {
        self.after_play(Play::default())
    }

    /// `None` if the move is illegal.
    pub fn after(&self, point: Point) -> Option<Reading> {
        let played = Move::at(self.problem.turn, point);
        self.problem.board.check(played).ok()?;
        let cell = self.search.local_board.cell(point);
        match self.position().moves.iter().find(|placed| cell.is_some() && placed.play.cell == cell)
        {
            Some(placed) => Some(self.after_play(placed.play)),
            None => Reading::with_exits(self.problem.after(played), self.exits).ok(),
        }
    }

    fn doubtful_border(&self, bounds: &[FateBound]) -> Stretches {
        let grounds = bounds.iter().filter_map(|&bound| self.search.grounds(bound));
        grounds.fold(Stretches::NONE, |all, grounds| all | grounds.border)
    }

    fn is_decided(&self, bounds: &[FateBound]) -> bool {
        bounds.iter().all(|&bound| self.search.proven_winner(bound).is_some())
    }

    pub fn is_proven(&self, bounds: &[FateBound]) -> bool {
        self.is_decided(bounds)
            && self.doubtful_border(bounds) == Stretches::NONE
            && !self.search.local_board.is_clipped
    }

    /// Whether more search can tell no more about `bounds`.
    pub fn is_finished(&self, bounds: &[FateBound]) -> bool {
        self.is_decided(bounds)
            && (self.is_stuck || self.doubtful_border(bounds) == Stretches::NONE)
    }

    /// Searches `bounds` for about `budget` positions, and then grows the region if it must.
    pub fn advance(
        &mut self,
        budget: u32,
        bounds: &[FateBound],
        run_slice: impl FnMut(SearchSlice) -> TableEntry,
    ) {
        self.search.advance(budget, bounds, run_slice);
        let (doubtful, local_board) = (self.doubtful_border(bounds), &self.search.local_board);
        // A doubtful escape is often false, whereas the attacker's wall mostly holds. So for the
        // wall's sake the region grows only once the narrower result is complete.
        let favored = if local_board.trusts_exits { Side::Defender } else { Side::Attacker };
        let is_favored = bounds.iter().any(|&bound| {
            self.search.proven_winner(bound) == Some(favored)
                && self.doubtful_border(&[bound]) != Stretches::NONE
        });
        if doubtful == Stretches::NONE || self.is_stuck || !(is_favored || self.is_decided(bounds))
        {
            return;
        }
        let allowed = self.search.allowed(self.allowed.clone());
        // A side that has won by the benefit of the doubt can often win without it, which is cheaper
        // to prove than anything in a wider region.
        let turned =
            || Reading::trusting(self.problem.clone(), self.exits, !local_board.trusts_exits);
        if is_favored
            && !self.has_turned
            && let Ok(turned) = turned()
        {
            let has_grown = self.has_grown;
            *self = Reading { has_turned: true, has_grown, allowed, ..self.guiding(turned) };
            return;
        }
        let (size, points): (_, Points) =
            (self.problem.board.size(), local_board.points(local_board.border.cells(doubtful)));
        let around = |steps: u8| points.iter().flat_map(move |&point| size.within(point, steps));
        match (1..=GROWTH).rev().find_map(|steps| self.widened(around(steps))) {
            Some(wider) => *self = Reading { allowed, ..wider },
            None => self.is_stuck = true,
        }
    }

    /// A new reading in a region that also holds `more`, which this one guides. `None` if that adds
    /// nothing or does not fit.
    pub fn widened(&self, more: impl Iterator<Item = Point>) -> Option<Reading> {
        let wider = with_weak_walls(widened(&self.problem, more)?);
        let wider = Reading::with_exits(wider, self.exits).ok()?;
        Some(Reading { has_grown: true, ..self.guiding(wider) })
    }

    fn guiding(&self, mut successor: Reading) -> Reading {
        successor.search.narrower = Some(self.search.local_board.clone());
        // A result without the benefit of the doubt is no guess at the truth.
        let is_fair = self.search.local_board.trusts_exits;
        let guess = self.narrower.as_ref().filter(|_| !is_fair).unwrap_or(self.believed());
        Reading { narrower: Some(guess.clone()), ..successor }
    }

    /// The search whose estimates are best for now.
    pub fn believed(&self) -> &FateSearch {
        let is_overruled = |narrower: &FateSearch| {
            let shift = self.search.success(Side::Attacker) - narrower.success(Side::Attacker);
            self.search.is_capture_decided()
                || (self.search.work() >= narrower.work()
                    && self.allowed.contains(&self.search.fate())
                    && (shift.abs() > SHIFT_TO_OVERRULE || !narrower.is_capture_decided()))
        };
        self.narrower.as_ref().filter(|narrower| !is_overruled(narrower)).unwrap_or(&self.search)
    }

    pub fn verdict(&self) -> Verdict {
        let search = self.believed();
        let is_proven = self.is_proven(&FateBound::ALL);
        Verdict { fate: search.fate(), is_proven, best: search.best() }
    }
}
