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
        self.words(if self.version >= 11 { "act ACTIVATION_MISH" } else { "act" });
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

    fn trunk(&mut self) {
        self.words(format!("trunk 2 {TRUNK} {MIDDLE} {MIDDLE} {POOLED} {POOLED}"));
        self.words(if self.version >= 15 { "0 0 0 0 0 0" } else { "" });
        self.convolution(if self.version >= 11 { 3 } else { 5 }, 22, TRUNK);
        self.dense(19, TRUNK);
        self.residual("gpool_block", TRUNK);
        if self.version >= 11 {
            self.words("nested_bottleneck_block block 2");
            self.normalization(TRUNK);
            self.convolution(1, TRUNK, BOTTLENECK);
            self.residual("gpool_block", BOTTLENECK);
            self.residual("ordinary_block", BOTTLENECK);
            self.normalization(BOTTLENECK);
            self.convolution(1, BOTTLENECK, TRUNK);
        } else {
            self.residual("ordinary_block", TRUNK);
        }
        self.normalization(TRUNK);
    }

    fn heads(&mut self) {
        let policies = 1 + usize::from(self.version >= 12) + 2 * usize::from(self.version >= 16);
        self.words("policy");
        self.convolution(1, TRUNK, MIDDLE);
        self.pooling(1, TRUNK);
        self.normalization(MIDDLE);
        self.convolution(1, MIDDLE, policies);
        if self.version >= 15 {
            self.dense_with_bias(3 * POOLED, MIDDLE);
            self.activation();
        }
        self.dense(if self.version >= 15 { MIDDLE } else { 3 * POOLED }, policies);
        self.words("value");
        self.convolution(1, TRUNK, POOLED);
        self.normalization(POOLED);
        self.dense_with_bias(3 * POOLED, BOTTLENECK);
        self.activation();
        self.dense_with_bias(BOTTLENECK, 3);
        self.dense_with_bias(BOTTLENECK, if self.version >= 9 { 6 } else { 4 });
        self.convolution(1, POOLED, 1);
    }
}

/// Not yet packed.
pub fn tiny_network_file(version: u32, is_binary: bool) -> Vec<u8> {
    let mut writer = Writer { bytes: Vec::new(), version, is_binary, seed: version };
    writer.words(format!("tiny {version} 22 19"));
    writer.words(if version >= 13 { "20 19 18 17 40 0.25 150" } else { "" });
    writer.words(if version >= 15 { "0 0 0 0 0 0 0 0" } else { "" });
    writer.trunk();
    writer.heads();
    writer.bytes
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}
