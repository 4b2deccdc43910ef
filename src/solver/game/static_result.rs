//! Recognises positions that need no search: the stones are captured, cut off, out of the region,
//! short of room for two eyes, or unconditionally alive.
//!
//! The last test is Benson's algorithm (Benson 1976), applied only to the defender's stones within
//! the area.

use super::border::{OUT_OF_LADDER, Stretches};
use super::cells::{Cell, Cells};
use super::local_board::LocalBoard;
use super::position::{LaidStone, LocalPosition};
use super::state::Side;
use super::zone::Grounds;
use crate::solver::problem::Stake;

pub struct StaticResult {
    pub winner: Side,
    pub grounds: Grounds,
    /// The move that wins on the spot, if the mover needs one.
    pub last_move: Option<Cell>,
}

fn won(winner: Side, zone: Cells, border: Stretches) -> Option<StaticResult> {
    Some(StaticResult { winner, grounds: Grounds { zone, border }, last_move: None })
}

impl LocalPosition {
    /// The result, if the position is decided as it stands or by one move. When this gives `None`,
    /// the position's moves have been listed.
    pub fn immediate_result(&mut self, local_board: &LocalBoard) -> Option<StaticResult> {
        if let Some(mut result) = self.static_result(local_board) {
            result.grounds.zone = self.close_zone(local_board, result.grounds.zone, result.winner);
            return Some(result);
        }
        self.list_moves(local_board);
        let LaidStone { play, stones, liberties, .. } =
            *self.moves.iter().find(|placed| self.is_won_by(local_board, placed))?;
        let winner = self.state.turn;
        let needs_liberties = winner == Side::Defender && !stones.meets(self.escapes);
        let zone = if needs_liberties { stones | liberties } else { stones };
        let grounds =
            Grounds { zone: self.zone_before(local_board, play, zone), ..Grounds::default() };
        Some(StaticResult { winner, grounds, last_move: play.cell })
    }

    /// Whether the move wins on the spot: it captures the stones, or takes them through a clear
    /// exit with more liberties than a ladder allows.
    pub fn is_won_by(&self, local_board: &LocalBoard, placed: &LaidStone) -> bool {
        let group = self.state.group;
        let border = &local_board.border;
        match (self.state.turn, local_board.stake.needs_every_stone()) {
            (Side::Attacker, false) => placed.play.captured.covers(group),
            (Side::Attacker, true) => placed.play.captured.meets(group),
            (Side::Defender, false) => {
                let is_clear = placed.stones.meets(border.clear_exits)
                    && placed.liberties.len() >= OUT_OF_LADDER - 1;
                placed.stones.meets(group) && (is_clear || placed.stones.meets(self.escapes))
            }
            (Side::Defender, true) => false,
        }
    }

    pub fn static_result(&self, local_board: &LocalBoard) -> Option<StaticResult> {
        let result = self.result_if_exits_hold(local_board)?;
        let is_doubtful =
            result.winner == Side::Defender && result.grounds.border != Stretches::NONE;
        match is_doubtful && !local_board.trusts_exits {
            true => won(Side::Attacker, local_board.playable, result.grounds.border),
            false => Some(result),
        }
    }

    fn result_if_exits_hold(&self, local_board: &LocalBoard) -> Option<StaticResult> {
        let group = self.state.group;
        let is_every = local_board.stake.needs_every_stone();
        if group.is_empty() || (is_every && group != local_board.start.group) {
            return won(Side::Attacker, Cells::NONE, Stretches::NONE);
        }
        let out = group & self.safe_stones[Side::Defender];
        if is_every {
            self.result_for_every_stone(local_board, out)
        } else if out.is_empty() {
            self.lack_of_eye_space(local_board).or_else(|| {
                won(Side::Defender, self.unconditional_life(local_board, group)?, Stretches::NONE)
            })
        } else {
            let chain = local_board.grid.flood(out.only_first(), self.safe_stones[Side::Defender]);
            let is_short = local_board.is_short(&self.state, Side::Defender, chain);
            let is_caught = is_short && local_board.is_laddered(&self.state, Side::Defender, chain);
            match (is_caught, chain.covers(group)) {
                (true, true) => won(Side::Attacker, local_board.playable, Stretches::NONE),
                (true, false) => won(Side::Defender, chain, local_board.border.stretches(chain)),
                (false, _) => won(Side::Defender, chain, doubtful_exit(local_board, chain)),
            }
        }
    }

    /// `out` are the stones in question that have reached the border.
    fn result_for_every_stone(&self, local_board: &LocalBoard, out: Cells) -> Option<StaticResult> {
        let (grid, state) = (&local_board.grid, &self.state);
        let mut border = Stretches::NONE;
        for chain in grid.components(grid.flood(out, self.safe_stones[Side::Defender])) {
            if local_board.is_short(state, Side::Defender, chain)
                && local_board.is_laddered(state, Side::Defender, chain)
            {
                // A chain that waited at the border might have used a move to run on from there.
                let has_waited = !chain.covers(state.group);
                let stretches =
                    local_board.border.stretches(if has_waited { chain } else { Cells::NONE });
                return won(Side::Attacker, local_board.playable, stretches);
            }
            border |= doubtful_exit(local_board, chain);
        }
        if local_board.stake == Stake::Connection {
            let first = state.group.only_first();
            let reach = grid.flood(first, local_board.playable - self.safe_stones[Side::Attacker]);
            if !reach.covers(state.group) {
                let zone = reach | (grid.around(reach) & local_board.playable);
                return won(Side::Attacker, zone, Stretches::NONE);
            } else if !grid.flood(first, state.stones[Side::Defender]).covers(state.group) {
                return self.lack_of_eye_space(local_board);
            }
        }
        if out == state.group {
            return won(Side::Defender, out, border);
        }
        self.lack_of_eye_space(local_board).or_else(|| {
            won(Side::Defender, self.unconditional_life(local_board, state.group - out)?, border)
        })
    }

    /// The attacker's win, if the group has too little room to live even in seki. It needs two
    /// liberties that the attacker cannot fill from outside, that are not false eyes and that do
    /// not touch each other.
    fn lack_of_eye_space(&self, local_board: &LocalBoard) -> Option<StaticResult> {
        let (group, safe) = (self.state.group, self.safe_stones[Side::Defender]);
        if self.area.meets(self.safe_cells[Side::Defender])
            || group.meets(safe)
            || !local_board.has_shortcuts
        {
            return None;
        }
        // The defender can sacrifice other stones and make an eye where they stood.
        let is_needed =
            |stones: Cells| local_board.stake.needs_every_stone() || stones.covers(group);
        let needed = self.group_chains().filter(|chain| is_needed(chain.stones));
        let space = needed.fold(self.eye_space, |space, chain| space - chain.stones);
        let is_lacking = local_board.grid.is_one_eye_at_most(space);
        is_lacking.then(|| won(Side::Attacker, self.whole_area(local_board), Stretches::NONE))?
    }

    /// The spaces that only the defender's stones border, and whose empty cells all touch them.
    pub fn small_eyes(&self, local_board: &LocalBoard) -> Cells {
        let grid = &local_board.grid;
        let defenders = self.state.stones[Side::Defender];
        let spaces = self.area - defenders;
        let leaks = self.safe_cells[Side::Attacker] | (self.empty - grid.around(defenders));
        spaces - grid.flood(leaks, spaces)
    }

    /// Benson's algorithm. Gives the chains and eyes by which enough of `stones` for the stake
    /// cannot be captured, even if the defender always passes.
    fn unconditional_life(&self, local_board: &LocalBoard, stones: Cells) -> Option<Cells> {
        let is_shortcut = self.state.question.prover == Side::Attacker;
        if is_shortcut && !local_board.has_shortcuts {
            return None;
        }
        let (grid, is_every) = (&local_board.grid, local_board.stake.needs_every_stone());
        let mut eyes = self.small_eyes(local_board);
        let mut living = self.state.stones[Side::Defender] & self.area;
        let is_enough =
            |living: Cells| if is_every { living.covers(stones) } else { living.meets(stones) };
        while eyes.len() >= 2 && is_enough(living) {
            let (mut with_one, mut with_two) = (Cells::NONE, Cells::NONE);
            for eye in grid.components(eyes) {
                let vital = self.chains.iter().filter(|chain| {
                    chain.stones.meets(living) && chain.liberties.covers(eye & self.empty)
                });
                let served = vital.fold(Cells::NONE, |all, chain| all | chain.stones);
                with_two |= with_one & served;
                with_one |= served;
            }
            if with_two == living {
                let seeds = if is_every { stones } else { (living & stones).only_first() };
                let part = grid.flood(seeds, living | eyes);
                return Some(part | (grid.around(part) & self.safe_stones[Side::Defender]));
            }
            eyes -= grid.flood(grid.around(living - with_two), eyes);
            living = with_two;
        }
        None
    }
}

/// Where a chain has reached the border, unless it has done so by a clear exit. A connection does
/// not claim that the stones get out.
fn doubtful_exit(local_board: &LocalBoard, chain: Cells) -> Stretches {
    let border = &local_board.border;
    if chain.meets(border.clear_exits) || local_board.stake == Stake::Connection {
        Stretches::NONE
    } else {
        border.stretches(chain & border.anchors[Side::Defender])
    }
}
