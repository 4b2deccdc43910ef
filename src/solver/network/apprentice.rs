//! The network goes on learning while it solves (Wu et al. 2023), from the moves that are proven to
//! win. The same few moves win in most lines of one problem, and a search that keeps to them also
//! meets more positions that it has proven already.

use fastrand::Rng;

use super::learning::{Example, Learner};
use super::{Activations, OrderingNetwork};
use crate::solver::game::cells::Cell;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::LocalPosition;
use crate::solver::search::table::{Proof, TableEntry};

/// A win that took fewer positions to prove teaches nothing. One that took the second figure is
/// always learnt, and one between them by its share of that.
const LEAST_WORK: u32 = 2;
const AMPLE_WORK: u32 = 6;
/// About a thousand positions give this many lessons, so a short search never copies the weights.
const LESSONS_AT_ONCE: usize = 64;
/// These keep the steps small, since the weights are good already.
const LEARNING_RATE: f32 = 0.04;
const EARLIER_SQUARED_GRADIENT: f32 = 3000.0;

/// One thread's copy of the network.
pub struct Apprentice<'a> {
    trained: &'a OrderingNetwork,
    learner: Option<Learner>,
    lessons: Vec<Example>,
    activations: Activations,
    random: Rng,
}

impl Apprentice<'_> {
    pub fn of(trained: &OrderingNetwork) -> Apprentice<'_> {
        Apprentice {
            trained,
            learner: None,
            lessons: Vec::new(),
            activations: Activations::default(),
            random: Rng::with_seed(0),
        }
    }

    pub fn network(&self) -> &OrderingNetwork {
        self.learner.as_ref().map_or(self.trained, |learner| &learner.network)
    }

    /// Takes note of what the search has found in the position after the move at `last`.
    pub fn watch(
        &mut self,
        local_board: &LocalBoard,
        position: &LocalPosition,
        last: Option<Cell>,
        TableEntry { status, best, work }: TableEntry,
    ) {
        let is_instructive = matches!(status, Proof::Won(_))
            && work >= LEAST_WORK
            && self.random.u32(..AMPLE_WORK) < work;
        if !is_instructive {
            return;
        }
        // Wins alone would teach that every position is won, so the odds are kept as they were.
        self.trained.predict(local_board, position, last, &mut self.activations);
        let Activations { prediction, features, .. } = &self.activations;
        self.lessons.push(Example {
            features: features.clone(),
            chance: prediction.chance(),
            log_length: None,
            policy: position.moves.iter().map(|it| f32::from(it.play.cell == best)).collect(),
        });
        if self.lessons.len() == LESSONS_AT_ONCE {
            let learner = self.learner.get_or_insert_with(|| {
                Learner::resumed(self.trained.clone(), EARLIER_SQUARED_GRADIENT)
            });
            learner.learning_rate = LEARNING_RATE;
            self.random.shuffle(&mut self.lessons);
            learner.learn(&Vec::from_iter(&self.lessons));
            self.lessons.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::Color;
    use crate::solver::fate_search::FateSearch;
    use crate::solver::game::zone::Grounds;
    use crate::solver::tests::problem;

    #[test]
    fn it_comes_to_prefer_a_move_that_wins_and_learns_nothing_from_a_loss() {
        let problem = problem(&["....@X", "@@@@@X", "XXXXXX"], Color::Black);
        let FateSearch { local_board, state, .. } = FateSearch::of(&problem).unwrap();
        let mut position = LocalPosition::default();
        position.load(&local_board, state);
        position.list_moves(&local_board);
        let prior_after = |status: Proof| {
            let mut apprentice = Apprentice::of(OrderingNetwork::trained());
            let entry = TableEntry { status, best: position.moves[0].play.cell, work: 100 };
            (0..20 * LESSONS_AT_ONCE)
                .for_each(|_| apprentice.watch(&local_board, &position, None, entry));
            let mut activations = Activations::default();
            apprentice.network().predict(&local_board, &position, None, &mut activations);
            activations.prediction.policy[0]
        };
        let [taught, untaught] =
            [Proof::Won, Proof::Lost].map(|status| prior_after(status(Grounds::default())));
        assert!(untaught < 0.3 && taught > 0.7, "{untaught} {taught}");
    }
}
