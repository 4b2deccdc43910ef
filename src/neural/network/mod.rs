//! A KataGo network, and running it on a batch of positions with one core.
//!
//! A file is read into a plain [`Description`]. That is compiled into a [`Network`], whose weights
//! are laid out and rounded for one processor.

mod activation;
mod attention;
mod blocks;
mod convolution;
mod cost;
mod description;
mod feed_forward;
mod heads;
mod lanes;
mod matrix;
mod precision;
mod read;
mod winograd;

use activation::Normalization;
use blocks::{Block, BlockMemory};
use convolution::{InputConvolution, add_to_each_point};
use cost::{Peaks, Workload};
use description::Dense;
pub use description::{Description, NetworkHeader};
use fearless_simd::Level;
use heads::Heads;
pub use heads::{Logits, Output};
use lanes::Buffer;
use matrix::Packer;
pub use matrix::Processor;
pub use precision::{Arithmetic, Precision};

use super::inputs::InputPlanes;
use crate::go::BoardSize;
use crate::task::{Cancelled, Progress};

pub struct Network {
    pub header: NetworkHeader,
    /// Such as `b10c128`: its blocks and channels.
    pub shape: String,
    pub cost: Workload,
    pub peaks: Peaks,
    processor: Processor,
    from_planes: InputConvolution,
    from_globals: Dense,
    blocks: Vec<Block>,
    trunk_end: Normalization,
    heads: Heads,
}

/// What the layers share while a batch runs.
struct Context {
    level: Level,
    size: BoardSize,
    activated: Buffer,
    patches: Buffer,
    products: Buffer,
    packer: Packer,
    attention: attention::AttentionMemory,
}

impl Context {
    fn new(processor: Processor) -> Context {
        let (activated, patches, products, packer) = Default::default();
        Context {
            level: processor.level(),
            size: BoardSize::STANDARD,
            activated,
            patches,
            products,
            packer,
            attention: attention::AttentionMemory::new(processor),
        }
    }
}

/// The memory for running a batch.
pub struct Scratch {
    trunk: Buffer,
    bottlenecks: Vec<Buffer>,
    trunk_end: Buffer,
    head: Buffer,
    workspace: BlockMemory,
}

impl Network {
    pub fn compile(
        description: Description,
        arithmetic: Arithmetic,
        progress: &Progress,
    ) -> Result<Network, Cancelled> {
        Ok(Network {
            shape: description.shape(),
            cost: Workload::of(&description.blocks),
            header: description.header,
            processor: arithmetic.processor,
            from_planes: InputConvolution::compile(&description.from_planes),
            from_globals: description.from_globals,
            blocks: Block::compile_all(description.blocks, arithmetic, progress)?,
            trunk_end: Normalization::compile(&description.trunk_end),
            heads: Heads::compile(description.policy, description.value, arithmetic.for_weights()),
            // This comes last, when the processor has woken up.
            peaks: Peaks::measure(arithmetic),
        })
    }

    pub fn scratch(&self) -> Scratch {
        let (trunk, bottlenecks, trunk_end, head, middle, pooled) = Default::default();
        let workspace = BlockMemory { context: Context::new(self.processor), middle, pooled };
        Scratch { trunk, bottlenecks, trunk_end, head, workspace }
    }

    /// All positions must have one size.
    pub fn run(&self, batch: &[InputPlanes], scratch: &mut Scratch) -> Vec<Output> {
        let Some(size) = batch.first().map(|inputs| inputs.size) else { return Vec::new() };
        let Scratch { trunk, bottlenecks, trunk_end, head, workspace } = scratch;
        workspace.context.size = size;
        let position_length = size.area() * self.from_planes.groups;
        let trunk = trunk.take(batch.len() * position_length);
        for (inputs, points) in batch.iter().zip(trunk.chunks_mut(position_length)) {
            self.from_planes.apply(&workspace.context, inputs, points);
            add_to_each_point(points, &self.from_globals.apply(&inputs.globals));
        }
        self.blocks.iter().for_each(|block| block.apply(workspace, bottlenecks, trunk));
        let trunk_end = trunk_end.take(position_length);
        let output = |points| {
            self.trunk_end.apply(self.processor.level(), points, trunk_end);
            self.heads.apply(workspace, trunk_end, head)
        };
        trunk.chunks(position_length).map(output).collect()
    }
}

#[cfg(test)]
mod tests;
