//! The game that the search plays: the rules of Go within a region, on bitboards.

pub mod border;
pub mod cells;
pub mod frame;
pub mod local_board;
pub mod pockets;
pub mod position;
pub mod state;
pub mod static_result;
pub mod zone;
