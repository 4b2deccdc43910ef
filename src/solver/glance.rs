//! Answers at once for a group that is plainly safe, as most groups of a real game are. Such a group
//! has too much room to be read out, and nobody needs it to be.

use super::consultation::Consultation;
use super::fate_search::FateBound;
use super::manner::Manner;
use super::problem::{Fate, Problem, Stake};
use super::reading::{Reading, Verdict};
use super::tuning::*;
use super::{Doubt, Solved, Solver, TimeBudget};
use crate::go::Ownership;

/// The group's chance to live in games that are played out at random.
fn survival_in_playouts(Problem { board, target, .. }: &Problem) -> f32 {
    let ownership = Ownership::of(board);
    let kept: f32 = target.stones.iter().map(|&it| ownership.share(it, target.defender)).sum();
    f32::midpoint(1.0, kept / target.stones.len() as f32)
}

impl Solver {
    /// `None` if the question needs reading.
    pub(super) fn at_a_glance(
        &self,
        problem: Problem,
        consultation: Option<&Consultation>,
        time_budget: &TimeBudget,
    ) -> Option<Solved> {
        if problem.target.stake != Stake::Life || problem.is_enclosed() {
            return None;
        }
        let survival = match consultation {
            Some(it) => it.survival(&problem.target, &time_budget.share(0.5))?,
            None => survival_in_playouts(&problem),
        };
        let start = Reading::of(problem.clone()).ok().filter(|_| survival > PLAINLY_SAFE)?;
        let mut attacked = if problem.is_defenders_turn() { start.after_pass() } else { start };
        self.read_while(&mut attacked, &FateBound::ALL, time_budget, |it| {
            it.work() < GLANCE_BUDGET
        });
        let Verdict { fate, is_proven, .. } = attacked.verdict();
        if is_proven && fate != Fate::Alive {
            return None;
        }
        let verdict = Verdict { fate: Fate::Alive, is_proven: false, best: None };
        let manner = is_proven.then(|| self.manner(&attacked, time_budget)).flatten();
        if Manner::is_mere_escape(manner, Fate::Alive, Stake::Life) {
            return Some(Solved::unread(problem, verdict, Doubt::PlainlySafe));
        }
        let problem = Problem { target: attacked.problem.target, ..problem };
        let proven = Solved::unread(problem, Verdict { is_proven, ..verdict }, Doubt::PlainlySafe);
        Some(Solved { doubt: None, manner, ..proven })
    }
}
