//! The analysis that Yomi and other programs store in a record, and the mistakes that it shows.

mod assessment;
mod checksum;
mod comment;
mod figures;
mod game;
mod katrain;
mod review_marks;
mod saved;
mod search;
mod searches;
mod standings;
mod unsaved;

pub use assessment::{Assessment, Grade, Loss};
pub use checksum::{Checksum, Checksums};
pub use comment::own_parts;
pub use figures::StoredAnalysis;
pub use game::{Alternative, GameAnalysis, GameSummary};
pub use review_marks::{
    is_review_line, is_reviews_bad_move, untouched_line, with_bad_move, with_line_mark,
    without_bad_move, without_review_mark,
};
pub use saved::{Moment, SavedSearches, tied_to_conditions, tied_to_position};
pub use search::{Candidate, MoveSource, ROUGH_VISITS, SearchResult};
pub use searches::Searches;
pub use standings::{Phase, Standing, Standings, Threshold};
pub use unsaved::{Finding, UnsavedAnalysis};

#[cfg(test)]
pub mod tests;
