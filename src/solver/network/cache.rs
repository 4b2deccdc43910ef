//! A cache of the network's predictions. The search enters most positions more than once, and the
//! network is its slowest part.

use super::{Activations, OrderingNetwork, Prediction};
use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::game::state::StateKey;

const MOST_SLOTS: u32 = 1 << 15;

#[derive(Default)]
struct CacheSlot {
    key: Option<StateKey>,
    prediction: Prediction,
}

/// The latest predictions, one for each slot.
pub struct PredictionCache {
    activations: Activations,
    slots: Vec<CacheSlot>,
}

impl PredictionCache {
    pub fn for_positions(positions: u32) -> PredictionCache {
        let slots = std::iter::repeat_with(CacheSlot::default)
            .take(positions.clamp(1, MOST_SLOTS) as usize)
            .collect();
        PredictionCache { activations: Activations::default(), slots }
    }

    pub fn predict(
        &mut self,
        network: &OrderingNetwork,
        local_board: &LocalBoard,
        position: &LocalPosition,
        key: StateKey,
        last: Option<Cell>,
    ) -> &Prediction {
        let index = key.0 as usize % self.slots.len();
        let slot = &mut self.slots[index];
        if slot.key.replace(key) != Some(key)
            || slot.prediction.policy.len() != position.moves.len()
        {
            network.predict(local_board, position, last, &mut self.activations);
            std::mem::swap(&mut slot.prediction, &mut self.activations.prediction);
        }
        &slot.prediction
    }
}
