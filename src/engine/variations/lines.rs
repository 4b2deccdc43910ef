//! An engine's line as a variation.

use crate::go::{Board, Move};
use crate::record::Grafter;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::study::rating::{EngineRating, Measure, Rating};

/// The edits that add a line below `from`, with an engine's score at its end.
pub fn line_edits(
    tree: &mut Tree,
    from: NodeId,
    board: &Board,
    moves: &[Move],
    score: Option<f64>,
    engine: &str,
) -> Vec<Edit> {
    let measure = Measure::score_at(tree, from);
    let mut grafter = Grafter::below(tree, from, board.size());
    grafter.graft(moves, |properties| match score.and_then(Rating::from_score) {
        Some(rating) => EngineRating::from(rating).written_into(properties, engine, Some(measure)),
        None => properties.text().to_owned(),
    });
    grafter.into_edits()
}
