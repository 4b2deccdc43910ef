//! What a line of a solution comes to, as its caption says it.

use crate::go::{Color, Point};
use crate::solver::reading::Reading;
use crate::solver::{Fate, Manner, Problem, Solver, Stake, TimeBudget};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    fate: Fate,
    stake: Stake,
    manner: Option<Manner>,
    death: Option<Death>,
    /// The group lives, and stones of the attacker's are proven to be lost.
    is_by_capture: bool,
}

/// What a reader can see of why stones are dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Death {
    Captured,
    /// Every chain has at most two liberties.
    ShortOfLiberties,
    /// However many liberties the group has.
    OneEye,
}

impl Ending {
    /// For want of the position, it tells no more than the fate.
    pub fn bare(fate: Fate, stake: Stake, manner: Option<Manner>) -> Ending {
        Ending { fate, stake, manner, death: None, is_by_capture: false }
    }

    pub(super) fn by_capture(self) -> Ending {
        Ending { is_by_capture: true, ..self }
    }

    /// `reading` has a proven fate.
    pub(super) fn of(solver: &Solver, reading: &Reading, time_budget: &TimeBudget) -> Ending {
        let (fate, Problem { board, target, .. }) = (reading.search.fate(), &reading.problem);
        let is_short = |&stone: &Point| board.liberties(stone).len() <= 2;
        let death = match fate {
            Fate::Dead if target.stones.is_empty() => Some(Death::Captured),
            Fate::Dead if solver.has_one_eye_at_most(reading) => Some(Death::OneEye),
            Fate::Dead if target.stones.iter().all(is_short) => Some(Death::ShortOfLiberties),
            _ => None,
        };
        Ending { death, ..Ending::bare(fate, target.stake, solver.manner(reading, time_budget)) }
    }

    pub fn fate(self) -> Fate {
        self.fate
    }

    /// A group that only gets out is not proven to live.
    pub fn is_proven(self) -> bool {
        !Manner::is_mere_escape(self.manner, self.fate, self.stake)
    }

    /// Such as "White lives with two eyes".
    pub fn caption(self, defender: Color) -> String {
        let attacker = defender.opponent();
        match (self.fate, self.stake, self.manner) {
            (Fate::Alive, ..) if self.is_by_capture => tr!("ending-by-capture", defender, attacker),
            (Fate::Alive, Stake::Connection, _) => tr!("ending-connects", defender),
            (Fate::Alive, _, Some(Manner::TwoEyes | Manner::ThreatToGetOut)) => {
                tr!("ending-two-eyes", defender)
            }
            (Fate::Alive, _, Some(Manner::Connecting)) => tr!("ending-connects-out", defender),
            (Fate::Alive, _, Some(Manner::Escaping)) => tr!("ending-escapes", defender),
            (Fate::Alive, Stake::Life, _) => tr!("ending-lives", defender),
            (Fate::Alive, ..) => tr!("ending-saves", defender),
            (Fate::Seki, ..) => tr!("ending-seki", defender),
            (Fate::KoDefenderFirst, ..) => tr!("ending-ko", taker = defender),
            (Fate::KoAttackerFirst, ..) => tr!("ending-ko", taker = attacker),
            (Fate::Dead, Stake::Connection, _) => tr!("ending-is-cut", defender),
            (Fate::Dead, Stake::EveryStone, _) => tr!("ending-loses-stones", defender),
            (Fate::Dead, ..) if self.death == Some(Death::Captured) => {
                tr!("ending-is-captured", defender)
            }
            (Fate::Dead, Stake::AnyStone, Some(Manner::Ladder)) => tr!("ending-ladder", defender),
            (Fate::Dead, _, Some(Manner::BentFour)) => tr!("ending-bent-four", defender),
            (Fate::Dead, Stake::AnyStone, _) => tr!("ending-is-trapped", defender),
            (Fate::Dead, ..) => match self.death {
                Some(Death::ShortOfLiberties) => tr!("ending-short-of-liberties", defender),
                Some(Death::OneEye) => tr!("ending-one-eye", defender),
                _ => tr!("ending-dies", defender),
            },
        }
    }
}
