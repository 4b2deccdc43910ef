//! Works out the chains of a state, the points that still matter to the group, and the legal moves.

use super::cells::{Cell, Cells};
use super::local_board::LocalBoard;
use super::state::{BySide, Play, Side, State};
use crate::solver::problem::Stake;

/// A chain that can still be captured.
#[derive(Clone, Copy, Debug)]
pub struct OpenChain {
    pub side: Side,
    pub stones: Cells,
    pub liberties: Cells,
}

/// A move with the chain that it leaves on the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct LaidStone {
    pub play: Play,
    pub stones: Cells,
    pub liberties: Cells,
    pub is_safe: bool,
}

/// The chains that have a liberty at one cell, by their places in [`LocalPosition::chains`].
#[derive(Clone, Copy, Default)]
struct Touching {
    chains: [u8; 4],
    count: u8,
}

struct TouchingByCell([Touching; Cell::COUNT]);

impl Default for TouchingByCell {
    fn default() -> TouchingByCell {
        TouchingByCell([Touching::default(); Cell::COUNT])
    }
}

/// A [`State`] with all that the search derives from it.
#[derive(Default)]
pub struct LocalPosition {
    pub state: State,
    /// The stones that cannot be captured, because they connect to the outside.
    pub safe_stones: BySide,
    /// The cells where a new stone is safe.
    pub safe_cells: BySide,
    /// The cells where the defender is clearly out, with liberties to spare.
    pub escapes: Cells,
    /// The cells that the group can reach without crossing a safe stone of the attacker's, less the
    /// safe stones. No other cell affects its fate.
    pub area: Cells,
    pub empty: Cells,
    /// The cells that could still become a real eye.
    pub eye_space: Cells,
    /// The chains within `area`.
    pub chains: Vec<OpenChain>,
    touching: TouchingByCell,
    pub moves: Vec<LaidStone>,
    /// The area's empty cells where the side to move may not play.
    pub forbidden: Cells,
}

impl LocalPosition {
    /// Sets the position to `state`, and derives everything but the moves. It works in place, so
    /// that the search can reuse the allocations.
    pub fn load(&mut self, local_board: &LocalBoard, state: State) {
        let grid = &local_board.grid;
        self.state = state;
        for side in Side::BOTH {
            self.safe_stones[side] =
                grid.flood(local_board.border.anchors[side], state.stones[side]);
            self.safe_cells[side] =
                local_board.border.anchors[side] | grid.around(self.safe_stones[side]);
        }
        let exits = local_board.border.clear_exits & local_board.border.roomy[Side::Defender];
        self.escapes = exits | grid.around(grid.flood(exits, self.safe_stones[Side::Defender]));
        self.area = self.reach(local_board) - self.safe_stones[Side::Defender];
        self.empty = self.area - state.stones.both();
        let false_eyes = local_board.hostile_diagonals.map_or(Cells::NONE, |fixed| {
            let diagonals = grid.diagonals(self.safe_stones[Side::Attacker]);
            diagonals.into_iter().fold(fixed, |all, more| all.with(more)).twice
        });
        self.eye_space = self.area - self.safe_cells[Side::Attacker] - false_eyes;
        self.chains.clear();
        for side in Side::BOTH {
            self.chains.extend(grid.components(state.stones[side] & self.area).map(|stones| {
                OpenChain { side, stones, liberties: grid.around(stones) & self.empty }
            }));
        }
        self.touching = TouchingByCell::default();
        for (index, chain) in self.chains.iter().enumerate() {
            for liberty in chain.liberties.iter() {
                let Touching { chains, count } = &mut self.touching.0[liberty.index()];
                chains[usize::from(*count) % 4] = index as u8;
                *count += 1;
            }
        }
    }

    /// The area, with those of the defender's safe stones that the fight may go on behind. It does
    /// if one safe stone is not yet the defender's win.
    pub fn reach(&self, local_board: &LocalBoard) -> Cells {
        let walls = if local_board.stake.needs_every_stone() {
            self.safe_stones[Side::Attacker]
        } else {
            self.safe_stones.both()
        };
        local_board.grid.flood(self.state.group, local_board.playable - walls)
    }

    /// The cells on the border that a strict board denies to the side to move. Only life is fought
    /// for on the inside; a capture or a connection often turns on such a stone.
    fn out_of_touch(&self, local_board: &LocalBoard) -> Cells {
        let LocalBoard { is_strict, stake, border, grid, .. } = local_board;
        if *is_strict && self.state.turn == Side::Defender && *stake == Stake::Life {
            border.lone_exits - grid.around(self.state.stones[Side::Defender])
        } else {
            Cells::NONE
        }
    }

    pub fn list_moves(&mut self, local_board: &LocalBoard) {
        let state = self.state;
        let takes_no_ko = state.is_provers_turn() && state.question.threats.are_disprovers();
        self.moves.clear();
        self.forbidden = self.empty & self.out_of_touch(local_board);
        for cell in (self.empty - self.forbidden).iter() {
            let placed = self.place(local_board, cell, state.turn);
            let is_suicide = !placed.is_safe && placed.liberties.is_empty();
            let is_futile =
                takes_no_ko && placed.play.takes_ko && !self.is_won_by(local_board, &placed);
            if is_suicide || is_futile || (state.ban == Some(cell) && !state.has_last_threat()) {
                self.forbidden |= Cells::of(cell);
            } else {
                self.moves.push(placed);
            }
        }
        if state.may_pass() {
            self.moves.push(LaidStone::default());
        }
    }

    #[inline(always)]
    pub fn place(&self, local_board: &LocalBoard, cell: Cell, turn: Side) -> LaidStone {
        let stone = Cells::of(cell);
        let mut stones = stone;
        let mut captured = Cells::NONE;
        for chain in self.chains_at(cell) {
            if chain.side == turn {
                stones |= chain.stones;
            } else if chain.liberties == stone {
                captured |= chain.stones;
            }
        }
        let liberties = local_board.grid.around(stones) & ((self.empty - stone) | captured);
        let is_safe = self.safe_cells[turn].meets(stone);
        let takes_ko = !is_safe && stones == stone && captured.is_single() && liberties == captured;
        let play = Play { cell: Some(cell), captured, takes_ko };
        LaidStone { play, stones, liberties, is_safe }
    }

    pub fn chains_at(&self, liberty: Cell) -> impl Iterator<Item = &OpenChain> {
        let Touching { chains, count } = &self.touching.0[liberty.index()];
        chains.iter().take(usize::from(*count)).map(|&index| &self.chains[usize::from(index)])
    }

    pub fn group_chains(&self) -> impl Iterator<Item = &OpenChain> {
        self.chains.iter().filter(|chain| chain.stones.meets(self.state.group))
    }
}
