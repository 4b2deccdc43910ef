//! Problems as their authors mark them: where one starts, who solves it, and which lines are right.

mod compromise;
mod mark;
mod problem;
mod ratings;
mod words;

pub use problem::{MarkedProblem, NoProblem, opening_node, start_of};
pub use ratings::{Convention, ratings_by_main_line, ratings_by_marks, right_line_edits};

#[cfg(test)]
mod tests;
