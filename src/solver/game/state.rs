//! The states and moves of the two-player game that one search decides.

use std::ops::{Index, IndexMut};

use super::cells::{Cell, Cells};
use crate::go::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Attacker,
    Defender,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Attacker, Side::Defender];

    pub fn color(self, defender: Color) -> Color {
        if self == Side::Defender { defender } else { defender.opponent() }
    }

    pub fn other(self) -> Side {
        if self == Side::Attacker { Side::Defender } else { Side::Attacker }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide(pub [Cells; 2]);

impl BySide {
    pub fn both(self) -> Cells {
        self.0[0] | self.0[1]
    }
}

impl Index<Side> for BySide {
    type Output = Cells;
    fn index(&self, side: Side) -> &Cells {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for BySide {
    fn index_mut(&mut self, side: Side) -> &mut Cells {
        &mut self.0[side as usize]
    }
}

/// Who has the ko threats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KoThreats {
    /// The prover may retake a ko at once.
    Prover,
    /// Whoever takes a ko first wins it.
    #[default]
    Nobody,
    /// The disprover may retake at once, so the prover takes no ko. Two passes in a row end this,
    /// because a prover who can wait removes the threats first. That is why bent four in the corner
    /// is dead.
    Disprover,
    /// The same, but waiting leaves the disprover one threat that cannot be removed.
    DisproverKeepingOne,
    /// The disprover may retake a ko at once, but only one time.
    DisproverOnce,
}

impl KoThreats {
    /// What is left of them after two passes.
    fn after_waiting(self) -> KoThreats {
        if self == KoThreats::DisproverKeepingOne {
            KoThreats::DisproverOnce
        } else {
            KoThreats::Nobody
        }
    }

    /// Whether the disprover has as many as it wants.
    pub fn are_disprovers(self) -> bool {
        matches!(self, KoThreats::Disprover | KoThreats::DisproverKeepingOne)
    }
}

/// What one search decides: whether the prover wins, given who has the ko threats.
///
/// As the attacker the prover must capture the group, and as the defender make it uncapturable. The
/// other side, the disprover, wins otherwise, also when play stands still or repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    pub prover: Side,
    pub threats: KoThreats,
}

/// A legal move and what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    /// `None` is a pass.
    pub cell: Option<Cell>,
    pub captured: Cells,
    pub takes_ko: bool,
}

impl Play {
    pub fn stone(self) -> Cells {
        self.cell.map_or(Cells::NONE, Cells::of)
    }
}

/// The hash of a state, under which the transposition table files it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StateKey(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub stones: BySide,
    /// The target's stones that are still on the board.
    pub group: Cells,
    pub turn: Side,
    /// The cell where the ko rule forbids the next move.
    pub ban: Option<Cell>,
    pub question: Claim,
    /// Whether the prover has just passed. If the disprover passes too, its ko threats are gone.
    pub is_waiting: bool,
}

impl State {
    pub fn is_provers_turn(&self) -> bool {
        self.turn == self.question.prover
    }

    /// Whether a pass is worth searching. The disprover would answer a pass with a pass, so the
    /// prover gains by one only if it lifts a ko ban or removes ko threats.
    pub fn may_pass(&self) -> bool {
        !self.is_provers_turn() || self.ban.is_some() || self.question.threats.are_disprovers()
    }

    /// Whether a pass has the same effect as a move elsewhere. It has not if it counts toward the
    /// two passes that remove the disprover's ko threats.
    pub fn is_pass_like_tenuki(&self) -> bool {
        !self.question.threats.are_disprovers() || !(self.is_provers_turn() || self.is_waiting)
    }

    /// Whether the side to move is barred from retaking a ko at once.
    pub fn obeys_ko_ban(&self) -> bool {
        match self.question.threats {
            KoThreats::Prover => !self.is_provers_turn(),
            KoThreats::Nobody | KoThreats::DisproverOnce => true,
            KoThreats::Disprover | KoThreats::DisproverKeepingOne => false,
        }
    }

    /// Whether the side to move may lift the ban by spending its last ko threat.
    pub fn has_last_threat(&self) -> bool {
        self.question.threats == KoThreats::DisproverOnce && !self.is_provers_turn()
    }

    pub fn after(&self, play: Play) -> State {
        let mut next = State { turn: self.turn.other(), ban: None, is_waiting: false, ..*self };
        next.stones[self.turn] |= play.stone();
        next.stones[next.turn] -= play.captured;
        next.group -= play.captured;
        if play.cell.is_some() && play.cell == self.ban {
            next.question.threats = KoThreats::Nobody;
        }
        if play.takes_ko && next.obeys_ko_ban() {
            next.ban = play.captured.first();
        } else if play.cell.is_none() && self.is_waiting {
            next.question.threats = self.question.threats.after_waiting();
        } else if play.cell.is_none() {
            next.is_waiting = !self.is_pass_like_tenuki();
        }
        next
    }

    /// All of the state but its stones, as one number.
    pub fn rules(&self) -> u64 {
        u64::from_le_bytes([
            self.turn as u8,
            self.ban.map_or(u8::MAX, |cell| cell.0),
            self.question.prover as u8,
            self.question.threats as u8,
            u8::from(self.is_waiting),
            0,
            0,
            0,
        ])
    }

    /// Hashes the whole state by multiplying and folding its bitboards. Unlike a Zobrist hash it is
    /// not updated move by move.
    pub fn key(&self, salt: StateKey) -> StateKey {
        const ODD: [u64; 4] = [
            0x9e37_79b9_7f4a_7c15,
            0xc2b2_ae3d_27d4_eb4f,
            0xd6e8_feb8_6659_fd93,
            0xa076_1d64_78bd_642f,
        ];
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let mix = |cells: Cells, a: usize, b: usize| {
            fold(fold(cells.0 as u64 ^ ODD[a], ODD[b]) ^ (cells.0 >> 64) as u64, ODD[a])
        };
        let [attacker, defender] = self.stones.0;
        let board = mix(attacker, 0, 1) ^ mix(defender, 1, 2) ^ mix(self.group, 2, 3);
        StateKey(fold(board ^ fold(self.rules() ^ salt.0, ODD[3]), ODD[0]))
    }
}
