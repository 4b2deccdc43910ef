//! A cache of one word for each key, which all threads share without locks.

use std::sync::atomic::AtomicU64;

/// Keys may share a slot, so a word must hold enough of its key to tell them apart.
pub struct SharedSlots(Vec<AtomicU64>);

impl SharedSlots {
    pub fn of_bytes(bytes: usize) -> SharedSlots {
        let count = (bytes / size_of::<AtomicU64>()).max(1);
        SharedSlots(std::iter::repeat_with(AtomicU64::default).take(count).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    pub fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }
}
