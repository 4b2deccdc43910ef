//! An engine's work on a joseki tree: rating, checking and growing it.
//!
//! All of it rests on *level ratings*, which say what a corner is worth when 0 is an even result.
//! Komi plays no part, and a player who has spent more stones there pays for each what a move
//! elsewhere is worth. `docs/development/joseki-method.md` explains the method.

mod check;
mod finding;
mod grow;
mod ladder;
mod missing;
mod opening;
mod position;
mod rater;
mod replies;
mod sequence;
mod standard;
mod surroundings;

pub use check::JosekiCheck;
pub use finding::{Fault, Objection};
pub use grow::{Growth, grow};
pub use missing::best_missing;
pub use opening::{ChangedChoice, OpeningEffect, RatedInOpening, rate_in_opening};
pub use position::JosekiPosition;
pub use rater::LevelRater;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
