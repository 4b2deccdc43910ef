//! The two heads, which turn the trunk into a policy and into values.

use super::activation::Normalization;
use super::blocks::{BlockMemory, TwoConvolutions};
use super::convolution::{Convolution, Feed, Pooled};
use super::description::{self, Activation, Dense};
use super::lanes::{Buffer, Lanes};
use super::matrix::Kernel;

/// A move's logit by the plain policy, and by the optimistic one, which favours moves that did
/// better than expected. They are the same in a network before version 12.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Logits {
    pub plain: f32,
    pub optimistic: f32,
}

/// As the network gives it, for the player to move.
#[derive(Debug, PartialEq)]
pub struct Output {
    /// Row by row, and then the pass.
    pub policy: Vec<Logits>,
    /// The logits of a win, a loss and no result.
    pub outcome: Vec<f32>,
    /// Score mean, its deviation, lead, variance time, and from version 9 two errors.
    pub scores: Vec<f32>,
    /// The values before tanh.
    pub ownership: Vec<f32>,
}

pub struct Heads {
    policy: TwoConvolutions,
    pass: Dense,
    pass_output: Option<(Activation, Dense)>,
    value: Convolution,
    value_normalization: Normalization,
    hidden: Dense,
    activation: Activation,
    outcome: Dense,
    scores: Dense,
    ownership: Convolution,
}

fn activated(activation: Activation, mut values: Vec<f32>) -> Vec<f32> {
    values.iter_mut().for_each(|value| *value = activation.of(*value));
    values
}

impl Heads {
    pub fn compile(
        policy: description::PolicyHead,
        value: description::ValueHead,
        kernel: Kernel,
    ) -> Heads {
        let value_normalization = Normalization::compile(&value.normalization);
        Heads {
            policy: TwoConvolutions::compile(policy.points, kernel),
            pass: policy.pass,
            pass_output: policy.pass_output,
            value: Convolution::compile(&value.first, kernel),
            value_normalization,
            hidden: value.hidden,
            activation: value.activation,
            outcome: value.outcome,
            scores: value.scores,
            ownership: Convolution::compile(&value.ownership, kernel),
        }
    }

    fn policy(&self, workspace: &mut BlockMemory, trunk: Feed, buffer: &mut Buffer) -> Vec<Logits> {
        let (context, middle, pooled) = self.policy.first_half(workspace, trunk);
        let mut pass = self.pass.apply(&pooled.concat());
        if let Some((activation, output)) = &self.pass_output {
            pass = output.apply(&activated(*activation, pass));
        }
        let optimistic = usize::from(self.policy.second.outputs > 1);
        let logits =
            |channels: &[f32]| Logits { plain: channels[0], optimistic: channels[optimistic] };
        let points = self.policy.second.apply(context, middle, buffer);
        points.iter().map(|point| logits(point)).chain([logits(&pass)]).collect()
    }

    /// For one position, whose trunk has been normalised.
    pub fn apply(
        &self,
        workspace: &mut BlockMemory,
        trunk: &[Lanes],
        buffer: &mut Buffer,
    ) -> Output {
        let trunk = Feed { points: trunk, normalization: None };
        let policy = self.policy(workspace, trunk, buffer);
        let BlockMemory { context, middle, .. } = workspace;
        let features = self.value.apply(context, trunk, middle);
        let source = Feed::normalized(features, &self.value_normalization);
        let owners = self.ownership.apply(context, source, buffer);
        let pooled = Pooled::of(context, &self.value_normalization, features).for_value();
        let hidden = activated(self.activation, self.hidden.apply(&pooled));
        Output {
            policy,
            outcome: self.outcome.apply(&hidden),
            scores: self.scores.apply(&hidden),
            ownership: owners.iter().map(|point| point[0]).collect(),
        }
    }
}
