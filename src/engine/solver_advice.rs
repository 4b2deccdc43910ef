//! A KataGo network's opinion of a problem, for the solver.

use std::path::PathBuf;

use super::builtin::{Budget, Searcher, leaves_half_empty, outside};
use super::{EngineError, EnginePosition, Scope};
use crate::go::{Region, Symmetry, Vertex};
use crate::neural::GameState;
use crate::solver::{MoveShares, Situation, TimeBudget};
use crate::task::Progress;

const VISITS: u32 = 300;
/// The most of the solver's time that the network may take.
const TIME_SHARE: f32 = 0.15;
/// The network plays no farther than this from the stones, or it would take an empty corner.
const REACH: u8 = 3;
/// Changing the komi changes the network's estimate, so it is set more than once.
const KOMI_STEPS: usize = 2;

/// A network that is ready to look at one situation.
pub struct Adviser<'a> {
    searcher: Searcher,
    situation: Situation,
    progress: &'a Progress,
}

impl<'a> Adviser<'a> {
    /// Loads the network, if there is one and the situation looks like a problem. In a whole game it
    /// would look for the largest move, which says little about the group that the user means.
    pub fn on(
        situation: &Situation,
        network: Option<PathBuf>,
        progress: &'a Progress,
    ) -> Result<Option<Adviser<'a>>, EngineError> {
        let board = &situation.board;
        let is_problem = GameState::fits(board.size()) && leaves_half_empty(board);
        let Some(path) = network.filter(|_| is_problem) else { return Ok(None) };
        let searcher = Searcher::load(&path, progress)?;
        Ok(Some(Adviser { searcher, situation: situation.clone(), progress }))
    }

    /// Takes a small part of `time_budget`. `None` if it is cancelled or the position is illegal.
    pub fn advise(self, time_budget: &TimeBudget) -> Option<MoveShares> {
        let Adviser { mut searcher, situation, progress } = self;
        let board = &situation.board;
        let time_budget = time_budget.share(TIME_SHARE);
        let mut position = EnginePosition::of(board.clone());
        position.turn = situation.turn;
        // In an even game the fight decides the winner, so the network reads it in earnest.
        for _ in 0..KOMI_STEPS {
            let lead = searcher.raw(&position, Symmetry::default()).ok()?.lead;
            position.conditions.komi += f64::from(lead).round();
        }
        let near = board.occupied_points().flat_map(|stone| board.size().within(stone, REACH));
        let scope =
            Scope { region: Region::around(near), except: vec![Vertex::Pass], ..Scope::default() };
        let avoid = outside(&scope, &position).ok()?;
        let budget = Budget { visits: VISITS, time: Some(time_budget.left()) };
        let report = searcher.analyze(&position, avoid, budget, progress, None).ok()?;
        let visits =
            report.moves.iter().filter_map(|found| Some((found.vertex.point()?, found.visits)));
        Some(MoveShares::new(situation, visits.collect()))
    }
}
