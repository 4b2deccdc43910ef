//! What guides a search besides the network: the knowledge that a problem hides its answer, an
//! adviser's opinions, and the proofs from a narrower region. Like the
//! network, these only order the search.

use super::table::{Proof, ProofTable};
use crate::solver::advice::MoveOrders;
use crate::solver::game::border::Stretches;
use crate::solver::game::cells::Cells;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::game::state::{BySide, State};
use crate::solver::network::Prediction;

/// The powers to which the priors are raised at the first depths. A problem is composed so that the
/// natural move fails.
const FLATTENING: [f32; 3] = [0.3, 0.6, 0.6];
/// The log-odds of a win that is proven in the narrower region, and the share of the priors for its
/// move.
const PROVEN_LOG_ODDS: f32 = 4.0;
const PROVEN_MOVE_PRIOR: f32 = 0.9;
/// How much an adviser's order of the moves counts, where the small network's priors count 1.
const ADVICE_WEIGHT: f32 = 1.5;
/// No adviser has looked at a position that differs from the start in more points than this.
const MOST_ADVISED_CHANGES: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Guidance<'a> {
    pub expects_tesuji: bool,
    /// The same problem in a region that has since grown.
    pub narrower: Option<&'a LocalBoard>,
    pub orders: Option<&'a MoveOrders>,
}

/// The state as the narrower board sees it, which is without the stones beyond it.
fn seen_by(narrower: &LocalBoard, wider: &LocalBoard, state: State) -> State {
    let moved =
        |cells: Cells| cells.iter().filter_map(|cell| narrower.cell(wider.point(cell))).collect();
    let ban = state.ban.and_then(|cell| narrower.cell(wider.point(cell)));
    State { stones: BySide(state.stones.0.map(moved)), group: moved(state.group), ban, ..state }
}

impl Guidance<'_> {
    /// `None` if it has nothing to add to `prediction`.
    pub fn amend(
        self,
        prediction: &Prediction,
        local_board: &LocalBoard,
        position: &LocalPosition,
        table: &ProofTable,
        depth: usize,
    ) -> Option<Prediction> {
        let power = FLATTENING.get(depth).filter(|_| self.expects_tesuji);
        let proof = self.narrower.and_then(|narrower| {
            let entry =
                table.get(seen_by(narrower, local_board, position.state).key(narrower.salt))?;
            let best = entry.best.and_then(|cell| local_board.cell(narrower.point(cell)));
            entry.is_decided().then_some((entry.status, best))
        });
        let advice = self.orders.and_then(|orders| {
            let stones = local_board.stones_hash(&position.state, MOST_ADVISED_CHANGES)?;
            orders.at(stones, local_board.color_of(position.state.turn))
        });
        if power.is_none() && proof.is_none() && advice.is_none() {
            return None;
        }
        let mut amended = prediction.clone();
        if let Some(&power) = power {
            let total: f32 = prediction.policy.iter().map(|prior| prior.powf(power)).sum();
            amended.policy.iter_mut().for_each(|prior| *prior = prior.powf(power) / total);
        }
        if let Some(advice) = advice {
            for (prior, placed) in amended.policy.iter_mut().zip(&position.moves) {
                let vertex = placed.play.cell.map(|cell| local_board.point(cell)).into();
                let share = advice.shares.iter().find(|(advised, _)| *advised == vertex);
                *prior += ADVICE_WEIGHT * share.map_or(0.0, |(_, share)| *share);
            }
            let total: f32 = amended.policy.iter().sum();
            amended.policy.iter_mut().for_each(|prior| *prior /= total);
        }
        match proof {
            Some((Proof::Won(grounds), best)) => {
                for (prior, placed) in amended.policy.iter_mut().zip(&position.moves) {
                    let proven = if placed.play.cell == best { PROVEN_MOVE_PRIOR } else { 0.0 };
                    *prior = *prior * (1.0 - PROVEN_MOVE_PRIOR) + proven;
                }
                if grounds.border == Stretches::NONE {
                    amended.log_odds = PROVEN_LOG_ODDS;
                }
            }
            Some((Proof::Lost(grounds), _)) if grounds.border == Stretches::NONE => {
                amended.log_odds = -PROVEN_LOG_ODDS;
            }
            _ => {}
        }
        Some(amended)
    }
}
