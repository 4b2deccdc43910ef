//! Ratings from what files already say, and practice on a rated tree.

mod attempt;
mod import;
mod schedule;

pub use attempt::{Attempt, Outcome, Problem};
pub use import::{RatingSource, import_edits, right_line_edits};
pub use schedule::Schedule;

#[cfg(test)]
mod tests;
