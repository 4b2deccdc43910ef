//! The undecided moves of a position: their proof numbers, and which to search next.
//!
//! The network supplies the initial proof numbers, as a heuristic does in df-pn+ (Nagai 2002).
//! Df-pn then follows the move with the least proof number. This search follows the move with the
//! least selection cost, which also counts the move's prior, its chance of winning and the work
//! spent on it. That changes the order of the search, but not what counts as a proof.
//!
//! The thresholds use the 1+ε trick (Pawlewicz and Lew 2006), applied to the ratio of the two least
//! selection costs and not to the second-least proof number.

use super::table::Estimate;
use crate::solver::game::state::{Play, StateKey};
use crate::solver::network::Prediction;

/// The cap on a sum of disproof numbers, which keeps it finite.
const MAX_DISPROOF: f32 = 1e30;
/// These three limit the trust in the network, so that no move and no outcome is ever ruled out by
/// it.
const MIN_PRIOR: f32 = 1e-4;
const MAX_LOG_ODDS: f32 = 10.0;
const CHANCE_OFFSET: f32 = 0.08;
/// A move that is not yet searched is assumed to have this fraction of the position's chance.
const UNTRIED_CHANCE_RATIO: f32 = 0.8;
/// How fast a move's weight in the position's mean chance falls as its own chance drops behind the
/// best.
const WEIGHT_FALLOFF: f32 = 12.0;
/// The 1+ε of the thresholds: a branch is searched until its proof number has grown by this factor
/// beyond its lead over the runner-up. That saves switching back and forth between the two.
const ONE_PLUS_EPSILON: f32 = 1.5;
/// A branch's limits are at least this multiple of its current numbers.
const MIN_GROWTH: f32 = 1.2;
/// A thread takes the runner-up in place of a busy branch if it costs less than this many times as
/// much.
const MAX_DETOUR_RATIO: f32 = 3.0;

/// Estimates of the work left to prove that the mover wins (`proof`), and that they lose
/// (`disproof`).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const NO_LIMIT: ProofNumbers =
        ProofNumbers { proof: f32::INFINITY, disproof: f32::INFINITY };

    pub fn for_opponent(self) -> ProofNumbers {
        ProofNumbers { proof: self.disproof, disproof: self.proof }
    }

    pub fn reaches(self, limits: ProofNumbers) -> bool {
        self.proof >= limits.proof || self.disproof >= limits.disproof
    }

    /// The initial numbers of a position. An outcome takes more work to prove the longer the fight
    /// is and the less likely the outcome.
    fn predicted(prediction: &Prediction) -> ProofNumbers {
        let size = (prediction.log_length.clamp(0.0, 5.0) * 2.0).exp();
        let cost =
            |log_odds: f32| size * (1.0 + (-log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS)).exp());
        ProofNumbers { proof: cost(prediction.log_odds), disproof: cost(-prediction.log_odds) }
    }
}

/// An undecided move. Its numbers and its chance are for the side that plays it.
#[derive(Clone, Copy)]
pub struct Branch {
    pub play: Play,
    pub key: StateKey,
    estimate: Estimate,
    /// The number of positions searched below it; zero until it is searched.
    pub work: u32,
    /// The network's probability that this is the best move.
    prior: f32,
    /// The selection cost. Until the move is searched it has no chance of its own, so this lacks
    /// the chance factor, which [`BranchSummary::of`] takes from the position.
    base_cost: f32,
}

fn chance_factor(chance: f32) -> f32 {
    (chance + CHANCE_OFFSET).powi(-4)
}

/// The selection cost but for its chance factor: the proof number to the power 1/4, the work to the
/// power 3/4 and the prior to the power -5/8, taken by roots since those are quick. A proof number
/// grows as its move is searched, so by that number alone the search would keep abandoning good
/// moves for untried ones.
fn selection_cost(numbers: ProofNumbers, work: u32, prior: f32) -> f32 {
    let work = work as f32 + 3.0;
    (numbers.proof / (work * prior.sqrt())).sqrt().sqrt() * work / prior.sqrt()
}

impl Branch {
    /// Gives a constructor for each move's branch. The position's initial numbers are divided among
    /// the moves by their priors.
    pub fn initial(
        prediction: &Prediction,
    ) -> impl Iterator<Item = impl Fn(Play, StateKey) -> Branch> {
        let whole = ProofNumbers::predicted(prediction);
        let likeliest = prediction.policy.iter().copied().fold(0.0, f32::max);
        let uniform_prior = 1.0 / prediction.policy.len() as f32;
        prediction.policy.iter().map(move |&prior| {
            let prior = prior.max(MIN_PRIOR);
            let numbers = ProofNumbers {
                proof: whole.proof * (likeliest / prior).sqrt().sqrt().sqrt(),
                disproof: whole.disproof * (0.2 * prior + 0.8 * uniform_prior),
            };
            move |play, key| Branch {
                play,
                key,
                estimate: Estimate { numbers, chance: 0.0 },
                work: 0,
                prior,
                base_cost: selection_cost(numbers, 0, prior),
            }
        })
    }

    pub fn update(&mut self, estimate: Estimate, work: u32) {
        (self.estimate, self.work) = (estimate, work.max(1));
        self.base_cost =
            selection_cost(estimate.numbers, work, self.prior) * chance_factor(estimate.chance);
    }
}

/// A position's estimate and its next move, both worked out from its branches.
pub struct BranchSummary {
    pub estimate: Estimate,
    /// The branch most likely to win, judged by its work and its chance.
    pub favorite: usize,
    /// The branch to search next: the one with the least selection cost.
    pub next: usize,
    runner_up: usize,
    /// The runner-up's selection cost divided by that of `next`.
    runner_up_ratio: f32,
}

impl BranchSummary {
    /// `network_chance` is the network's estimate for the position itself. `branches` must not be
    /// empty.
    pub fn of(branches: &[Branch], network_chance: f32) -> BranchSummary {
        let searched = || branches.iter().enumerate().filter(|branch| branch.1.work > 0);
        let open_prior: f32 = branches.iter().map(|branch| branch.prior).sum();
        let top = searched().fold(0.0_f32, |top, (_, branch)| top.max(branch.estimate.chance));
        // The position's chance is a weighted mean over its moves. The network's errors cancel in a
        // mean, whereas a maximum would pick out the most optimistic one.
        let mut sum = network_chance * open_prior.min(1.0).sqrt();
        let mut weights = 1.0;
        let mut favorite = None;
        let mut heaviest = 0.0;
        for (index, branch) in searched() {
            let gap = (top - branch.estimate.chance) * WEIGHT_FALLOFF;
            let weight = branch.work as f32 / (1.0 + gap + gap * gap);
            (sum, weights) = (sum + weight * branch.estimate.chance, weights + weight);
            if weight > heaviest {
                (favorite, heaviest) = (Some(index), weight);
            }
        }
        let chance = sum / weights;

        let untried = chance_factor(chance * UNTRIED_CHANCE_RATIO);
        let mut next = 0;
        let mut runner_up = 0;
        let mut least = f32::INFINITY;
        let mut second = f32::INFINITY;
        for (index, branch) in branches.iter().enumerate() {
            let cost = branch.base_cost * if branch.work > 0 { 1.0 } else { untried };
            if cost < least {
                (runner_up, second, next, least) = (next, least, index, cost);
            } else if cost < second {
                (runner_up, second) = (index, cost);
            }
        }
        let disproof: f32 = branches.iter().map(|branch| branch.estimate.numbers.disproof).sum();
        let proof = branches[next].estimate.numbers.proof;
        let numbers = ProofNumbers { proof, disproof: disproof.min(MAX_DISPROOF) };
        BranchSummary {
            estimate: Estimate { numbers, chance },
            favorite: favorite.unwrap_or(next),
            next,
            runner_up,
            runner_up_ratio: second / least,
        }
    }

    /// Leaves the next branch to the thread that is in it, if another is nearly as good.
    pub fn avoid_busy_branch(&mut self) {
        if self.runner_up_ratio < MAX_DETOUR_RATIO {
            (self.next, self.runner_up_ratio) = (self.runner_up, 1.0);
        }
    }

    /// The limits for the next branch, given the position's own `limits`.
    pub fn limits_for(&self, branch: &Branch, limits: ProofNumbers) -> ProofNumbers {
        let own = branch.estimate.numbers;
        let second = own.proof * self.runner_up_ratio * ONE_PLUS_EPSILON;
        let proof = limits.proof.min(second).max(own.proof * MIN_GROWTH);
        let slack = limits.disproof - self.estimate.numbers.disproof;
        ProofNumbers { proof, disproof: own.disproof * MIN_GROWTH + (slack).max(0.0) }
    }
}
