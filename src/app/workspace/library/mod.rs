//! The game library in the window: its state, and what the user can ask of it.

pub mod comparing;
pub mod explorer;
mod opening;
mod page;
mod refusal;
pub mod scope;
pub mod tree_work;
pub mod updating;

pub use page::{Page, show, shown_page};
pub use refusal::LibraryRefusal;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Prompt, Tool, Workspace};
use crate::app::settings::Settings;
use crate::files::Folders;
use crate::go::Color;
use crate::library::{Filter, FolderChange, Library, LineChoice, Look, Sequel, Store};

/// Whose turn it must have been in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ToMove {
    #[default]
    AsOnBoard,
    Of(Color),
    Either,
}

/// The user's filters, which hold for all tabs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// Its player to move comes from `turn`, and its folders from the settings.
    pub filter: Filter,
    pub turn: ToMove,
}

impl Choices {
    fn filter_for(&self, mover: Color, settings: &Settings) -> Filter {
        let to_move = match self.turn {
            ToMove::AsOnBoard => Some(mover),
            ToMove::Of(color) => Some(color),
            ToMove::Either => None,
        };
        let left_out_folders = settings.left_out_folders.clone();
        Filter { to_move, left_out_folders, ..self.filter.clone() }
    }
}

pub struct LibraryState {
    store: Option<Store>,
    /// `None` until it is first needed.
    games: Option<Arc<Library>>,
    /// `None` while the explorer is closed.
    pub page: Option<Page>,
    pub choices: Choices,
    updates: updating::Updates,
    explorer: explorer::Explorer,
    comparer: comparing::Comparer,
}

impl LibraryState {
    pub(super) fn new(folders: Option<&Folders>) -> LibraryState {
        LibraryState {
            store: folders.map(Store::of),
            games: None,
            page: None,
            choices: Choices::default(),
            updates: updating::Updates::default(),
            explorer: explorer::Explorer::default(),
            comparer: comparing::Comparer::default(),
        }
    }

    pub fn games(&self) -> Option<&Arc<Library>> {
        self.games.as_ref()
    }

    /// Before the library is read, it may still turn out to have some.
    pub fn may_have_games(&self) -> Result<(), LibraryRefusal> {
        let is_empty = self.games.as_ref().is_some_and(|games| games.game_count() == 0);
        if is_empty { Err(LibraryRefusal::NoGames) } else { Ok(()) }
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn is_busy(&self) -> bool {
        self.explorer.is_busy() || self.comparer.compared.is_busy() || self.updates.has_work()
    }
}

/// A request from the explorer or the library's dialogs. Rows are named by their places in its lists.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Show(Page),
    /// Then shows the folders, so that the user can name them.
    Add(Vec<PathBuf>),
    ChangeFolder(FolderChange),
    LookForChanges,
    Choose(Box<Choices>),
    /// Lists only the games with this sequel.
    ListGames(Option<Sequel>),
    OpenMatch(usize),
    BuildTree(LineChoice),
    CompareFolder(String),
    ShowDeparture(usize),
    OpenOccurrence {
        departure: usize,
        occurrence: usize,
    },
    AddDeparture(usize),
    /// `None` drills them all.
    DrillDeparture(Option<usize>),
}

impl LibraryAction {
    pub fn perform(self, workspace: &mut Workspace) -> Result<(), LibraryRefusal> {
        match self {
            LibraryAction::Show(page) => show(workspace, page),
            LibraryAction::Add(paths) => {
                for path in paths {
                    updating::change(workspace, FolderChange::Add { path, name: None });
                }
                workspace.messages.ask(Prompt::LibraryFolders);
            }
            LibraryAction::ChangeFolder(change) => updating::change(workspace, change),
            LibraryAction::LookForChanges => updating::look(workspace, Look::AtEveryFile),
            LibraryAction::Choose(choices) => workspace.library.choices = *choices,
            LibraryAction::ListGames(sequel) => {
                if let Some(latest) = workspace.library.explorer.value_mut() {
                    latest.list_games(sequel);
                }
            }
            LibraryAction::OpenMatch(row) => opening::open_match(workspace, row),
            LibraryAction::BuildTree(choice) => tree_work::build(workspace, choice),
            LibraryAction::CompareFolder(name) => workspace.library.comparer.folder = Some(name),
            LibraryAction::ShowDeparture(row) => _ = comparing::go_to(workspace, row)?,
            LibraryAction::OpenOccurrence { departure, occurrence } => {
                opening::open_occurrence(workspace, departure, occurrence)
            }
            LibraryAction::AddDeparture(row) => comparing::add(workspace, row)?,
            LibraryAction::DrillDeparture(row) => comparing::drill(workspace, row)?,
        }
        Ok(())
    }
}

pub fn toggle_explorer(workspace: &mut Workspace) {
    if workspace.library.page.take().is_none() {
        show(workspace, Page::NextMoves);
    } else if workspace.controls.tool == Tool::SearchRegion {
        workspace.controls.tool = Tool::Play;
    }
}

pub fn manage_folders(workspace: &mut Workspace) {
    updating::look(workspace, Look::AtEveryFile);
    workspace.messages.ask(Prompt::LibraryFolders);
}

pub(super) fn poll(workspace: &mut Workspace) {
    updating::poll(workspace);
    explorer::poll(workspace);
    comparing::poll(workspace);
}
