//! Packing numbers into words.
//!
//! A word takes its numbers from the same lane of successive groups, which needs no shuffling. The
//! order does not matter to a product, as long as both matrices have the same.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::super::activation::ROUNDER;
use super::super::lanes::LANES;
use super::Packing;

pub type Words = [i32; LANES];

/// 16-bit integers are scaled so that a row or a column is a vector of this length. By the
/// Cauchy-Schwarz inequality no product of two then overflows.
pub const INT16_LENGTH: f32 = 32_000.0;

/// The words that hold a row of this many numbers.
pub fn word_count(format: Packing, numbers: usize) -> usize {
    let in_group = LANES * format.per_word();
    numbers / in_group * LANES + (numbers % in_group).min(LANES)
}

/// One word for each lane. Integers are `parts * factor + shift`, rounded.
#[inline(always)]
pub fn pack<S: Simd>(
    format: Packing,
    parts: [f32x16<S>; 4],
    factor: f32x16<S>,
    shift: f32,
) -> i32x16<S> {
    let mut rounded = [parts[0].bitcast::<i32x16<S>>(); 4];
    for (rounded, part) in rounded.iter_mut().zip(parts) {
        *rounded = part.mul_add(factor, ROUNDER + shift).bitcast();
    }
    match format {
        Packing::Float32 => parts[0].bitcast(),
        Packing::Bfloat16 => {
            let low = parts[0].bitcast::<i32x16<S>>() + 0x8000;
            let high = parts[1].bitcast::<i32x16<S>>() + 0x8000;
            ((low >> 16) & 0xffff) | (high & !0xffff)
        }
        Packing::Int16 => (rounded[0] & 0xffff) | (rounded[1] << 16),
        Packing::Int8 => {
            let low = (rounded[0] & 0xff) | (rounded[1] << 8);
            let high = (rounded[2] & 0xff) | (rounded[3] << 8);
            (low & 0xffff) | (high << 16)
        }
    }
}
