//! The analysis that Yomi and other programs store in a record, and the mistakes that it shows.

mod standings;
mod stored;

pub use standings::{Loss, MISTAKE_POINTS, Standing, points_lost, standings};
pub use stored::StoredAnalysis;

#[cfg(test)]
pub mod tests;
