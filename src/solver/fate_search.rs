//! Finds the fate of a position's stones from up to four yes-or-no searches.
//!
//! Ko threats are not played out. The position is searched again under each assumption about who
//! has them, and it is a ko if the winner changes. Wolf (2009) counts the threats that a side
//! needs; here a side has either none or as many as it wants.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::game::border::{Exits, Stretches};
use super::game::cells::Cell;
use super::game::local_board::LocalBoard;
use super::game::state::{Claim, KoThreats, Play, Side, State};
use super::game::zone::Grounds;
use super::problem::{BentFour, Fate, Problem, Stake, Unsolvable};
use super::search::SearchSlice;
use super::search::guidance::Guidance;
use super::search::table::{Proof, TableEntry};
use crate::go::Point;

const FAIR_CHANCE: f32 = 0.1;
const LIKELY_SEKI: f32 = 0.95;

/// A lower bound on the attacker's result. One search decides whether the attacker gets at least
/// this fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FateBound(pub Fate);

impl FateBound {
    pub const ALL: [FateBound; 4] = [
        FateBound(Fate::Seki),
        FateBound(Fate::KoDefenderFirst),
        FateBound(Fate::KoAttackerFirst),
        FateBound(Fate::Dead),
    ];

    /// The bounds that decide whether the stones can be captured: all but the one that tells life
    /// from seki.
    pub const CAPTURE_BOUNDS: &[FateBound] = FateBound::ALL.split_at(1).1;

    pub fn question(self, local_board: &LocalBoard) -> Claim {
        let disprovers = match local_board.bent_four {
            BentFour::Dead => KoThreats::Disprover,
            BentFour::PlayedOut => KoThreats::DisproverKeepingOne,
        };
        // A connection must be made, whereas a group that is never captured has survived.
        let is_connection = local_board.stake == Stake::Connection;
        let prover =
            if is_connection || self.0 <= Fate::Seki { Side::Defender } else { Side::Attacker };
        let has_threats = match self.0 {
            Fate::Alive | Fate::Seki | Fate::KoDefenderFirst => Some(Side::Attacker),
            Fate::KoAttackerFirst => None,
            Fate::Dead => Some(Side::Defender),
        };
        let threats = has_threats.map_or(KoThreats::Nobody, |side| {
            if side == prover { KoThreats::Prover } else { disprovers }
        });
        Claim { prover, threats }
    }

    fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The search for one position's fate, which can be resumed. It holds the answer so far for each
/// [`FateBound`].
#[derive(Clone)]
pub struct FateSearch {
    pub local_board: Arc<LocalBoard>,
    pub state: State,
    /// The board before its region grew, whose proofs show which moves to try first.
    pub narrower: Option<Arc<LocalBoard>>,
    answers: [Option<TableEntry>; FateBound::ALL.len()],
}

impl FateSearch {
    pub fn of(problem: &Problem) -> Result<FateSearch, Unsolvable> {
        LocalBoard::of(problem, Exits::All).map(FateSearch::on)
    }

    pub fn on(local_board: LocalBoard) -> FateSearch {
        let state = local_board.start;
        FateSearch {
            local_board: Arc::new(local_board),
            state,
            narrower: None,
            answers: Default::default(),
        }
    }

    /// The search of the position after a move, which shares this one's proofs.
    pub fn after(&self, play: Play) -> FateSearch {
        let state = self.state.after(play);
        FateSearch { state, answers: Default::default(), ..self.clone() }
    }

    pub fn mover(&self) -> Side {
        self.state.turn
    }

    /// The bounds in the order in which they are searched, starting with `side`'s clean win.
    pub fn bounds_for(side: Side) -> [FateBound; 4] {
        let [seki, defender_first_ko, attacker_first_ko, dead] = FateBound::ALL;
        match side {
            Side::Attacker => [dead, defender_first_ko, attacker_first_ko, seki],
            Side::Defender => [defender_first_ko, dead, attacker_first_ko, seki],
        }
    }

    /// Searches each undecided bound in `asked`, in that order. Each search that stays undecided
    /// leaves the next one a part of its budget, which is small if it seems to settle the fate.
    pub fn advance(
        &mut self,
        mut budget: u32,
        asked: &[FateBound],
        mut run_slice: impl FnMut(SearchSlice) -> TableEntry,
    ) {
        for &bound in asked {
            let is_due = bound.0 != Fate::Seki
                || asked.len() == 1
                || self.proven_winner(FateBound(Fate::KoDefenderFirst)) == Some(Side::Defender);
            if self.proven_winner(bound).is_none() && is_due && budget > 0 {
                let state = self.state.asking(bound.question(&self.local_board));
                let guidance = Guidance {
                    expects_tesuji: self.state == self.local_board.start,
                    narrower: self.narrower.as_deref(),
                    orders: None,
                };
                let slice = SearchSlice { local_board: &self.local_board, state, budget, guidance };
                let answer = run_slice(slice);
                self.answers[bound.index()] = Some(answer);
                if !answer.is_decided() {
                    let attackers = self.chance(bound).unwrap_or(0.5);
                    let settles = if bound.0 == Fate::Dead { attackers } else { 1.0 - attackers };
                    budget /= if settles > 0.5 { 16 } else { 2 };
                }
            }
        }
    }

    pub fn answer(&self, bound: FateBound) -> Option<TableEntry> {
        self.answers[bound.index()]
    }

    fn winner(&self, bound: FateBound) -> Option<Side> {
        match self.answer(bound)?.status {
            Proof::Won(_) => Some(self.mover()),
            Proof::Lost(_) => Some(self.mover().other()),
            Proof::Open(_) => None,
        }
    }

    /// The answer that decides `bound`: its own, or the win of a harder bound.
    fn deciding(&self, bound: FateBound) -> Option<FateBound> {
        let implies = |other: &FateBound| match self.winner(*other) {
            Some(Side::Attacker) => other.0 >= bound.0,
            Some(Side::Defender) => other.0 <= bound.0 || self.is_same(*other, bound),
            None => false,
        };
        FateBound::ALL.into_iter().find(implies)
    }

    fn is_same(&self, one: FateBound, other: FateBound) -> bool {
        one.question(&self.local_board) == other.question(&self.local_board)
    }

    pub fn proven_winner(&self, bound: FateBound) -> Option<Side> {
        self.winner(self.deciding(bound)?)
    }

    /// What the proof of `bound` rests on, if there is one.
    pub fn grounds(&self, bound: FateBound) -> Option<Grounds> {
        self.answer(self.deciding(bound)?)?.grounds()
    }

    /// Those of `fates` that agree with all that is proven without relying on the border.
    pub fn allowed(&self, mut fates: RangeInclusive<Fate>) -> RangeInclusive<Fate> {
        let mut below = Fate::Alive;
        for bound in FateBound::ALL {
            let is_firm = self.grounds(bound).is_some_and(|it| it.border == Stretches::NONE);
            let (least, most) = fates.into_inner();
            fates = match self.proven_winner(bound).filter(|_| is_firm) {
                Some(Side::Attacker) => least.max(bound.0)..=most,
                Some(Side::Defender) => least..=most.min(below),
                None => least..=most,
            };
            below = bound.0;
        }
        fates
    }

    /// The move by which the mover is proven to win `bound`.
    pub fn winning_move(&self, bound: FateBound) -> Option<Point> {
        Some(self.local_board.point(self.answer(self.deciding(bound)?)?.best?))
    }

    /// Whether the search so far leaves `side` a fair chance to win `bound`.
    pub fn may_be_won_by(&self, side: Side, bound: FateBound) -> bool {
        let own = |attackers: f32| if side == Side::Attacker { attackers } else { 1.0 - attackers };
        self.chance(bound).is_some_and(|attackers| own(attackers) > FAIR_CHANCE)
    }

    /// The chance that the attacker wins `bound`. `None` if it is neither proven nor searched.
    pub fn chance(&self, bound: FateBound) -> Option<f32> {
        if let Some(winner) = self.proven_winner(bound) {
            return Some(f32::from(winner == Side::Attacker));
        }
        let for_mover = self.answer(bound)?.chance();
        Some(if self.mover() == Side::Attacker { for_mover } else { 1.0 - for_mover })
    }

    /// `side`'s expected result, from 0 for sure failure to 1 for sure success. A ko counts about
    /// half.
    pub fn success(&self, side: Side) -> f32 {
        let [_, defender_first_ko, attacker_first_ko, dead] =
            FateBound::ALL.map(|bound| self.chance(bound));
        let any = dead.or(defender_first_ko).unwrap_or(0.5);
        let dead = dead.unwrap_or(any);
        let mean = f32::midpoint(defender_first_ko.unwrap_or(any), dead);
        let attackers = mean + (attacker_first_ko.unwrap_or(mean) - mean) * 0.25;
        if side == Side::Attacker { attackers } else { 1.0 - attackers }
    }

    /// Whether all is known but the difference between life and seki.
    pub fn is_capture_decided(&self) -> bool {
        FateBound::CAPTURE_BOUNDS.iter().all(|&bound| self.proven_winner(bound).is_some())
    }

    pub fn is_decided(&self) -> bool {
        FateBound::ALL.into_iter().all(|bound| self.proven_winner(bound).is_some())
    }

    pub fn work(&self) -> u32 {
        self.answers.iter().flatten().fold(0, |work, answer| work.saturating_add(answer.work))
    }

    /// The proven fate, or else the likeliest.
    pub fn fate(&self) -> Fate {
        // Most groups that are never captured do make two eyes, however long that takes to prove.
        let least = |bound: FateBound| if bound.0 == Fate::Seki { LIKELY_SEKI } else { 0.5 };
        let is_won = |&bound: &FateBound| self.chance(bound).is_some_and(|it| it > least(bound));
        FateBound::ALL.into_iter().rfind(is_won).map_or(Fate::Alive, |bound| bound.0)
    }

    /// The hardest bound that `side` wins by getting `fate`. `None` if that is its worst fate.
    pub fn bound_won(side: Side, fate: Fate) -> Option<FateBound> {
        let mut bounds = FateBound::ALL.into_iter();
        bounds.find(|bound| if side == Side::Attacker { bound.0 == fate } else { bound.0 > fate })
    }

    /// The move that gets the fate, or else the likeliest. `None` for a pass.
    pub fn best(&self) -> Option<Point> {
        let (fate, is_attacker) = (self.fate(), self.mover() == Side::Attacker);
        let mut won = (FateBound::ALL.into_iter())
            .filter(|&bound| self.answer(bound).is_some() && (bound.0 <= fate) == is_attacker);
        let hardest = if is_attacker { won.next_back() } else { won.next() };
        let open = self.answers.iter().flatten().filter(|answer| !answer.is_decided());
        let answer = hardest
            .and_then(|bound| self.answer(bound))
            .or(open.max_by_key(|answer| answer.work).copied());
        // A side with ko threats retakes at once in the search, but on the board it may not.
        let is_legal = |&cell: &Cell| self.state.ban != Some(cell);
        answer?.best.filter(is_legal).map(|cell| self.local_board.point(cell))
    }
}
