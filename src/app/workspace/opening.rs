//! New games, and opening files into tabs.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::{Tab, Tool, Workspace, closing};
use crate::app::workspace::View;
use crate::files::{self, OpenError, Opened};
use crate::record::NewGame;
use crate::study::collection::Collection;
use crate::study::samples::Sample;
use crate::task::Progress;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A folder opens as one collection.
    File(PathBuf),
    Bytes {
        name: String,
        bytes: Vec<u8>,
    },
}

impl From<Sample> for Source {
    fn from(sample: Sample) -> Source {
        Source::Bytes { name: sample.title().to_owned(), bytes: sample.sgf.into() }
    }
}

impl Source {
    fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            Source::Bytes { name, .. } => name.clone(),
        }
    }

    fn load(
        self,
        encoding: Option<&'static Encoding>,
        progress: &Progress,
    ) -> Result<Tab, OpenError> {
        Ok(match self {
            Source::File(folder) if folder.is_dir() => {
                let name = folder.file_name().unwrap_or(folder.as_os_str()).display().to_string();
                let mut tab =
                    Tab::new(files::open_folder(&folder, encoding, progress)?, None, name);
                tab.folder = std::path::absolute(folder).ok();
                tab
            }
            Source::File(path) => {
                let Opened { collection, origin } = files::open(&path, encoding, progress)?;
                Tab::new(collection, Some(origin), String::new())
            }
            Source::Bytes { name, bytes } => {
                Tab::new(Collection::read_with(bytes, encoding, progress)?, None, name)
            }
        })
    }
}

struct OpenResult {
    name: String,
    outcome: Result<Tab, OpenError>,
}

pub fn new_game(workspace: &mut Workspace, game: NewGame) {
    add_tab(workspace, Tab::new_game(game, free_name(workspace)));
}

pub(super) fn free_name(workspace: &Workspace) -> String {
    let numbered = (2..).map(|number| tr!("open-untitled-number", number));
    let is_free = |name: &String| {
        workspace.tabs.all().iter().all(|tab| tab.is_welcome() || tab.name() != *name)
    };
    [tr!("open-untitled").to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

pub(super) fn add_tab(workspace: &mut Workspace, tab: Tab) {
    workspace.tabs.add(tab);
    workspace.controls.tool = Tool::Play;
}

/// Loads in the background, and gives each source a tab in this order.
pub fn open(workspace: &mut Workspace, sources: Vec<Source>, encoding: Option<&'static Encoding>) {
    open_then(workspace, sources, encoding, |_| {});
}

/// The same, and `then` runs if all of them have opened.
pub fn open_then(
    workspace: &mut Workspace,
    sources: Vec<Source>,
    encoding: Option<&'static Encoding>,
    then: impl FnOnce(&mut Workspace) + 'static,
) {
    let label = match sources.as_slice() {
        [] => return,
        [source] => tr!("open-opening", name = source.name()),
        _ => tr!("open-files", count = sources.len()),
    };
    let load_all = move |progress: &Progress| -> Vec<OpenResult> {
        let attempt = |source: Source| OpenResult {
            name: source.name(),
            outcome: source.load(encoding, progress),
        };
        sources.into_iter().map(attempt).take_while(|_| !progress.is_cancelled()).collect()
    };
    workspace.tasks.start(label, load_all, |workspace, attempts| {
        let is_whole = !attempts.is_empty() && attempts.iter().all(|it| it.outcome.is_ok());
        for OpenResult { name, outcome } in attempts {
            match outcome {
                Ok(tab) => show_opened(workspace, tab),
                Err(cause) => {
                    workspace.messages.fail(tr!("open-failed"), format!("{name}: {cause}"))
                }
            }
        }
        if is_whole {
            then(workspace);
        }
    });
}

/// A tab with unsaved work stays open beside the new reading.
pub fn reopen(workspace: &mut Workspace, encoding: &'static Encoding) {
    let (id, Some(origin)) = (workspace.tab().id, &workspace.tab().origin) else { return };
    let source = Source::File(origin.path.clone());
    let name = source.name();
    let load = move |progress: &Progress| source.load(Some(encoding), progress);
    workspace.tasks.start(
        tr!("open-opening", name),
        load,
        move |workspace, outcome| match outcome {
            Ok(tab) => {
                if workspace
                    .tabs
                    .get(id)
                    .is_some_and(|old| closing::has_nothing_to_lose(workspace, old))
                {
                    closing::remove_tab(workspace, id);
                }
                add_tab(workspace, tab);
            }
            Err(cause) => workspace.messages.fail(tr!("open-failed"), format!("{name}: {cause}")),
        },
    );
}

fn show_opened(workspace: &mut Workspace, tab: Tab) {
    if let Some(origin) = &tab.origin {
        workspace.settings.remember_file(&origin.path);
        let has_same_file =
            |open: &&Tab| open.origin.as_ref().is_some_and(|own| own.is_at(&origin.path));
        if let Some(id) = workspace.tabs.all().iter().find(has_same_file).map(|open| open.id) {
            workspace.tabs.activate(id);
            return workspace.messages.inform(tr!("open-is-open-already", name = tab.name()));
        }
    }
    let games = tab.editor.games().len();
    if games > 1 {
        workspace.messages.inform(match tab.view {
            View::Problem => tr!("open-opened-problems", games),
            _ => tr!("open-opened-games", games),
        });
    }
    add_tab(workspace, tab);
}

/// Where a file dialog starts: beside the open file, or else the last one.
pub fn working_folder(workspace: &Workspace) -> PathBuf {
    let latest = workspace.settings.recent_files.first();
    let file = workspace.tab().origin.as_ref().map(|origin| &origin.path).or(latest);
    let folder = file.and_then(|file| file.parent()).map(PathBuf::from);
    folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
}
