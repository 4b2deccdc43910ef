//! The relevance-zone pattern table (Shih and others 2022, 2025).
//!
//! A proof holds in every position that agrees with it on its zone, so it can decide positions
//! that the transposition table has never seen. The paper finds such patterns in a radix tree over
//! the points in a fixed order. Here each fork asks about the cell that best divides its patterns.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::table::{Proof, TableEntry};
use crate::solver::game::border::Stretches;
use crate::solver::game::cells::{Cell, Cells};
use crate::solver::game::state::{BySide, Side, State, StateKey};
use crate::solver::game::zone::Grounds;

/// A leaf is divided when it has this many patterns.
const LEAF_SIZE: usize = 16;
/// Threads wait for each other only within one of so many parts.
const SHARDS: usize = 64;
/// A pattern with its share of the forks and of the leaves' spare room.
const BYTES_PER_PATTERN: usize = 2 * size_of::<ZonePattern>();

#[derive(Clone, Copy)]
struct ZonePattern {
    zone: Cells,
    /// Within the zone.
    stones: BySide,
    border: Stretches,
    is_won: bool,
    best: Option<Cell>,
}

/// What a pattern needs on a cell.
#[derive(Clone, Copy)]
enum Need {
    Attacker,
    Defender,
    Empty,
    Nothing,
}

impl Need {
    const COUNT: usize = 4;

    fn met_by(stones: BySide, cell: Cell) -> Need {
        match Side::BOTH.map(|side| stones[side].has(cell)) {
            [true, _] => Need::Attacker,
            [_, true] => Need::Defender,
            _ => Need::Empty,
        }
    }
}

impl ZonePattern {
    fn need(&self, cell: Cell) -> Need {
        if self.zone.has(cell) { Need::met_by(self.stones, cell) } else { Need::Nothing }
    }

    fn matches(&self, stones: BySide) -> bool {
        stones.0.map(|stones| stones & self.zone) == self.stones.0
    }

    fn entry(&self) -> TableEntry {
        let grounds = Grounds { zone: self.zone, border: self.border };
        let status = if self.is_won { Proof::Won(grounds) } else { Proof::Lost(grounds) };
        TableEntry { status, best: self.best, work: 1 }
    }
}

/// The cell that leaves a position the fewest patterns to be compared with. `None` if they are all
/// alike.
fn dividing_cell(patterns: &[ZonePattern]) -> Option<Cell> {
    let first = patterns.first()?;
    let differing = patterns.iter().fold(Cells::NONE, |all, pattern| {
        let masks = |it: &ZonePattern| [it.zone, it.stones.0[0], it.stones.0[1]];
        let pairs = masks(pattern).into_iter().zip(masks(first));
        pairs.fold(all, |all, (one, other)| all | Cells(one.0 ^ other.0))
    });
    differing.iter().min_by_key(|&cell| {
        let mut counts = [0; Need::COUNT];
        patterns.iter().for_each(|pattern| counts[pattern.need(cell) as usize] += 1);
        let [attacker, defender, empty, nothing] = counts;
        attacker.max(defender).max(empty) + 2 * nothing
    })
}

enum Branching {
    Leaf(Vec<ZonePattern>),
    /// Its children, one for each [`Need`], stand in a row from `first`.
    Fork {
        cell: Cell,
        first: usize,
    },
}

/// The patterns for one local board, one set of stones in question and one state of the rules.
struct PatternTree(Vec<Branching>);

impl Default for PatternTree {
    fn default() -> PatternTree {
        PatternTree(vec![Branching::Leaf(Vec::new())])
    }
}

impl PatternTree {
    fn find(&self, stones: BySide, pending: &mut Vec<usize>) -> Option<&ZonePattern> {
        pending.clear();
        pending.push(0);
        while let Some(place) = pending.pop() {
            match &self.0[place] {
                Branching::Leaf(patterns) => {
                    if let Some(pattern) = patterns.iter().find(|it| it.matches(stones)) {
                        return Some(pattern);
                    }
                }
                // The smaller zones come first, since they rule out more moves.
                &Branching::Fork { cell, first } => pending.extend(
                    [Need::met_by(stones, cell), Need::Nothing].map(|it| first + it as usize),
                ),
            }
        }
        None
    }

    fn add(&mut self, pattern: ZonePattern) {
        let (mut place, first) = (0, self.0.len());
        let patterns = loop {
            match &mut self.0[place] {
                Branching::Fork { cell, first } => place = *first + pattern.need(*cell) as usize,
                Branching::Leaf(patterns) => break patterns,
            }
        };
        patterns.push(pattern);
        if patterns.len() >= LEAF_SIZE
            && let Some(cell) = dividing_cell(patterns)
        {
            let mut parts: [Vec<ZonePattern>; Need::COUNT] = Default::default();
            patterns.iter().for_each(|pattern| parts[pattern.need(cell) as usize].push(*pattern));
            self.0[place] = Branching::Fork { cell, first };
            self.0.extend(parts.map(Branching::Leaf));
        }
    }
}

/// Room for a search of a tree, which one thread uses again and again.
#[derive(Default)]
pub struct PatternCursor(Vec<usize>);

/// All threads share it. When it is full it begins anew.
pub struct PatternTable {
    shards: Vec<RwLock<FxHashMap<u64, PatternTree>>>,
    count: AtomicUsize,
    capacity: usize,
}

impl PatternTable {
    pub fn of_bytes(bytes: usize) -> PatternTable {
        PatternTable {
            shards: std::iter::repeat_with(RwLock::default).take(SHARDS).collect(),
            count: AtomicUsize::new(0),
            capacity: bytes / BYTES_PER_PATTERN,
        }
    }

    pub fn clear(&self) {
        self.count.store(0, Relaxed);
        for shard in &self.shards {
            shard.write().unwrap_or_else(PoisonError::into_inner).clear();
        }
    }

    fn shard(&self, state: &State, salt: StateKey) -> (&RwLock<FxHashMap<u64, PatternTree>>, u64) {
        let StateKey(key) = State { stones: BySide::default(), ..*state }.key(salt);
        (&self.shards[key as usize % SHARDS], key)
    }

    pub fn find(
        &self,
        state: &State,
        salt: StateKey,
        PatternCursor(pending): &mut PatternCursor,
    ) -> Option<TableEntry> {
        let (shard, key) = self.shard(state, salt);
        let trees = shard.read().unwrap_or_else(PoisonError::into_inner);
        trees.get(&key)?.find(state.stones, pending).map(ZonePattern::entry)
    }

    /// Keeps the entry if it is decided.
    pub fn add(&self, state: &State, salt: StateKey, entry: TableEntry) {
        let Some(Grounds { zone, border }) = entry.grounds() else { return };
        if self.count.fetch_add(1, Relaxed) == self.capacity {
            self.clear();
        }
        let stones = BySide(state.stones.0.map(|stones| stones & zone));
        let is_won = matches!(entry.status, Proof::Won(_));
        let (shard, key) = self.shard(state, salt);
        let mut trees = shard.write().unwrap_or_else(PoisonError::into_inner);
        trees.entry(key).or_default().add(ZonePattern {
            zone,
            stones,
            border,
            is_won,
            best: entry.best,
        });
    }
}
