//! What the search has found in positions that differ only outside the group's own space.
//!
//! Each forcing exchange along the wall makes a new copy of the whole fight inside. The copies must
//! be proven one by one, but mostly by the same moves, as in Kawano's simulation (1996).

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::{Proof, TableEntry};
use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::shared_slots::SharedSlots;
use crate::solver::game::state::{BySide, State};

#[derive(Clone, Copy)]
pub struct Precedent {
    pub is_won: bool,
    /// The winning move. `None` is a pass.
    pub best: Option<Cell>,
}

/// The latest proof for each position of the inside. All threads share it.
pub struct Precedents(pub SharedSlots);

impl Precedents {
    fn slot(&self, local_board: &LocalBoard, state: &State) -> (&AtomicU64, u64) {
        let stones = BySide(state.stones.0.map(|stones| stones & local_board.inside));
        let key = State { stones, ..*state }.key(local_board.salt).0;
        (self.0.slot(key), key << 16)
    }

    pub fn get(&self, local_board: &LocalBoard, state: &State) -> Option<Precedent> {
        let (slot, check) = self.slot(local_board, state);
        let stored = slot.load(Relaxed);
        let [best, is_won, ..] = stored.to_le_bytes();
        (stored >> 16 == check >> 16).then(|| Precedent {
            best: (best != u8::MAX).then_some(Cell(best)),
            is_won: is_won == 1,
        })
    }

    /// Keeps the entry if it is decided.
    pub fn put(&self, local_board: &LocalBoard, state: &State, entry: TableEntry) {
        if entry.is_decided() {
            let (slot, check) = self.slot(local_board, state);
            let is_won = matches!(entry.status, Proof::Won(_));
            let best = entry.best.map_or(u8::MAX, |cell| cell.0);
            slot.store(check | u64::from(best) | u64::from(is_won) << 8, Relaxed);
        }
    }
}
