//! One matrix product, cut into blocks that are summed in registers.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::super::lanes::{LANES, Lanes, load};
use super::kernel::{Dot, Routine};
use super::left::RowScale;
use super::words::Words;
use super::{Left, Packing, Weights};

/// With sixteen columns, more rows than this would not fit AVX2's registers.
const BLOCK_ROWS: usize = 6;

/// Where a product goes.
pub struct Sink<'a> {
    values: &'a mut [Lanes],
    /// The stride in groups.
    stride: usize,
    is_added: bool,
}

impl<'a> Sink<'a> {
    pub fn replacing(values: &'a mut [Lanes], stride: usize) -> Sink<'a> {
        Sink { values, stride, is_added: false }
    }

    pub fn adding_to(values: &'a mut [Lanes], stride: usize) -> Sink<'a> {
        Sink { values, stride, is_added: true }
    }
}

pub struct Product<'a> {
    pub left: Left<'a>,
    pub right: &'a Weights,
    pub upcoming: &'a Weights,
    pub target: Sink<'a>,
}

impl Routine for Product<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S, format: Packing, dot: impl Dot<S>) {
        let mut panel = 0;
        // One panel is a single register of AVX-512, too little to keep its multipliers busy.
        if S::f32s::LEN == LANES {
            self.strips::<S, 4>(simd, format, dot, &mut panel);
            self.strips::<S, 2>(simd, format, dot, &mut panel);
        }
        self.strips::<S, 1>(simd, format, dot, &mut panel);
    }
}

impl Product<'_> {
    /// Goes on from `panel` for as long as this many are left.
    #[inline(always)]
    fn strips<S: Simd, const PANELS: usize>(
        &mut self,
        simd: S,
        format: Packing,
        dot: impl Dot<S>,
        panel: &mut usize,
    ) {
        while *panel + PANELS <= self.right.width() {
            let mut row = 0;
            self.blocks::<S, BLOCK_ROWS, PANELS>(simd, format, dot, &mut row, *panel);
            self.blocks::<S, 4, PANELS>(simd, format, dot, &mut row, *panel);
            self.blocks::<S, 1, PANELS>(simd, format, dot, &mut row, *panel);
            *panel += PANELS;
        }
    }

    /// Goes on from `first_row` for as long as this many are left.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "indices keep the sums in registers")]
    fn blocks<S: Simd, const ROWS: usize, const PANELS: usize>(
        &mut self,
        simd: S,
        format: Packing,
        dot: impl Dot<S>,
        first_row: &mut usize,
        first_panel: usize,
    ) {
        let Product { left, right, upcoming, target } = self;
        let depth = right.depth;
        let mut panels = [&right.panels[..depth]; PANELS];
        for panel in 0..PANELS {
            panels[panel] = &right.panels[(first_panel + panel) * depth..][..depth];
        }
        let column_scales = &right.scales[first_panel..][..PANELS];
        let next_strip = match first_panel + PANELS {
            next if next < right.width() => right.panels[next * depth..].as_ptr(),
            _ => upcoming.panels.as_ptr(),
        };
        while *first_row + ROWS <= left.scales.len() {
            let mut rows = [&left.words[..depth]; ROWS];
            for row in 0..ROWS {
                rows[row] = &left.words[(*first_row + row) * left.stride..][..depth];
            }
            // The blocks of a strip take turns at fetching a half of the next strip.
            let lines_a_step = PANELS.div_ceil(2);
            let to_fetch =
                next_strip.wrapping_add(*first_row / BLOCK_ROWS % 2 * lines_a_step * depth);
            let mut sums = [[i32x16::splat(simd, 0); PANELS]; ROWS];
            for step in 0..depth {
                for line in 0..lines_a_step {
                    prefetch(to_fetch.wrapping_add(step * lines_a_step + line));
                }
                let mut lines = [i32x16::splat(simd, 0); PANELS];
                for panel in 0..PANELS {
                    lines[panel] = i32x16::load_array_ref(simd, &panels[panel][step]);
                }
                for row in 0..ROWS {
                    let word = i32x16::splat(simd, rows[row][step]);
                    for panel in 0..PANELS {
                        sums[row][panel] = dot(sums[row][panel], word, lines[panel]);
                    }
                }
            }
            let row_scales = &left.scales[*first_row..][..ROWS];
            for row in 0..ROWS {
                let RowScale { factor, zero } = row_scales[row];
                let at = (*first_row + row) * target.stride + first_panel;
                let results = &mut target.values[at..][..PANELS];
                for panel in 0..PANELS {
                    let sum = sums[row][panel];
                    let columns = &column_scales[panel];
                    let mut value: f32x16<S> = match format {
                        Packing::Float32 | Packing::Bfloat16 => sum.bitcast(),
                        Packing::Int16 => {
                            load(simd, &columns.factors) * sum.to_float::<f32x16<S>>()
                        }
                        Packing::Int8 => {
                            load(simd, &columns.factors)
                                * load(simd, &columns.sums)
                                    .mul_add(-zero, sum.to_float::<f32x16<S>>())
                        }
                    };
                    value = match target.is_added {
                        true => value.mul_add(factor, load(simd, &results[panel])),
                        false => value * factor,
                    };
                    value.store_array(&mut results[panel]);
                }
            }
            *first_row += ROWS;
        }
    }
}

#[inline(always)]
fn prefetch(_line: *const Words) {
    // SAFETY: every x86-64 processor has this instruction, and it faults on no address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_line.cast());
    }
}
