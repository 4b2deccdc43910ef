//! A network's opinion of one position, as probabilities and points.

use super::game::Observation;
use super::network::{Logits, Network, Output};
use crate::go::{ByColor, Color, KoRule, Point, Scoring, Symmetry, Vertex};
use crate::neural::{Damage, NetworkError};

/// The log odds of winning that a lead of one standard deviation gives.
const LOGISTIC_SCALE: f32 = 1.7;
/// How much of the optimistic policy is mixed into the plain one. KataGo does the same.
const POLICY_OPTIMISM: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prior {
    pub vertex: Vertex,
    pub probability: f32,
    /// By the optimistic policy alone, which is better at finding a refutation.
    pub optimistic: f32,
}

#[derive(Debug, PartialEq)]
pub struct Inference {
    /// Every legal move, the likeliest first.
    pub policy: Vec<Prior>,
    /// What is missing from 1 is the chance of no result.
    pub wins: ByColor<f32>,
    /// By how much komi would have to change to make the game even.
    pub lead: f32,
    /// The final score in the network's games against itself, and the mean of its square.
    pub score: f32,
    pub score_squared: f32,
    /// Row by row.
    pub ownership: Vec<f32>,
    /// Networks before version 9 have none.
    pub uncertainty: Option<Uncertainty>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Uncertainty {
    /// How long the winner will stay unknown.
    pub variance_time: f32,
    /// How far the next few moves are expected to change the value and the score.
    pub value_error: f32,
    pub score_error: f32,
}

fn softplus(x: f32) -> f32 {
    if x > 40.0 { x } else { x.exp().ln_1p() }
}

fn softmax(logits: &mut [f32]) {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - greatest).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|share| *share /= sum);
}

impl Inference {
    /// Made from the output for the observation turned by `symmetry`.
    pub(super) fn of(
        network: &Network,
        observation: &Observation,
        symmetry: Symmetry,
        Output { policy, mut outcome, scores, ownership }: Output,
    ) -> Result<Inference, NetworkError> {
        let logits = policy.iter().flat_map(|logits| [&logits.plain, &logits.optimistic]);
        let values = outcome.iter().chain(&scores).chain(&ownership);
        if !logits.chain(values).all(|output| output.abs() < 1e6) {
            return Err(NetworkError::Damaged(Damage::Output));
        }
        let &Observation { size, turn, rules, .. } = observation;
        let index = |point: Point| size.index(symmetry.apply(point, size));
        let moves = Vec::from_iter(
            observation.legal_points().points().map(Vertex::At).chain([Vertex::Pass]),
        );
        let [mixed, optimistic] = [POLICY_OPTIMISM, 1.0].map(|optimism| {
            let logit = |vertex: &Vertex| {
                let Logits { plain, optimistic } =
                    policy[vertex.point().map_or(size.area(), index)];
                plain + (optimistic - plain) * optimism
            };
            let mut shares = Vec::from_iter(moves.iter().map(logit));
            softmax(&mut shares);
            shares
        });
        let prior = |at: usize| Prior {
            vertex: moves[at],
            probability: mixed[at],
            optimistic: optimistic[at],
        };
        let mut policy = Vec::from_iter((0..moves.len()).map(prior));
        policy.sort_by(|a, b| b.probability.total_cmp(&a.probability));

        if rules.ko != KoRule::Simple && rules.scoring == Scoring::Area {
            outcome[2] = f32::MIN;
        }
        softmax(&mut outcome);
        // A game without a result counts as a score of zero.
        let scales = network.header.scales;
        let sign = turn.sign() as f32;
        let has_result = 1.0 - outcome[2];
        let score = scores[0] * scales.score_mean;
        let deviation = softplus(scores[1]) * scales.score_stdev;
        let own_untold = -sign * observation.untold_komi();
        let (score, lead) = (score + own_untold, scores[2] * scales.lead + own_untold);
        if own_untold != 0.0 {
            let odds = (outcome[0].max(f32::MIN_POSITIVE) / outcome[1]).ln().clamp(-20.0, 20.0);
            let odds = odds + LOGISTIC_SCALE * own_untold / deviation.max(1.0);
            let share = 1.0 / (1.0 + (-odds).exp());
            (outcome[0], outcome[1]) = (share * has_result, (1.0 - share) * has_result);
        }
        let error = |output: f32, scale: f32, first_scale: f32| match network.header.version {
            ..10 => softplus(output) * first_scale,
            10..14 => (softplus(output) * scale).sqrt(),
            14.. => softplus(output / 2.0) * scale.sqrt(),
        };
        let wins = ByColor::from_fn(|color: Color| outcome[usize::from(color != turn)]);
        Ok(Inference {
            policy,
            wins,
            lead: sign * lead * has_result,
            score: sign * score * has_result,
            score_squared: (score * score + deviation * deviation) * has_result,
            ownership: size
                .region()
                .points()
                .map(|point| sign * ownership[index(point)].tanh())
                .collect(),
            uncertainty: (network.header.version >= 9).then(|| Uncertainty {
                variance_time: softplus(scores[3]) * scales.variance_time,
                value_error: error(scores[4], scales.value_error, 1.0),
                score_error: error(scores[5], scales.score_error, 10.0),
            }),
        })
    }
}
