//! What Yomi works out from a record alone, with no solver and no engine: ratings and minimax,
//! merged and turned trees, the marks of problems, stored analysis, joseki trees, and drills.

pub mod analysis;
pub mod author;
pub mod collection;
pub mod drill;
mod findings;
mod import;
pub mod joseki;
mod kind;
mod leaf_ratings;
pub mod marks;
mod numbers;
pub mod outdated;
pub mod rating;
pub mod reshape;
pub mod samples;
pub mod wording;

pub use findings::Findings;
pub use import::{Import, RatingSource, WhyUnrated};
pub use kind::{GameKind, is_joseki_study};
pub use leaf_ratings::{LeafChoice, LeafRatings, LeafVerdict, first_scale_edit, written_value};
pub use numbers::{GameChoice, NoSuchGame, NotARange, NumberRange};

#[cfg(test)]
mod tests;
