//! The most that a kernel can do on this processor.

use std::hint::black_box;
use std::time::Instant;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::super::lanes::LANES;
use super::kernel::{Dot, Routine};
use super::{Kernel, Packing};

/// A run is so short that other programs seldom interrupt it, and the fastest of several counts.
const STEPS: usize = 4000;
const RUNS: usize = 12;

struct Spin<'a>(&'a mut usize);

#[inline(always)]
fn spin<S: Simd, const SUMS: usize>(simd: S, dot: impl Dot<S>) -> usize {
    let words = black_box(i32x16::splat(simd, 1_f32.to_bits().cast_signed()));
    let mut sums = black_box([words; SUMS]);
    for _ in 0..STEPS {
        for sum in &mut sums {
            *sum = dot(*sum, *sum, words);
        }
    }
    black_box(sums).len() * STEPS * LANES
}

impl Routine for Spin<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S, _: Packing, dot: impl Dot<S>) {
        *self.0 =
            if S::f32s::LEN == LANES { spin::<S, 24>(simd, dot) } else { spin::<S, 6>(simd, dot) };
    }
}

impl Kernel {
    /// Multiplications a second on one core, when it does nothing else and reads no memory.
    pub fn peak(self) -> f64 {
        let run = |_| {
            let mut words = 0;
            let start = Instant::now();
            self.run(Spin(&mut words));
            (words * self.format().per_word()) as f64 / start.elapsed().as_secs_f64().max(1e-9)
        };
        (0..RUNS).map(run).fold(0.0, f64::max)
    }
}
