//! One student's memory of each problem, and the day on which it is due again.
//!
//! The days come from FSRS, the Free Spaced Repetition Scheduler, with its default parameters.

use std::collections::BTreeMap;

use fsrs::{FSRS, MemoryState};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Key;

/// A problem is due when the chance of solving it has fallen to this.
const RETENTION: f32 = 0.9;
const LONGEST_WAIT_IN_DAYS: f32 = 365.0;
/// Version 1 counted successes within one sitting too, so a longer streak proves no more.
const TRUSTED_STREAK: u32 = 2;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// How a try went, in the grades of FSRS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Again,
    Hard,
    Good,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemState {
    New,
    /// Missed at its last try.
    Missed,
    /// Solved, but so long ago that it should be reviewed.
    Due,
    Solved {
        due: Date,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    AtOnce,
    /// Solved after another try or a hint.
    WithHelp,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastTry {
    pub day: Date,
    pub success: Success,
}

/// How many problems are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub new: usize,
    pub missed: usize,
    pub due: usize,
    pub solved: usize,
    /// When the first of the solved ones falls due.
    pub next_due: Option<Date>,
}

impl FromIterator<ProblemState> for Tally {
    fn from_iter<I: IntoIterator<Item = ProblemState>>(states: I) -> Tally {
        let mut tally = Tally::default();
        for state in states {
            match state {
                ProblemState::New => tally.new += 1,
                ProblemState::Missed => tally.missed += 1,
                ProblemState::Due => tally.due += 1,
                ProblemState::Solved { due } => {
                    tally.solved += 1;
                    tally.next_due = Some(tally.next_due.map_or(due, |first| first.min(due)));
                }
            }
        }
        tally
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Card {
    stability: f32,
    difficulty: f32,
    practised: Date,
    due: Date,
    is_missed: bool,
    /// Solved after that miss, with a hint or at another try. It does not make the problem wait
    /// longer.
    #[serde(default)]
    was_solved: bool,
    /// The student's count of attempts at the time, which orders the cards of one day.
    attempt: u64,
}

impl Card {
    /// The computer's clock was ahead when it was made.
    fn is_misdated(&self, today: Date) -> bool {
        self.practised > today
            || self.due > today.saturating_add((LONGEST_WAIT_IN_DAYS as i32).days())
    }

    fn after(earlier: Option<Card>, recall: Recall, today: Date, attempt: u64) -> Option<Card> {
        let memory =
            earlier.map(|it| MemoryState { stability: it.stability, difficulty: it.difficulty });
        let days = earlier.map_or(0, |it| it.practised.duration_until(today).as_hours() / 24);
        let next =
            FSRS::default().next_states(memory, RETENTION, days.try_into().unwrap_or(0)).ok()?;
        let state = match recall {
            Recall::Again => next.again,
            Recall::Hard => next.hard,
            Recall::Good => next.good,
        };
        let wait = state.interval.round().clamp(1.0, LONGEST_WAIT_IN_DAYS) as i32;
        let is_missed = recall == Recall::Again;
        Some(Card {
            stability: state.memory.stability,
            difficulty: state.memory.difficulty,
            practised: today,
            due: if is_missed { today } else { today.saturating_add(wait.days()) },
            is_missed,
            was_solved: false,
            attempt,
        })
    }
}

/// A record of version 1, which counted time in attempts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NamedRecord {
    streak: u32,
    due: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    attempts: u64,
    cards: BTreeMap<Key, Card>,
    /// The records from version 1. A name tells no position, so each waits until its problem is
    /// drilled.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    by_name: BTreeMap<String, NamedRecord>,
}

impl Schedule {
    pub(super) fn of_version_1(attempts: u64, by_name: BTreeMap<String, NamedRecord>) -> Schedule {
        Schedule { attempts, cards: BTreeMap::new(), by_name }
    }

    /// Files under `key` what version 1 kept under `name`, and does the same for the problem's
    /// replies and lines.
    pub fn adopt(&mut self, name: &str, key: &Key, today: Date) {
        let prefix = format!("{name}/");
        let below = self.by_name.range(prefix.clone()..).map(|(name, _)| name);
        let names = Vec::from_iter(below.take_while(|it| it.starts_with(&prefix)).cloned());
        for old in names.iter().map(String::as_str).chain([name]) {
            let Some(NamedRecord { streak, due }) = self.by_name.remove(old) else { continue };
            let recall = if streak == 0 { Recall::Again } else { Recall::Good };
            let review = |card, _| Card::after(card, recall, today, due);
            let Some(mut card) = (0..streak.clamp(1, TRUSTED_STREAK)).fold(None, review) else {
                continue;
            };
            if due <= self.attempts {
                card.due = today;
            }
            let key = if old == name { key.clone() } else { Key::after(&old[name.len()..]) };
            self.cards.entry(key).or_insert(card);
        }
    }

    pub fn state(&self, key: &Key, today: Date) -> ProblemState {
        match self.cards.get(key) {
            None => ProblemState::New,
            Some(card) if card.is_missed => ProblemState::Missed,
            Some(card) if card.due <= today || card.is_misdated(today) => ProblemState::Due,
            Some(card) => ProblemState::Solved { due: card.due },
        }
    }

    pub fn note_solved(&mut self, key: &Key) {
        self.cards.get_mut(key).into_iter().for_each(|card| card.was_solved = true);
    }

    pub fn last_try(&self, key: &Key) -> Option<LastTry> {
        let card = self.cards.get(key)?;
        let success = match (card.is_missed, card.was_solved) {
            (false, _) => Success::AtOnce,
            (true, true) => Success::WithHelp,
            (true, false) => Success::Missed,
        };
        Some(LastTry { day: card.practised, success })
    }

    /// The index of the reply to give: one that was missed, then the first new one, then the one
    /// that was practised longest ago.
    pub fn pick(&self, replies: &[Key]) -> Option<usize> {
        let urgency = |key| match self.cards.get(key) {
            Some(card) if card.is_missed => [0, card.attempt],
            None => [1, 0],
            Some(card) => [2, card.attempt],
        };
        (0..replies.len()).min_by_key(|&place| urgency(&replies[place]))
    }

    pub fn record(&mut self, keys: &[Key], recall: Recall, today: Date) {
        // A card from version 1 may be ahead of the count.
        let latest = self.cards.values().map(|card| card.attempt).max().unwrap_or(0);
        self.attempts = self.attempts.saturating_add(1);
        let attempt = self.attempts.max(latest.saturating_add(1));
        for key in keys {
            // FSRS refuses a memory that is out of its range, and the card then starts anew.
            let mut memories = [self.cards.get(key).copied(), None].into_iter();
            let card = memories.find_map(|earlier| Card::after(earlier, recall, today, attempt));
            self.cards.extend(card.map(|card| (key.clone(), card)));
        }
    }

    pub(super) fn has(&self, key: &Key) -> bool {
        self.cards.contains_key(key)
    }

    pub(super) fn copy_card(&mut self, from: &Key, to: &Key) {
        self.cards.extend(self.cards.get(from).copied().map(|card| (to.clone(), card)));
    }

    pub(super) fn forget(&mut self, key: &Key) {
        self.cards.remove(key);
    }
}
