//! A game as KataGo's networks were trained on it. Its board is a few sets of bits, because one
//! position's inputs take many ladders to read, and each is read on copies of the board.

mod area;
mod ladder;
mod point_set;
mod state;
mod stones;

pub use area::Area;
pub use ladder::Ladders;
pub use point_set::{MAX_SIDE, PointSet};
pub use state::{GameEnd, GameState, Observation};

#[cfg(test)]
mod tests;
