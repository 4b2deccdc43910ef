//! One sitting of a drill: its problems, the one on the board, and what the schedule hears of them.

use std::path::PathBuf;
use std::time::Instant;

use crate::app::workspace::drill::Results;
use crate::app::workspace::drill::entries::Entry;
use crate::app::workspace::drill::queue::Queue;
use crate::app::workspace::drill::round::Round;
use crate::app::workspace::{Tab, Workspace};
use crate::go::Color;
use crate::study::GameChoice;
use crate::study::drill::{Attempt, DrillOptions, Outcome, ProblemState, Recall, today};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrillRefusal {
    #[error("{}", tr!("drill-drilling"))]
    Drilling,
    #[error("{}", tr!("drill-not-drilling"))]
    NotDrilling,
    #[error("{}", tr!("drill-no-unknown-move"))]
    NoUnknownMove,
    #[error("{}", tr!("drill-no-mistake"))]
    NoMistake,
    #[error("{}", tr!("drill-over"))]
    Over,
    #[error("{}", tr!("drill-nothing-to-continue"))]
    NothingToContinue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillScope {
    Subtree,
    Collection,
    /// Some problems of the collection, which keep their numbers.
    Numbered(GameChoice),
    /// A file, or all the files in and below a folder.
    Path(PathBuf),
}

pub struct Drill {
    pub(super) entries: Vec<Entry>,
    /// One for each entry.
    pub(super) states: Vec<ProblemState>,
    /// The places of the entries that are asked.
    pub(super) chosen: Vec<usize>,
    pub(super) options: DrillOptions,
    /// Of the set that Continue leads back to, if the problems come from one.
    pub(super) path: Option<PathBuf>,
    pub(super) queue: Queue,
    pub(super) round: Round,
    pub shows_summary: bool,
}

impl Drill {
    pub fn tab(&self) -> &Tab {
        &self.round.tab
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.round.tab
    }

    pub fn attempt(&self) -> &Attempt {
        &self.round.attempt
    }

    pub(super) fn entry(&self) -> &Entry {
        &self.entries[self.round.entry]
    }

    /// Of the problem that is shown.
    pub fn name(&self) -> &str {
        &self.entry().name
    }

    /// The index of the problem that is shown.
    pub fn place(&self) -> usize {
        self.round.entry
    }

    pub fn states(&self) -> &[ProblemState] {
        &self.states
    }

    pub fn results(&self) -> Results {
        self.queue.results()
    }

    /// The problems that come after this one.
    pub fn waiting(&self) -> usize {
        self.queue.waiting()
    }

    /// Nothing was due or new, so every problem is asked.
    pub fn is_extra_practice(&self) -> bool {
        self.queue.is_extra_practice
    }

    /// As it is on the board.
    pub fn user(&self) -> Color {
        self.round.view.color(self.attempt().user)
    }

    /// When the board shows the next move of a line that is being played out.
    pub fn next_move_due(&self) -> Option<Instant> {
        self.round.next_move_due()
    }

    /// Whether there is still a move to find, for a hint or the answer to show.
    pub fn has_open_question(&self) -> bool {
        !self.shows_summary
            && !self.attempt().is_solved()
            && self.attempt().outcome != Outcome::Revealed
    }
}

/// Call it whenever the attempt may have ended, and after a hint, which is a miss however it goes on.
/// The schedule hears of a problem's first try and of its first miss, as solving it again at once
/// shows little of what the student will remember.
pub(super) fn record_attempt(Workspace { tabs, progress, .. }: &mut Workspace) {
    let has_news = |drill: &&mut Drill| {
        let Round { attempt, recorded, .. } = &drill.round;
        attempt.is_over() || (attempt.had_hint && *recorded != Some(Recall::Again))
    };
    let Some(drill) = tabs.drill.as_mut().filter(has_news) else { return };
    let Round { entry, attempt, recorded, .. } = &mut drill.round;
    let recall = attempt.recall();
    let key = &drill.entries[*entry].key;
    let is_news =
        recorded.is_none_or(|earlier| earlier != Recall::Again && recall == Recall::Again);
    let replies = attempt.replies.iter().filter(|_| attempt.is_over());
    let keys = Vec::from_iter(replies.chain(is_news.then_some(key)).cloned());
    let student = progress.students_mut().current_mut();
    student.schedule.record(&keys, recall, today());
    if is_news {
        *recorded = Some(recall);
    }
    if attempt.is_solved() {
        student.schedule.note_solved(key);
    }
    let state = student.schedule.state(key, today());
    let mut set = student.sets.iter_mut().find(|set| Some(&set.path) == drill.path.as_ref());
    // A set may hold a problem twice.
    for (place, _) in drill.entries.iter().enumerate().filter(|(_, other)| other.key == *key) {
        drill.states[place] = state;
        set.iter_mut().for_each(|set| _ = set.practised.insert(place, key.clone()));
    }
    drill.queue.record(*entry, attempt);
}
