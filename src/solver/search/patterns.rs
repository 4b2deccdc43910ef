//! The relevance-zone pattern table (Shih and others 2022, 2025).
//!
//! A proof holds in every position that agrees with it on its zone, so it can decide positions
//! that the transposition table has never seen. The paper finds such patterns in a radix tree. This
//! table keeps the latest few for each last move, since a pattern that matches a position but not
//! its parent nearly always holds that move.

use super::table::TableEntry;
use crate::solver::game::cells::{Cell, Cells};
use crate::solver::game::state::{BySide, State};

const PATTERNS_PER_MOVE: usize = 24;

#[derive(Clone, Copy)]
struct ZonePattern {
    zone: Cells,
    /// Within the zone.
    stones: BySide,
    group: Cells,
    rules: u64,
    entry: TableEntry,
}

impl ZonePattern {
    fn matches(&self, state: &State) -> bool {
        state.stones.0.map(|stones| stones & self.zone) == self.stones.0
            && self.group == state.group
            && self.rules == state.rules()
    }
}

/// One thread's patterns for one local board. Each list has its most useful pattern first.
pub struct PatternTable {
    by_last_move: Vec<Vec<ZonePattern>>,
}

impl Default for PatternTable {
    fn default() -> PatternTable {
        PatternTable { by_last_move: vec![Vec::new(); 2 * (Cell::COUNT + 1)] }
    }
}

impl PatternTable {
    fn list(&mut self, state: &State, last: Option<Cell>) -> &mut Vec<ZonePattern> {
        &mut self.by_last_move[2 * last.map_or(Cell::COUNT, Cell::index) + state.turn as usize]
    }

    pub fn find(&mut self, state: &State, last: Option<Cell>) -> Option<TableEntry> {
        let list = self.list(state, last);
        let place = list.iter().position(|pattern| pattern.matches(state))?;
        list[..=place].rotate_right(1);
        Some(list[0].entry)
    }

    /// Keeps the entry if it is decided.
    pub fn add(&mut self, state: &State, last: Option<Cell>, entry: TableEntry) {
        let Some(zone) = entry.grounds().map(|grounds| grounds.zone) else { return };
        let stones = BySide(state.stones.0.map(|stones| stones & zone));
        let list = self.list(state, last);
        list.truncate(PATTERNS_PER_MOVE - 1);
        let pattern = ZonePattern { zone, stones, group: state.group, rules: state.rules(), entry };
        list.insert(0, pattern);
    }
}
