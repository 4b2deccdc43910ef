//! The rules of Go: colours, points, moves, captures, ko and counting. Knows nothing of files or trees.

mod board;
mod color;
mod corner;
mod count;
mod diagram;
mod figure;
mod goal;
mod history;
pub mod ladder;
mod line;
mod map;
mod ownership;
mod point;
mod rule_names;
mod rules;
mod seki;
mod settlement;
mod size;
mod symmetry;

pub use board::{Board, Chain, Illegal, KoBan, SuicideRule};
pub use color::{ByColor, Color};
pub use corner::Corner;
pub use count::Count;
pub use figure::rounded;
pub use goal::Goal;
pub use history::History;
pub use line::line_moves;
pub use map::PointMap;
pub use ownership::Ownership;
pub use point::{Move, Point, Region, Vertex};
pub use rules::{Conditions, HandicapBonus, KoRule, RuleSet, Rules, Scoring, Tax};
pub use seki::stones_in_seki;
pub use settlement::{EndPosition, Settlement};
pub use size::BoardSize;
pub use symmetry::Symmetry;
