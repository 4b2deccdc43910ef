//! What stands between two convolutions: batch normalisation, then an activation function.

use std::f32::consts::{LN_2, LOG2_E};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16};

use super::matrix::Lanes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Identity,
    Relu,
    Mish,
}

impl Activation {
    pub fn of(self, x: f32) -> f32 {
        match self {
            Activation::Identity => x,
            Activation::Relu => x.max(0.0),
            Activation::Mish => x * x.exp().ln_1p().tanh(),
        }
    }

    #[inline(always)]
    fn of_lanes<S: Simd>(self, x: f32x16<S>) -> f32x16<S> {
        match self {
            Activation::Identity => x,
            Activation::Relu => x.max(0.0),
            Activation::Mish => {
                // tanh(ln(1 + e)) is n / (n + 2). Beyond these bounds it is 0 or 1.
                let e = exp(x.max(-30.0).min(20.0));
                let n = e * (e + 2.0);
                x * n / (n + 2.0)
            }
        }
    }
}

/// A power of two times a Taylor series, good to the last bit or two.
#[inline(always)]
fn exp<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let power = (x * LOG2_E).round_ties_even();
    let rest = power.mul_add(-LN_2, x);
    let mut series = rest.mul_add(1.0 / 720.0, 1.0 / 120.0);
    for coefficient in [1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = series.mul_add(rest, coefficient);
    }
    series * ((power.to_int::<i32x16<S>>() + 127) << 23).bitcast::<f32x16<S>>()
}

#[derive(Clone)]
pub struct Normalization {
    pub channels: usize,
    /// Padded with zeros, as is `bias`.
    pub scale: Vec<Lanes>,
    pub bias: Vec<Lanes>,
    pub activation: Activation,
}

impl Normalization {
    pub fn groups(&self) -> usize {
        self.scale.len()
    }

    pub fn apply(&self, level: Level, points: &[Lanes], activated: &mut [Lanes]) {
        dispatch!(level, simd => self.apply_with(simd, points, activated));
    }

    #[inline(always)]
    fn apply_with<S: Simd>(&self, simd: S, points: &[Lanes], activated: &mut [Lanes]) {
        let groups = self.groups();
        for (point, activated) in
            points.chunks_exact(groups).zip(activated.chunks_exact_mut(groups))
        {
            for group in 0..groups {
                let scale = f32x16::load_array_ref(simd, &self.scale[group]);
                let bias = f32x16::load_array_ref(simd, &self.bias[group]);
                let x = f32x16::load_array_ref(simd, &point[group]).mul_add(scale, bias);
                self.activation.of_lanes(x).store_array(&mut activated[group]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::matrix::LANES;
    use super::*;

    #[test]
    fn simd_gives_the_plain_functions() {
        let inputs = Vec::from_iter((-4000..4000).map(|step| [step as f32 / 37.0; LANES]));
        for activation in [Activation::Identity, Activation::Relu, Activation::Mish] {
            let (scale, bias) = (vec![[1.0; LANES]], vec![[0.0; LANES]]);
            let mut outputs = inputs.clone();
            Normalization { channels: LANES, scale, bias, activation }.apply(
                Level::new(),
                &inputs,
                &mut outputs,
            );
            for (input, output) in inputs.iter().zip(outputs) {
                let plain = activation.of(input[0]);
                assert!((output[0] - plain).abs() <= 1e-6 * plain.abs().max(1.0), "{input:?}");
            }
        }
    }
}
