//! Why the editor cannot do something now. Each text explains a greyed command too.

use crate::go::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NavigationError {
    #[error("{}", tr!("edit-at-root"))]
    AtRoot,
    #[error("{}", tr!("edit-at-leaf"))]
    AtLeaf,
    #[error("{}", tr!("edit-no-variation"))]
    NoVariation,
    #[error("{}", tr!("edit-on-main-line"))]
    OnMainLine,
    #[error("{}", tr!("edit-no-best-line"))]
    NoBestLine,
    #[error("{}", tr!("edit-all-rated"))]
    AllRated,
    #[error("{}", tr!("edit-settled"))]
    Settled,
    #[error("{}", tr!("edit-no-transposition"))]
    NoTransposition,
    #[error("{}", tr!("edit-no-mistake"))]
    NoMistake,
    #[error("{}", tr!("edit-no-such-move", highest))]
    NoSuchMove { highest: u32 },
    #[error("{}", tr!("edit-no-other-game"))]
    NoOtherGame,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{}", tr!("edit-illegal-move", text = .0, cause = .1))]
    IllegalMove(String, Illegal),
    #[error("{}", tr!("edit-on-stone", text = .0))]
    OnStone(String),
    #[error("{}", tr!("edit-occupied", text = .0))]
    Occupied(String),
    #[error("{}", tr!("edit-nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", tr!("edit-undo-dropped"))]
    UndoDropped,
    #[error("{}", tr!("edit-nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", tr!("edit-not-aleaf"))]
    NotALeaf,
    #[error("{}", tr!("edit-no-rating"))]
    NoRating,
    #[error("{}", tr!("edit-no-move"))]
    NoMove,
    #[error("{}", tr!("edit-bad-properties", text = .0))]
    BadProperties(String),
    #[error("{}", tr!("edit-only-game"))]
    OnlyGame,
    #[error(transparent)]
    Navigation(#[from] NavigationError),
}
