//! Practice on a rated tree: judging the user's moves, and choosing what to practise next.

mod attempt;
mod mistake;
mod options;
mod repertoire;
mod schedule;
mod solution;

pub use attempt::{Attempt, Concession, Outcome, Problem};
pub use mistake::{Mistake, Player, ScoredMove};
pub use repertoire::{RepertoireLine, has_repertoire, is_my_move, toggle_my_move_edits};
pub use schedule::Schedule;
pub use solution::Solution;
