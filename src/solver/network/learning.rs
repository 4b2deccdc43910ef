//! Backpropagation and gradient descent for the network.
//!
//! The step size follows Adagrad (Duchi, Hazan and Singer 2011), with one sum of squared gradients
//! for each row of weights where the paper has one for each weight.

use fearless_simd::{Level, Simd, dispatch};

use crate::solver::network::features::Features;
use crate::solver::network::{
    Activations, CONTEXT_BIAS, CONTEXT_WEIGHTS, Embedding, LENGTH_HEAD, MESSAGE_WEIGHTS,
    MESSAGE_WIDTH, ODDS_HEAD, OrderingNetwork, QUERY_BIAS, QUERY_WEIGHTS, ROUNDS, ROWS, SUM_SCALE,
    Signal, WIDTH, gather, has_fma,
};

/// The weights of the odds loss and the length loss, relative to the policy loss.
const ODDS_WEIGHT: f32 = 2.0;
const LENGTH_WEIGHT: f32 = 0.5;
/// The samples over which the gradients of the dense layers are summed for one step.
const BATCH: usize = 16;
/// A gradient whose square is smaller is not worth a step.
const NEGLIGIBLE: f32 = 1e-6;

/// A training sample: a position's features, and the outputs that the network should give for it.
pub struct Example {
    pub features: Features,
    pub chance: f32,
    /// `None` where the length of the fight is not known.
    pub log_length: Option<f32>,
    pub policy: Vec<f32>,
}

/// The mean errors on some samples, each taken before the network learned from it.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    /// The squared error of the winning chance.
    pub chance: f32,
    /// The cross-entropy of the policy.
    pub policy: f32,
}

pub struct Learner {
    pub network: OrderingNetwork,
    pub learning_rate: f32,
    /// For each row, the sum of its squared gradients so far.
    squared_gradients: Vec<f32>,
    /// For each row of the dense layers, its gradient in this batch.
    dense_gradients: Vec<Embedding>,
    /// The message layers with rows and columns exchanged, which backpropagation reads.
    transposed: [[Signal; WIDTH]; ROUNDS],
    /// At each embedding, and at the messages that it sent and got.
    gradients: Vec<Embedding>,
    at_messages: Vec<Signal>,
    at_senders: Vec<Signal>,
}

#[inline(always)]
fn relu_gradient(mut gradient: Embedding, units: &Embedding) -> Embedding {
    for unit in 0..WIDTH {
        gradient[unit] = if units[unit] > 0.0 { gradient[unit] } else { 0.0 };
    }
    gradient
}

#[inline(always)]
fn learn_simd(simd: impl Simd, learner: &mut Learner, samples: &[&Example]) -> Errors {
    let (mut activations, mut errors) = (Activations::default(), Errors::default());
    let has_fma = has_fma(simd);
    for batch in samples.chunks(BATCH) {
        learner.transpose();
        for sample in batch {
            learner.network.forward(&sample.features, &mut activations, has_fma);
            let prediction = &activations.prediction;
            errors.chance += (prediction.chance() - sample.chance).powi(2) / samples.len() as f32;
            for (target, prior) in sample.policy.iter().zip(&prediction.policy) {
                if *target > 0.01 {
                    errors.policy -= target * prior.max(1e-6).ln() / samples.len() as f32;
                }
            }
            learner.backward(sample, &activations);
        }
        for row in MESSAGE_WEIGHTS..ROWS {
            let gradient = std::mem::take(&mut learner.dense_gradients[row - MESSAGE_WEIGHTS]);
            learner.update_rows(&[row as u16], &gradient);
        }
    }
    errors
}

impl Learner {
    #[cfg(feature = "internals")]
    pub fn new(random: &mut fastrand::Rng) -> Learner {
        let mut row =
            |spread: f32| super::Neurons(std::array::from_fn(|_| (random.f32() - 0.5) * spread));
        let rows =
            (0..ROWS).map(|index| row(if index < CONTEXT_WEIGHTS { 0.2 } else { 0.4 })).collect();
        Learner::resumed(OrderingNetwork { rows }, 100.0)
    }

    /// Goes on from these weights, as if each row had had this sum of squared gradients so far.
    pub fn resumed(network: OrderingNetwork, squared_gradient: f32) -> Learner {
        Learner {
            network,
            learning_rate: 0.0,
            squared_gradients: vec![squared_gradient; ROWS],
            dense_gradients: vec![Embedding::default(); ROWS - MESSAGE_WEIGHTS],
            transposed: [[Signal::default(); WIDTH]; ROUNDS],
            gradients: Vec::new(),
            at_messages: Vec::new(),
            at_senders: Vec::new(),
        }
    }

    #[cfg(feature = "internals")]
    pub fn weights(&self) -> Vec<u8> {
        self.network.rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    pub fn learn(&mut self, samples: &[&Example]) -> Errors {
        dispatch!(Level::new(), simd => learn_simd(simd, self, samples))
    }

    #[inline(always)]
    fn transpose(&mut self) {
        let layers = self.network.rows[MESSAGE_WEIGHTS..].chunks(MESSAGE_WIDTH);
        for (transposed, layer) in self.transposed.iter_mut().zip(layers) {
            for (input, row) in layer.iter().enumerate() {
                for (column, &weight) in transposed.iter_mut().zip(row.iter()) {
                    column[input] = weight;
                }
            }
        }
    }

    #[inline(always)]
    fn backward(&mut self, sample: &Example, activations: &Activations) {
        let Activations { prediction, embeddings, context, pooled, policy_query, .. } = activations;
        let score_gradient = |index: usize| {
            sample.policy.get(index).map_or(0.0, |target| prediction.policy[index] - target)
        };
        let mut at_query = Embedding::default();
        for (index, embedding) in embeddings[ROUNDS].iter().enumerate() {
            at_query.add_scaled(&embedding.0, score_gradient(index));
        }
        let mut at_context = self.through_layer(QUERY_BIAS, QUERY_WEIGHTS, context, &at_query);
        let length_error = sample.log_length.map_or(0.0, |target| prediction.log_length - target);
        for (head, gradient) in [
            (ODDS_HEAD, (prediction.chance() - sample.chance) * ODDS_WEIGHT),
            (LENGTH_HEAD, length_error * LENGTH_WEIGHT),
        ] {
            at_context.add_scaled(&self.network.rows[head].0, gradient);
            self.dense_gradients[head - MESSAGE_WEIGHTS].add_scaled(&context.0, gradient);
        }
        let at_context = relu_gradient(at_context, context);
        let at_pooled = self.through_layer(CONTEXT_BIAS, CONTEXT_WEIGHTS, pooled, &at_context);

        self.gradients.clear();
        for (index, embedding) in embeddings[ROUNDS].iter().enumerate() {
            let mut gradient = at_pooled;
            for unit in 0..WIDTH / 2 {
                gradient[unit] = if embedding[unit] == pooled[unit] { gradient[unit] } else { 0.0 };
                gradient[unit + WIDTH / 2] *= SUM_SCALE;
            }
            gradient.add_scaled(&policy_query.0, score_gradient(index));
            self.gradients.push(relu_gradient(gradient, embedding));
        }
        for round in (0..ROUNDS).rev() {
            self.through_messages(round, &sample.features, activations);
        }
        let (Features { points, chains, shared, .. }, mut at_shared) =
            (&sample.features, Embedding::default());
        for index in 0..self.gradients.len() {
            let gradient = self.gradients[index];
            at_shared.add_scaled(&gradient.0, 1.0);
            match points.get(index) {
                Some(rows) => self.update_rows(rows, &gradient),
                None => self.update_rows(&chains[index - points.len()], &gradient),
            }
        }
        self.update_rows(shared, &at_shared);
    }

    /// Takes the gradients at the embeddings back through one round of messages.
    #[inline(always)]
    fn through_messages(&mut self, round: usize, features: &Features, activations: &Activations) {
        for input in 0..MESSAGE_WIDTH {
            let mut sum = self.dense_gradients[round * MESSAGE_WIDTH + input];
            for (gradient, message) in self.gradients.iter().zip(&activations.messages[round]) {
                sum.add_scaled(&gradient.0, message[input]);
            }
            self.dense_gradients[round * MESSAGE_WIDTH + input] = sum;
        }
        self.at_messages.clear();
        for gradient in &self.gradients {
            // Two sums, so that each addition need not wait for the one before.
            let [mut even, mut odd] = [Signal::default(); 2];
            for unit in (0..WIDTH).step_by(2) {
                even.add_scaled(&self.transposed[round][unit].0, gradient[unit]);
                odd.add_scaled(&self.transposed[round][unit + 1].0, gradient[unit + 1]);
            }
            even.add_scaled(&odd.0, 1.0);
            self.at_messages.push(even);
        }
        gather(&self.at_messages, &features.links, &mut self.at_senders);
        for (index, gradient) in self.gradients.iter_mut().enumerate() {
            let mut sum = *gradient;
            sum.add_scaled(&self.at_senders[index].0, 1.0);
            *gradient = relu_gradient(sum, &activations.embeddings[round][index]);
        }
    }

    /// Adds to a square layer's gradients, and gives the gradient at its inputs.
    #[inline(always)]
    fn through_layer(
        &mut self,
        bias: usize,
        first_row: usize,
        inputs: &Embedding,
        gradient: &Embedding,
    ) -> Embedding {
        self.dense_gradients[bias - MESSAGE_WEIGHTS].add_scaled(&gradient.0, 1.0);
        let mut at_inputs = Embedding::default();
        for unit in 0..WIDTH {
            at_inputs[unit] = self.network.rows[first_row + unit].dot(gradient);
            let mut sum = self.dense_gradients[first_row + unit - MESSAGE_WEIGHTS];
            sum.add_scaled(&gradient.0, inputs[unit]);
            self.dense_gradients[first_row + unit - MESSAGE_WEIGHTS] = sum;
        }
        at_inputs
    }

    #[inline(always)]
    fn update_rows(&mut self, rows: &[u16], gradient: &Embedding) {
        let squared_norm = gradient.dot(gradient);
        if squared_norm < NEGLIGIBLE {
            return;
        }
        for &row in rows {
            let row = usize::from(row);
            self.squared_gradients[row] += squared_norm;
            let mut weights = self.network.rows[row];
            weights
                .add_scaled(&gradient.0, -self.learning_rate / self.squared_gradients[row].sqrt());
            self.network.rows[row] = weights;
        }
    }
}
