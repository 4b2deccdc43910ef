//! The rules of Go: colours, points, moves, captures and ko. Knows nothing of files or trees.

mod board;
mod color;
mod count;
mod point;
mod size;
mod symmetry;

pub use board::{Board, Illegal, KoBan, SuicideRule};
pub use color::{ByColor, Color};
pub use count::Count;
pub use point::{Move, Point, Region, Vertex};
pub use size::BoardSize;
pub use symmetry::Symmetry;
