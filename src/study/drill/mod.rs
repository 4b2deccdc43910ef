//! Practice on a rated tree: judging the user's moves, and choosing what to practise next.

mod attempt;
mod mistake;
mod schedule;

pub use attempt::{Attempt, Outcome, Problem};
pub use mistake::{Mistake, Player, ScoredMove};
pub use schedule::Schedule;
