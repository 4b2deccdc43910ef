//! A drill shows a scratch game that holds only the moves played, so nothing can give the answer
//! away, and the user's own tree is never touched unasked.

pub mod departures;
mod entries;
pub mod hint;
mod message;
pub mod mistakes;
pub mod progress;
mod queue;
mod round;
pub mod starting;
mod trial;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use entries::{Entry, Home};
pub use message::Mood;
use queue::Queue;
pub use queue::Results;
use round::Round;

use super::{Tab, Workspace, opening};
use crate::app::editor::EditError;
use crate::go::{Color, Move, Point};
use crate::study::GameChoice;
use crate::study::drill::{Attempt, DrillOptions, Outcome, ProblemState, Recall, today};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DrillRefusal {
    #[error("That has to wait until the drill ends.")]
    Drilling,
    #[error("No drill is under way.")]
    NotDrilling,
    #[error("That is for a move of yours that the tree does not have.")]
    NoUnknownMove,
    #[error("That is only for retrying the mistakes of a game.")]
    NoMistake,
    #[error("This problem is over.")]
    Over,
    #[error("This student has not drilled a saved file or a folder yet.")]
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
    entries: Vec<Entry>,
    /// One for each entry.
    states: Vec<ProblemState>,
    /// The places of the entries that are asked.
    chosen: Vec<usize>,
    options: DrillOptions,
    /// Of the set that Continue leads back to, if the problems come from one.
    path: Option<PathBuf>,
    queue: Queue,
    round: Round,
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

    fn entry(&self) -> &Entry {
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

/// Plays the next move of a line if it is due by `now`.
pub fn play_on(workspace: &mut Workspace, now: Instant) {
    workspace.tabs.drill.iter_mut().for_each(|drill| drill.round.play_on(now));
}

pub fn play(workspace: &mut Workspace, point: Option<Point>) -> Result<(), EditError> {
    let is_asking = |drill: &&mut Drill| !drill.attempt().is_over() && !drill.shows_summary;
    let Some(drill) = workspace.tabs.drill.as_mut().filter(is_asking) else { return Ok(()) };
    let (shown, is_mistake) =
        (Move { color: drill.user(), vertex: point.into() }, drill.mistake().is_some());
    let round = &mut drill.round;
    round.return_to_question();
    // Nobody waits any longer for the verdict on the last try.
    workspace.tasks.abandon(|task| task.tab == Some(round.tab.id));
    round.tab.editor.check_move(shown)?;
    round.hint = None;
    if is_mistake {
        mistakes::play(workspace, shown);
        return Ok(());
    }
    round.play(shown, &workspace.progress.students().current().schedule);
    record_attempt(workspace);
    trial::judge_unknown_move(workspace);
    Ok(())
}

/// Call it whenever the attempt may have ended, and after a hint, which is a miss however it goes on.
/// The schedule hears of a problem's first try and of its first miss, as solving it again at once
/// shows little of what the student will remember.
fn record_attempt(Workspace { tabs, progress, .. }: &mut Workspace) {
    let has_news = |drill: &&mut Drill| {
        let Round { attempt, recorded, .. } = &drill.round;
        attempt.is_over() || (attempt.had_hint && *recorded != Some(Recall::Again))
    };
    let Some(drill) = tabs.drill.as_mut().filter(has_news) else { return };
    let Round { entry, attempt, recorded, .. } = &mut drill.round;
    let (recall, key) = (attempt.recall(), &drill.entries[*entry].key);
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

/// Asking before any miss counts as one.
pub fn reveal(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    let (was_over, tab) = (drill.attempt().is_over(), drill.tab().id);
    if drill.mistake().is_some() {
        mistakes::play_answer(drill);
    } else if drill.attempt().is_guessing() {
        return hint::show_move(workspace);
    } else {
        drill.round.play_answer();
    }
    workspace.tasks.abandon(|task| task.tab == Some(tab));
    if !was_over {
        record_attempt(workspace);
    }
}

/// Shows the summary first, if there is anything to sum up.
pub fn stop(workspace: &mut Workspace) {
    match &mut workspace.tabs.drill {
        Some(drill) if !drill.shows_summary && drill.results() != Results::default() => {
            drill.shows_summary = true
        }
        _ => workspace.tabs.drill = None,
    }
}

/// Hints and misses that the schedule has not heard of yet still count.
pub fn retry(workspace: &mut Workspace) {
    let Some(Drill { round, .. }) = workspace.drill() else { return };
    let (recorded, Attempt { unknown_moves, .. }) = (round.recorded, &round.attempt);
    let (had_help, unknown_moves) = (round.attempt.recall() == Recall::Again, *unknown_moves);
    show_problem(workspace, round.entry);
    if let Some(Drill { round, .. }) = &mut workspace.tabs.drill {
        round.recorded = recorded;
        if recorded.is_none() {
            (round.attempt.had_hint, round.attempt.unknown_moves) = (had_help, unknown_moves);
        }
    }
}

pub fn show_problem(Workspace { tabs, progress, .. }: &mut Workspace, entry: usize) {
    let Some(drill) = tabs.drill.as_mut().filter(|drill| entry < drill.entries.len()) else {
        return;
    };
    let schedule = &progress.students().current().schedule;
    if entry != drill.round.entry {
        drill.queue.take(entry);
    }
    drill.round = Round::start(&drill.entries, entry, drill.options, schedule);
    drill.shows_summary = false;
}

/// Goes on to the next problem, or after the last to the summary.
pub fn next(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    if drill.shows_summary {
        workspace.tabs.drill = None;
    } else if let Some(entry) = drill.queue.pop() {
        show_problem(workspace, entry);
    } else {
        drill.shows_summary = true;
    }
}

/// Begins anew with what is missed, due or new, or else with every problem.
pub fn go_on(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    (drill.queue, drill.shows_summary) = (Queue::of(&drill.states, &drill.chosen), false);
    next(workspace);
}

/// Ends the drill at the unknown move, added to its tree and ready to be rated.
pub fn add_unknown_move(workspace: &mut Workspace) -> Result<(), EditError> {
    let Some(Drill { entries, round, .. }) = workspace.tabs.drill.take() else { return Ok(()) };
    let Some(played) = round.attempt.unknown_move() else { return Ok(()) };
    match &entries[round.entry].home {
        Home::Tab(anchor) => {
            if workspace.landing(&anchor.moved_to(round.attempt.node), "the drill's move").is_none()
            {
                return Ok(());
            }
            workspace.tabs.activate(anchor.tab)
        }
        Home::File(opened) => opening::add_tab(
            workspace,
            Tab::new(opened.collection.clone(), Some(opened.origin.clone()), String::new()),
        ),
    }
    workspace.editor_mut().go_to(round.attempt.node);
    workspace.editor_mut().play(played)
}
