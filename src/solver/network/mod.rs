//! A small neural network that orders the search's moves. It predicts who wins a position, by which
//! move, and in how many moves.
//!
//! It decides only what is searched first, and what is guessed when time runs out. No proof depends
//! on it.

mod apprentice;
mod backdrop;
mod cache;
mod features;
mod learning;
#[cfg(feature = "internals")]
pub mod training;

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

pub use apprentice::Apprentice;
pub use backdrop::Backdrop;
pub use cache::PredictionCache;
use fearless_simd::{Level, Simd, dispatch};
use features::{Features, Link};

use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;

const WIDTH: usize = 64;
/// The first units of an embedding, which it passes to its neighbours.
const MESSAGE_WIDTH: usize = 32;
const ROUNDS: usize = 2;
const LANES: usize = 16;
/// Keeps the sum of the neighbours' messages near the size of one embedding.
const MESSAGE_SCALE: f32 = 0.3;
/// Half of the units are pooled by their maximum, and half by their sum times this.
const SUM_SCALE: f32 = 0.15;

/// Aligned to a cache line, so that no vector load spans two.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Neurons<const COUNT: usize>([f32; COUNT]);

type Embedding = Neurons<WIDTH>;
type Signal = Neurons<MESSAGE_WIDTH>;

impl<const COUNT: usize> Default for Neurons<COUNT> {
    #[inline(always)]
    fn default() -> Self {
        Neurons([0.0; COUNT])
    }
}

impl<const COUNT: usize> Deref for Neurons<COUNT> {
    type Target = [f32; COUNT];
    #[inline(always)]
    fn deref(&self) -> &[f32; COUNT] {
        &self.0
    }
}

impl<const COUNT: usize> DerefMut for Neurons<COUNT> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32; COUNT] {
        &mut self.0
    }
}

impl<const COUNT: usize> Neurons<COUNT> {
    /// Adds the first units of `other`, scaled.
    #[inline(always)]
    fn add_scaled(&mut self, other: &[f32], scale: f32) {
        for (sum, unit) in self.iter_mut().zip(other) {
            *sum += unit * scale;
        }
    }

    /// It sums in lanes so that it can be vectorised, since the compiler may not reorder a plain
    /// sum of floats.
    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; LANES];
        for (ours, theirs) in self.as_chunks::<LANES>().0.iter().zip(other.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                lanes[lane] += ours[lane] * theirs[lane];
            }
        }
        for half in [LANES / 2, LANES / 4, LANES / 8, LANES / 16] {
            for lane in 0..half {
                lanes[lane] += lanes[lane + half];
            }
        }
        lanes[0]
    }

    #[inline(always)]
    fn relu(mut self) -> Self {
        for unit in self.iter_mut() {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        self
    }
}

/// Where each part of the weights starts. There is one row for each feature, then come the layers
/// for the messages, two square layers, their two biases and the two output heads.
const MESSAGE_WEIGHTS: usize = features::COUNT;
const CONTEXT_WEIGHTS: usize = MESSAGE_WEIGHTS + ROUNDS * MESSAGE_WIDTH;
const QUERY_WEIGHTS: usize = CONTEXT_WEIGHTS + WIDTH;
const CONTEXT_BIAS: usize = QUERY_WEIGHTS + WIDTH;
const QUERY_BIAS: usize = CONTEXT_BIAS + 1;
const ODDS_HEAD: usize = QUERY_BIAS + 1;
const LENGTH_HEAD: usize = ODDS_HEAD + 1;
const ROWS: usize = LENGTH_HEAD + 1;

/// The network's weights. A prediction takes four steps:
///
/// - Each empty point and each chain gets an embedding: the sum of its features' rows, through a
///   ReLU.
/// - In each round of message passing, an embedding takes in those of the points and chains that
///   touch it. So a chain learns what its liberties are worth, and a point what lies behind a chain.
/// - The embeddings are pooled, and one layer turns them into the position's context. The odds of
///   winning and the length of the fight are linear in the context.
/// - Another layer turns the context into a policy query. A move's score is the dot product of its
///   embedding with the query, and the policy is the softmax of the scores.
#[derive(Clone)]
pub struct OrderingNetwork {
    rows: Vec<Embedding>,
}

#[derive(Clone, Default)]
pub struct Prediction {
    /// The log-odds that the mover wins.
    pub log_odds: f32,
    /// The logarithm of the number of moves until the fight is decided.
    pub log_length: f32,
    /// For each legal move, the probability that it is the best.
    pub policy: Vec<f32>,
}

impl Prediction {
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.log_odds).exp())
    }
}

/// A prediction with the output of each layer. Training needs those, and the search reuses their
/// buffers.
#[derive(Default)]
pub struct Activations {
    pub prediction: Prediction,
    features: Features,
    /// The embeddings before each round of messages, and after the last.
    embeddings: [Vec<Embedding>; ROUNDS + 1],
    messages: [Vec<Signal>; ROUNDS],
    pooled: Embedding,
    context: Embedding,
    policy_query: Embedding,
}

/// Sums for each of `sources` the first units of those that are linked to it.
#[inline(always)]
fn gather<const COUNT: usize>(sources: &[Neurons<COUNT>], links: &[Link], sums: &mut Vec<Signal>) {
    sums.clear();
    sums.resize(sources.len(), Signal::default());
    for link in links {
        let [one, other] = [usize::from(link.0[0]), usize::from(link.0[1])];
        for (to, from) in [(one, other), (other, one)] {
            let mut sum = sums[to];
            sum.add_scaled(&sources[from][..MESSAGE_WIDTH], MESSAGE_SCALE);
            sums[to] = sum;
        }
    }
}

/// Whether the processor has fused multiply-add. Within `dispatch!` this is a constant.
#[inline(always)]
fn has_fma(simd: impl Simd) -> bool {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) | Level::Avx512(_) => true,
        _ => false,
    }
}

#[inline(always)]
fn predict_simd(
    simd: impl Simd,
    network: &OrderingNetwork,
    local_board: &LocalBoard,
    position: &LocalPosition,
    last: Option<Cell>,
    activations: &mut Activations,
) {
    let mut features = std::mem::take(&mut activations.features);
    features.extract(local_board, position, last);
    network.forward(&features, activations, has_fma(simd));
    activations.features = features;
}

impl OrderingNetwork {
    pub fn trained() -> &'static OrderingNetwork {
        static TRAINED: LazyLock<OrderingNetwork> =
            LazyLock::new(|| OrderingNetwork::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// Reads weights that are stored as little-endian floats, row by row.
    pub fn from_bytes(bytes: &[u8]) -> OrderingNetwork {
        let mut rows = vec![Embedding::default(); ROWS];
        let weights = bytes.as_chunks().0.iter().map(|&weight| f32::from_le_bytes(weight));
        let slots = rows.iter_mut().flat_map(|row| row.iter_mut());
        slots.zip(weights).for_each(|(slot, weight)| *slot = weight);
        OrderingNetwork { rows }
    }

    pub fn predict(
        &self,
        local_board: &LocalBoard,
        position: &LocalPosition,
        last: Option<Cell>,
        activations: &mut Activations,
    ) {
        dispatch!(Level::new(), simd => predict_simd(simd, self, local_board, position, last, activations));
    }

    #[inline(always)]
    fn sum(&self, mut sum: Embedding, features: &[u16]) -> Embedding {
        for &feature in features {
            sum.add_scaled(&self.rows[usize::from(feature)].0, 1.0);
        }
        sum
    }

    /// Without fused multiply-add in the processor, `mul_add` would be a slow call.
    #[inline(always)]
    fn layer<const COUNT: usize>(
        &self,
        start: Embedding,
        first_row: usize,
        inputs: &Neurons<COUNT>,
        has_fma: bool,
    ) -> Embedding {
        // Two sums, so that each addition need not wait for the one before.
        let mut sums = [start, Embedding::default()];
        let rows = self.rows[first_row..][..COUNT].as_chunks::<2>().0;
        for (rows, inputs) in rows.iter().zip(inputs.as_chunks::<2>().0) {
            for half in 0..2 {
                for unit in 0..WIDTH {
                    let weight = rows[half][unit];
                    let input = inputs[half];
                    let sum = sums[half][unit];
                    sums[half][unit] =
                        if has_fma { weight.mul_add(input, sum) } else { weight * input + sum };
                }
            }
        }
        let [mut even, odd] = sums;
        even.add_scaled(&odd.0, 1.0);
        even
    }

    /// Its loops are plain ones, because a closure would not be compiled for vector instructions.
    #[inline(always)]
    fn forward(&self, features: &Features, activations: &mut Activations, has_fma: bool) {
        let Activations { prediction, embeddings, messages, .. } = activations;
        let shared = self.sum(Embedding::default(), &features.shared);
        embeddings[0].clear();
        for own in &features.points {
            embeddings[0].push(self.sum(shared, own).relu());
        }
        for own in &features.chains {
            embeddings[0].push(self.sum(shared, own).relu());
        }
        for (round, messages) in messages.iter_mut().enumerate() {
            let [before, after, ..] = &mut embeddings[round..] else { break };
            gather(before, &features.links, messages);
            after.clear();
            for (own, message) in before.iter().zip(messages.iter()) {
                let first_row = MESSAGE_WEIGHTS + round * MESSAGE_WIDTH;
                after.push(self.layer(*own, first_row, message, has_fma).relu());
            }
        }
        let mut pooled = Embedding::default();
        for embedding in &embeddings[ROUNDS] {
            for unit in 0..WIDTH / 2 {
                pooled[unit] =
                    if embedding[unit] > pooled[unit] { embedding[unit] } else { pooled[unit] };
            }
            for unit in WIDTH / 2..WIDTH {
                pooled[unit] += embedding[unit] * SUM_SCALE;
            }
        }
        let context = self.layer(self.rows[CONTEXT_BIAS], CONTEXT_WEIGHTS, &pooled, has_fma).relu();
        let policy_query = self.layer(self.rows[QUERY_BIAS], QUERY_WEIGHTS, &context, has_fma);
        prediction.log_odds = context.dot(&self.rows[ODDS_HEAD]);
        prediction.log_length = context.dot(&self.rows[LENGTH_HEAD]);

        prediction.policy.clear();
        for embedding in &embeddings[ROUNDS][..features.move_count] {
            prediction.policy.push(embedding.dot(&policy_query));
        }
        let top = prediction.policy.iter().copied().fold(f32::MIN, f32::max);
        prediction.policy.iter_mut().for_each(|score| *score = (*score - top).exp());
        let total: f32 = prediction.policy.iter().sum();
        prediction.policy.iter_mut().for_each(|prior| *prior /= total);
        (activations.pooled, activations.context) = (pooled, context);
        activations.policy_query = policy_query;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_weights_fit_the_features() {
        let bytes = super::ROWS * size_of::<super::Embedding>();
        assert_eq!(include_bytes!("weights.bin").len(), bytes);
    }
}
