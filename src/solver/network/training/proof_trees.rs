//! Makes training samples from the solver's own searches: the positions of a proof with their
//! exact results, and those that stayed open with the search's estimates. Learning from the whole
//! tree and not only its root is TreeStrap (Veness, Silver, Uther and Blair 2009).

use fastrand::Rng;

use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::game::state::{State, StateKey};
use crate::solver::network::learning::Example;
use crate::solver::network::{Activations, Apprentice, OrderingNetwork};
use crate::solver::search::SearchSlice;
use crate::solver::search::guidance::Guidance;
use crate::solver::search::table::{Proof, ProofTable};

const BUDGET: u32 = 500;
/// A position with less work below it has been looked at too briefly to teach anything.
const LEAST_WORK: u32 = 4;
/// A position with this much work is always taken, and one with less by its share of it.
const AMPLE_WORK: f32 = 16.0;
/// How much of the policy target comes from the search, not from the network's own policy.
const SEARCH_WEIGHT: f32 = 0.6;

struct Waypoint {
    state: State,
    last: Option<Cell>,
}

/// Searches `start` briefly, and adds samples from the tree that the search leaves in `table`.
pub fn add_samples(
    network: &OrderingNetwork,
    table: &ProofTable,
    local_board: &LocalBoard,
    start: State,
    random: &mut Rng,
    samples: &mut Vec<Example>,
) {
    SearchSlice { local_board, state: start, budget: BUDGET, guidance: Guidance::default() }.run(
        table,
        &mut Apprentice::of(network),
        false,
        &|_| false,
    );
    let (mut position, mut activations) = (LocalPosition::default(), Activations::default());
    let mut pending = vec![Waypoint { state: start, last: None }];
    let mut seen = Vec::<StateKey>::new();
    while let Some(Waypoint { state, last }) = pending.pop() {
        let key = state.key(local_board.salt);
        let Some(entry) = table.get(key).filter(|entry| entry.work >= LEAST_WORK) else { continue };
        position.load(local_board, state);
        if seen.contains(&key) || position.immediate_result(local_board).is_some() {
            continue;
        }
        seen.push(key);
        let mut weights = Vec::new();
        for play in position.moves.iter().map(|placed| placed.play) {
            let reply = table.get(state.after(play).key(local_board.salt));
            let weight = |work: u32, chance: f32| work as f32 * (chance + 0.1).powi(2);
            weights.push(match entry.status {
                Proof::Won(_) => f32::from(entry.best == play.cell),
                _ => reply.map_or(0.0, |reply| weight(reply.work, 1.0 - reply.chance())),
            });
            if reply.is_some_and(|reply| reply.work >= LEAST_WORK) {
                pending.push(Waypoint { state: state.after(play), last: play.cell });
            }
        }
        let total: f32 = weights.iter().sum();
        if total > 0.0 && random.f32() * AMPLE_WORK < entry.work as f32 {
            network.predict(local_board, &position, last, &mut activations);
            let blend = |(weight, prior): (&f32, &f32)| {
                SEARCH_WEIGHT * weight / total + (1.0 - SEARCH_WEIGHT) * prior
            };
            samples.push(Example {
                features: activations.features.clone(),
                chance: entry.chance(),
                log_length: None,
                policy: weights.iter().zip(&activations.prediction.policy).map(blend).collect(),
            });
        }
    }
}
