//! An engine's line as a variation.

use crate::go::{Board, Move};
use crate::record::Grafter;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::study::rating::{Rating, with_engine_rating};

/// The edits that add a line below `from`, with an engine's score at its end.
pub fn line_edits(
    tree: &mut Tree,
    from: NodeId,
    board: &Board,
    moves: &[Move],
    score: Option<f64>,
    engine: &str,
) -> Vec<Edit> {
    let mut grafter = Grafter::below(tree, from, board.size());
    grafter.graft(moves, |properties| match score.and_then(Rating::from_score) {
        Some(rating) => with_engine_rating(properties, rating, engine),
        None => properties.text().to_owned(),
    });
    grafter.into_edits()
}
