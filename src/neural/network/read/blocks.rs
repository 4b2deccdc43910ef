//! Reads the blocks of the trunk.

use super::super::description::{
    AttentionSpec, BlockSpec, BodySpec, BottleneckSpec, FeedForwardSpec, Frequency, PoolingSpec,
};
use super::{Read, Reader, fits};
use crate::neural::{Damage, NetworkError, Novelty};

/// The depth of bottlenecks within bottlenecks. The published networks have one level.
const MAX_NESTING: usize = 4;
/// The channels that a head's key takes in memory at the least.
const SHORTEST_KEY: usize = 32;

/// The first half of the pairs tell the row, and the others the column.
fn fixed_frequencies(pairs: usize, base: f32) -> impl Iterator<Item = Frequency> + Clone {
    let frequency = move |pair: usize| base.powf(-2.0 * pair as f32 / pairs as f32);
    (0..pairs).map(move |pair| match pair.checked_sub(pairs / 2) {
        None => Frequency { across: 0.0, down: frequency(pair) },
        Some(pair) => Frequency { across: frequency(pair), down: 0.0 },
    })
}

impl Reader<'_> {
    /// `nesting` counts the bottlenecks around it.
    pub(super) fn block(&mut self, channels: usize, nesting: usize) -> Read<BlockSpec> {
        let kind = self.tokens.word()?;
        self.tokens.skip(1)?;
        Ok(match kind.as_str() {
            "ordinary_block" | "gpool_block" => {
                let normalization = self.batch_norm(channels)?;
                let body = self.two_convolutions(channels, kind == "gpool_block")?;
                fits(body.second.outputs == channels)?;
                BlockSpec::Residual(normalization, Box::new(body))
            }
            "nested_bottleneck_block" if nesting < MAX_NESTING => {
                BlockSpec::NestedBottleneck(Box::new(self.bottleneck(channels, nesting)?))
            }
            "transformer_attention_block" => {
                BlockSpec::Attention(Box::new(self.attention(channels)?))
            }
            "transformer_ffn_block" => {
                BlockSpec::FeedForward(Box::new(self.feed_forward(channels)?))
            }
            _ => return Err(NetworkError::Unsupported(Novelty::Block)),
        })
    }

    pub(super) fn two_convolutions(&mut self, channels: usize, is_pooling: bool) -> Read<BodySpec> {
        let first = self.inner_filters(channels)?;
        let mut pooling = None;
        if is_pooling {
            let filters = self.inner_filters(channels)?;
            let normalization = self.batch_norm(filters.outputs)?;
            let to_bias = self.dense(3 * filters.outputs)?;
            fits(to_bias.bias.len() == first.outputs)?;
            pooling = Some(PoolingSpec { filters, normalization, to_bias });
        }
        let (between, second) =
            (self.batch_norm(first.outputs)?, self.inner_filters(first.outputs)?);
        Ok(BodySpec { first, pooling, between, second })
    }

    fn bottleneck(&mut self, channels: usize, nesting: usize) -> Read<BottleneckSpec> {
        let count = self.count()?;
        let (before, narrow) = (self.batch_norm(channels)?, self.inner_filters(channels)?);
        let inner =
            (0..count).map(|_| self.block(narrow.outputs, nesting + 1)).collect::<Read<_>>()?;
        let (after, widen) =
            (self.batch_norm(narrow.outputs)?, self.inner_filters(narrow.outputs)?);
        fits(widen.outputs == channels)?;
        Ok(BottleneckSpec { before, narrow, inner, after, widen })
    }

    fn attention(&mut self, channels: usize) -> Read<AttentionSpec> {
        let (heads, key_heads) = (self.count()?, self.count()?);
        let (key_length, value_length) = (self.count()?, self.count()?);
        let (has_positions, are_learnt) = (self.tokens.switch()?, self.tokens.switch()?);
        fits(heads.is_multiple_of(key_heads) && (key_length.is_multiple_of(2) || !has_positions))?;
        if key_length.min(value_length) < SHORTEST_KEY / 2 {
            self.afford(4 * heads, [channels, SHORTEST_KEY])?;
        }
        let norm = self.rms_norm(channels)?;
        let queries = self.matrix_of(channels, heads * key_length)?;
        let keys = self.matrix_of(channels, key_heads * key_length)?;
        let values = self.matrix_of(channels, key_heads * value_length)?;
        let output = self.matrix_of(heads * value_length, channels)?;
        let pairs = key_length.div_ceil(2);
        let frequencies = match (has_positions, are_learnt) {
            (false, _) => vec![Frequency::default(); key_heads * pairs],
            (true, true) => {
                self.begin(key_heads)?;
                fits([self.count()?, self.count()?] == [pairs, 2])?;
                let stored = self.tokens.array(key_heads * pairs * 2)?;
                stored.chunks(2).map(|pair| Frequency { across: pair[0], down: pair[1] }).collect()
            }
            (true, false) => {
                self.tokens.skip(1)?;
                let base: f32 = self.tokens.number()?;
                if !(base.is_finite() && base > 0.0) {
                    return Err(NetworkError::Damaged(Damage::Number));
                }
                fixed_frequencies(pairs, base).cycle().take(key_heads * pairs).collect()
            }
        };
        Ok(AttentionSpec { norm, heads, key_heads, queries, keys, values, output, frequencies })
    }

    fn feed_forward(&mut self, channels: usize) -> Read<FeedForwardSpec> {
        fits(self.count()? == channels)?;
        let hidden = self.count()?;
        if !self.tokens.switch()? {
            return Err(NetworkError::Unsupported(Novelty::NoGate));
        }
        Ok(FeedForwardSpec {
            norm: self.rms_norm(channels)?,
            activated: self.matrix_of(channels, hidden)?,
            gate: self.matrix_of(channels, hidden)?,
            output: self.matrix_of(hidden, channels)?,
        })
    }
}
