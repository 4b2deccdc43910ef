//! Practice on a rated tree: judging the user's moves, and keeping each student's progress.

mod attempt;
mod branches;
mod key;
mod mistake;
mod options;
mod repertoire;
mod schedule;
mod solution;
mod students;

pub use attempt::{Attempt, Exercise, Outcome};
pub use key::Key;
pub use mistake::{Mistake, Player, ScoredMove};
pub use options::DrillOptions;
pub use repertoire::{RepertoireLine, has_repertoire, is_my_move, toggle_my_move_edits};
pub use schedule::{ProblemState, Recall, Schedule, Success, Tally, today};
pub use solution::AnswerKey;
pub use students::{NameError, ProblemSet, Students};

#[cfg(test)]
mod tests;
