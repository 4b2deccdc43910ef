//! Finishes a game for its count. Records end where the players agreed to stop, so the dame and
//! the connections that filling them forces are still to be played.

mod playout;
mod tactics;

use self::tactics::Tactics;
use super::{Searcher, status};
use crate::engine::{DeadStones, EngineError, EnginePosition};
use crate::go::{EndPosition, Point, Scoring, Settlement};
use crate::neural::GameState;
use crate::task::Progress;

/// With more neutral points than this that touch no stone, a border is still open.
const MOST_OPEN_POINTS: usize = 4;

/// By the network if there is one, and otherwise by random play and the solver.
pub fn judge_dead_stones(
    searcher: Option<&mut Searcher>,
    position: &EnginePosition,
    progress: &Progress,
) -> Result<DeadStones, EngineError> {
    let board = position.board();
    if !board.all_have_liberties() {
        return Err(EngineError::NoLiberties);
    }
    let mut judged = match searcher.filter(|_| GameState::fits(board.size())) {
        Some(searcher) => searcher.dead_stones(position, progress)?,
        None => status::guess_dead_stones(board),
    };
    if position.conditions.rules.scoring == Scoring::Territory {
        Tactics::new(progress).mark_bent_fours(board, &mut judged);
    }
    Ok(judged)
}

/// `agreed` are the dead stones if somebody has named them.
pub fn settle(
    mut searcher: Option<&mut Searcher>,
    position: &EnginePosition,
    agreed: Option<&[Point]>,
    progress: &Progress,
) -> Result<Settlement, EngineError> {
    let board = position.board();
    searcher = searcher.filter(|_| GameState::fits(board.size()));
    let judged = match (&searcher, agreed) {
        (None, Some(_)) => DeadStones::default(),
        _ => judge_dead_stones(searcher.as_deref_mut(), position, progress)?,
    };
    let is_same = |dead: &[Point]| {
        board.occupied_points().all(|stone| dead.contains(&stone) == judged.dead.contains(&stone))
    };
    // The network would go by its own opinion of the stones, and not by what was agreed.
    let searcher = searcher.filter(|_| agreed.is_none_or(is_same));
    let mut settlement = match agreed {
        Some(dead) => Settlement::of_dead(dead.to_vec()),
        None => Settlement { unsure: judged.unsure, ..Settlement::of_dead(judged.dead) },
    };
    let start = EndPosition { board: board.clone(), dead: settlement.dead.clone() };
    let tactics = Tactics::new(progress);
    let moves = match searcher {
        Some(searcher) => playout::play_out(searcher, &tactics, position, &start, progress)?,
        None if has_open_border(&start) => None,
        None => Some(tactics.play_out(&start, position.turn, &mut settlement.unsure)?),
    };
    progress.check()?;
    settlement.is_unfinished = moves.is_none();
    settlement.moves = moves.unwrap_or_default();
    Ok(settlement)
}

fn has_open_border(end: &EndPosition) -> bool {
    let size = end.board.size();
    let is_open = |&point: &Point| size.neighbors(point).all(|it| end.board.stone(it).is_none());
    end.dame().into_iter().filter(is_open).count() > MOST_OPEN_POINTS
}

#[cfg(test)]
mod tests;
