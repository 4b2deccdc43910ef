//! How the user wants to be drilled.

use crate::go::{Color, Corner};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct DrillOptions {
    /// `None` is whoever moves first.
    pub user: Option<Color>,
    /// Asks for the moves that the user has marked, in each line of the tree.
    pub is_of_repertoire: bool,
    /// `None` leaves a problem where it is.
    pub corner: Option<Corner>,
    /// At random, and within `corner` if there is one.
    pub turns_board: bool,
    pub swaps_colors: bool,
    /// The tolerance in points.
    pub tolerance: f64,
}
