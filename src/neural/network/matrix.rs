//! The matrix product that takes most of a network's time.
//!
//! The left matrix has few rows, and the right one is weights that never change and come from main
//! memory. General crates are slower at that shape, as `docs/development/engine-method.md` shows.

use aligned_vec::AVec;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// Channels are stored in groups of this many, which fill one cache line.
pub const LANES: usize = 16;
/// With sixteen columns, more rows than this would not fit AVX2's registers.
const BLOCK_ROWS: usize = 6;

pub type Lanes = [f32; LANES];
pub type Buffer = AVec<Lanes>;

pub fn zeroed(length: usize) -> Buffer {
    let mut buffer = Buffer::with_capacity(0, length);
    buffer.resize(length, [0.0; LANES]);
    buffer
}

/// The first `length` items of a buffer that is used again and again, with whatever they held.
pub fn reused(buffer: &mut Buffer, length: usize) -> &mut [Lanes] {
    if buffer.len() < length {
        *buffer = zeroed(length);
    }
    &mut buffer[..length]
}

/// A right-hand matrix, in panels of sixteen columns and padded with zeros.
pub struct Weights {
    /// In groups of [`LANES`], as is `outputs`.
    pub inputs: usize,
    pub outputs: usize,
    panels: Buffer,
}

impl Weights {
    pub fn from_fn(rows: usize, columns: usize, weight: impl Fn(usize, usize) -> f32) -> Weights {
        let (inputs, outputs) = (rows.div_ceil(LANES), columns.div_ceil(LANES));
        let depth = inputs * LANES;
        let mut panels = zeroed(depth * outputs);
        for row in 0..rows {
            for column in 0..columns {
                panels[column / LANES * depth + row][column % LANES] = weight(row, column);
            }
        }
        Weights { inputs, outputs, panels }
    }

    /// `product = left * self`, where both hold whole rows one after another. `upcoming` is fetched
    /// into the cache meanwhile.
    pub fn multiply(
        &self,
        level: Level,
        left: &[Lanes],
        product: &mut [Lanes],
        upcoming: &Weights,
    ) {
        dispatch!(level, simd => self.multiply_with(simd, left, product, upcoming));
    }

    #[inline(always)]
    fn multiply_with<S: Simd>(
        &self,
        simd: S,
        left: &[Lanes],
        product: &mut [Lanes],
        upcoming: &Weights,
    ) {
        // One panel is a single register of AVX-512, too little to keep its multipliers busy.
        if S::f32s::LEN == LANES && self.outputs.is_multiple_of(2) {
            self.multiply_by_panels::<S, 2>(simd, left, product, upcoming);
        } else {
            self.multiply_by_panels::<S, 1>(simd, left, product, upcoming);
        }
    }

    #[inline(always)]
    fn multiply_by_panels<S: Simd, const PANELS: usize>(
        &self,
        simd: S,
        left: &[Lanes],
        product: &mut [Lanes],
        upcoming: &Weights,
    ) {
        let (rows, depth) = (left.len() / self.inputs, self.inputs * LANES);
        let blocks = rows.div_ceil(BLOCK_ROWS);
        for first_panel in (0..self.outputs).step_by(PANELS) {
            let (panels, later) = self.panels[first_panel * depth..].split_at(PANELS * depth);
            let next_panels =
                if later.is_empty() { upcoming.panels.as_ptr() } else { later.as_ptr() };
            for index in 0..blocks {
                // Blocks of nearly equal height, since a last one of a single row would be slow.
                let (first_row, end) = (rows * index / blocks, rows * (index + 1) / blocks);
                let block = Block {
                    left: left[first_row * self.inputs..end * self.inputs].as_flattened(),
                    panels,
                    next_panels,
                    product: &mut product[first_row * self.outputs + first_panel..],
                    stride: self.outputs,
                };
                match end - first_row {
                    1 => block.multiply::<S, 1, PANELS>(simd),
                    2 => block.multiply::<S, 2, PANELS>(simd),
                    3 => block.multiply::<S, 3, PANELS>(simd),
                    4 => block.multiply::<S, 4, PANELS>(simd),
                    5 => block.multiply::<S, 5, PANELS>(simd),
                    _ => block.multiply::<S, BLOCK_ROWS, PANELS>(simd),
                }
            }
        }
    }
}

/// A part of the product that is small enough to be summed in registers.
struct Block<'a> {
    left: &'a [f32],
    panels: &'a [Lanes],
    /// Only a hint to the cache, and never read.
    next_panels: *const Lanes,
    product: &'a mut [Lanes],
    stride: usize,
}

impl Block<'_> {
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "indices keep the sums in registers")]
    fn multiply<S: Simd, const ROWS: usize, const PANELS: usize>(self, simd: S) {
        let depth = self.panels.len() / PANELS;
        let (mut rows, mut panels) = ([&self.left[..depth]; ROWS], [&self.panels[..depth]; PANELS]);
        for row in 0..ROWS {
            rows[row] = &self.left[row * depth..][..depth];
        }
        for panel in 0..PANELS {
            panels[panel] = &self.panels[panel * depth..][..depth];
        }
        let mut sums = [[f32x16::splat(simd, 0.0); PANELS]; ROWS];
        for step in 0..depth {
            for panel in 0..PANELS {
                prefetch(self.next_panels.wrapping_add(step * PANELS + panel));
                let weights = f32x16::load_array_ref(simd, &panels[panel][step]);
                for row in 0..ROWS {
                    sums[row][panel] = weights.mul_add(rows[row][step], sums[row][panel]);
                }
            }
        }
        for row in 0..ROWS {
            for panel in 0..PANELS {
                sums[row][panel].store_array(&mut self.product[row * self.stride + panel]);
            }
        }
    }
}

#[inline(always)]
fn prefetch(_line: *const Lanes) {
    // SAFETY: every x86-64 processor has this instruction, and it faults on no address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_line.cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn one_panel_at_a_time_and_two_give_the_plain_product() {
        for_seeds(|random| {
            let (rows, depth, columns) = (random.usize(1..15), random.usize(1..40), 32);
            let right = Vec::from_iter((0..depth * columns).map(|_| random.i8(..) as f32));
            let weights = Weights::from_fn(depth, columns, |row, at| right[row * columns + at]);
            let mut left = zeroed(rows * weights.inputs);
            left.as_flattened_mut().fill_with(|| random.i8(..) as f32);
            let plain = left.as_flattened().chunks(weights.inputs * LANES).flat_map(|row| {
                (0..columns).map(|at| (0..depth).map(|i| row[i] * right[i * columns + at]).sum())
            });
            let plain: Vec<f32> = plain.collect();
            let (mut by_one, mut by_two) = (zeroed(rows * 2), zeroed(rows * 2));
            dispatch!(Level::new(), simd => {
                weights.multiply_by_panels::<_, 1>(simd, &left, &mut by_one, &weights);
                weights.multiply_by_panels::<_, 2>(simd, &left, &mut by_two, &weights);
            });
            assert_eq!([by_one.as_flattened(), by_two.as_flattened()], [&plain; 2]);
        });
    }
}
