//! A line of play that is given by its points alone.

use super::{Board, Color, Move, Vertex};

/// The points as moves of alternating colours, as far as they are legal.
pub fn line_moves(board: &Board, first: Color, line: &[Vertex]) -> Vec<Move> {
    let mut board = board.clone();
    let colors = [first, first.opponent()].into_iter().cycle();
    let moves = line.iter().zip(colors).map(|(&vertex, color)| Move { color, vertex });
    moves.take_while(|&played| board.execute(played).is_none()).collect()
}
