//! Looks for a ladder in the lines that an engine expects.

use crate::engine::EnginePosition;
use crate::go::ladder::{is_caught, is_doomed};
use crate::go::{Board, Chain, Move};
use crate::study::analysis::SearchResult;

/// The player who lacks the ladder avoids it, so it often shows only in a line that is second best.
const LINES_READ: usize = 4;

/// Whether some chain is caught in a ladder on one of the two boards and not on the other, now or
/// along a line of the searches. The boards differ only in their surroundings.
pub fn has_ladder(positions: [&EnginePosition; 2], searches: &[SearchResult]) -> bool {
    let (start, turn) = (positions.map(|position| position.board().clone()), positions[0].turn);
    let mut lines = searches.iter().flat_map(|search| search.candidates.iter().take(LINES_READ));
    ladders_differ(&start)
        || lines.any(|candidate| {
            let mut boards = start.clone();
            let colors = [turn, turn.opponent()].into_iter().cycle();
            for (&vertex, color) in candidate.line.iter().zip(colors) {
                if boards.iter_mut().any(|board| board.execute(Move { color, vertex }).is_some()) {
                    return false;
                } else if ladders_differ(&boards) {
                    return true;
                }
            }
            false
        })
}

fn ladders_differ([one, other]: &[Board; 2]) -> bool {
    one.chains().into_iter().any(|Chain { color, stones, liberties }| {
        let read = match liberties.len() {
            1 => is_doomed,
            2 => is_caught,
            _ => return false,
        };
        other.stone(stones[0]) == Some(color) && read(one, stones[0]) != read(other, stones[0])
    })
}
