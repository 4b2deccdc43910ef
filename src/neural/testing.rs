//! A tiny network with random weights, in KataGo's file format. The tests of the command line
//! include this file too, so it must not use the crate.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

/// None is a multiple of the SIMD width, and no two are equal, so that a mix-up shows.
const TRUNK: usize = 20;
const MIDDLE: usize = 7;
const POOLED: usize = 5;
const BOTTLENECK: usize = 9;
const HIDDEN: usize = 21;

struct Writer {
    bytes: Vec<u8>,
    version: u32,
    is_binary: bool,
    /// Of a generator of our own, because tests hold results for exactly these weights.
    seed: u32,
}

impl Writer {
    fn words(&mut self, words: impl std::fmt::Display) {
        writeln!(self.bytes, "{words}").unwrap();
    }

    fn array(&mut self, count: usize, mean: f32, spread: f32) {
        self.bytes.extend(if self.is_binary { &b"@BIN@"[..] } else { b"" });
        for _ in 0..count {
            self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let weight = mean + spread * ((self.seed >> 16) as f32 / 32_768.0 - 1.0);
            if self.is_binary {
                self.bytes.extend(weight.to_le_bytes())
            } else {
                self.words(weight)
            }
        }
        self.words("");
    }

    fn convolution(&mut self, side: usize, inputs: usize, outputs: usize) {
        self.words(format!("conv {side} {side} {inputs} {outputs} 1 1"));
        self.array(side * side * inputs * outputs, 0.0, 1.5 / side as f32 / (inputs as f32).sqrt());
    }

    fn activation(&mut self) {
        self.words(match self.version {
            ..11 => "act",
            11..17 => "act ACTIVATION_MISH",
            17.. => "act ACTIVATION_SILU",
        });
    }

    fn normalization(&mut self, channels: usize) {
        self.words(format!("norm {channels} 0.001 1 1"));
        for mean in [0.0, 1.0, 1.0, 0.0] {
            self.array(channels, mean, 0.3);
        }
        self.activation();
    }

    fn dense(&mut self, inputs: usize, outputs: usize) {
        self.words(format!("matmul {inputs} {outputs}"));
        self.array(inputs * outputs, 0.0, 1.0 / (inputs as f32).sqrt());
    }

    fn dense_with_bias(&mut self, inputs: usize, outputs: usize) {
        self.dense(inputs, outputs);
        self.words(format!("bias {outputs}"));
        self.array(outputs, 0.0, 0.1);
    }

    fn pooling(&mut self, side: usize, inputs: usize) {
        self.convolution(side, inputs, POOLED);
        self.normalization(POOLED);
        self.dense(3 * POOLED, MIDDLE);
    }

    fn residual(&mut self, kind: &str, channels: usize) {
        self.words(format!("{kind} block"));
        self.normalization(channels);
        self.convolution(3, channels, MIDDLE);
        if kind == "gpool_block" {
            self.pooling(3, channels);
        }
        self.normalization(MIDDLE);
        self.convolution(3, MIDDLE, channels);
    }

    fn rms_norm(&mut self, channels: usize) {
        self.words(format!("rms {channels} 0.001"));
        self.array(channels, 1.0, 0.3);
    }

    /// `positions` is how the file says whether they are rotary, and whether learnt.
    fn attention(
        &mut self,
        channels: usize,
        [heads, key_heads, key, value]: [usize; 4],
        positions: &str,
    ) {
        self.words(format!(
            "transformer_attention_block block {heads} {key_heads} {key} {value} {positions}"
        ));
        self.rms_norm(channels);
        for outputs in [heads * key, key_heads * key, key_heads * value] {
            self.words(format!("matmul {channels} {outputs}"));
            self.array(channels * outputs, 0.0, 3.0 / (channels as f32).sqrt());
        }
        self.dense(heads * value, channels);
        if positions == "1 1" {
            self.words(format!("frequencies {key_heads} {} 2", key / 2));
            self.array(key_heads * key, 0.0, 1.0);
        } else if positions == "1 0" {
            self.words("theta 100.0");
        }
    }

    fn feed_forward(&mut self, channels: usize) {
        self.words(format!("transformer_ffn_block block {channels} {HIDDEN} 1"));
        self.rms_norm(channels);
        self.dense(channels, HIDDEN);
        self.dense(channels, HIDDEN);
        self.dense(HIDDEN, channels);
    }

    fn bottleneck(&mut self, channels: [usize; 2], blocks: usize, inner: impl Fn(&mut Writer)) {
        self.words(format!("nested_bottleneck_block block {blocks}"));
        self.normalization(channels[0]);
        self.convolution(1, channels[0], channels[1]);
        inner(self);
        self.normalization(channels[1]);
        self.convolution(1, channels[1], channels[0]);
    }

    /// Every kind of block, and every kind of attention.
    fn transformer(&mut self) {
        self.words(format!("trunk 4 {TRUNK} {MIDDLE} {MIDDLE} {POOLED} {POOLED} 1 0 0 0 0 0"));
        self.convolution(3, 22, TRUNK);
        self.dense(19, TRUNK);
        self.attention(TRUNK, [2, 2, 12, 3], "1 0");
        self.feed_forward(TRUNK);
        self.residual("gpool_block", TRUNK);
        self.bottleneck([TRUNK, BOTTLENECK], 3, |writer| {
            writer.attention(BOTTLENECK, [4, 2, 34, 17], "1 1");
            writer.feed_forward(BOTTLENECK);
            writer.bottleneck([BOTTLENECK, MIDDLE], 1, |writer| {
                writer.attention(MIDDLE, [1, 1, 5, 6], "0 0");
            });
        });
        self.words(format!("final {TRUNK} 0.001 1 0"));
        self.array(TRUNK, 1.0, 0.3);
        self.array(TRUNK, 0.0, 0.3);
        self.activation();
    }

    fn trunk(&mut self) {
        self.words(format!("trunk 2 {TRUNK} {MIDDLE} {MIDDLE} {POOLED} {POOLED}"));
        self.words(if self.version >= 15 { "0 0 0 0 0 0" } else { "" });
        self.convolution(if self.version >= 11 { 3 } else { 5 }, 22, TRUNK);
        self.dense(19, TRUNK);
        self.residual("gpool_block", TRUNK);
        if self.version >= 11 {
            self.bottleneck([TRUNK, BOTTLENECK], 2, |writer| {
                writer.residual("gpool_block", BOTTLENECK);
                writer.residual("ordinary_block", BOTTLENECK);
            });
        } else {
            self.residual("ordinary_block", TRUNK);
        }
        self.normalization(TRUNK);
    }

    fn heads(&mut self) {
        let policies = 1 + usize::from(self.version >= 12) + 2 * usize::from(self.version >= 16);
        self.words(if self.version >= 17 { "policy 4 0 0 0" } else { "policy" });
        self.convolution(1, TRUNK, MIDDLE);
        self.pooling(1, TRUNK);
        self.normalization(MIDDLE);
        self.convolution(1, MIDDLE, policies);
        if self.version >= 15 {
            self.dense_with_bias(3 * POOLED, MIDDLE);
            self.activation();
        }
        self.dense(if self.version >= 15 { MIDDLE } else { 3 * POOLED }, policies);
        self.words(if self.version >= 17 { "value 0 0 0" } else { "value" });
        self.convolution(1, TRUNK, POOLED);
        self.normalization(POOLED);
        self.dense_with_bias(3 * POOLED, BOTTLENECK);
        self.activation();
        self.dense_with_bias(BOTTLENECK, 3);
        self.dense_with_bias(BOTTLENECK, if self.version >= 9 { 6 } else { 4 });
        self.convolution(1, POOLED, 1);
    }
}

/// Not yet packed. Version 17 is a transformer.
pub fn tiny_network_file(version: u32, is_binary: bool) -> Vec<u8> {
    let mut writer = Writer { bytes: Vec::new(), version, is_binary, seed: version };
    writer.words(format!("tiny {version} 22 19"));
    writer.words(if version >= 13 { "20 19 18 17 40 0.25 150" } else { "" });
    writer.words(if version >= 15 { "0 0 0 0 0 0 0 0" } else { "" });
    if version >= 17 {
        writer.transformer()
    } else {
        writer.trunk()
    }
    writer.heads();
    writer.bytes
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
