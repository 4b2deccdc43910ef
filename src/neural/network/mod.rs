//! A KataGo network, and running it on a batch of positions with one core.
//!
//! The architecture is that of Wu, "Accelerating Self-Play Learning in Go" (2020), with the nested
//! bottleneck blocks of KataGo's later networks.

mod activation;
mod layers;
mod matrix;
mod read;
mod tokens;
mod winograd;

use activation::{Activation, Normalization};
use fearless_simd::Level;
use layers::{Context, Convolution, Dense, InputConvolution, add_to_each_point};
use matrix::{Buffer, LANES, Lanes, reused, zeroed};
pub use read::NetworkError;
pub use winograd::Tiling;

use super::inputs::Inputs;

/// How much of the optimistic policy is mixed in, where a network has one. KataGo does the same.
const POLICY_OPTIMISM: f32 = 0.2;

pub struct Network {
    pub version: u32,
    pub scales: OutputScales,
    pub(super) weight_count: usize,
    from_planes: InputConvolution,
    from_globals: Dense,
    blocks: Vec<Block>,
    policy: PolicyHead,
    value: ValueHead,
}

/// What turns the value head's numbers into points.
#[derive(Clone, Copy)]
pub struct OutputScales {
    pub score_mean: f32,
    pub score_stdev: f32,
    pub lead: f32,
    pub variance_time: f32,
    pub value_error: f32,
    pub score_error: f32,
}

/// Turns some channels into a bias for the others, which lets distant parts of the board interact.
struct GlobalPooling {
    convolution: Convolution,
    normalization: Normalization,
    to_bias: Dense,
}

struct Residual {
    first: Convolution,
    pooling: Option<GlobalPooling>,
    second: Convolution,
}

enum Block {
    Residual(Residual),
    NestedBottleneck { narrow: Convolution, inner: Vec<Residual>, widen: Convolution },
}

struct PolicyHead {
    residual: Residual,
    pass: Dense,
    pass_output: Option<(Activation, Dense)>,
}

struct ValueHead {
    first: Convolution,
    hidden: Dense,
    activation: Activation,
    outcome: Dense,
    scores: Dense,
    ownership: Convolution,
}

/// As the network gives it, for the player to move.
pub struct Output {
    /// Logits, row by row, and then the pass.
    pub policy: Vec<f32>,
    /// The logits of a win, a loss and no result.
    pub outcome: Vec<f32>,
    /// Score mean, its deviation, lead, variance time, and from version 9 two errors.
    pub scores: Vec<f32>,
    /// Before tanh.
    pub ownership: Vec<f32>,
}

/// The memory for running a batch, kept because fresh pages are slow.
pub struct Scratch {
    trunk: Buffer,
    bottleneck: Buffer,
    head: Buffer,
    block: BlockScratch,
}

struct BlockScratch {
    context: Context,
    middle: Buffer,
    pooled: Buffer,
}

impl Default for Scratch {
    fn default() -> Scratch {
        let [trunk, bottleneck, head, middle, pooled] = [0; 5].map(zeroed);
        let block = BlockScratch { context: Context::new(Level::new()), middle, pooled };
        Scratch { trunk, bottleneck, head, block }
    }
}

impl Residual {
    /// Leaves the input of the second convolution in `middle`, and returns its length with what
    /// was pooled for each position.
    fn first_half(&self, scratch: &mut BlockScratch, input: &[Lanes]) -> (usize, Vec<Vec<f32>>) {
        let BlockScratch { context, middle, pooled } = scratch;
        let (middle, area) = (self.first.apply(context, input, middle), context.size.area());
        let mut all_pooled = Vec::new();
        if let Some(GlobalPooling { convolution, normalization, to_bias }) = &self.pooling {
            let to_pool =
                convolution.apply(context, input, pooled).chunks(area * normalization.groups());
            for (to_pool, middle) in
                to_pool.zip(middle.chunks_mut(area * self.second.normalization.groups()))
            {
                let pooled = context.pool(normalization, to_pool).for_trunk_and_policy();
                add_to_each_point(middle, &to_bias.apply(&pooled));
                all_pooled.push(pooled);
            }
        }
        (middle.len(), all_pooled)
    }

    fn apply(&self, scratch: &mut BlockScratch, trunk: &mut [Lanes]) {
        let (length, _) = self.first_half(scratch, trunk);
        self.second.add(&mut scratch.context, &scratch.middle[..length], trunk);
    }
}

impl PolicyHead {
    fn apply(
        &self,
        scratch: &mut BlockScratch,
        trunk: &[Lanes],
        head: &mut Buffer,
    ) -> Vec<Vec<f32>> {
        let (length, pooled) = self.residual.first_half(scratch, trunk);
        let logits =
            self.residual.second.apply(&mut scratch.context, &scratch.middle[..length], head);
        let mixed = |channels: &[f32]| match channels[..self.residual.second.outputs] {
            [plain, optimistic, ..] => plain + (optimistic - plain) * POLICY_OPTIMISM,
            _ => channels[0],
        };
        let policy = |(points, pooled): (&[Lanes], Vec<f32>)| {
            let mut pass = self.pass.apply(&pooled);
            if let Some((activation, output)) = &self.pass_output {
                pass = output.apply(&Vec::from_iter(pass.iter().map(|&x| activation.of(x))));
            }
            points.iter().map(|point| mixed(point)).chain([mixed(&pass)]).collect()
        };
        logits.chunks(scratch.context.size.area()).zip(pooled).map(policy).collect()
    }
}

impl Network {
    /// Such as `b10c128`: its blocks and channels.
    pub fn shape(&self) -> String {
        format!("b{}c{}", self.blocks.len(), self.from_globals.outputs())
    }

    /// The multiplications and additions in the matrix products of the trunk, for one position.
    #[cfg(feature = "internals")]
    pub fn matrix_operations(&self, size: crate::go::BoardSize) -> usize {
        let of_convolution = |convolution: &Convolution| {
            let rows = match convolution.filters {
                layers::Filters::OneByOne(_) => size.area(),
                layers::Filters::ThreeByThree(_) => winograd::PRODUCTS * Tiling::of(size).tiles(),
            };
            2 * rows * convolution.normalization.channels * convolution.outputs
        };
        let of_residual = |Residual { first, pooling, second }: &Residual| {
            let pooled = pooling.iter().map(|pooling| &pooling.convolution);
            pooled.chain([first, second]).map(of_convolution).sum::<usize>()
        };
        let of_block = |block: &Block| match block {
            Block::Residual(residual) => of_residual(residual),
            Block::NestedBottleneck { narrow, inner, widen } => {
                of_convolution(narrow)
                    + inner.iter().map(of_residual).sum::<usize>()
                    + of_convolution(widen)
            }
        };
        self.blocks.iter().map(of_block).sum()
    }

    /// All positions must have one size.
    pub fn run(&self, batch: &[Inputs], scratch: &mut Scratch) -> Vec<Output> {
        let Some(size) = batch.first().map(|inputs| inputs.size) else { return Vec::new() };
        let Scratch { trunk, bottleneck, head, block: scratch } = scratch;
        scratch.context.size = size;
        let position_length = size.area() * self.from_planes.groups;
        let trunk = reused(trunk, batch.len() * position_length);
        for (inputs, points) in batch.iter().zip(trunk.chunks_mut(position_length)) {
            self.from_planes.apply(&scratch.context, inputs, points);
            add_to_each_point(points, &self.from_globals.apply(&inputs.globals));
        }
        for block in &self.blocks {
            match block {
                Block::Residual(residual) => residual.apply(scratch, trunk),
                Block::NestedBottleneck { narrow, inner, widen } => {
                    let bottleneck = narrow.apply(&mut scratch.context, trunk, bottleneck);
                    inner.iter().for_each(|residual| residual.apply(scratch, bottleneck));
                    widen.add(&mut scratch.context, bottleneck, trunk);
                }
            }
        }

        let policies = self.policy.apply(scratch, trunk, head);
        let (value, BlockScratch { context, middle, .. }) = (&self.value, scratch);
        let features = value.first.apply(context, trunk, middle);
        let owners = value.ownership.apply(context, features, head).chunks(size.area());
        let features = features.chunks(size.area() * value.first.outputs.div_ceil(LANES));
        let output = |((policy, features), owners): ((Vec<f32>, &[Lanes]), &[Lanes])| {
            let pooled = context.pool(&value.ownership.normalization, features).for_value();
            let mut hidden = value.hidden.apply(&pooled);
            hidden.iter_mut().for_each(|x| *x = value.activation.of(*x));
            Output {
                policy,
                outcome: value.outcome.apply(&hidden),
                scores: value.scores.apply(&hidden),
                ownership: owners.iter().map(|point| point[0]).collect(),
            }
        };
        policies.into_iter().zip(features).zip(owners).map(output).collect()
    }
}

#[cfg(test)]
mod tests;
