//! Relevance zones (Shih, Wu, Wei and Wu 2022).
//!
//! A win comes with a zone: the cells that it depends on. The win holds in every position that
//! agrees on those cells, so refuting one move outside the zone refutes all moves outside it. As in
//! the paper, a move is searched first and only afterwards found to lie outside the zone. Here the
//! zones serve a proof-number search, and are built for the wins of both sides.

use super::border::Stretches;
use super::cells::{Cell, Cells};
use super::local_board::LocalBoard;
use super::position::LocalPosition;
use super::state::{Play, Side, State};

/// What a proof rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    /// The cells that it depends on.
    pub zone: Cells,
    /// Where it trusts the region's border though that is in doubt.
    pub border: Stretches,
}

impl LocalPosition {
    /// The area and its border: the zone to use when no smaller one is known.
    pub fn whole_area(&self, local_board: &LocalBoard) -> Cells {
        let reach =
            if local_board.stake.needs_every_stone() { self.reach(local_board) } else { self.area };
        reach | (local_board.grid.around(reach) & local_board.playable)
    }

    /// Grows `zone` until no move outside it can capture a stone of the winner's inside it.
    pub fn close_zone(&self, local_board: &LocalBoard, mut zone: Cells, winner: Side) -> Cells {
        if !local_board.has_shortcuts {
            return local_board.playable;
        } else if winner == Side::Attacker || local_board.stake.needs_every_stone() {
            zone |= self.state.group;
        }
        if winner == Side::Defender {
            let safe = self.safe_stones[winner];
            let out = local_board.grid.flood(self.state.group & safe, safe);
            zone |= self.ladder_zone(local_board, &self.state, out, winner, zone);
        }
        for chain in self.chains.iter().filter(|chain| chain.side == winner) {
            if chain.stones.meets(zone) {
                zone |= chain.stones | self.pick_liberty(chain.liberties, zone, winner);
            }
        }
        // A safe stone is safe only through its chain, so the zone must hold all of that chain.
        Side::BOTH
            .iter()
            .fold(zone, |zone, &side| zone | local_board.grid.flood(zone, self.safe_stones[side]))
    }

    /// The cells that keep `owner`'s `chains` at the border out of a ladder in `state`: two more
    /// liberties, or else all cells, since a ladder may run anywhere.
    pub(super) fn ladder_zone(
        &self,
        local_board: &LocalBoard,
        state: &State,
        chains: Cells,
        owner: Side,
        zone: Cells,
    ) -> Cells {
        let grid = &local_board.grid;
        let cramped = chains - grid.flood(local_board.border.roomy[owner], chains);
        grid.components(cramped).fold(Cells::NONE, |all, chain| {
            let liberties = local_board.liberties(state, chain);
            let first = self.pick_liberty(liberties, zone, owner);
            let second = self.pick_liberty(liberties - first, zone, owner);
            all | if second.is_empty() { local_board.playable } else { chain | first | second }
        })
    }

    /// Picks the liberty that keeps a chain on the board: one that is in `zone` already, or else
    /// one that is hard to fill.
    fn pick_liberty(&self, liberties: Cells, zone: Cells, owner: Side) -> Cells {
        let sheltered = liberties - self.safe_cells[owner.other()];
        let choices = [liberties & zone, sheltered & self.eye_space, sheltered, liberties];
        choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default().only_first()
    }

    /// The cells that decide which stones the move captures, and whether it takes a ko.
    pub fn capture_zone(&self, local_board: &LocalBoard, play: Play) -> Cells {
        let ko_shape = if play.captured.is_single() { play.stone() } else { Cells::NONE };
        play.stone()
            | play.captured
            | (local_board.grid.around(play.captured | ko_shape) & local_board.playable)
    }

    /// The zone of this position, given the zone after the mover's winning move.
    pub fn zone_before(&self, local_board: &LocalBoard, play: Play, after: Cells) -> Cells {
        let mover = self.state.turn;
        let mut zone = after | self.capture_zone(local_board, play);
        if let Some(cell) = play.cell {
            let placed = self.place(local_board, cell, mover);
            let touched = local_board.grid.around(play.stone());
            zone |= if placed.is_safe {
                touched & self.safe_stones[mover]
            } else {
                placed.stones | self.pick_liberty(placed.liberties, zone, mover)
            };
            // The move must not capture more of the zone in another position.
            for chain in self.chains_at(cell).filter(|chain| chain.side != mover) {
                if chain.stones.meets(zone) {
                    let others = chain.liberties - play.stone();
                    zone |= chain.stones | self.pick_liberty(others, zone, chain.side);
                }
            }
        }
        self.close_zone(local_board, zone, mover)
    }

    /// The cells that decide whether a move at `cell` is legal, and what it captures.
    pub fn legality_zone(&self, local_board: &LocalBoard, cell: Cell, zone: Cells) -> Cells {
        let stone = Cells::of(cell);
        let pinned = self.chains_at(cell).fold(local_board.grid.around(stone), |pinned, chain| {
            let others = chain.liberties - stone;
            let border =
                if others.is_empty() { local_board.grid.around(chain.stones) } else { Cells::NONE };
            pinned | chain.stones | border | self.pick_liberty(others, zone, chain.side)
        });
        stone | (pinned & local_board.playable)
    }
}
