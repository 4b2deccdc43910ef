//! The best move that a node of a joseki tree lacks.

use super::{JosekiPosition, LevelRater};
use crate::engine::variations::{Missing, TreeMoves};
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
        return Ok(Missing::nothing());
    };
    let (size, sign) = (rater.size, position.turn().sign());
    let mut value_of = |vertex| rater.rate(&position.after(vertex)).map(|it| it.value);
    let value = value_of(new)?;
    let comparison = if let Some(best) = moves.best {
        let (yours, by_engine) = (best.vertex.name(size), value_of(best.vertex)?);
        let gain = sign * (value.for_black() - best.value.for_black());
        let mut text = Missing::comparison(&format!("your best, {yours}"), gain);
        if (by_engine.for_black() - best.value.for_black()).abs() >= LEAST_DISAGREEMENT {
            text += &format!(
                " But the engine rates {yours} {by_engine}, and your tree {}.",
                best.value
            );
        }
        Some(text)
    } else {
        (!moves.all.is_empty())
            .then(|| "Your moves here have no rating to compare it with.".to_owned())
    };
    let candidates = vec![Candidate { score: Some(value.for_black()), ..Candidate::bare(new) }];
    Ok(Missing::of(SearchResult { candidates, ..SearchResult::default() }, size, comparison))
}
