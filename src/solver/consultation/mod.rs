//! The solver and a playing network read together: the network proposes, and the search proves.
//!
//! `stakes` takes the question from what the network sees change hands, and `rounds` lets the two
//! take turns until they agree or the time is up. `resistance` tests a proof against the network,
//! and `outcome` decides what is the answer, and what only a remark.

mod outcome;
mod resistance;
mod rounds;
mod stakes;

use std::sync::PoisonError;

use super::advice::{Enquiry, Opinion, StonesHash};
use super::problem::{Points, Situation, Target};
use super::tuning::*;
use super::{Solver, TimeBudget};
use crate::go::{Board, BoardSize, Point, Vertex};

/// The solver's dealings with its adviser about one situation.
pub struct Consultation<'a> {
    solver: &'a Solver,
    situation: &'a Situation,
    /// The stones around which the fight is.
    stones: Points,
    worths: Vec<(Point, f32)>,
}

fn near(size: BoardSize, points: impl IntoIterator<Item = Point>, steps: u8) -> Points {
    points.into_iter().flat_map(|point| size.within(point, steps)).collect()
}

/// A diagram often has a few stones far from its fight, which only show the surroundings.
fn crowded_stones(board: &Board) -> Points {
    let is_crowded = |&stone: &Point| {
        let around = board.size().within(stone, CROWD_REACH);
        around.filter(|&point| board.stone(point).is_some()).count() >= CROWD
    };
    let crowded = Points::from_iter(board.occupied_points().filter(is_crowded));
    if crowded.is_empty() { board.occupied_points().collect() } else { crowded }
}

impl<'a> Consultation<'a> {
    /// The fight is about the stones of the whole board, or else about those of the `given` target
    /// and their neighbours. `None` if the solver has no adviser.
    pub fn of(
        solver: &'a Solver,
        situation: &'a Situation,
        given: Option<&Target>,
    ) -> Option<Consultation<'a>> {
        solver.adviser.as_ref()?;
        let (board, size) = (&situation.board, situation.board.size());
        let stones = match given {
            Some(target) => near(size, target.region.iter().copied(), 1),
            None => crowded_stones(board),
        };
        let stones = Points::from_iter(stones.into_iter().filter(|&it| board.stone(it).is_some()));
        let worth = |point: Point| match board.stone(point) {
            None => EMPTY_POINT_WORTH,
            Some(_) if given.is_some_and(|it| it.stones.contains(&point)) => GIVEN_STONE_WORTH,
            Some(_) => STONE_WORTH,
        };
        let counted = near(size, stones.iter().copied(), 1);
        let worths = counted.into_iter().map(|point| (point, worth(point))).collect();
        Some(Consultation { solver, situation, stones, worths })
    }

    /// The adviser's opinion of the position after `line`. From then on it also orders the moves of
    /// the solver's searches.
    pub fn look(&self, line: &[Vertex], visits: u32, time_budget: &TimeBudget) -> Option<Opinion> {
        self.look_among(line, None, visits, time_budget)
    }

    /// The same, with the first move from `only` if that is given.
    fn look_among(
        &self,
        line: &[Vertex],
        only: Option<&Points>,
        visits: u32,
        time_budget: &TimeBudget,
    ) -> Option<Opinion> {
        let size = self.situation.board.size();
        let played = line.iter().filter_map(|vertex| vertex.point());
        let stones =
            self.stones.iter().copied().chain(played).chain(only.into_iter().flatten().copied());
        let enquiry = Enquiry {
            start: self.situation,
            line,
            worths: &self.worths,
            first_moves: only
                .cloned()
                .unwrap_or_else(|| near(size, stones.clone(), FIRST_MOVE_REACH)),
            later_moves: near(size, stones, LATER_MOVE_REACH),
            visits,
        };
        let adviser = self.solver.adviser.as_ref()?;
        let mut opinion =
            adviser.lock().unwrap_or_else(PoisonError::into_inner).look(&enquiry, time_budget)?;
        let mut orders = self.solver.move_orders.write().unwrap_or_else(PoisonError::into_inner);
        let mut explored = std::mem::take(&mut opinion.explored);
        explored
            .retain(|shares| only.is_none_or(|moves| moves.len() > 1) || !shares.line.is_empty());
        orders.add(&self.situation.after(line), explored);
        Some(opinion)
    }

    /// The moves that the adviser thinks of in the position after `line`, each with its share.
    pub fn priors(
        &self,
        line: &[Vertex],
        visits: u32,
        time_budget: &TimeBudget,
    ) -> Option<Vec<(Vertex, f32)>> {
        self.look(line, visits, time_budget)?;
        let Situation { board, turn, .. } = self.situation.after(line);
        let orders = self.solver.move_orders.read().unwrap_or_else(PoisonError::into_inner);
        orders.at(StonesHash::of(&board), turn).map(|known| known.priors.clone())
    }

    /// What the player to move holds of the fight's points after the opinion's best move.
    fn worth(&self, opinion: &Opinion) -> f32 {
        opinion.best.worth_for_black * self.situation.turn.sign() as f32
    }
}
