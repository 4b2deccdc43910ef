//! The left matrix of a product, which is packed anew for each position.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::super::lanes::{Buffer, LANES, Lanes, Rows, load, sum_of_squares};
use super::words::{INT16_LENGTH, Words, pack};
use super::{Kernel, Packing};

/// A packed number stands for `factor * (number - zero)`.
#[derive(Clone, Copy)]
pub(super) struct RowScale {
    pub factor: f32,
    pub zero: f32,
}

impl RowScale {
    pub const ONE: RowScale = RowScale { factor: 1.0, zero: 0.0 };
}

#[derive(Clone, Copy)]
pub struct Left<'a> {
    pub(super) words: &'a [i32],
    pub(super) stride: usize,
    /// One for each row.
    pub(super) scales: &'a [RowScale],
}

impl<'a> Left<'a> {
    pub fn rows(self, range: Range<usize>) -> Left<'a> {
        let words = &self.words[range.start * self.stride..];
        Left { words, scales: &self.scales[range], ..self }
    }
}

/// Holds a packed matrix.
#[derive(Default)]
pub struct Packer {
    pub(super) words: Buffer<i32>,
    pub(super) scales: Vec<RowScale>,
}

impl Packer {
    pub fn pack<'a>(&'a mut self, kernel: Kernel, rows: Rows<'a>) -> Left<'a> {
        self.scales.clear();
        self.scales.resize(rows.count, RowScale::ONE);
        self.pack_scaled(kernel, rows)
    }

    /// Each row stands for itself times the factor that its scale has now.
    pub(super) fn pack_scaled<'a>(&'a mut self, kernel: Kernel, rows: Rows<'a>) -> Left<'a> {
        let Packer { words, scales } = self;
        let (words, stride) = if kernel.format() == Packing::Float32 {
            (bytemuck::cast_slice(rows.values), rows.stride)
        } else {
            let width = rows.width.div_ceil(kernel.format().per_word());
            let words = words.take(rows.count * width);
            dispatch!(kernel.level(), simd => match kernel.format() {
                Packing::Int8 => pack_rows(simd, Packing::Int8, rows, words, scales),
                Packing::Int16 => pack_rows(simd, Packing::Int16, rows, words, scales),
                _ => pack_rows(simd, Packing::Bfloat16, rows, words, scales),
            });
            (words.as_flattened(), width)
        };
        Left { words, stride: stride * LANES, scales }
    }
}

#[inline(always)]
fn scale_of<S: Simd>(simd: S, format: Packing, row: &[Lanes]) -> RowScale {
    match format {
        Packing::Float32 | Packing::Bfloat16 => RowScale::ONE,
        Packing::Int16 => {
            let length = (sum_of_squares(simd, row) + f32::MIN_POSITIVE).sqrt();
            RowScale { factor: length * (1.0 / INT16_LENGTH), zero: 0.0 }
        }
        Packing::Int8 => {
            let (mut least, mut most) = (f32x16::splat(simd, -1e-20), f32x16::splat(simd, 0.0));
            for lanes in row {
                (least, most) = (least.min(load(simd, lanes)), most.max(load(simd, lanes)));
            }
            let (least, most) = (least.reduce_min(), most.reduce_max());
            // One step is spare, so that zero can be a whole number.
            let factor = (most - least) * (1.0 / 254.0);
            RowScale { factor, zero: (-least / factor).ceil() }
        }
    }
}

#[inline(always)]
fn pack_rows<S: Simd>(
    simd: S,
    format: Packing,
    rows: Rows,
    words: &mut [Words],
    scales: &mut [RowScale],
) {
    let per_word = format.per_word();
    for (index, words) in words.chunks_exact_mut(rows.width.div_ceil(per_word)).enumerate() {
        let RowScale { factor, zero } = scale_of(simd, format, rows.row(index));
        scales[index] = RowScale { factor: factor * scales[index].factor, zero };
        let whole = rows.row(index).chunks_exact(per_word);
        let inverse = f32x16::splat(simd, factor.recip());
        if let (rest @ [_, ..], Some(last)) = (whole.remainder(), words.last_mut()) {
            pack(format, parts_of(simd, rest), inverse, zero).store_array(last);
        }
        for (groups, words) in whole.zip(words) {
            pack(format, parts_of(simd, groups), inverse, zero).store_array(words);
        }
    }
}

#[inline(always)]
fn parts_of<S: Simd>(simd: S, groups: &[Lanes]) -> [f32x16<S>; 4] {
    let mut parts = [f32x16::splat(simd, 0.0); 4];
    for (part, lanes) in parts.iter_mut().zip(groups) {
        *part = load(simd, lanes);
    }
    parts
}
