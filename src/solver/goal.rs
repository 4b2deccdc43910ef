//! What a goal puts at stake, and what else the user or the file says about the question.

use super::problem::{Points, Problem, Stake};
use crate::go::Goal;

impl Goal {
    pub fn of(problem: &Problem) -> Goal {
        let defenders = match problem.target.stake {
            Stake::Life => Goal::Live,
            Stake::AnyStone | Stake::EveryStone => Goal::Save,
            Stake::Connection => Goal::Connect,
        };
        if problem.is_defenders_turn() { defenders } else { defenders.opposite() }
    }

    /// To save stones is to save them all, and to capture them is to capture them all.
    pub fn stake(self) -> Stake {
        match self {
            Goal::Live | Goal::Kill => Stake::Life,
            Goal::Save => Stake::EveryStone,
            Goal::Capture => Stake::AnyStone,
            Goal::Connect | Goal::Cut => Stake::Connection,
        }
    }
}

/// What is known of the question before the solver looks at the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The user's choice.
    pub goal: Option<Goal>,
    /// What the file's words ask for. It gives way if no stones on the board fit it.
    pub stated_goal: Option<Goal>,
    /// The question is about these stones, unless there are none.
    pub stones: Points,
    /// Stones that the file marks. They may be the ones in question, or only the last move.
    pub marked: Points,
}

impl Hints {
    pub fn about(stones: Points) -> Hints {
        Hints { stones, ..Hints::default() }
    }
}
