//! A solution as a book would give it: the right move against the best defences, the other answers,
//! and the tempting wrong moves with their refutations.
//!
//! `lines` chooses the moves, `instinct` says which of them a player would think of, and `ending`
//! names what a line comes to.

mod ending;
mod instinct;
mod lines;

pub use ending::Ending;
use lines::{Line, Writer};

use super::{rating, start_above};
use crate::go::{Goal, Move};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree, escape};
use crate::record::{Grafter, is_rated_leaf};
use crate::solver::{Problem, Solved, Solver, Stake, TimeBudget};
use crate::study::first_scale_edit;
use crate::study::marks::task_edit;
use crate::study::rating::{Rating, Scale, with_proven_rating, with_solvers_estimate};
use crate::words::whole_sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Only the main line, and a short one, as when a move is refuted.
    OneLine,
}

impl Extent {
    /// Within a problem's variations the question is what to answer to the last move.
    pub fn at(tree: &Tree, node: NodeId) -> Extent {
        if start_above(tree, node).is_some() { Extent::OneLine } else { Extent::Whole }
    }
}

/// How long the side that has lost plays on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Insistence {
    UntilPlain,
    /// Its best try is shown even if the answer is plain.
    AtLeastOnce,
}

/// The moves that make the point of a position, beginning with those of the player to move. There
/// are none if it cannot be proven in time, or if the point is made already.
pub(super) fn sequel(
    solver: &Solver,
    problem: &Problem,
    insistence: Insistence,
    time_budget: &TimeBudget,
) -> Vec<Move> {
    let situation = problem.situation();
    Writer::of(solver, &situation, problem, time_budget).sequel(problem, insistence)
}

pub struct Solution {
    solved: Solved,
    extent: Extent,
    lines: Vec<Line>,
}

impl Solution {
    /// A proven move always gets its line, and the others come as far as the time allows.
    pub fn of(
        solver: &Solver,
        solved: Solved,
        extent: Extent,
        time_budget: &TimeBudget,
    ) -> Solution {
        let situation = solved.problem.situation();
        let lines = match solved.is_read_out() {
            true => {
                Writer::of(solver, &situation, &solved.problem, time_budget).lines(&solved, extent)
            }
            false => Vec::new(),
        };
        Solution { solved, extent, lines }
    }

    pub fn solved(&self) -> &Solved {
        &self.solved
    }

    pub fn without_lines(solved: Solved) -> Solution {
        Solution { solved, extent: Extent::OneLine, lines: Vec::new() }
    }

    /// Adds the lines below `from`, and replaces no rating. A guess is added without one.
    pub fn edits(&self, tree: &mut Tree, from: NodeId) -> Vec<Edit> {
        if self.lines.is_empty() {
            return self.guess_edits(tree, from);
        }
        let scale = first_scale_edit(tree, from, Scale::LifeAndDeath);
        let mut draft = Draft::new(tree);
        for line in &self.lines {
            draft.follow(|tree| self.line_edits(tree, from, line));
        }
        if draft.is_changed() {
            scale.into_iter().for_each(|edit| draft.apply(edit));
            draft.follow(|tree| Vec::from_iter(self.task_edit(tree, from)));
        }
        draft.finish()
    }

    fn guess_edits(&self, tree: &mut Tree, from: NodeId) -> Vec<Edit> {
        let Solved { problem, verdict, line, .. } = &self.solved;
        let mut grafter = Grafter::below(tree, from, problem.board.size());
        if let Some(guess) = verdict.best {
            let (only, note) = ([Move::at(problem.turn, guess)], escape(tr!("solver-best-guess")));
            let moves = if line.is_empty() { &only[..] } else { line };
            grafter.graft(moves, |properties| properties.with("C", &[&note]));
        }
        grafter.into_edits()
    }

    fn line_edits(
        &self,
        tree: &mut Tree,
        from: NodeId,
        Line { moves, ending }: &Line,
    ) -> Vec<Edit> {
        let Problem { board, target, .. } = &self.solved.problem;
        let value = rating(ending.fate(), target.defender);
        let rated = if ending.is_proven() { with_proven_rating } else { with_solvers_estimate };
        let caption = escape(&whole_sentence(ending.caption(target.defender)));
        let finish = |properties: Properties| match properties.get("C") {
            Some(_) => rated(properties, value),
            None => Properties::new(&rated(properties, value)).with("C", &[&caption]),
        };
        // A key of one move is often rated already, and is worth the same with its sequel.
        let agrees = |leaf: Properties| leaf.get("V").and_then(Rating::from_sgf) == Some(value);
        let mut grafter = Grafter::below(tree, from, board.size());
        let last = grafter.graft_past(agrees, moves, finish);
        let mut edits = grafter.into_edits();
        let unrated = last.filter(|&node| tree.is_leaf(node) && !is_rated_leaf(tree, node));
        let rate = |node| Edit::SetProperties { node, text: finish(tree.properties(node)).into() };
        edits.extend(unrated.map(rate));
        edits
    }

    fn task_edit(&self, tree: &Tree, start: NodeId) -> Option<Edit> {
        let Solved { problem, verdict, .. } = &self.solved;
        verdict.best.filter(|_| self.extent == Extent::Whole)?;
        // "Black to kill" needs no marks, and they would turn "any of these stones" into "all".
        let is_marked = match problem.target.stake {
            Stake::Life => false,
            Stake::EveryStone => problem.is_defenders_turn(),
            Stake::AnyStone | Stake::Connection => true,
        };
        let stones = Vec::from_iter(problem.target.stones.iter().copied().filter(|_| is_marked));
        task_edit(tree, start, (problem.turn, Goal::of(problem)), &stones)
    }
}
