//! Reads the single layers.

use super::super::description::{Activation, Dense, Divisor, Filters, Matrix, NormSpec, RmsNorm};
use super::super::lanes::LANES;
use super::{Read, Reader, fits};
use crate::neural::{Damage, NetworkError, Novelty};

const MAX_CHANNELS: usize = 8192;
const UNUSUAL_SHAPE: NetworkError = NetworkError::Unsupported(Novelty::Convolution);

impl Reader<'_> {
    pub(super) fn count(&mut self) -> Read<usize> {
        let count = self.tokens.number()?;
        (1..=MAX_CHANNELS)
            .contains(&count)
            .then_some(count)
            .ok_or(NetworkError::Damaged(Damage::LayerSize))
    }

    /// A layer's name, and the number of its inputs.
    pub(super) fn begin(&mut self, inputs: usize) -> Read<()> {
        self.tokens.skip(1)?;
        fits(self.count()? == inputs)
    }

    /// Counts the memory that matrices of this shape will take against the length of the file.
    pub(super) fn afford(&mut self, matrices: usize, shape: [usize; 2]) -> Read<()> {
        let [inputs, outputs] = shape.map(|side| side.next_multiple_of(LANES) as u64);
        self.weights_left = (self.weights_left.checked_sub(matrices as u64 * inputs * outputs))
            .ok_or(NetworkError::Damaged(Damage::Short))?;
        Ok(())
    }

    fn weights(&mut self, taps: usize, inputs: usize, outputs: usize) -> Read<Vec<f32>> {
        self.afford(taps, [inputs, outputs])?;
        self.tokens.array(taps * inputs * outputs)
    }

    pub(super) fn filters(&mut self, inputs: usize) -> Read<Filters> {
        self.tokens.skip(1)?;
        let (side, width) = (self.count()?, self.count()?);
        fits(self.count()? == inputs)?;
        let outputs = self.count()?;
        let dilations = [self.count()?, self.count()?];
        if side != width || side.is_multiple_of(2) || side > 9 || dilations != [1, 1] {
            return Err(UNUSUAL_SHAPE);
        }
        Ok(Filters { side, inputs, outputs, weights: self.weights(side * side, inputs, outputs)? })
    }

    /// The filters of any convolution but the first.
    pub(super) fn inner_filters(&mut self, inputs: usize) -> Read<Filters> {
        Some(self.filters(inputs)?).filter(|filters| filters.side <= 3).ok_or(UNUSUAL_SHAPE)
    }

    pub(super) fn matrix(&mut self, inputs: usize) -> Read<Matrix> {
        self.begin(inputs)?;
        let outputs = self.count()?;
        Ok(Matrix { inputs, outputs, weights: self.weights(1, inputs, outputs)? })
    }

    pub(super) fn matrix_of(&mut self, inputs: usize, outputs: usize) -> Read<Matrix> {
        let matrix = self.matrix(inputs)?;
        fits(matrix.outputs == outputs).map(|()| matrix)
    }

    pub(super) fn dense(&mut self, inputs: usize) -> Read<Dense> {
        self.matrix(inputs).map(|matrix| Dense { bias: vec![0.0; matrix.outputs], matrix })
    }

    pub(super) fn dense_with_bias(&mut self, inputs: usize) -> Read<Dense> {
        let matrix = self.matrix(inputs)?;
        self.begin(matrix.outputs)?;
        Ok(Dense { bias: self.tokens.array(matrix.outputs)?, matrix })
    }

    pub(super) fn activation(&mut self) -> Read<Activation> {
        self.tokens.skip(1)?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.word()?.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            "ACTIVATION_SILU" => Ok(Activation::Silu),
            _ => Err(NetworkError::Unsupported(Novelty::Activation)),
        }
    }

    pub(super) fn batch_norm(&mut self, channels: usize) -> Read<NormSpec> {
        self.begin(channels)?;
        let epsilon: f32 = self.tokens.number()?;
        let [has_scale, has_bias] = [self.tokens.switch()?, self.tokens.switch()?];
        let (mean, variance) = (self.tokens.array(channels)?, self.tokens.array(channels)?);
        let mut scale = if has_scale { self.tokens.array(channels)? } else { vec![1.0; channels] };
        let mut bias = if has_bias { self.tokens.array(channels)? } else { vec![0.0; channels] };
        for channel in 0..channels {
            scale[channel] /= (variance[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * mean[channel];
        }
        if !scale.iter().chain(&bias).all(|value| value.is_finite()) {
            return Err(NetworkError::Damaged(Damage::Weight));
        }
        Ok(NormSpec { divisor: Divisor::One, scale, bias, activation: self.activation()? })
    }

    fn epsilon(&mut self) -> Read<f32> {
        let epsilon: f32 = self.tokens.number()?;
        (epsilon > 0.0 && epsilon <= 1.0)
            .then_some(epsilon)
            .ok_or(NetworkError::Damaged(Damage::Number))
    }

    pub(super) fn rms_norm(&mut self, channels: usize) -> Read<RmsNorm> {
        self.begin(channels)?;
        Ok(RmsNorm { epsilon: self.epsilon()?, gain: self.tokens.array(channels)? })
    }

    pub(super) fn final_rms_norm(&mut self, channels: usize) -> Read<NormSpec> {
        self.begin(channels)?;
        let epsilon = self.epsilon()?;
        let divisor = match self.tokens.switch()? {
            true => Divisor::BoardRms { epsilon },
            false => Divisor::PointRms { epsilon },
        };
        self.tokens.reserved(1)?;
        let (scale, bias) = (self.tokens.array(channels)?, self.tokens.array(channels)?);
        Ok(NormSpec { divisor, scale, bias, activation: self.activation()? })
    }
}
