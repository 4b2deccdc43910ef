//! Reads KataGo's model files, versions 8 to 16. Every layer's size is checked against its
//! neighbours', so that a network that was read cannot fail when it runs.

use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;

use flate2::bufread::MultiGzDecoder;

use super::activation::{Activation, Normalization};
use super::layers::{Convolution, Dense, Filters, InputConvolution};
use super::matrix::{Buffer, LANES, Lanes, Weights};
use super::tokens::{Tokens, damaged};
use super::winograd::transform_filters;
use super::{Block, GlobalPooling, Network, OutputScales, PolicyHead, Residual, ValueHead};
use crate::neural::inputs::{GLOBALS, PLANES};
use crate::study::wording::plainly;
use crate::task::{Cancelled, Progress};

const VERSIONS: RangeInclusive<u32> = 8..=16;
const MAX_CHANNELS: usize = 8192;
/// A real weight takes over three bytes even when packed. So a file may have one weight for each
/// of its bytes and this many more, and a small file cannot fill the memory.
const SPARE_WEIGHTS: u64 = 1 << 18;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error("this is not a KataGo network, which is a .bin.gz or .txt.gz file")]
    NotANetwork,
    #[error("the network file is damaged: {0}. Download it again")]
    Damaged(&'static str),
    #[error("the network is too old: its model version is {0}, and Yomi reads 8 to 16")]
    TooOld(u32),
    #[error(
        "the network is too new: its model version is {0}, and Yomi reads 8 to 16. KataGo itself can run it"
    )]
    TooNew(u32),
    #[error("this network imitates human players, and only KataGo itself can run it")]
    HumanStyle,
    #[error("the network has {0}, which Yomi cannot run. KataGo itself can")]
    Unsupported(&'static str),
    #[error("the network file cannot be read: {}", plainly(.0))]
    Unreadable(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

type Read<T> = Result<T, NetworkError>;

impl Network {
    /// `length` is that of the file in bytes.
    pub fn read(file: impl BufRead, length: u64, progress: &Progress) -> Read<Network> {
        let mut input = unpacked(file)?;
        let mut tokens = Tokens::new(&mut input, progress);
        let Header { version, scales, .. } = Header::read(&mut tokens)?;
        let weights_left = length.saturating_add(SPARE_WEIGHTS);
        Reader { tokens, version, weights_left, weight_count: 0 }.network(scales, progress)
    }

    /// Reads only the start of a file, which tells whether Yomi can run such a network.
    pub fn read_name(file: impl BufRead) -> Read<String> {
        Ok(Header::read(&mut Tokens::new(&mut unpacked(file)?, &Progress::default()))?.name)
    }
}

fn unpacked<'a>(mut file: impl BufRead + 'a) -> Read<Box<dyn BufRead + 'a>> {
    let start = file.fill_buf().map_err(|error| NetworkError::Unreadable(error.to_string()))?;
    // Some browsers unpack what they download.
    Ok(if start.starts_with(&[0x1f, 0x8b]) {
        Box::new(BufReader::with_capacity(1 << 16, MultiGzDecoder::new(file)))
    } else {
        Box::new(file)
    })
}

struct Header {
    /// Such as `g170-b10c128-s1141046784-d204142634`.
    name: String,
    version: u32,
    scales: OutputScales,
}

impl Header {
    fn read(tokens: &mut Tokens) -> Read<Header> {
        let start = tokens.word().and_then(|name| {
            Ok((name, tokens.number()?, [tokens.number::<usize>()?, tokens.number()?]))
        });
        let (name, version, inputs) = start.map_err(|error| match error {
            NetworkError::Damaged(_) => NetworkError::NotANetwork,
            error => error,
        })?;
        if version < *VERSIONS.start() {
            return Err(NetworkError::TooOld(version));
        } else if version > *VERSIONS.end() {
            return Err(NetworkError::TooNew(version));
        }
        fits(inputs == [PLANES, GLOBALS])?;
        let stored = if version >= 13 { tokens.array(7)? } else { Vec::new() };
        // The first scales an output that only training uses.
        let [_, score_mean, score_stdev, lead, variance_time, value_error, score_error] =
            stored.try_into().unwrap_or([20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0]);
        let scales =
            OutputScales { score_mean, score_stdev, lead, variance_time, value_error, score_error };
        if ![score_mean, score_stdev, lead].iter().all(|scale| (0.0..1e6).contains(scale)) {
            return Err(damaged("its scale for scores is impossible"));
        } else if version >= 15 && tokens.number::<u32>()? != 0 {
            return Err(NetworkError::HumanStyle);
        }
        Ok(Header { name, version, scales })
    }
}

fn fits(is_fitting: bool) -> Read<()> {
    is_fitting.then_some(()).ok_or(damaged("its layers do not fit together"))
}

fn padded(values: &[f32]) -> impl Iterator<Item = Lanes> {
    let lanes = |chunk: &[f32]| std::array::from_fn(|lane| chunk.get(lane).copied().unwrap_or(0.0));
    values.chunks(LANES).map(lanes)
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    version: u32,
    weights_left: u64,
    weight_count: usize,
}

/// A convolution as the file has it.
struct StoredFilters {
    side: usize,
    outputs: usize,
    weights: Vec<f32>,
}

impl Reader<'_> {
    fn skip(&mut self, words: usize) -> Read<()> {
        (0..words).try_for_each(|_| self.tokens.word().map(drop))
    }

    fn count(&mut self) -> Read<usize> {
        let count = self.tokens.number()?;
        (1..=MAX_CHANNELS)
            .contains(&count)
            .then_some(count)
            .ok_or(damaged("a layer has an impossible size"))
    }

    fn expect(&mut self, count: usize) -> Read<()> {
        fits(self.count()? == count)
    }

    /// Fields that versions 15 and 16 keep free for later use.
    fn reserved(&mut self, fields: usize) -> Read<()> {
        for _ in 0..if self.version >= 15 { fields } else { 0 } {
            if self.tokens.number::<i64>()? != 0 {
                return Err(NetworkError::Unsupported("an option of a later KataGo"));
            }
        }
        Ok(())
    }

    fn weights(&mut self, taps: usize, inputs: usize, outputs: usize) -> Read<Vec<f32>> {
        let stored =
            taps as u64 * (inputs.next_multiple_of(LANES) * outputs.next_multiple_of(LANES)) as u64;
        self.weights_left = (self.weights_left.checked_sub(stored))
            .ok_or(damaged("it is too short for its layers"))?;
        self.weight_count += taps * inputs * outputs;
        self.tokens.array(taps * inputs * outputs)
    }

    fn filters(&mut self, inputs: usize) -> Read<StoredFilters> {
        self.skip(1)?;
        let (side, width) = (self.count()?, self.count()?);
        self.expect(inputs)?;
        let (outputs, dilations) = (self.count()?, [self.count()?, self.count()?]);
        if side != width || side.is_multiple_of(2) || side > 9 || dilations != [1, 1] {
            return Err(NetworkError::Unsupported("a convolution of an unusual shape"));
        }
        Ok(StoredFilters { side, outputs, weights: self.weights(side * side, inputs, outputs)? })
    }

    fn convolution(&mut self, normalization: Normalization) -> Read<Convolution> {
        let inputs = normalization.channels;
        let StoredFilters { side, outputs, weights } = self.filters(inputs)?;
        let filters = match side {
            1 => Filters::OneByOne(Weights::from_fn(inputs, outputs, |input, output| {
                weights[input * outputs + output]
            })),
            3 => Filters::ThreeByThree(transform_filters(&weights, inputs, outputs)),
            _ => return Err(NetworkError::Unsupported("a convolution of an unusual shape")),
        };
        Ok(Convolution { normalization, filters, outputs })
    }

    fn activation(&mut self) -> Read<Activation> {
        self.skip(1)?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.word()?.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            _ => Err(NetworkError::Unsupported("an unknown activation function")),
        }
    }

    fn normalization(&mut self, channels: usize) -> Read<Normalization> {
        self.skip(1)?;
        self.expect(channels)?;
        let epsilon: f32 = self.tokens.number()?;
        let [has_scale, has_bias] =
            [self.tokens.number::<u8>()? != 0, self.tokens.number::<u8>()? != 0];
        let (mean, variance) = (self.tokens.array(channels)?, self.tokens.array(channels)?);
        let mut scale = if has_scale { self.tokens.array(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.tokens.array(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !scale.iter().chain(&bias).all(|value| value.is_finite()) {
            return Err(damaged("a weight is not a number"));
        }
        let (scale, bias) = (padded(&scale).collect(), padded(&bias).collect());
        Ok(Normalization { channels, scale, bias, activation: self.activation()? })
    }

    fn normalized_convolution(&mut self, inputs: usize) -> Read<Convolution> {
        self.normalization(inputs).and_then(|normalization| self.convolution(normalization))
    }

    fn dense(&mut self, inputs: usize) -> Read<Dense> {
        self.skip(1)?;
        self.expect(inputs)?;
        let outputs = self.count()?;
        Ok(Dense { weights: self.weights(1, inputs, outputs)?, bias: vec![0.0; outputs] })
    }

    fn dense_with_bias(&mut self, inputs: usize) -> Read<Dense> {
        let dense = self.dense(inputs)?;
        self.skip(1)?;
        self.expect(dense.outputs())?;
        Ok(Dense { bias: self.tokens.array(dense.outputs())?, ..dense })
    }

    /// Two convolutions, as a residual block has them, and the policy head too.
    fn two_convolutions(
        &mut self,
        normalization: Normalization,
        is_pooling: bool,
    ) -> Read<Residual> {
        let first = self.convolution(normalization.clone())?;
        let mut pooling = None;
        if is_pooling {
            let convolution = self.convolution(normalization)?;
            let normalization = self.normalization(convolution.outputs)?;
            let to_bias = self.dense(3 * convolution.outputs)?;
            fits(to_bias.outputs() == first.outputs)?;
            pooling = Some(GlobalPooling { convolution, normalization, to_bias });
        }
        Ok(Residual { second: self.normalized_convolution(first.outputs)?, first, pooling })
    }

    fn residual(&mut self, kind: &str, channels: usize) -> Read<Residual> {
        let is_pooling = match kind {
            "ordinary_block" => false,
            "gpool_block" => true,
            _ => return Err(NetworkError::Unsupported("an unknown kind of block")),
        };
        self.skip(1)?;
        let normalization = self.normalization(channels)?;
        let residual = self.two_convolutions(normalization, is_pooling)?;
        fits(residual.second.outputs == channels).map(|()| residual)
    }

    fn block(&mut self, channels: usize) -> Read<Block> {
        let kind = self.tokens.word()?;
        if kind != "nested_bottleneck_block" {
            return Ok(Block::Residual(self.residual(&kind, channels)?));
        }
        self.skip(1)?;
        let (count, narrow) = (self.count()?, self.normalized_convolution(channels)?);
        let inner = (0..count)
            .map(|_| self.tokens.word().and_then(|kind| self.residual(&kind, narrow.outputs)));
        let inner = inner.collect::<Read<_>>()?;
        let widen = self.normalized_convolution(narrow.outputs)?;
        fits(widen.outputs == channels).map(|()| Block::NestedBottleneck { narrow, inner, widen })
    }

    fn policy_head(&mut self, trunk_end: Normalization) -> Read<PolicyHead> {
        self.skip(1)?;
        let residual = self.two_convolutions(trunk_end, true)?;
        let pooled = residual.pooling.as_ref().map_or(0, |pooling| 3 * pooling.convolution.outputs);
        let (pass, pass_output) = if self.version >= 15 {
            let hidden = self.dense_with_bias(pooled)?;
            let output = (self.activation()?, self.dense(hidden.outputs())?);
            (hidden, Some(output))
        } else {
            (self.dense(pooled)?, None)
        };
        let channels = match self.version {
            ..12 => 1,
            12..16 => 2,
            16.. => 4,
        };
        let pass_channels = pass_output.as_ref().map_or(&pass, |(_, output)| output).outputs();
        fits(residual.second.outputs == channels && pass_channels == channels)?;
        Ok(PolicyHead { residual, pass, pass_output })
    }

    fn value_head(&mut self, trunk_end: Normalization) -> Read<ValueHead> {
        self.skip(1)?;
        let first = self.convolution(trunk_end)?;
        let normalization = self.normalization(first.outputs)?;
        let (hidden, activation) = (self.dense_with_bias(3 * first.outputs)?, self.activation()?);
        let outcome = self.dense_with_bias(hidden.outputs())?;
        let scores = self.dense_with_bias(hidden.outputs())?;
        let ownership = self.convolution(normalization)?;
        let score_count = if self.version >= 9 { 6 } else { 4 };
        fits([outcome.outputs(), scores.outputs(), ownership.outputs] == [3, score_count, 1])?;
        Ok(ValueHead { first, hidden, activation, outcome, scores, ownership })
    }

    fn network(mut self, scales: OutputScales, progress: &Progress) -> Read<Network> {
        self.reserved(7)?;
        self.skip(1)?;
        let (block_count, channels) = (self.count()?, self.count()?);
        // More channel counts, which the layers repeat.
        self.skip(4)?;
        self.reserved(6)?;
        let StoredFilters { side, outputs, weights } = self.filters(PLANES)?;
        let from_globals = self.dense(GLOBALS)?;
        fits(outputs == channels && from_globals.outputs() == channels)?;
        let weights = Buffer::from_iter(0, weights.chunks(channels).flat_map(padded));
        let from_planes = InputConvolution { side, groups: channels.div_ceil(LANES), weights };
        let mut blocks = Vec::new();
        for index in 0..block_count {
            progress.report(index, block_count)?;
            blocks.push(self.block(channels)?);
        }
        let trunk_end = self.normalization(channels)?;
        let (policy, value) = (self.policy_head(trunk_end.clone())?, self.value_head(trunk_end)?);
        self.tokens.end()?;
        let Reader { version, weight_count, .. } = self;
        Ok(Network {
            version,
            scales,
            weight_count,
            from_planes,
            from_globals,
            blocks,
            policy,
            value,
        })
    }
}
