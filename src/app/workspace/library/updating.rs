//! Keeps the library up to date in the background, one update at a time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::workspace::library::refusal::LibraryRefusal;
use crate::app::workspace::tasks::Runner;
use crate::app::workspace::{Task, Workspace};
use crate::library::{FolderChange, Library, LibraryError, Look, Update};
use crate::words::sentence;

/// While the explorer is in use, it looks for changes this often.
const BETWEEN_LOOKS: Duration = Duration::from_secs(20);

/// Work that needs the games.
type Waiting = Box<dyn FnOnce(&mut Workspace)>;

#[derive(Default)]
pub struct Updates {
    changes: VecDeque<FolderChange>,
    look: Option<Look>,
    /// `None` after the user has cancelled one, so that it does not start again by itself.
    last_look: Option<Instant>,
    waiting: Option<Waiting>,
}

impl Updates {
    pub(super) fn has_work(&self) -> bool {
        self.look.is_some() || !self.changes.is_empty()
    }
}

pub fn task(workspace: &Workspace) -> Option<&Task> {
    workspace.tasks.all().iter().find(|task| task.runner == Runner::Indexer)
}

pub fn change(workspace: &mut Workspace, change: FolderChange) {
    workspace.library.updates.changes.push_back(change);
}

pub fn look(workspace: &mut Workspace, look: Look) {
    workspace.library.updates.look = Some(look);
}

/// Runs `work` now, or else once the library has been read if the same tab is still shown.
pub(super) fn with_games(
    workspace: &mut Workspace,
    work: impl FnOnce(&mut Workspace, Arc<Library>) + 'static,
) {
    match workspace.library.games.clone() {
        Some(games) if games.game_count() == 0 => {
            workspace.messages.complain(LibraryRefusal::NoGames)
        }
        Some(games) => work(workspace, games),
        None => {
            let (tab, updates) = (workspace.tab().id, &mut workspace.library.updates);
            updates.look.get_or_insert(Look::Quick);
            updates.waiting = Some(Box::new(move |workspace| {
                if workspace.tab().id == tab {
                    with_games(workspace, work);
                }
            }));
        }
    }
}

pub(super) fn poll(workspace: &mut Workspace) {
    let is_running = task(workspace).is_some();
    let library = &mut workspace.library;
    let updates = &mut library.updates;
    let is_due = updates.last_look.is_some_and(|last| last.elapsed() > BETWEEN_LOOKS);
    if is_running || !(updates.has_work() || (is_due && library.page.is_some())) {
        return;
    }
    // The games that are indexed already should show before every file has been looked at.
    let look = updates.look.take_if(|look| *look == Look::Quick || library.games.is_some());
    let change = updates.changes.pop_front();
    let old = library.games.clone().unwrap_or_default();
    let Some(store) = library.store.clone() else {
        if change.is_some() {
            workspace.messages.complain(tr!("library-no-home"));
        }
        return accept(workspace, Ok(Update { library: old, warnings: Vec::new() }));
    };
    let work =
        move |progress: &_| store.update(&old, change, look.unwrap_or(Look::Quick), progress);
    workspace.library.updates.last_look = None;
    workspace.tasks.start(tr!("library-updating"), work, accept).runner = Runner::Indexer;
}

fn accept(workspace: &mut Workspace, outcome: Result<Update, LibraryError>) {
    let waiting = workspace.library.updates.waiting.take();
    match outcome {
        Ok(Update { library, warnings }) => {
            warnings.iter().for_each(|warning| workspace.messages.complain(warning));
            workspace.library.updates.last_look = Some(Instant::now());
            workspace.library.games = Some(library);
            waiting.into_iter().for_each(|work| work(workspace));
        }
        Err(refused @ LibraryError::NoGames { .. }) => {
            workspace.messages.complain(tr!("library-could-not-add", refused));
            workspace.library.updates.look.get_or_insert(Look::Quick);
        }
        Err(error) => {
            workspace.library.updates = Updates::default();
            if !matches!(error, LibraryError::Cancelled(_)) {
                workspace.messages.fail(tr!("library-not-updated"), sentence(error));
            }
        }
    }
}
