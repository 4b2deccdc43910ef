//! Engine work on a tree: suggestions, rating leaves, reviewing and playing games.
//!
//! The work reads a snapshot and returns what it found; the findings become edits against the
//! tree as it is by then. So editing can go on meanwhile, and cancelled work keeps its results.

mod game;
mod leaves;
mod lines;
mod missing;
mod review;
mod searching;

pub use game::{Ending, Turn, ending_edits, next_turn};
pub use leaves::{LeafMeasure, ScoreKind, rate_leaves};
pub use lines::line_edits;
pub use missing::{Merit, Missing, TreeMoves, find_missing};
pub use review::{Review, review, review_unwatched};
pub use searching::{WantedSearch, score_move, search_nodes};

use crate::engine::EngineError;

/// What a long job found before it ended, and why it ended early if it did.
pub struct Partial<T> {
    pub found: T,
    pub failure: Option<EngineError>,
}

#[cfg(test)]
mod tests;
