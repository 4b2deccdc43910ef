//! A question that a position may pose, with its searches and the weight that ranks it.

use super::narrow_proof::{NarrowProof, Narrowing};
use super::questions::Question;
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::game::state::Side;
use crate::solver::problem::{Fate, Points, Problem, Situation, Stake, Unsolvable};
use crate::solver::reading::Reading;
use crate::solver::search::SearchSlice;
use crate::solver::search::table::TableEntry;

const FIRST_BUDGET: u32 = 100;
/// The number of searched positions beyond which a problem counts as no harder.
const MAX_DIFFICULTY: u32 = 30_000;
/// The chance that an unfinished search has overlooked the move, where a group is enclosed in at
/// most this many empty points.
const HIDDEN_MOVE_CHANCE: f32 = 0.13;
const MAX_HIDING_POINTS: usize = 42;
const MARKED_WEIGHT: f32 = 4.0;
/// The positions after which a kill is also tried in a narrower region.
const SLOW_PROOF: u32 = 40_000;

#[derive(Clone)]
pub struct Contender {
    pub reading: Reading,
    pub after_pass: Reading,
    pub is_asked: bool,
    /// How likely the question is before any search.
    pub prior: f32,
    pub spent: u32,
    narrow_proof: Option<NarrowProof>,
    /// The positions of the search whose place a narrow proof has taken.
    earlier_work: u32,
}

/// The stones whose fate the question decides. Where all must survive or connect, the largest chain
/// is seldom the one at risk.
fn stones_at_stake(Problem { board, target, .. }: &Problem) -> usize {
    let largest = target.stones.iter().map(|&stone| board.chain(stone).len()).max().unwrap_or(0);
    let spared = if target.stake.needs_every_stone() { largest } else { 0 };
    target.stones.len().saturating_sub(spared).max(1)
}

fn prior(Reading { problem, .. }: &Reading, marked: &Points) -> f32 {
    let by_goal = match (problem.target.stake, problem.is_defenders_turn()) {
        (Stake::Life, _) | (Stake::AnyStone, false) => 1.0,
        (Stake::AnyStone | Stake::Connection, true) => 0.75,
        (Stake::EveryStone, _) => 0.5,
        (Stake::Connection, false) => 0.2,
    };
    let by_marks = if problem.target.stones.is_disjoint(marked) { 1.0 } else { MARKED_WEIGHT };
    (stones_at_stake(problem) as f32).powf(0.9) * by_goal * by_marks
}

impl Contender {
    pub fn of(
        situation: &Situation,
        question: Question,
        marked: &Points,
    ) -> Result<Contender, Unsolvable> {
        let reading = Reading::of(situation.with(question.target))?;
        let after_pass = reading.after_pass();
        let prior = prior(&reading, marked);
        let narrow_proof = question.may_narrow.then(|| NarrowProof::of(&reading.problem)).flatten();
        Ok(Contender {
            reading,
            after_pass,
            is_asked: question.is_asked,
            prior,
            spent: 0,
            narrow_proof,
            earlier_work: 0,
        })
    }

    /// The mover's expected result in `reading`, from 0 for sure failure to 1 for sure success.
    pub fn success(&self, reading: &Reading) -> f32 {
        reading.believed().success(self.reading.mover())
    }

    /// How much better the best move does than a pass, from 0 to 1. A problem's answer is a move
    /// that is hard to find, so an enclosed group gets the benefit of the doubt.
    pub fn gain_over_pass(&self) -> f32 {
        let (moving, passing) = (self.success(&self.reading), self.success(&self.after_pass));
        let problem = &self.reading.problem;
        let may_hide_move = problem.target.stake == Stake::Life
            && problem.empty_points() <= MAX_HIDING_POINTS
            && !self.reading.believed().is_capture_decided();
        let doubt = if may_hide_move { HIDDEN_MOVE_CHANCE } else { 0.0 };
        (moving - passing).max(0.0) + (1.0 - moving.max(passing)) * doubt
    }

    pub fn is_finished(&self) -> bool {
        let [is_read, is_pass_read] = [&self.reading, &self.after_pass]
            .map(|reading| reading.is_finished(FateBound::CAPTURE_BOUNDS));
        (is_read && (is_pass_read || self.success(&self.reading) == 0.0))
            || (is_pass_read && self.success(&self.after_pass) == 1.0)
    }

    /// How likely it is that this is the position's question. A harder one ranks higher, because a
    /// user is unlikely to be asking about an obvious one.
    pub fn weight(&self) -> f32 {
        let work = self.reading.believed().work().max(self.earlier_work).clamp(1, MAX_DIFFICULTY);
        self.prior
            * (work as f32 / MAX_DIFFICULTY as f32).powf(0.35)
            * self.gain_over_pass().powf(1.5)
    }

    /// An optimistic estimate of the weight that more search could show. Each undecided search gets
    /// the benefit of a doubt that shrinks with its work.
    pub fn optimistic_weight(&self) -> f32 {
        let uncertainty = |reading: &Reading| match reading.is_finished(FateBound::CAPTURE_BOUNDS) {
            true => 0.0,
            false => 2.0 / (reading.believed().work() as f32 + 1.0).powf(0.25),
        };
        let moving = (self.success(&self.reading) + uncertainty(&self.reading)).min(1.0);
        let passing = (self.success(&self.after_pass) - uncertainty(&self.after_pass)).max(0.0);
        self.prior * (moving * (1.0 - passing)).powi(2)
    }

    /// Searches a third as much again as it has so far. The pass gets less while the move is open.
    pub fn advance(&mut self, mut run_slice: impl FnMut(SearchSlice) -> TableEntry) {
        let budget = FIRST_BUDGET.max(self.spent / 3);
        self.spent = self.spent.saturating_add(budget);
        let budget = budget - self.advance_narrow_proof(budget / 2, &mut run_slice);
        let bounds = |reading: &Reading| FateSearch::bounds_for(reading.mover());
        let (own, others) = (bounds(&self.reading), bounds(&self.after_pass));
        let is_read = self.reading.is_finished(FateBound::CAPTURE_BOUNDS);
        self.reading.advance(budget, &own[..3], &mut run_slice);
        if !self.is_finished() {
            let share = if is_read { budget } else { budget / 6 };
            self.after_pass.advance(share, &others[..3], run_slice);
        }
    }

    /// Gives the positions spent, which are none unless a kill is possible but slow to prove.
    fn advance_narrow_proof(
        &mut self,
        budget: u32,
        run_slice: impl FnMut(SearchSlice) -> TableEntry,
    ) -> u32 {
        let kill = FateBound(Fate::Dead);
        let is_due = self.spent >= SLOW_PROOF
            && !self.reading.is_proven(&[kill])
            && self.reading.believed().may_be_won_by(Side::Attacker, kill);
        let Some(proof) = self.narrow_proof.take_if(|_| is_due) else { return 0 };
        match proof.advance(&self.reading, budget, run_slice) {
            Narrowing::Open(proof) => self.narrow_proof = Some(proof),
            Narrowing::Proven(narrow) => {
                self.earlier_work = self.reading.believed().work();
                (self.after_pass, self.reading) = (narrow.after_pass(), narrow);
            }
            Narrowing::Abandoned => {}
        }
        budget
    }
}
