//! Why the library cannot do something now.

use crate::app::editor::EditError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LibraryRefusal {
    #[error("{}", tr!("library-no-games"))]
    NoGames,
    #[error("{}", tr!("library-outdated"))]
    Outdated,
    #[error(transparent)]
    Edit(#[from] EditError),
}
