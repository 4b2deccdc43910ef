//! A transformer's attention block, in which each point of the board looks at every other.
//!
//! The heads that share their keys are worked out together, from the projection to the result, so
//! that their numbers stay in the cache.

use std::f32::consts::LOG2_E;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::activation::Normalization;
use super::description::{self, Frequency, Matrix};
use super::lanes::{Buffer, LANES, Lanes, Rows, groups_for, load};
use super::matrix::{Kernel, Packer, Processor, Sink, Weights};
use super::{Arithmetic, Context};
use crate::go::BoardSize;
use crate::neural::game::MAX_SIDE;

/// Their scores stay in the nearest cache.
const QUERIES_AT_ONCE: usize = 12;

pub struct Attention {
    norm: Normalization,
    layout: HeadLayout,
    key_heads: Vec<KeyHead>,
    /// The kernel for queries times keys, and for their softmax times values.
    kernel: Kernel,
    output: Weights,
}

/// A row of a key head's projection has its key, its queries, and then its value. A key or a query
/// has the first of each pair of channels, and then the second. The sizes are in groups.
#[derive(Clone, Copy)]
struct HeadLayout {
    half_key: usize,
    queries: usize,
    value: usize,
}

impl HeadLayout {
    fn key(self) -> usize {
        2 * self.half_key
    }

    fn query_start(self, query: usize) -> usize {
        (1 + query) * self.key()
    }

    fn value_start(self) -> usize {
        self.query_start(self.queries)
    }

    fn width(self) -> usize {
        self.value_start() + self.value
    }
}

struct KeyHead {
    projection: Weights,
    /// A rotation for each line of the board, and each group of pairs.
    across: Vec<Rotation>,
    down: Vec<Rotation>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rotation {
    cosines: Lanes,
    sines: Lanes,
}

fn rotations(frequencies: &[Frequency], per_line: fn(&Frequency) -> f32) -> Vec<Rotation> {
    let rotation = |line: usize, pairs: &[Frequency]| {
        let angles: Lanes =
            std::array::from_fn(|lane| line as f32 * pairs.get(lane).map_or(0.0, per_line));
        Rotation { cosines: angles.map(f32::cos), sines: angles.map(f32::sin) }
    };
    let of_line = |line| frequencies.chunks(LANES).map(move |pairs| rotation(line, pairs));
    (0..MAX_SIDE).flat_map(of_line).collect()
}

/// The memory of attention, beside what all layers share.
pub struct AttentionMemory {
    trunk: Packer,
    queries: Packer,
    keys: Weights,
    values: Weights,
    scores: Buffer,
}

impl AttentionMemory {
    pub fn new(processor: Processor) -> AttentionMemory {
        let [keys, values] = [(); 2].map(|()| Weights::empty(processor.kernel(&[])));
        let (trunk, queries, scores) = Default::default();
        AttentionMemory { trunk, queries, keys, values, scores }
    }
}

fn head_of(matrix: &Matrix, input: usize, head: usize, heads: usize) -> &[f32] {
    &matrix.row(input)[head * matrix.outputs / heads..][..matrix.outputs / heads]
}

impl KeyHead {
    fn compile(
        block: &description::AttentionSpec,
        index: usize,
        layout: HeadLayout,
        kernel: Kernel,
    ) -> KeyHead {
        let key_length = block.keys.outputs / block.key_heads;
        // The softmax is then one of powers of two.
        let query_scale = LOG2_E / (key_length as f32).sqrt();
        let shape = [block.keys.inputs, layout.width() * LANES];
        let projection = Weights::by_rows(kernel, shape, |input, row| {
            let mut place_pairs = |start: usize, weights: &[f32], scale: f32| {
                for (channel, weight) in weights.iter().enumerate() {
                    let half = start + channel % 2 * layout.half_key;
                    row[half * LANES + channel / 2] = weight * scale;
                }
            };
            place_pairs(0, head_of(&block.keys, input, index, block.key_heads), 1.0);
            for query in 0..layout.queries {
                let head = index * layout.queries + query;
                let weights = head_of(&block.queries, input, head, block.heads);
                place_pairs(layout.query_start(query), weights, query_scale);
            }
            let values = head_of(&block.values, input, index, block.key_heads);
            row[layout.value_start() * LANES..][..values.len()].copy_from_slice(values);
        });
        let pairs = key_length.div_ceil(2);
        let frequencies = &block.frequencies[index * pairs..][..pairs];
        let across = rotations(frequencies, |frequency| frequency.across);
        KeyHead { projection, across, down: rotations(frequencies, |frequency| frequency.down) }
    }

    /// Turns each point's key and queries by the angles of its place.
    #[inline(always)]
    fn rotate<S: Simd>(&self, simd: S, layout: HeadLayout, size: BoardSize, rows: &mut [Lanes]) {
        let half = layout.half_key;
        let lines = rows.chunks_exact_mut(usize::from(size.width()) * layout.width());
        for (line, down) in lines.zip(self.down.chunks_exact(half)) {
            let points = line.chunks_exact_mut(layout.width());
            for (point, across) in points.zip(self.across.chunks_exact(half)) {
                for (group, (across, down)) in across.iter().zip(down).enumerate() {
                    let by_line = [load(simd, &down.cosines), load(simd, &down.sines)];
                    let angle =
                        turned([load(simd, &across.cosines), load(simd, &across.sines)], by_line);
                    for first in (0..=layout.queries).map(|head| head * layout.key() + group) {
                        let pair = [load(simd, &point[first]), load(simd, &point[first + half])];
                        let [x, y] = turned(pair, angle);
                        x.store_array(&mut point[first]);
                        y.store_array(&mut point[first + half]);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn turned<S: Simd>([x, y]: [f32x16<S>; 2], [cosine, sine]: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
    [x.mul_sub(cosine, y * sine), x.mul_add(sine, y * cosine)]
}

impl Attention {
    pub fn compile(block: &description::AttentionSpec, arithmetic: Arithmetic) -> Attention {
        let value_length = block.values.outputs / block.key_heads;
        let layout = HeadLayout {
            half_key: groups_for((block.keys.outputs / block.key_heads).div_ceil(2)),
            queries: block.heads / block.key_heads,
            value: groups_for(value_length),
        };
        let key_head = |index| KeyHead::compile(block, index, layout, arithmetic.for_weights());
        let padded_value = layout.value * LANES;
        let shape = [block.heads * padded_value, block.output.outputs];
        let output = Weights::by_rows(arithmetic.for_weights(), shape, |input, row| {
            let (head, channel) = (input / padded_value, input % padded_value);
            if channel < value_length {
                row.copy_from_slice(block.output.row(head * value_length + channel));
            }
        });
        Attention {
            norm: Normalization::by_point_rms(block.norm.epsilon, &block.norm.gain),
            layout,
            key_heads: (0..block.key_heads).map(key_head).collect(),
            kernel: arithmetic.for_attention(),
            output,
        }
    }

    pub fn apply(&self, context: &mut Context, trunk: &mut [Lanes]) {
        for points in trunk.chunks_mut(context.size.area() * self.norm.groups()) {
            self.apply_to_position(context, points);
        }
    }

    fn apply_to_position(&self, context: &mut Context, points: &mut [Lanes]) {
        let Context { level, size, activated, patches, products, packer, attention } = context;
        let AttentionMemory { trunk, queries, keys, values, scores } = attention;
        let layout = self.layout;
        let area = size.area();
        let result_width = self.key_heads.len() * layout.queries * layout.value;
        let results = patches.take(area * result_width);
        let projected = products.take(area * layout.width());
        let normed = activated.take(points.len());
        self.norm.apply(*level, points, normed);
        let normed = trunk.pack(self.output.kernel(), Rows::of(normed, self.norm.groups()));
        for (index, head) in self.key_heads.iter().enumerate() {
            let upcoming = self.key_heads.get(index + 1).map_or(&self.output, |it| &it.projection);
            let target = Sink::replacing(projected, layout.width());
            head.projection.multiply_before(upcoming, normed, target);
            dispatch!(*level, simd => head.rotate(simd, layout, *size, projected));
            let rows = Rows::of(projected, layout.width());
            let packed_keys = packer.pack(self.kernel, rows.columns(0, layout.key()));
            keys.fill_transposed(self.kernel, packed_keys, layout.key() * LANES);
            values.fill(self.kernel, rows.columns(layout.value_start(), layout.value));
            for query in 0..layout.queries {
                let columns = rows.columns(layout.query_start(query), layout.key());
                let queries = queries.pack(self.kernel, columns);
                let results = &mut results[(index * layout.queries + query) * layout.value..];
                for first in (0..area).step_by(QUERIES_AT_ONCE) {
                    let count = QUERIES_AT_ONCE.min(area - first);
                    let scores = scores.take(count * keys.width());
                    let target = Sink::replacing(scores, keys.width());
                    keys.multiply(queries.rows(first..first + count), target);
                    values.multiply(
                        packer.pack_softmax(self.kernel, scores, area),
                        Sink::replacing(&mut results[first * result_width..], result_width),
                    );
                }
            }
        }
        let left = packer.pack(self.output.kernel(), Rows::of(results, result_width));
        self.output.multiply(left, Sink::adding_to(points, self.norm.groups()));
    }
}
