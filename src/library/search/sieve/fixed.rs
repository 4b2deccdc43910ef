//! The sieve for a corner or the whole board, where each image has just one place.
//!
//! Each image counts down the stones that it still needs, in one byte of sixteen. A lasting stone in
//! its way sets the count so high that it cannot get to zero any more.

use crate::go::{BoardSize, Color};
use crate::library::change::{CODES, Change, Kind};
use crate::library::search::pattern::Image;

/// Eight symmetries in two colourings.
const IMAGES: usize = 16;
/// A larger pattern is let through once this many of its stones have been played.
const MOST_NEEDED: i8 = 32;
const BLOCKED: i8 = i8::MAX;
/// Between two looks at whether any image is left.
const CHANGES_AT_ONCE: usize = 8;

type Counts = [i8; IMAGES];

pub struct FixedSieve {
    needed: Counts,
    /// What each change adds to the counts, by its code.
    steps: Vec<Counts>,
}

impl FixedSieve {
    pub fn new(images: &[Image], size: BoardSize) -> FixedSieve {
        let mut sieve = FixedSieve { needed: [BLOCKED; _], steps: vec![[0; _]; CODES] };
        for (number, image) in images.iter().enumerate() {
            sieve.needed[number] = image.stones.len().min(MOST_NEEDED as usize) as i8;
            let mut set = |kind, color, point, step| {
                sieve.steps[Change::new(kind, color, size.index(point)).code()][number] = step;
            };
            for point in image.region_at(image.origins.min).points() {
                Color::BOTH
                    .into_iter()
                    .for_each(|color| set(Kind::LastingMove, color, point, BLOCKED));
            }
            for stone in &image.stones {
                for kind in [Kind::LastingMove, Kind::CapturedMove, Kind::Addition] {
                    set(kind, stone.color, image.origins.min + stone.offset, -1);
                }
            }
        }
        sieve
    }

    /// A bit for each image that may match.
    pub fn passing_images(&self, changes: &[Change]) -> u64 {
        let (mut counts, mut lowest) = (self.needed, self.needed);
        for some in changes.chunks(CHANGES_AT_ONCE) {
            for change in some {
                let step = &self.steps[change.code()];
                counts = std::array::from_fn(|image| counts[image].saturating_add(step[image]));
                lowest = std::array::from_fn(|image| lowest[image].min(counts[image]));
            }
            if counts.iter().fold(true, |all, &count| all & (count > MOST_NEEDED)) {
                break;
            }
        }
        (0..IMAGES).fold(0, |passing, image| passing | u64::from(lowest[image] <= 0) << image)
    }
}
