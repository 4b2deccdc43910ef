//! Why the library cannot do something now.

use crate::app::editor::EditError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LibraryRefusal {
    #[error("The library has no games yet. Add some under Library > Folders of games.")]
    NoGames,
    #[error("Your games are being compared again. Try again in a moment.")]
    Outdated,
    #[error(transparent)]
    Edit(#[from] EditError),
}
