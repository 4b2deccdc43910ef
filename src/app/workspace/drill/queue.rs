//! The order in which one sitting asks its problems, and how they went.

use std::collections::{BTreeMap, VecDeque};

use crate::study::drill::{Attempt, ProblemState, Recall, Success};

/// A missed problem returns after this many others.
const PROBLEMS_BETWEEN: usize = 3;

/// Each problem that was tried counts once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub at_once: usize,
    /// Solved after another try or a hint.
    pub with_help: usize,
    pub missed: usize,
}

/// Problems are known by their places among the drill's entries.
pub(super) struct Queue {
    waiting: VecDeque<usize>,
    tried: BTreeMap<usize, Success>,
    pub is_extra_practice: bool,
}

impl Queue {
    /// What was missed, then what is due, then what is new. If there is none of these, all that
    /// are `chosen`.
    pub fn of(states: &[ProblemState], chosen: &[usize]) -> Queue {
        let places_of =
            |wanted| chosen.iter().copied().filter(move |&place| states[place] == wanted);
        let order = [ProblemState::Missed, ProblemState::Due, ProblemState::New];
        let mut waiting = VecDeque::from_iter(order.into_iter().flat_map(places_of));
        let is_extra_practice = waiting.is_empty();
        if is_extra_practice {
            waiting.extend(chosen);
        }
        Queue { waiting, tried: BTreeMap::new(), is_extra_practice }
    }

    pub fn pop(&mut self) -> Option<usize> {
        self.waiting.pop_front()
    }

    /// Takes a problem out of its turn.
    pub fn take(&mut self, place: usize) {
        self.waiting.retain(|&waiting| waiting != place);
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn record(&mut self, place: usize, attempt: &Attempt) {
        let recall = attempt.recall();
        let success = match self.tried.get(&place) {
            _ if !attempt.is_solved() => Success::Missed,
            None | Some(Success::AtOnce) if recall == Recall::Good => Success::AtOnce,
            _ => Success::WithHelp,
        };
        self.tried.insert(place, success);
        if recall == Recall::Again && !attempt.is_guessing() && !self.waiting.contains(&place) {
            self.waiting.insert(PROBLEMS_BETWEEN.min(self.waiting.len()), place);
        }
        // With nothing in between, the student would only repeat the moves.
        if attempt.is_solved() && self.waiting == [place] {
            self.waiting.clear();
        }
    }

    pub fn results(&self) -> Results {
        let count = |wanted| self.tried.values().filter(|&&success| success == wanted).count();
        let with_help = count(Success::WithHelp);
        Results { at_once: count(Success::AtOnce), with_help, missed: count(Success::Missed) }
    }
}
