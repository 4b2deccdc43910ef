//! Building a collection: new problems, and games that are copied in from files or other tabs.

use std::path::{Path, PathBuf};

use super::export_request::GameScope;
use super::tasks::TaskKind;
use super::{Source, Tab, TabId, Tool, Workspace, bulk, opening};
use crate::app::editor::Planned;
use crate::export::standalone;
use crate::files::{self, OpenError};
use crate::go::Color;
use crate::record::tree::{Edit, NodeId, Tree, escape};
use crate::record::{GameInfo, sgf};
use crate::study::collection::Collection;
use crate::study::marks::NewProblem;
use crate::task::Progress;

/// Ready for its first stones.
pub fn new_problem(workspace: &mut Workspace, problem: &NewProblem, in_new_tab: bool) {
    if in_new_tab {
        // The tab's name becomes that of the file, and Windows forbids these signs there.
        let own = problem.name.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "");
        let name = match own.trim() {
            "" => opening::free_name(workspace),
            own => own.to_owned(),
        };
        let root = problem.root_properties();
        opening::add_tab(workspace, Tab::new(Collection::with_root(root), None, name));
    } else {
        workspace.editor_mut().add_game(&problem.root_properties());
    }
    workspace.controls.tool = Tool::Stones(Color::Black);
    workspace.controls.hides_answers = false;
}

/// Some of the games of one tree.
struct Games {
    tree: Tree,
    roots: Vec<CopiedRoot>,
}

struct CopiedRoot {
    root: NodeId,
    /// The file that holds this game alone.
    file: Option<PathBuf>,
}

impl Games {
    fn read(path: &Path, progress: &Progress) -> Result<Games, OpenError> {
        let mut collection = match path.is_dir() {
            true => files::open_folder(path, None, progress)?,
            false => files::open(path, None, progress)?.collection,
        };
        collection.remove_annotations();
        let own_file = collection.games().nth(1).is_none().then_some(path);
        let copied = |root| {
            let file = collection.member_of(root).map(Path::new).or(own_file);
            CopiedRoot { root, file: file.map(Path::to_owned) }
        };
        Ok(Games { roots: collection.games().map(copied).collect(), tree: collection.tree })
    }

    /// A game that has no name of its own gets that of its file, which the collection would lose.
    fn append_to(&self, tree: &mut Tree) -> Vec<Edit> {
        let mut edits = Vec::new();
        for CopiedRoot { root, file } in &self.roots {
            let alone = standalone(&self.tree, *root);
            let Some(node) = alone.games().next().map(|own| tree.copy_from(&alone, own)) else {
                continue;
            };
            let is_unnamed = GameInfo::of(&self.tree, *root).headline().is_none();
            if let Some(name) = file.as_deref().and_then(Path::file_stem).filter(|_| is_unnamed) {
                let text = tree.properties(node).with("GN", &[escape(&name.to_string_lossy())]);
                tree.apply(Edit::SetProperties { node, text: text.into() });
            }
            edits.push(Edit::Attach { node, parent: NodeId::COLLECTION, before: None });
        }
        edits
    }

    /// `None` if there are no games, or if the work is cancelled.
    fn into_tab(self, name: String, progress: &Progress) -> Option<Tab> {
        let mut tree = Tree::with_root(String::new());
        let placeholder = tree.games().next()?;
        let edits = self.append_to(&mut tree);
        tree.apply_all(edits);
        tree.apply(Edit::Detach { node: placeholder, parent: NodeId::COLLECTION });
        // A tab wants its nodes numbered as reading numbers them, with none left over.
        let mut bytes = Vec::new();
        sgf::write(&tree, &mut bytes, progress).ok()?;
        let mut tab = Tab::new(Collection::read_with(bytes, None, progress).ok()?, None, name);
        tab.editor.mark_unsaved();
        Some(tab)
    }
}

/// One undo step of the tab.
fn append(workspace: &mut Workspace, tab: TabId, sources: Vec<Games>) {
    bulk::edit(workspace, tab, tr!("games-adding-games"), move |tree: &mut Tree, _: &_| {
        let edits = Vec::from_iter(sources.iter().flat_map(|games| games.append_to(tree)));
        Planned { report: tr!("games-added-games", count = edits.len()), edits }
    });
}

/// Adds every game of these files and folders to the shown tab.
pub fn add_files(workspace: &mut Workspace, paths: Vec<PathBuf>) {
    if workspace.tab().is_welcome() {
        return opening::open(workspace, paths.into_iter().map(Source::File).collect(), None);
    }
    let tab = workspace.tab().id;
    let read = move |progress: &Progress| {
        let read = |path: &PathBuf| {
            Games::read(path, progress).map_err(|cause| format!("{}: {cause}", path.display()))
        };
        paths.iter().map(read).collect::<Result<Vec<_>, _>>()
    };
    let task =
        workspace.tasks.start(
            tr!("games-reading-games"),
            read,
            move |workspace, read| match read {
                Ok(sources) => append(workspace, tab, sources),
                Err(failure) => workspace.messages.fail(tr!("games-nothing-was-added"), failure),
            },
        );
    task.for_tab(tab, TaskKind::EditsTab);
}

/// Adds the ticked games of the shown tab to another, or else to a new one, and shows that.
pub fn copy_ticked(workspace: &mut Workspace, to: Option<TabId>) {
    let tab = workspace.tab();
    let own_file = tab.path().filter(|_| tab.editor.games().len() == 1);
    let copied = |index: usize| {
        let root = tab.editor.games()[index];
        let file = tab.editor.member_of(root).map(PathBuf::from).or(own_file.clone());
        CopiedRoot { root, file }
    };
    let roots = tab.ticked_indices().into_iter().map(copied).collect();
    let games = Games { tree: tab.editor.tree().clone(), roots };
    if let Some(to) = to {
        workspace.tabs.activate(to);
        return append(workspace, to, vec![games]);
    }
    let name = opening::free_name(workspace);
    let copy = move |progress: &Progress| games.into_tab(name, progress);
    workspace.tasks.start(tr!("games-copying-games"), copy, |workspace, tab| match tab {
        Some(tab) => opening::add_tab(workspace, tab),
        None => workspace.messages.complain(tr!("games-nothing-was-copied")),
    });
}

pub fn tick(tab: &mut Tab, roots: Vec<NodeId>, is_ticked: bool) {
    // An earlier choice of games must not outlive the ticks that it came from.
    tab.export_request.iter_mut().for_each(|request| request.games = GameScope::All);
    for root in roots {
        match is_ticked {
            true => tab.ticked_games.insert(root),
            false => tab.ticked_games.remove(&root),
        };
    }
}
