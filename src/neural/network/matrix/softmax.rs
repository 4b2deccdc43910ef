//! The softmax of attention's scores, as the left matrix of its second product.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::super::activation::exp2;
use super::super::lanes::{LANES, Lanes, Rows, groups_for, load};
use super::left::RowScale;
use super::words::pack;
use super::{Kernel, Left, Packer, Packing};

impl Packer {
    /// Each row has `length` scores, as powers of two. They are overwritten.
    pub fn pack_softmax<'a>(
        &'a mut self,
        kernel: Kernel,
        scores: &'a mut [Lanes],
        length: usize,
    ) -> Left<'a> {
        let width = groups_for(length);
        self.scales.clear();
        self.scales.resize(scores.len() / width, RowScale::ONE);
        // Integers need a whole row for their scale, but bf16 can be packed as it comes.
        if kernel.format() == Packing::Bfloat16 {
            dispatch!(kernel.level(), simd => self.exponentiate::<_, true>(simd, scores, length));
            let stride = width.div_ceil(2) * LANES;
            return Left { words: self.words.as_flattened(), stride, scales: &self.scales };
        }
        dispatch!(kernel.level(), simd => self.exponentiate::<_, false>(simd, scores, length));
        self.pack_scaled(kernel, Rows::of(scores, width))
    }

    /// Leaves in each row's scale what makes its shares sum to one.
    #[inline(always)]
    fn exponentiate<S: Simd, const PACKS: bool>(
        &mut self,
        simd: S,
        scores: &mut [Lanes],
        length: usize,
    ) {
        let width = groups_for(length);
        let zeros = f32x16::splat(simd, 0.0);
        let places = f32x16::from_fn(simd, |lane| ((width - 1) * LANES + lane) as f32);
        let is_score = places.simd_lt(length as f32);
        let lowest = f32x16::splat(simd, f32::MIN);
        for (row, scale) in scores.chunks_exact_mut(width).zip(&mut self.scales) {
            let mut most = [is_score.select(load(simd, &row[width - 1]), lowest); 2];
            most[0].store_array(&mut row[width - 1]);
            for [first, second] in row.as_chunks().0 {
                most = [most[0].max(load(simd, first)), most[1].max(load(simd, second))];
            }
            scale.factor = most[0].max(most[1]).reduce_max();
        }
        let words = self.words.take(self.scales.len() * width.div_ceil(2));
        let rows = scores.chunks_exact_mut(width).zip(words.chunks_exact_mut(width.div_ceil(2)));
        for ((row, words), scale) in rows.zip(&mut self.scales) {
            let greatest = scale.factor;
            let mut sums = zeros;
            for (pair, words) in row.chunks_mut(2).zip(words) {
                let mut shares = [zeros; 4];
                for (share, lanes) in shares.iter_mut().zip(pair) {
                    *share = exp2(load(simd, lanes) - greatest);
                    if !PACKS {
                        share.store_array(lanes);
                    }
                }
                sums += shares[0] + shares[1];
                if PACKS {
                    pack(Packing::Bfloat16, shares, zeros, 0.0).store_array(words);
                }
            }
            scale.factor = sums.reduce_sum().recip();
        }
    }
}
