//! Why the editor cannot do something now. Each text explains a greyed command too.

use crate::go::Illegal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NavigationError {
    #[error("{}", tr!("edit-this-is-the-start"))]
    AtRoot,
    #[error("{}", tr!("edit-this-is-the"))]
    AtLeaf,
    #[error("{}", tr!("edit-no-variation-side"))]
    NoVariation,
    #[error("{}", tr!("edit-main-line-already"))]
    OnMainLine,
    #[error("{}", tr!("edit-no-leaf-below"))]
    NoBestLine,
    #[error("{}", tr!("edit-every-leaf-rated"))]
    AllRated,
    #[error("{}", tr!("edit-result-settled-no"))]
    Settled,
    #[error("{}", tr!("edit-no-other-line"))]
    NoTransposition,
    #[error("{}", tr!("edit-no-mistake-way"))]
    NoMistake,
    #[error("{}", tr!("edit-line-no-such", highest))]
    NoSuchMove { highest: u32 },
    #[error("{}", tr!("edit-no-other-game"))]
    NoOtherGame,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{}", tr!("edit-cannot-be-played", text = .0, cause = .1))]
    IllegalMove(String, Illegal),
    #[error("{}", tr!("edit-occupied-drag-stone", text = .0))]
    OnStone(String),
    #[error("{}", tr!("edit-stone-cannot-go", text = .0))]
    Occupied(String),
    #[error("{}", tr!("edit-there-is-nothing-to"))]
    NothingToUndo,
    #[error("{}", tr!("edit-older-steps-dropped"))]
    UndoDropped,
    #[error("{}", tr!("edit-there-is-nothing"))]
    NothingToRedo,
    #[error("{}", tr!("edit-only-leaf-end"))]
    NotALeaf,
    #[error("{}", tr!("edit-node-no-rating"))]
    NoRating,
    #[error("{}", tr!("edit-node-no-move"))]
    NoMove,
    #[error("{}", tr!("edit-properties-not-changed", text = .0))]
    BadProperties(String),
    #[error("{}", tr!("edit-file-needs-least"))]
    OnlyGame,
    #[error(transparent)]
    Navigation(#[from] NavigationError),
}
