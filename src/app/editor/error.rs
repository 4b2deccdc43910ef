//! Why the editor cannot do something now. Each text explains a greyed command too.

use crate::go::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NavigationError {
    #[error("This is the start of the game.")]
    AtRoot,
    #[error("This is the end of the line.")]
    AtLeaf,
    #[error("There is no variation on that side.")]
    NoVariation,
    #[error("This is the main line already.")]
    OnMainLine,
    #[error("No leaf below this node is rated.")]
    NoBestLine,
    #[error("Every leaf is rated.")]
    AllRated,
    #[error("The result is settled: no unrated leaf can change it.")]
    Settled,
    #[error("No other line is known to reach this position.")]
    NoTransposition,
    #[error("There is no mistake that way. A review finds them.")]
    NoMistake,
    #[error("This line has no such move. Its moves go up to {highest}.")]
    NoSuchMove { highest: u32 },
    #[error("There is no other game on that side in this file.")]
    NoOtherGame,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{0} cannot be played: {1}.")]
    IllegalMove(String, Illegal),
    #[error(
        "{0} is occupied. Drag the stone if it is misplaced, or double-click it to go to its move."
    )]
    OnStone(String),
    #[error("The stone cannot go to {0}, which is occupied.")]
    Occupied(String),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("The older steps were dropped to save memory, so they cannot be undone.")]
    UndoDropped,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error(
        "Only a leaf, the end of a line, takes a rating. This position gets its value from the moves that follow."
    )]
    NotALeaf,
    #[error("This node has no rating.")]
    NoRating,
    #[error("This node has no move.")]
    NoMove,
    #[error("The properties were not changed: {0}.")]
    BadProperties(String),
    #[error("A file needs at least one game.")]
    OnlyGame,
    #[error(transparent)]
    Navigation(#[from] NavigationError),
}
