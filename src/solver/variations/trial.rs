//! Judging a move that a problem's tree does not have, against one that the tree calls best.

use super::solution::refutation;
use crate::go::Move;
use crate::solver::{Situation, Solver, TimeBudget, Verdict};

pub struct Trial {
    pub situation: Situation,
    pub played: Move,
    pub known_best: Move,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub is_worse: bool,
    /// The verdict for the position after the move.
    pub verdict: Verdict,
    /// What follows the move, beginning with the opponent's reply.
    pub sequel: Vec<Move>,
}

impl Trial {
    /// `None` if the solver finds no stones that the tree's best move is about.
    pub fn judge(&self, solver: &Solver, time_budget: &TimeBudget) -> Option<Judgement> {
        let played = self.known_best.vertex.point()?;
        let problem = solver.explain(&self.situation, played, &time_budget.share(0.6))?;
        let known = solver.solve(&problem.after(self.known_best), &time_budget.share(0.4)).ok()?;
        let after = problem.after(self.played);
        let verdict = solver.solve(&after, time_budget).ok()?;
        let is_worse = problem.preference(verdict.fate) < problem.preference(known.fate);
        let line = (is_worse && verdict.is_proven)
            .then(|| refutation(solver, after, &time_budget.share(0.5)))
            .filter(|line| !line.is_empty());
        let reply = verdict.best.map(|point| Move::at(self.played.color.opponent(), point));
        let verdict = Verdict { is_proven: verdict.is_proven && known.is_proven, ..verdict };
        Some(Judgement { is_worse, sequel: line.unwrap_or_else(|| Vec::from_iter(reply)), verdict })
    }
}
