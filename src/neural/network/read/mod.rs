//! Reads KataGo's model files, versions 8 to 17. Every layer's size is checked against its
//! neighbours', so that a network that was read cannot fail when it runs.

mod blocks;
mod layers;
mod tokens;

use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;

use flate2::bufread::MultiGzDecoder;
use tokens::Tokens;

use super::description::{Description, NetworkHeader, OutputScales, PolicyHead, ValueHead};
use crate::neural::inputs::{GLOBALS, PLANES};
use crate::neural::{Damage, NetworkError};
use crate::task::Progress;

const VERSIONS: RangeInclusive<u32> = 8..=17;
/// A real weight takes over three bytes even when packed. So a file may have one weight for each
/// of its bytes and this many more, and a small file cannot fill the memory.
const SPARE_WEIGHTS: u64 = 1 << 18;

type Read<T> = Result<T, NetworkError>;

impl Description {
    /// `length` is that of the file in bytes.
    pub fn read(file: impl BufRead, length: u64, progress: &Progress) -> Read<Description> {
        let mut input = unpacked(file)?;
        let mut tokens = Tokens::new(&mut input, progress);
        let header = read_header(&mut tokens)?;
        let weights_left = length.saturating_add(SPARE_WEIGHTS);
        Reader { tokens, version: header.version, weights_left }.network(header, progress)
    }
}

impl NetworkHeader {
    /// Reads only the start of a file, which tells whether Yomi can run such a network.
    pub fn read(file: impl BufRead) -> Read<NetworkHeader> {
        read_header(&mut Tokens::new(&mut unpacked(file)?, &Progress::default()))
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

fn read_header(tokens: &mut Tokens) -> Read<NetworkHeader> {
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
        return Err(NetworkError::Damaged(Damage::ScoreScale));
    } else if version >= 15 && tokens.number::<u32>()? != 0 {
        return Err(NetworkError::HumanStyle);
    }
    let assumes_suicide = version >= 15 && tokens.switch()?;
    tokens.reserved(if version >= 15 { 6 } else { 0 })?;
    Ok(NetworkHeader { name, version, scales, assumes_suicide })
}

fn fits(is_fitting: bool) -> Read<()> {
    is_fitting.then_some(()).ok_or(NetworkError::Damaged(Damage::Misfit))
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    version: u32,
    weights_left: u64,
}

impl Reader<'_> {
    fn policy_head(&mut self, channels: usize) -> Read<PolicyHead> {
        self.tokens.skip(1)?;
        let policies = match self.version {
            ..12 => 1,
            12..16 => 2,
            16 => 4,
            17.. => self.count()?,
        };
        self.tokens.reserved(if self.version >= 17 { 3 } else { 0 })?;
        let points = self.two_convolutions(channels, true)?;
        let pooled = points.pooling.as_ref().map_or(0, |pooling| 3 * pooling.filters.outputs);
        let (pass, pass_output) = if self.version >= 15 {
            let hidden = self.dense_with_bias(pooled)?;
            let output = (self.activation()?, self.dense(hidden.bias.len())?);
            (hidden, Some(output))
        } else {
            (self.dense(pooled)?, None)
        };
        let passes = pass_output.as_ref().map_or(&pass, |(_, output)| output).bias.len();
        fits(points.second.outputs == policies && passes == policies && policies <= 4)?;
        Ok(PolicyHead { points, pass, pass_output })
    }

    fn value_head(&mut self, channels: usize) -> Read<ValueHead> {
        self.tokens.skip(1)?;
        self.tokens.reserved(if self.version >= 17 { 3 } else { 0 })?;
        let first = self.inner_filters(channels)?;
        let normalization = self.batch_norm(first.outputs)?;
        let (hidden, activation) = (self.dense_with_bias(3 * first.outputs)?, self.activation()?);
        let outcome = self.dense_with_bias(hidden.bias.len())?;
        let scores = self.dense_with_bias(hidden.bias.len())?;
        let ownership = self.inner_filters(first.outputs)?;
        let score_count = if self.version >= 9 { 6 } else { 4 };
        fits([outcome.bias.len(), scores.bias.len(), ownership.outputs] == [3, score_count, 1])?;
        Ok(ValueHead { first, normalization, hidden, activation, outcome, scores, ownership })
    }

    fn network(mut self, header: NetworkHeader, progress: &Progress) -> Read<Description> {
        self.tokens.skip(1)?;
        let (block_count, channels) = (self.count()?, self.count()?);
        // More channel counts, which the layers repeat.
        self.tokens.skip(4)?;
        let ends_with_rms_norm = self.version >= 15 && self.tokens.switch()?;
        self.tokens.reserved(if self.version >= 15 { 5 } else { 0 })?;
        let (from_planes, from_globals) = (self.filters(PLANES)?, self.dense(GLOBALS)?);
        fits(from_planes.outputs == channels && from_globals.bias.len() == channels)?;
        let mut blocks = Vec::new();
        for index in 0..block_count {
            progress.report(index, block_count)?;
            blocks.push(self.block(channels, 0)?);
        }
        let trunk_end = match ends_with_rms_norm {
            true => self.final_rms_norm(channels)?,
            false => self.batch_norm(channels)?,
        };
        let (policy, value) = (self.policy_head(channels)?, self.value_head(channels)?);
        self.tokens.end()?;
        Ok(Description { header, from_planes, from_globals, blocks, trunk_end, policy, value })
    }
}
