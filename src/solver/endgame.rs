//! Quick readings of single chains and small groups, for counting a game. Each has a budget of
//! positions and not of time, so that a count comes out the same on any computer.

use super::fate_search::FateBound;
use super::game::state::Side;
use super::problem::{BentFour, Fate, Points, Problem, Stake};
use super::reading::Reading;
use super::target::groups::ChainMap;
use super::target::region::Reach;
use super::{SINGLE_THREAD_BUDGET, Solver, TimeBudget};
use crate::go::{Board, Color};

const REACH: Reach = Reach(4);
const ROUNDS: usize = 3;

/// Stones whose fate a count depends on.
pub struct EndgameQuestion<'a> {
    pub board: &'a Board,
    pub stones: Points,
    pub stake: Stake,
    pub turn: Color,
}

impl Solver {
    /// Whether the attacker is proven to succeed outright in the points near the stones. No ko
    /// threat counts once a game is over.
    pub fn attacker_succeeds(
        &self,
        EndgameQuestion { board, stones, stake, turn }: EndgameQuestion,
        time_budget: &TimeBudget,
    ) -> bool {
        let Some(target) = ChainMap::of(board).target(&stones, stake, REACH) else { return false };
        let problem = Problem { board: board.clone(), turn, bent_four: BentFour::Dead, target };
        let Ok(mut reading) = Reading::of(problem) else { return false };
        let bounds = [FateBound(Fate::Dead)];
        for _ in 0..ROUNDS {
            reading.advance(SINGLE_THREAD_BUDGET, &bounds, |it| self.run_alone(it, time_budget));
            if reading.is_finished(&bounds) {
                return reading.search.proven_winner(bounds[0]) == Some(Side::Attacker);
            }
        }
        false
    }
}
