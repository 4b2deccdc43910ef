//! A transformer's feed-forward block, which holds over half of its weights.
//!
//! It is the one block that stays exact enough in 8 bits, and two changes that leave its result as
//! it is make it so. Each input is scaled to take a share of the size of its weights, as in Xiao et
//! al., "SmoothQuant" (2023). And the hidden channels, of which few are large at any point, are
//! mixed by a Hadamard matrix, as in Ashkboos et al., "QuaRot" (2024).

use std::ops::{Add, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::Context;
use super::activation::Normalization;
use super::description::{self, Activation};
use super::lanes::{LANES, Lanes, Rows, load};
use super::matrix::{Kernel, Sink, Weights};

/// The groups of hidden channels that are mixed with each other, lane by lane.
const MIXED: usize = 8;
/// Their hidden channels stay in the cache.
const POINTS_AT_ONCE: usize = 48;

pub struct FeedForward {
    norm: Normalization,
    /// Gives the channels that are activated, and then their gates.
    expand: Weights,
    contract: Weights,
}

/// The Walsh-Hadamard transform. Done twice, it multiplies by [`MIXED`].
#[inline(always)]
fn mixed<V: Copy + Add<Output = V> + Sub<Output = V>>(mut values: [V; MIXED]) -> [V; MIXED] {
    for _ in 0..MIXED.ilog2() {
        let before = values;
        for pair in 0..MIXED / 2 {
            values[pair] = before[2 * pair] + before[2 * pair + 1];
            values[pair + MIXED / 2] = before[2 * pair] - before[2 * pair + 1];
        }
    }
    values
}

/// Divides each row by the square root of its size, and returns the divisors. The size is judged
/// with all columns made equally long, since each will have a scale of its own.
fn even_out(rows: &mut [Vec<f32>]) -> Vec<f32> {
    let mut squares = vec![f32::MIN_POSITIVE; rows[0].len()];
    for row in &*rows {
        squares.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * weight);
    }
    let even_row = |row: &mut Vec<f32>| {
        let shares = row.iter().zip(&squares).map(|(weight, sum)| weight * weight / sum);
        let divisor = (shares.sum::<f32>() + 1e-12).sqrt().sqrt();
        row.iter_mut().for_each(|weight| *weight /= divisor);
        divisor
    };
    rows.iter_mut().map(even_row).collect()
}

impl FeedForward {
    pub fn compile(block: &description::FeedForwardSpec, kernel: Kernel) -> FeedForward {
        let description::FeedForwardSpec { norm, activated, gate, output } = block;
        let (channels, hidden) = (output.outputs, output.inputs.next_multiple_of(MIXED * LANES));
        let mut contract = Vec::from_iter(output.weights.chunks(channels).map(<[f32]>::to_vec));
        let hidden_scales = even_out(&mut contract);
        contract.resize(hidden, vec![0.0; channels]);
        let mut expand = vec![vec![0.0; 2 * hidden]; channels];
        for (input, row) in expand.iter_mut().enumerate() {
            for (at, hidden_scale) in hidden_scales.iter().enumerate() {
                row[at] = activated.row(input)[at] * norm.gain[input];
                row[hidden + at] = gate.row(input)[at] * norm.gain[input] * hidden_scale;
            }
        }
        FeedForward {
            norm: Normalization::by_point_rms(norm.epsilon, &even_out(&mut expand)),
            expand: Weights::by_rows(kernel, [channels, 2 * hidden], |input, row| {
                row.copy_from_slice(&expand[input]);
            }),
            contract: Weights::by_rows(kernel, [hidden, channels], |input, row| {
                let own = input / LANES % MIXED;
                let others: [&[f32]; MIXED] =
                    std::array::from_fn(|other| &contract[input - own * LANES + other * LANES][..]);
                for (output, weight) in row.iter_mut().enumerate() {
                    *weight = mixed(others.map(|other| other[output]))[own] / MIXED as f32;
                }
            }),
        }
    }

    pub fn apply(&self, context: &mut Context, trunk: &mut [Lanes]) {
        let Context { level, activated, products, packer, .. } = context;
        let (groups, width, kernel) =
            (self.norm.groups(), self.expand.width(), self.expand.kernel());
        for points in trunk.chunks_mut(POINTS_AT_ONCE * groups) {
            let normed = activated.take(points.len());
            self.norm.apply(*level, points, normed);
            let expanded = products.take(points.len() / groups * width);
            let left = packer.pack(kernel, Rows::of(normed, groups));
            self.expand.multiply_before(&self.contract, left, Sink::replacing(expanded, width));
            dispatch!(*level, simd => gate_and_mix(simd, expanded, width));
            let left = packer.pack(kernel, Rows::of(expanded, width).columns(0, width / 2));
            self.contract.multiply(left, Sink::adding_to(points, groups));
        }
    }
}

/// Leaves the result in the first half of each row.
#[inline(always)]
fn gate_and_mix<S: Simd>(simd: S, rows: &mut [Lanes], width: usize) {
    for row in rows.chunks_exact_mut(width) {
        let (values, gates) = row.split_at_mut(width / 2);
        let gates = gates.as_chunks::<MIXED>().0;
        for (values, gates) in values.as_chunks_mut::<MIXED>().0.iter_mut().zip(gates) {
            let mut gated = [f32x16::splat(simd, 0.0); MIXED];
            for (index, gated) in gated.iter_mut().enumerate() {
                let activated = Activation::Silu.of_lanes(load(simd, &values[index]));
                *gated = activated * load(simd, &gates[index]);
            }
            for (mixed, value) in mixed(gated).into_iter().zip(values) {
                mixed.store_array(value);
            }
        }
    }
}
