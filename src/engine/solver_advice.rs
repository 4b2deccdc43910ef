//! A KataGo network as the solver's adviser.

use std::path::Path;

use super::EngineError;
use super::builtin::{Searcher, VISITS_FOR_A_MOVE};
use crate::go::{BoardSize, Color, Conditions, PointMap, RuleSet, Symmetry, Vertex};
use crate::neural::{Avoid, Evaluator, Explored, GameState, PointWorths, Search, advance};
use crate::solver::{
    AdvisedMove, Adviser, Enquiry, MoveShares, Opinion, Points, Situation, TimeBudget,
};
use crate::task::Progress;

/// The search's utility for one point of a fight. The life of a small group then weighs about as
/// much as a game does in a search for the win.
const UTILITY_PER_POINT: f32 = 0.04;
/// The multiplications of a network that take as long as one position of the solver's search.
const MULTIPLICATIONS_PER_POSITION: u64 = 750_000;
const USUAL_KOMI: f64 = 7.5;
/// Changing the komi changes the network's estimate, so it is set more than once.
const KOMI_STEPS: usize = 2;

pub struct NetworkAdviser {
    evaluator: Evaluator,
    /// The last situation that was asked about, with the komi that makes its game even.
    balanced: Option<(Situation, f64)>,
}

fn state_of(Situation { board, turn, .. }: &Situation, komi: f64) -> Option<GameState> {
    let conditions = Conditions { rules: RuleSet::Chinese.rules(), komi, handicap: 0 };
    GameState::new(board, *turn, conditions).filter(|_| board.all_have_liberties())
}

fn all_but(allowed: &Points, size: BoardSize) -> impl Iterator<Item = Vertex> {
    size.region().points().filter(|point| !allowed.contains(point)).map(Vertex::At)
}

impl NetworkAdviser {
    pub fn load(path: &Path, progress: &Progress) -> Result<NetworkAdviser, EngineError> {
        Ok(NetworkAdviser { evaluator: Searcher::load(path, progress)?.evaluator, balanced: None })
    }

    /// A network that is far ahead or behind plays slack or desperate moves.
    fn even_komi(&mut self, start: &Situation) -> Option<f64> {
        if let Some((_, komi)) = self.balanced.as_ref().filter(|(known, _)| known == start) {
            return Some(*komi);
        }
        let mut komi = USUAL_KOMI;
        for _ in 0..KOMI_STEPS {
            let lead = self.evaluator.raw(&state_of(start, komi)?, Symmetry::default()).ok()?.lead;
            komi += f64::from(lead).round();
        }
        self.balanced = Some((start.clone(), komi));
        Some(komi)
    }

    fn search_for(&mut self, enquiry: &Enquiry) -> Option<Search> {
        let mut state = state_of(enquiry.start, self.even_komi(enquiry.start)?)?;
        for &vertex in enquiry.line {
            match vertex {
                // A pass stands for a move elsewhere, and must not look like the end of the game.
                Vertex::Pass => state.give_turn(state.turn.opponent()),
                Vertex::At(_) => state.play(vertex),
            }
        }
        let size = state.size;
        let not_first = all_but(&enquiry.first_moves, size).chain([Vertex::Pass]);
        let mut avoid = vec![Avoid::of(state.turn, 1, not_first)];
        let far = |color| Avoid::of(color, u32::MAX, all_but(&enquiry.later_moves, size));
        avoid.extend(Color::BOTH.map(far));
        let worths = enquiry.worths.iter().map(|&(point, it)| (point, it * UTILITY_PER_POINT));
        Some(Search::new(state, avoid).for_fight(PointWorths(worths.collect())))
    }
}

fn opinion_of(search: &Search, size: BoardSize) -> Option<Opinion> {
    let report = search.report();
    let mut moves = report.moves.into_iter().filter_map(|found| {
        Some(AdvisedMove {
            point: found.vertex.point()?,
            share: found.visits as f32 / (report.visits - 1) as f32,
            worth_for_black: found.values.utility / UTILITY_PER_POINT,
            line: found.line,
        })
    });
    let best = moves.next()?;
    let mut ownership = PointMap::filled(size, 0.0);
    let owners = search.ownership_after(Vertex::At(best.point))?;
    size.region().points().zip(owners).for_each(|(point, owner)| ownership[point] = owner);
    let explored =
        (search.explored().into_iter()).map(|Explored { line, visits, priors, shares }| {
            MoveShares { line, visits, priors, shares }
        });
    Some(Opinion { best, others: moves.collect(), ownership, explored: explored.collect() })
}

impl Adviser for NetworkAdviser {
    /// A longer look at a position repeats the shorter one from the evaluator's cache.
    fn look(&mut self, enquiry: &Enquiry, time_budget: &TimeBudget) -> Option<Opinion> {
        let size = enquiry.start.board.size();
        let mut searches = [self.search_for(enquiry)?];
        let cost = self.evaluator.network.cost.total(size) / MULTIPLICATIONS_PER_POSITION;
        let mut is_unfinished = true;
        while is_unfinished && (searches[0].visits() < VISITS_FOR_A_MOVE || !time_budget.is_spent())
        {
            let before = self.evaluator.evaluations;
            let visits = enquiry.visits.max(VISITS_FOR_A_MOVE);
            is_unfinished = advance(&mut searches, visits, &mut self.evaluator).ok()?;
            time_budget.spend((self.evaluator.evaluations - before) * cost);
        }
        opinion_of(&searches[0], size)
    }

    fn forget(&mut self) {
        self.evaluator.clear_cache();
    }
}
