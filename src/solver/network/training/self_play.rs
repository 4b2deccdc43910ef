//! Makes training samples from the network's games against itself.
//!
//! This is expert iteration (Anthony, Tian and Barber 2017): a search that uses the network plays
//! better than the network alone, so the network learns that search's choices and results. The
//! paper uses a tree search; this one looks a single move ahead.

use fastrand::Rng;

use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::game::state::{Play, State};
use crate::solver::network::learning::Example;
use crate::solver::network::{Activations, OrderingNetwork};

/// A game that goes on for longer counts as repeating.
const MAX_LENGTH: usize = 80;
const MAX_FREE_MOVES: usize = 4;
/// The length in moves from which a fight is always worth a game.
const LONG_FIGHT: f32 = 25.0;
/// The most moves that the look-ahead tries in each position.
const LOOKAHEAD_MOVES: usize = 7;
/// Added to each move's weight in the draw, so that a tesuji that the network overlooks is still
/// tried now and then.
const EXPLORATION: f32 = 0.015;
/// The power of a move's prior in its policy target. Being below 1, it keeps the policy from
/// collapsing onto one move.
const PRIOR_EXPONENT: f32 = 0.85;
/// How much of a position's label comes from the rest of the game, not from the look-ahead.
const OUTCOME_WEIGHT: f32 = 0.55;

/// How much a position is worth training on. It peaks at even chances, because little is learned
/// where the winner is obvious.
fn uncertainty(chance: f32) -> f32 {
    0.03 + 3.5 * chance * (1.0 - chance)
}

/// Gives each move an exponentially distributed wait whose rate is its weight. Taking the shortest
/// waits is a weighted draw without replacement.
fn waits(policy: &[f32], random: &mut Rng) -> Vec<f32> {
    policy
        .iter()
        .map(|prior| -(1.0 - random.f32()).ln() / (prior.powf(0.7) + EXPLORATION))
        .collect()
}

/// The chance of winning and the length of the fight, for the side to move.
#[derive(Clone, Copy)]
struct ValueEstimate {
    chance: f32,
    /// The moves left. Zero if the position needs no search.
    length: f32,
}

impl ValueEstimate {
    fn ended(is_won: bool) -> ValueEstimate {
        ValueEstimate { chance: f32::from(is_won), length: 0.0 }
    }

    fn a_move_earlier(self) -> ValueEstimate {
        ValueEstimate { chance: 1.0 - self.chance, length: self.length + 1.0 }
    }

    /// How good this outcome is for the mover. A likely win is better if it is short, which keeps
    /// proofs small. A likely loss is better if it is long, since that is the defence to try first.
    fn utility(self) -> f32 {
        let length_penalty = (self.chance - 0.25) * self.length.ln_1p();
        6.5 * ((self.chance + 0.03).ln() - 0.5 * (1.03 - self.chance).ln() - length_penalty)
    }
}

struct Lookahead {
    /// The move's index among the position's moves.
    index: usize,
    play: Play,
    value: ValueEstimate,
    weight: f32,
}

struct Ply {
    sample: Example,
    /// The look-ahead's estimate for the move that was played.
    value: ValueEstimate,
}

pub struct SelfPlay<'a> {
    network: &'a OrderingNetwork,
    local_board: &'a LocalBoard,
    position: LocalPosition,
    activations: Activations,
}

impl<'a> SelfPlay<'a> {
    pub fn new(network: &'a OrderingNetwork, local_board: &'a LocalBoard) -> SelfPlay<'a> {
        let position = LocalPosition::default();
        SelfPlay { network, local_board, position, activations: Activations::default() }
    }

    fn evaluate(&mut self, state: State, last: Play) -> ValueEstimate {
        let SelfPlay { local_board, position, activations, .. } = self;
        position.load(local_board, state);
        if let Some(result) = position.immediate_result(local_board) {
            return ValueEstimate::ended(result.winner == state.turn);
        } else if position.moves.is_empty() {
            return ValueEstimate::ended(false);
        }
        self.network.predict(local_board, position, last.cell, activations);
        let length = activations.prediction.log_length.clamp(0.0, 5.0).exp();
        ValueEstimate { chance: activations.prediction.chance(), length }
    }

    /// Draws some moves of the position that was evaluated last, and evaluates the position after
    /// each.
    fn look_ahead(&mut self, policy: &[f32], random: &mut Rng) -> Vec<Lookahead> {
        let state = self.position.state;
        let plays = Vec::from_iter(self.position.moves.iter().map(|placed| placed.play));
        let waits = waits(policy, random);
        let mut drawn = Vec::from_iter(0..plays.len());
        drawn.sort_by(|&a, &b| waits[a].total_cmp(&waits[b]));
        let tried = |index: usize| {
            let value = self.evaluate(state.after(plays[index]), plays[index]).a_move_earlier();
            let weight = (policy[index] + 0.002).powf(PRIOR_EXPONENT) * value.utility().exp();
            Lookahead { index, play: plays[index], value, weight }
        };
        drawn.into_iter().take(LOOKAHEAD_MOVES).map(tried).collect()
    }

    /// Gives the losing side free moves until the result is in doubt, as it is in a problem.
    /// `None` if it does not come to that.
    fn balanced(&mut self, mut state: State, random: &mut Rng) -> Option<State> {
        for _ in 0..=MAX_FREE_MOVES {
            let own = self.evaluate(state, Play::default());
            if own.length == 0.0 {
                return None;
            } else if random.f32() < uncertainty(own.chance) {
                return Some(state);
            } else if own.chance > 0.5 {
                state = State { turn: state.turn.other(), ban: None, ..state };
                let theirs = self.evaluate(state, Play::default());
                // Whoever moves first wins. That makes a problem if the win takes long to show.
                if theirs.length == 0.0 || theirs.chance > 0.5 {
                    return (random.f32() * LONG_FIGHT < theirs.length).then_some(state);
                }
            }
            let waits = waits(&self.activations.prediction.policy, random);
            let drawn = (0..waits.len()).min_by(|&a, &b| waits[a].total_cmp(&waits[b]))?;
            let next = state.after(self.position.moves[drawn].play);
            state = State { turn: state.turn, ban: None, is_waiting: false, ..next };
        }
        None
    }

    /// Plays one game from `start` or a position near it, and adds its samples. Gives the positions
    /// of the game.
    pub fn play(
        &mut self,
        start: State,
        random: &mut Rng,
        samples: &mut Vec<Example>,
    ) -> Vec<State> {
        let (mut turns, mut seen, mut last) = (Vec::new(), Vec::new(), Play::default());
        let Some(mut state) = self.balanced(start, random) else { return seen };
        let mut outcome = loop {
            let own = self.evaluate(state, last);
            if own.length == 0.0 {
                break own;
            } else if seen.contains(&state) || turns.len() == MAX_LENGTH {
                break ValueEstimate::ended(!state.is_provers_turn());
            }
            seen.push(state);
            let features = self.activations.features.clone();
            let mut policy = self.activations.prediction.policy.clone();
            let lookaheads = self.look_ahead(&policy, random);
            // The policy target divides the tried moves' total prior among them by their weights.
            // The other moves keep their priors.
            let tried_prior: f32 = lookaheads.iter().map(|tried| policy[tried.index]).sum();
            let total: f32 = lookaheads.iter().map(|tried| tried.weight).sum();
            lookaheads
                .iter()
                .for_each(|tried| policy[tried.index] = tried_prior * tried.weight / total);
            let with_noise = lookaheads
                .into_iter()
                .map(|tried| Lookahead { weight: tried.weight * (0.3 + random.f32()), ..tried });
            let Some(chosen) = with_noise.max_by(|a, b| a.weight.total_cmp(&b.weight)) else {
                return seen;
            };
            let sample = Example { features, policy, chance: own.chance, log_length: None };
            turns.push(Ply { sample, value: chosen.value });
            (state, last) = (state.after(chosen.play), chosen.play);
        };
        for Ply { sample, value } in turns.into_iter().rev() {
            let later = outcome.a_move_earlier();
            let blend =
                |later: f32, ahead: f32| OUTCOME_WEIGHT * later + (1.0 - OUTCOME_WEIGHT) * ahead;
            let chance = blend(later.chance, value.chance);
            outcome = ValueEstimate { chance, length: blend(later.length, value.length) };
            if random.f32() < 0.4 + uncertainty(sample.chance) {
                let log_length = Some(outcome.length.ln());
                samples.push(Example { chance: outcome.chance, log_length, ..sample });
            }
        }
        seen
    }
}
