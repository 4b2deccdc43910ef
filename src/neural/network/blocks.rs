//! The blocks of a network's trunk, compiled.

use rayon::prelude::*;

use super::activation::Normalization;
use super::attention::Attention;
use super::convolution::{Convolution, Feed, Pooled, add_to_each_point};
use super::description::{self, Dense, Filters};
use super::feed_forward::FeedForward;
use super::lanes::{Buffer, Lanes};
use super::matrix::Kernel;
use super::{Arithmetic, Context};
use crate::task::{Cancelled, Progress};

/// The memory of the blocks, beside that of their layers.
pub struct BlockMemory {
    pub context: Context,
    pub middle: Buffer,
    pub pooled: Buffer,
}

struct GlobalPooling {
    convolution: Convolution,
    normalization: Normalization,
    to_bias: Dense,
}

pub struct TwoConvolutions {
    first: Convolution,
    pooling: Option<GlobalPooling>,
    between: Normalization,
    pub second: Convolution,
}

impl TwoConvolutions {
    pub fn compile(described: description::BodySpec, kernel: Kernel) -> TwoConvolutions {
        let convolution = |filters: &Filters| Convolution::compile(filters, kernel);
        TwoConvolutions {
            first: convolution(&described.first),
            pooling: described.pooling.map(|pooling| GlobalPooling {
                convolution: convolution(&pooling.filters),
                normalization: Normalization::compile(&pooling.normalization),
                to_bias: pooling.to_bias,
            }),
            between: Normalization::compile(&described.between),
            second: convolution(&described.second),
        }
    }

    /// Gives the input of the second convolution, with what was pooled for
    /// each position.
    pub fn first_half<'a>(
        &'a self,
        workspace: &'a mut BlockMemory,
        source: Feed,
    ) -> (&'a mut Context, Feed<'a>, Vec<Vec<f32>>) {
        let BlockMemory { context, middle, pooled } = workspace;
        let middle = self.first.apply(context, source, middle);
        let area = context.size.area();
        let mut all_pooled = Vec::new();
        if let Some(GlobalPooling { convolution, normalization, to_bias }) = &self.pooling {
            let to_pool =
                convolution.apply(context, source, pooled).chunks(area * normalization.groups());
            for (to_pool, middle) in to_pool.zip(middle.chunks_mut(area * self.between.groups())) {
                let pooled = Pooled::of(context, normalization, to_pool).for_trunk_and_policy();
                add_to_each_point(middle, &to_bias.apply(&pooled));
                all_pooled.push(pooled);
            }
        }
        (context, Feed::normalized(middle, &self.between), all_pooled)
    }
}

pub struct NestedBottleneck {
    before: Normalization,
    narrow: Convolution,
    inner: Vec<Block>,
    after: Normalization,
    widen: Convolution,
}

pub enum Block {
    Residual(Normalization, Box<TwoConvolutions>),
    NestedBottleneck(Box<NestedBottleneck>),
    Attention(Box<Attention>),
    FeedForward(Box<FeedForward>),
}

impl Block {
    pub fn compile_all(
        blocks: Vec<description::BlockSpec>,
        arithmetic: Arithmetic,
        progress: &Progress,
    ) -> Result<Vec<Block>, Cancelled> {
        blocks.into_par_iter().map(|block| Block::compile(block, arithmetic, progress)).collect()
    }

    fn compile(
        block: description::BlockSpec,
        arithmetic: Arithmetic,
        progress: &Progress,
    ) -> Result<Block, Cancelled> {
        progress.check()?;
        let kernel = arithmetic.for_weights();
        Ok(match block {
            description::BlockSpec::Residual(normalization, convolutions) => Block::Residual(
                Normalization::compile(&normalization),
                Box::new(TwoConvolutions::compile(*convolutions, kernel)),
            ),
            description::BlockSpec::NestedBottleneck(block) => {
                Block::NestedBottleneck(Box::new(NestedBottleneck {
                    before: Normalization::compile(&block.before),
                    narrow: Convolution::compile(&block.narrow, kernel),
                    after: Normalization::compile(&block.after),
                    widen: Convolution::compile(&block.widen, kernel),
                    inner: Block::compile_all(block.inner, arithmetic, progress)?,
                }))
            }
            description::BlockSpec::Attention(block) => {
                Block::Attention(Box::new(Attention::compile(&block, arithmetic)))
            }
            description::BlockSpec::FeedForward(block) => Block::FeedForward(Box::new(
                FeedForward::compile(&block, arithmetic.for_feed_forward()),
            )),
        })
    }

    /// `bottlenecks` has spare memory for the trunks of nested blocks.
    pub fn apply(
        &self,
        workspace: &mut BlockMemory,
        bottlenecks: &mut Vec<Buffer>,
        trunk: &mut [Lanes],
    ) {
        match self {
            Block::Residual(normalization, convolutions) => {
                let (context, middle, _) =
                    convolutions.first_half(workspace, Feed::normalized(trunk, normalization));
                convolutions.second.add(context, middle, trunk);
            }
            Block::NestedBottleneck(block) => {
                let mut buffer = bottlenecks.pop().unwrap_or_default();
                let source = Feed::normalized(trunk, &block.before);
                let narrowed = block.narrow.apply(&mut workspace.context, source, &mut buffer);
                block.inner.iter().for_each(|inner| inner.apply(workspace, bottlenecks, narrowed));
                let source = Feed::normalized(narrowed, &block.after);
                block.widen.add(&mut workspace.context, source, trunk);
                bottlenecks.push(buffer);
            }
            Block::Attention(block) => block.apply(&mut workspace.context, trunk),
            Block::FeedForward(block) => block.apply(&mut workspace.context, trunk),
        }
    }
}
