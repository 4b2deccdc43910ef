//! What stands between two matrix products: a normalisation, then an activation function.

use std::f32::consts::LOG2_E;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16};

use super::description::{self, Activation, Divisor};
use super::lanes::{Lanes, load, padded, sum_of_squares};

/// Adding this rounds a float of under 2^22 to an integer, which is then in the sum's lowest bits.
pub const ROUNDER: f32 = (3 << 22) as f32;
/// Powers of two beyond this count as nothing or everything, and their squares are still normal.
const GREATEST_POWER: f32 = 60.0;

/// Two to the power of `x`, which must be at most 127, to within three parts in a million.
#[inline(always)]
pub fn exp2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let x = x.max(-GREATEST_POWER);
    let rounded = x + ROUNDER;
    let rest = x - (rounded - ROUNDER);
    // The polynomial of this degree with the least relative error between -1/2 and 1/2.
    let mut power = rest.mul_add(0.009_570_1, 0.055_917_86);
    for coefficient in [0.240_247_45, 0.693_121_8, 0.999_999_3] {
        power = power.mul_add(rest, coefficient);
    }
    (power.bitcast::<i32x16<S>>() + (rounded.bitcast::<i32x16<S>>() << 23)).bitcast()
}

impl Activation {
    pub fn of(self, x: f32) -> f32 {
        match self {
            Activation::Identity => x,
            Activation::Relu => x.max(0.0),
            Activation::Mish => x * x.exp().ln_1p().tanh(),
            Activation::Silu => x / (1.0 + (-x).exp()),
        }
    }

    #[inline(always)]
    pub fn of_lanes<S: Simd>(self, x: f32x16<S>) -> f32x16<S> {
        match self {
            Activation::Identity => x,
            Activation::Relu => x.max(0.0),
            Activation::Mish => {
                // tanh(ln(1 + e)) is n / (n + 2).
                let e = exp2((x * LOG2_E).min(GREATEST_POWER / 2.0));
                let n = e * (e + 2.0);
                x * n / (n + 2.0)
            }
            Activation::Silu => x / (exp2((x * -LOG2_E).min(GREATEST_POWER)) + 1.0),
        }
    }
}

/// One over the root mean square of `count` numbers.
#[inline(always)]
fn inverse_rms<S: Simd>(simd: S, values: &[Lanes], count: usize, epsilon: f32) -> f32 {
    (sum_of_squares(simd, values) / count as f32 + epsilon).sqrt().recip()
}

pub struct Normalization {
    pub channels: usize,
    divisor: Divisor,
    scale: Vec<Lanes>,
    bias: Vec<Lanes>,
    activation: Activation,
}

impl Normalization {
    pub fn compile(described: &description::NormSpec) -> Normalization {
        Normalization {
            channels: described.scale.len(),
            divisor: described.divisor,
            scale: padded(&described.scale).collect(),
            bias: padded(&described.bias).collect(),
            activation: described.activation,
        }
    }

    /// The norm with which a transformer's blocks begin.
    pub fn by_point_rms(epsilon: f32, scale: &[f32]) -> Normalization {
        Normalization::compile(&description::NormSpec {
            divisor: Divisor::PointRms { epsilon },
            scale: scale.to_vec(),
            bias: vec![0.0; scale.len()],
            activation: Activation::Identity,
        })
    }

    pub fn groups(&self) -> usize {
        self.scale.len()
    }

    /// Normalises the points of one position.
    pub fn apply(&self, level: Level, points: &[Lanes], activated: &mut [Lanes]) {
        dispatch!(level, simd => self.apply_with(simd, points, activated));
    }

    #[inline(always)]
    fn apply_with<S: Simd>(&self, simd: S, points: &[Lanes], activated: &mut [Lanes]) {
        let groups = self.groups();
        let mut factor = 1.0;
        if let Divisor::BoardRms { epsilon } = self.divisor {
            factor = inverse_rms(simd, points, points.len() / groups * self.channels, epsilon);
        }
        for (point, activated) in
            points.chunks_exact(groups).zip(activated.chunks_exact_mut(groups))
        {
            if let Divisor::PointRms { epsilon } = self.divisor {
                factor = inverse_rms(simd, point, self.channels, epsilon);
            }
            for group in 0..groups {
                let scale = load(simd, &self.scale[group]) * factor;
                let x = load(simd, &point[group]).mul_add(scale, load(simd, &self.bias[group]));
                self.activation.of_lanes(x).store_array(&mut activated[group]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lanes::LANES;
    use super::*;

    #[test]
    fn simd_gives_the_plain_functions() {
        let inputs = Vec::from_iter((-4000..4000).map(|step| [step as f32 / 37.0; LANES]));
        for activation in
            [Activation::Identity, Activation::Relu, Activation::Mish, Activation::Silu]
        {
            let described = description::NormSpec {
                divisor: Divisor::One,
                scale: vec![1.0; LANES],
                bias: vec![0.0; LANES],
                activation,
            };
            let mut outputs = inputs.clone();
            Normalization::compile(&described).apply(Level::new(), &inputs, &mut outputs);
            for (input, output) in inputs.iter().zip(outputs) {
                let plain = activation.of(input[0]);
                assert!((output[0] - plain).abs() <= 3e-6 * plain.abs().max(1.0), "{input:?}");
            }
        }
    }
}
