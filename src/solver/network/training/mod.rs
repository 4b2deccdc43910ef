//! Trains the network from random weights, on its games against itself and on the solver's proofs.
//! The same positions and number of rounds give the same weights on any number of cores, on
//! processors with fused multiply-add.

mod proof_trees;
mod random_problems;
mod self_play;

use std::collections::VecDeque;

use fastrand::Rng;
use rayon::prelude::*;

use super::OrderingNetwork;
use super::learning::{Errors, Example, Learner};
use crate::go::Board;
use crate::solver::fate_search::FateBound;
use crate::solver::game::border::Exits;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::search::table::ProofTable;
use self_play::SelfPlay;

const BATCHES_PER_ROUND: u64 = 16;
/// Making a sample costs far more than learning it, so each is learned again in the next rounds,
/// this many times in all.
const USES: usize = 4;
const KEPT_ROUNDS: usize = 24;
const BOARDS_PER_BATCH: usize = 12;
const PROBLEMS_PER_BOARD: usize = 2;
const GAMES_PER_PROBLEM: usize = 2;
/// The share of the games whose start is also searched for a proof.
const PROOF_SHARE: f32 = 0.15;
const TABLE_BYTES: usize = 1 << 19;
const LEARNING_RATE: f32 = 0.3;

pub struct Epoch {
    pub samples: usize,
    pub errors: Errors,
    pub weights: Vec<u8>,
}

/// Trains a new network, and calls `report` after each round. Half of the problems are fights
/// picked from `positions`; the rest are made up. While the network learns from one round's
/// samples, a copy of it makes those of the next.
pub fn train(positions: &[Board], rounds: u64, mut report: impl FnMut(Epoch)) {
    let mut random = Rng::with_seed(0);
    let mut learner = Learner::new(&mut random);
    let mut kept = VecDeque::<Vec<Example>>::new();
    for round in 0..rounds {
        // The square root offsets Adagrad's own decay, so the steps shrink only in the second half
        // of training.
        learner.learning_rate = LEARNING_RATE
            * (1.0 - round as f32 / rounds as f32).min(0.5)
            * (1.0 + round as f32 / 20.0).sqrt();
        let network = learner.network.clone();
        let seeds = round * BATCHES_PER_ROUND..(round + 1) * BATCHES_PER_ROUND;
        let batch = |seed| batch(&network, positions, &mut Rng::with_seed(seed));
        let mut samples = Vec::from_iter(kept.front().into_iter().flatten());
        let older = Vec::from_iter(kept.iter().flatten());
        let repeats = samples.len() * (USES - 1);
        samples.extend((0..repeats).filter_map(|_| random.choice(&older)));
        random.shuffle(&mut samples);
        let (errors, next) = rayon::join(
            || learner.learn(&samples),
            || seeds.into_par_iter().flat_map_iter(batch).collect(),
        );
        report(Epoch { samples: samples.len(), errors, weights: learner.weights() });
        kept.push_front(next);
        kept.truncate(KEPT_ROUNDS);
    }
}

fn batch(network: &OrderingNetwork, positions: &[Board], random: &mut Rng) -> Vec<Example> {
    let mut samples = Vec::new();
    let table = ProofTable::of_bytes(TABLE_BYTES);
    for _ in 0..BOARDS_PER_BATCH {
        let eye_space = random.usize(4..18);
        let board = match random.choice(positions).filter(|_| random.bool()) {
            Some(position) => position.clone(),
            None => random_problems::enclosed_group(random, eye_space),
        };
        for problem in random_problems::pick_problems(&board, PROBLEMS_PER_BOARD, random) {
            let exits = if random.u8(..12) == 0 { Exits::None } else { Exits::All };
            let Ok(local_board) = LocalBoard::of(&problem, exits) else { continue };
            let mut self_play = SelfPlay::new(network, &local_board);
            for _ in 0..GAMES_PER_PROBLEM {
                let bound = FateBound::ALL[random.usize(..FateBound::ALL.len())];
                let mut start = local_board.start.asking(bound.question(&local_board));
                start.turn = if random.bool() { start.turn } else { start.turn.other() };
                let line = self_play.play(start, random, &mut samples);
                let early = &line[..line.len().div_ceil(2)];
                if let Some(&state) = random.choice(early).filter(|_| random.f32() < PROOF_SHARE) {
                    proof_trees::add_samples(
                        network,
                        &table,
                        &local_board,
                        state,
                        random,
                        &mut samples,
                    );
                }
            }
        }
    }
    samples
}
