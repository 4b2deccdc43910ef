//! The transposition table. It has a fixed size, and all threads share it without locks by the XOR
//! check of Hyatt and Mann (2002), extended here to entries of three words.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use super::branch::ProofNumbers;
use super::patterns::PatternTable;
use crate::solver::game::border::Stretches;
use crate::solver::game::cells::{Cell, Cells};
use crate::solver::game::pockets::PocketTable;
use crate::solver::game::state::StateKey;
use crate::solver::game::zone::Grounds;

/// The search's current estimate for an undecided position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub numbers: ProofNumbers,
    /// The probability that the mover wins.
    pub chance: f32,
}

impl Estimate {
    pub fn for_opponent(self) -> Estimate {
        Estimate { numbers: self.numbers.for_opponent(), chance: 1.0 - self.chance }
    }
}

/// A position's result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    Open(Estimate),
    Won(Grounds),
    Lost(Grounds),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableEntry {
    pub status: Proof,
    /// The winning move, or else the likeliest. `None` is a pass.
    pub best: Option<Cell>,
    /// The positions searched below this one.
    pub work: u32,
}

impl TableEntry {
    pub fn is_decided(&self) -> bool {
        !matches!(self.status, Proof::Open(_))
    }

    /// `None` while it is undecided.
    pub fn grounds(&self) -> Option<Grounds> {
        match self.status {
            Proof::Won(grounds) | Proof::Lost(grounds) => Some(grounds),
            Proof::Open(_) => None,
        }
    }

    /// The probability that the mover wins.
    pub fn chance(&self) -> f32 {
        match self.status {
            Proof::Open(estimate) => estimate.chance,
            Proof::Won(_) => 1.0,
            Proof::Lost(_) => 0.0,
        }
    }

    fn pack(self) -> [u64; 3] {
        let (tag, body) = match self.status {
            Proof::Open(Estimate { numbers, chance }) => {
                let figures = [numbers.proof, numbers.disproof, chance];
                (
                    1,
                    figures
                        .iter()
                        .rfold(0, |body, figure| body << 32 | u128::from(figure.to_bits())),
                )
            }
            Proof::Won(grounds) => (2, grounds.zone.0),
            Proof::Lost(grounds) => (3, grounds.zone.0),
        };
        let best = u64::from(self.best.map_or(u8::MAX, |cell| cell.0));
        let border = u64::from(self.grounds().unwrap_or_default().border.0);
        let head = u64::from(self.work) | best << 32 | tag << 40 | border << 42;
        [head, body as u64, (body >> 64) as u64]
    }

    fn unpack([head, low, high]: [u64; 3]) -> Option<TableEntry> {
        let zone = Cells(u128::from(low) | u128::from(high) << 64);
        let grounds = Grounds { zone, border: Stretches((head >> 42) as u32) };
        let [proof, disproof, chance] =
            [low, low >> 32, high].map(|bits| f32::from_bits(bits as u32));
        let status = match head >> 40 & 3 {
            1 => Proof::Open(Estimate { numbers: ProofNumbers { proof, disproof }, chance }),
            2 => Proof::Won(grounds),
            3 => Proof::Lost(grounds),
            _ => return None,
        };
        let best = Some(Cell((head >> 32) as u8)).filter(|cell| cell.0 != u8::MAX);
        Some(TableEntry { status, best, work: head as u32 })
    }
}

/// One stored entry. `check` is the key XORed with the entry's words, so an entry that two threads
/// wrote at once matches no key.
#[derive(Default)]
struct TableSlot {
    check: AtomicU64,
    words: [AtomicU64; 3],
}

impl TableSlot {
    fn checksum([head, low, high]: [u64; 3]) -> u64 {
        head ^ low.rotate_left(21) ^ high.rotate_left(42)
    }

    fn read(&self, key: StateKey) -> Option<TableEntry> {
        let words = self.words.each_ref().map(|word| word.load(Relaxed));
        (self.check.load(Relaxed) ^ TableSlot::checksum(words) == key.0)
            .then(|| TableEntry::unpack(words))?
    }

    fn write(&self, key: StateKey, entry: TableEntry) {
        let words = entry.pack();
        self.check.store(key.0 ^ TableSlot::checksum(words), Relaxed);
        self.words.iter().zip(words).for_each(|(word, value)| word.store(value, Relaxed));
    }

    fn work(&self) -> u32 {
        self.words[0].load(Relaxed) as u32
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([TableSlot; 2]);

pub struct ProofTable {
    buckets: Vec<Bucket>,
    /// How many threads are below a position, so that others look elsewhere first.
    visitors: Vec<AtomicU8>,
    pub patterns: PatternTable,
    pub pockets: PocketTable,
}

impl ProofTable {
    pub fn of_bytes(bytes: usize) -> ProofTable {
        let count = (bytes / size_of::<Bucket>()).max(1);
        ProofTable {
            buckets: std::iter::repeat_with(Bucket::default).take(count).collect(),
            visitors: std::iter::repeat_with(AtomicU8::default).take(1 << 14).collect(),
            patterns: PatternTable::of_bytes(bytes),
            pockets: PocketTable::of_bytes(bytes / 8),
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.patterns.clear();
        self.pockets.clear();
    }

    fn slots(&self, key: StateKey) -> &[TableSlot] {
        &self.buckets[((u128::from(key.0) * self.buckets.len() as u128) >> 64) as usize].0
    }

    /// Loads the key's bucket into the processor's cache. Doing so for many keys in a row overlaps
    /// their waits for memory.
    pub fn prefetch(&self, key: StateKey) {
        std::hint::black_box(self.slots(key)[0].work());
    }

    pub fn get(&self, key: StateKey) -> Option<TableEntry> {
        self.slots(key).iter().find_map(|slot| slot.read(key))
    }

    /// Stores the entry, unless its position is decided already. A full bucket evicts the entry
    /// with the least work, which is the cheapest to find again.
    pub fn put(&self, key: StateKey, entry: TableEntry) {
        let slots = self.slots(key);
        for slot in slots {
            match slot.read(key) {
                Some(known) if known.is_decided() => return,
                Some(_) => return slot.write(key, entry),
                None => {}
            }
        }
        let cheapest = slots.iter().min_by_key(|slot| slot.work());
        cheapest.into_iter().for_each(|slot| slot.write(key, entry));
    }

    pub fn visitors(&self, key: StateKey) -> &AtomicU8 {
        &self.visitors[key.0 as usize % self.visitors.len()]
    }
}
