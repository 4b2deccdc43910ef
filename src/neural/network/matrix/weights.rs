//! The right matrix of a product: a layer's weights, or the keys or values of attention.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16, i32x16};

use super::super::activation::ROUNDER;
use super::super::lanes::{Buffer, LANES, Lanes, Rows, groups_for, load};
use super::product::{Product, Sink};
use super::words::{INT16_LENGTH, Words, pack, word_count};
use super::{Kernel, Left, Packing};

/// Each panel is sixteen columns, and has a line of words for each word of a left row.
pub struct Weights {
    pub(super) kernel: Kernel,
    pub(super) depth: usize,
    pub(super) panels: Buffer<i32>,
    /// One for each panel.
    pub(super) scales: Vec<ColumnScales>,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct ColumnScales {
    /// What a packed 1 stands for.
    pub factors: Lanes,
    /// Of the packed numbers, if they are bytes.
    pub sums: Lanes,
}

impl Weights {
    pub fn empty(kernel: Kernel) -> Weights {
        Weights { kernel, depth: 0, panels: Buffer::default(), scales: Vec::new() }
    }

    pub fn of(kernel: Kernel, rows: Rows) -> Weights {
        let mut weights = Weights::empty(kernel);
        weights.fill(kernel, rows);
        weights
    }

    /// `fill_row` is given each row as zeros.
    pub fn by_rows(
        kernel: Kernel,
        [rows, columns]: [usize; 2],
        fill_row: impl Fn(usize, &mut [f32]),
    ) -> Weights {
        let width = groups_for(columns);
        let mut values = vec![[0.0; LANES]; rows * width];
        for (index, row) in values.chunks_mut(width).enumerate() {
            fill_row(index, &mut row.as_flattened_mut()[..columns]);
        }
        Weights::of(kernel, Rows::of(&values, width))
    }

    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// The groups of a row of the product.
    pub fn width(&self) -> usize {
        self.scales.len()
    }

    fn reshape(&mut self, kernel: Kernel, rows: usize, width: usize) {
        (self.kernel, self.depth) = (kernel, word_count(kernel.format(), rows));
        self.scales.clear();
        self.scales.resize(width, ColumnScales::default());
    }

    pub fn fill(&mut self, kernel: Kernel, rows: Rows) {
        self.reshape(kernel, rows.count, rows.width);
        dispatch!(kernel.level(), simd => self.fill_with(simd, rows));
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&mut self, simd: S, rows: Rows) {
        let format = self.kernel.format();
        let zeros = f32x16::splat(simd, 0.0);
        let panels = self.panels.take(rows.width * self.depth).chunks_exact_mut(self.depth);
        for (group, (panel, scales)) in panels.zip(&mut self.scales).enumerate() {
            let factors = column_factors(simd, format, rows.columns(group, 1));
            let inverse = f32x16::splat(simd, 1.0) / factors;
            let mut sums = zeros;
            for (step, words) in panel.iter_mut().enumerate() {
                let first = step / LANES * LANES * format.per_word() + step % LANES;
                let mut parts = [zeros; 4];
                for (index, part) in parts.iter_mut().enumerate() {
                    if index < format.per_word() && first + index * LANES < rows.count {
                        *part = load(simd, &rows.row(first + index * LANES)[group]);
                    }
                    if format == Packing::Int8 {
                        sums += part.mul_add(inverse, ROUNDER) - ROUNDER;
                    }
                }
                pack(format, parts, inverse, 0.0).store_array(words);
            }
            *scales = ColumnScales { factors: factors.into(), sums: sums.into() };
        }
    }

    /// Its columns become the rows of a packed matrix, which are `length` long and not bytes.
    pub fn fill_transposed(&mut self, kernel: Kernel, columns: Left, length: usize) {
        self.reshape(kernel, length, groups_for(columns.scales.len()));
        for (scales, rows) in self.scales.iter_mut().zip(columns.scales.chunks(LANES)) {
            scales.factors.iter_mut().zip(rows).for_each(|(factor, row)| *factor = row.factor);
        }
        let panels = self.panels.take(self.scales.len() * self.depth);
        dispatch!(kernel.level(), simd => transpose(simd, columns, panels, self.depth));
    }

    /// `left` must have been packed for this matrix's kernel.
    pub fn multiply(&self, left: Left, target: Sink) {
        self.multiply_before(self, left, target);
    }

    /// The same, while the start of `upcoming` is fetched into the cache.
    pub fn multiply_before(&self, upcoming: &Weights, left: Left, target: Sink) {
        self.kernel.run(Product { left, right: self, upcoming, target });
    }
}

#[inline(always)]
fn column_factors<S: Simd>(simd: S, format: Packing, columns: Rows) -> f32x16<S> {
    let mut measure = f32x16::splat(simd, 1e-30);
    match format {
        Packing::Float32 | Packing::Bfloat16 => f32x16::splat(simd, 1.0),
        Packing::Int16 => {
            for index in 0..columns.count {
                let values = load(simd, &columns.row(index)[0]);
                measure = values.mul_add(values, measure);
            }
            measure.sqrt() * (1.0 / INT16_LENGTH)
        }
        Packing::Int8 => {
            for index in 0..columns.count {
                measure = measure.max(load(simd, &columns.row(index)[0]).abs());
            }
            measure * (1.0 / 127.0)
        }
    }
}

#[inline(always)]
fn transpose<S: Simd>(simd: S, columns: Left, panels: &mut [Words], depth: usize) {
    for (index, panel) in panels.chunks_exact_mut(depth).enumerate() {
        for (part, lines) in panel.chunks_mut(LANES).enumerate() {
            let mut square = [i32x16::splat(simd, 0); LANES];
            for (words, column) in square.iter_mut().zip(index * LANES..columns.scales.len()) {
                let start = column * columns.stride + part * LANES;
                *words = i32x16::from_slice(simd, &columns.words[start..][..LANES]);
            }
            // Each perfect shuffle moves one bit of a word's line into its lane, and one back.
            for _ in 0..LANES.ilog2() {
                let before = square;
                for pair in 0..LANES / 2 {
                    (square[2 * pair], square[2 * pair + 1]) =
                        before[pair].interleave(before[pair + LANES / 2]);
                }
            }
            for (words, line) in square.into_iter().zip(lines) {
                words.store_array(line);
            }
        }
    }
}
