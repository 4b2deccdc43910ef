//! The best move that a node of a joseki tree lacks.

use super::{JosekiPosition, LevelRater};
use crate::Rating;
use crate::engine::variations::{Merit, Missing, TreeMoves};
use crate::engine::{Candidate, EngineError};
use crate::go::{Region, Vertex};
use crate::study::analysis::SearchResult;

/// Where the tree's value of a move is further than this from the engine's, both are told.
const LEAST_DISAGREEMENT: f64 = 1.0;

/// Within `region`, and by level ratings. It is compared with the tree's best move.
pub fn best_missing(
    rater: &mut LevelRater,
    position: &JosekiPosition,
    moves: TreeMoves,
    region: Region,
) -> Result<Missing, EngineError> {
    let Some(new) =
        rater.replies(position, region, &moves.all)?.first().map(|it| Vertex::At(it.point))
    else {
        return Ok(Missing::default());
    };

    let mut value_of = |vertex| rater.rate(&position.after(vertex)).map(|it| it.value);
    let value = value_of(new)?;
    let merit = match moves.best {
        Some(best) => {
            let points = position.turn().sign() * (value.for_black() - best.value.for_black());
            let is_far = |own: &Rating| {
                (own.for_black() - best.value.for_black()).abs() >= LEAST_DISAGREEMENT
            };
            Merit::Gain { best, points, by_engine: Some(value_of(best.vertex)?).filter(is_far) }
        }
        None if moves.all.is_empty() => Merit::NoVariation,
        None => Merit::NoRating,
    };
    let candidates = vec![Candidate { score: Some(value.for_black()), ..Candidate::bare(new) }];
    Ok(Missing { analysis: SearchResult { candidates, ..SearchResult::default() }, merit })
}
