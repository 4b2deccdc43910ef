//! The user's games against the tree that is shown. The list follows every edit of the tree.

use std::sync::Arc;

use super::page::{Page, shown_page};
use super::refusal::LibraryRefusal;
use crate::app::editor::Revision;
use crate::app::workspace::drill::departures;
use crate::app::workspace::{Tab, TabId, View, Workspace};
use crate::library::repertoire::{Departure, DrillStart, GamesCheck};
use crate::library::{Filter, IndexedFolder, Library};
use crate::record::tree::NodeId;
use crate::study::joseki::starts_as_joseki;
use crate::task::{Background, Progress};

/// All that a comparison depends on, but for the library.
#[derive(Clone, PartialEq)]
pub(super) struct ComparisonQuery {
    tab: TabId,
    root: NodeId,
    revision: Revision,
    folder: String,
    player: String,
}

pub struct Compared {
    query: ComparisonQuery,
    pub library: Arc<Library>,
    pub comparison: GamesCheck,
}

#[derive(Default)]
pub struct Comparer {
    /// The name of the folder with the user's games, once they have chosen one.
    pub(super) folder: Option<String>,
    pub(super) compared: Background<(ComparisonQuery, Arc<Library>), Compared>,
}

pub fn progress(workspace: &Workspace) -> Option<&Progress> {
    workspace.library.comparer.compared.progress()
}

/// The chosen one, or else the one called Mine, or else the smallest.
pub fn my_folder(workspace: &Workspace) -> Option<&str> {
    let chosen = workspace.library.comparer.folder.as_ref();
    let rank = |it: &&IndexedFolder| {
        let name = &it.folder.name;
        let is_other = !name.eq_ignore_ascii_case(tr!("library-my-folder"));
        (Some(name) != chosen, is_other, it.game_count())
    };
    Some(&workspace.library.games()?.folders().iter().min_by_key(rank)?.folder.name)
}

/// The shown tab. While that is a game, the tree that was compared last.
pub fn repertoire(workspace: &Workspace) -> Option<&Tab> {
    let earlier = workspace.library.comparer.compared.key().map(|(query, _)| query.tab);
    let is_tree =
        |tab: &&Tab| tab.view != View::Game && !tab.editor.tree().is_leaf(tab.editor.root());
    Some(workspace.tab()).filter(is_tree).or_else(|| workspace.tabs.get(earlier?)).filter(is_tree)
}

/// It may be from before the last edit.
pub fn latest(workspace: &Workspace) -> Option<&Compared> {
    let tab = repertoire(workspace)?.id;
    workspace.library.comparer.compared.value().filter(|latest| latest.query.tab == tab)
}

fn query(workspace: &Workspace) -> Option<ComparisonQuery> {
    let Tab { id, editor, .. } = repertoire(workspace)?;
    Some(ComparisonQuery {
        tab: *id,
        root: editor.root(),
        revision: editor.revision(),
        folder: my_folder(workspace)?.to_owned(),
        player: workspace.settings.player_name.trim().to_owned(),
    })
}

pub(super) fn poll(workspace: &mut Workspace) {
    let is_shown = shown_page(workspace) == Some(Page::MyGames);
    let wanted = is_shown.then(|| query(workspace).zip(workspace.library.games.clone())).flatten();
    let Workspace { library: state, tabs, tasks, .. } = workspace;
    let compared = &mut state.comparer.compared;
    if let Some(key) = wanted
        && let Some(Tab { editor, .. }) = tabs.get(key.0.tab)
    {
        compared.ask(key, &tasks.waker, |key| {
            let (query, library) = key.clone();
            let tree = editor.tree().clone();
            let mut roots = editor.roots();
            move |progress: &Progress| {
                roots.retain(|&root| {
                    root == query.root
                        || (!progress.is_cancelled() && starts_as_joseki(&tree, root))
                });
                let others =
                    library.folder_names().into_iter().filter(|&name| name != query.folder);
                let left_out_folders = others.map(str::to_owned).collect();
                let filter = Filter { left_out_folders, ..Filter::default() };
                let player = Some(&*query.player).filter(|name| !name.is_empty());
                let comparison =
                    GamesCheck::of(&library, &filter, &tree, &roots, player, progress)?;
                Ok(Compared { query, library, comparison })
            }
        });
    }
    compared.poll();
}

/// Only if the tree is as it was, since the nodes of an older list may be gone.
fn current(workspace: &Workspace) -> Result<&Compared, LibraryRefusal> {
    let revision = repertoire(workspace).map(|tab| tab.editor.revision());
    latest(workspace)
        .filter(|it| Some(it.query.revision) == revision)
        .ok_or(LibraryRefusal::Outdated)
}

/// Shows the position in which the game left the tree.
pub(super) fn go_to(workspace: &mut Workspace, row: usize) -> Result<Departure, LibraryRefusal> {
    let Compared { query: ComparisonQuery { tab, .. }, comparison, .. } = current(workspace)?;
    let departure = comparison.departures.get(row).ok_or(LibraryRefusal::Outdated)?.clone();
    workspace.tabs.activate(*tab);
    workspace.editor_mut().go_to(departure.node);
    Ok(departure)
}

pub(super) fn add(workspace: &mut Workspace, row: usize) -> Result<(), LibraryRefusal> {
    let Departure { choice, size, .. } = go_to(workspace, row)?;
    workspace.editor_mut().play(choice.stone())?;
    workspace.messages.inform(tr!("library-added-move", name = choice.title(size)));
    Ok(())
}

/// What a drill would ask about it, if the tree has an answer.
pub fn question(workspace: &Workspace, departure: &Departure) -> Option<DrillStart> {
    let editor = &repertoire(workspace)?.editor;
    departure.question(editor.tree(), editor.evaluation())
}

pub(super) fn drill(workspace: &mut Workspace, row: Option<usize>) -> Result<(), LibraryRefusal> {
    let Compared { query, comparison, .. } = current(workspace)?;
    let chosen =
        comparison.departures.iter().enumerate().filter(|(at, _)| row.is_none_or(|row| row == *at));
    let questions =
        Vec::from_iter(chosen.filter_map(|(_, departure)| question(workspace, departure)));
    workspace.tabs.activate(query.tab);
    departures::start(workspace, questions);
    Ok(())
}
