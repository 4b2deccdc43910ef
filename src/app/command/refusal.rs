//! Why a command cannot run now. Each job has its own reasons; this only gathers them.

use super::binding::ReservedKey;
use super::rating::RatingRefusal;
use crate::app::editor::{EditError, NavigationError};
use crate::app::workspace::drill::DrillRefusal;
use crate::app::workspace::engines::EngineRefusal;
use crate::app::workspace::finding::NoQuery;
use crate::app::workspace::library::LibraryRefusal;
use crate::app::workspace::solving::state::SolverRefusal;
use crate::app::workspace::{NoStone, TabRefusal};
use crate::record::formats::FenError;
use crate::study::drill::NameError;

/// Its text explains a greyed command as well as a refused one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Navigation(#[from] NavigationError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Rating(#[from] RatingRefusal),
    #[error(transparent)]
    Tab(#[from] TabRefusal),
    #[error(transparent)]
    Drill(#[from] DrillRefusal),
    #[error(transparent)]
    Student(#[from] NameError),
    #[error(transparent)]
    Engine(#[from] EngineRefusal),
    #[error(transparent)]
    Solver(#[from] SolverRefusal),
    #[error(transparent)]
    Library(#[from] LibraryRefusal),
    #[error(transparent)]
    NoStone(#[from] NoStone),
    #[error(transparent)]
    NoQuery(#[from] NoQuery),
    #[error(transparent)]
    ReservedKey(#[from] ReservedKey),
    #[error("{0}.")]
    Fen(#[from] FenError),
}
