//! What the library does for a tree: adding its lines, and choosing the leaf to rate.

use super::explorer::Query;
use super::updating::with_games;
use crate::app::editor::Planned;
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{LeafOrder, View, Workspace};
use crate::library::{BuildError, CommonestLeaf, LibraryLines, LineChoice, commonest_unrated_leaf};
use crate::record::tree::Tree;

pub fn build(workspace: &mut Workspace, choice: LineChoice) {
    with_games(workspace, move |workspace, library| {
        let query = Query::of(workspace);
        let tree = workspace.editor().tree().clone();
        let anchor = workspace.tab().tree_anchor();
        let tab = query.tab;
        let find = move |progress: &_| {
            let (pattern, top) = (query.pattern(&tree), query.node);
            LibraryLines::find(&library, &query.filter, &tree, top, &pattern, choice, progress)
        };
        let task =
            workspace.tasks.start(tr!("library-building-tree"), find, move |workspace, found| {
                let lines = match found {
                    Ok(lines) => lines,
                    Err(BuildError::Cancelled(_)) => return,
                    Err(refusal) => return workspace.complain_about(tab, refusal),
                };
                let Some(landed) =
                    workspace.landing(&anchor, |late| tr!("dropped-the-library-lines", late))
                else {
                    return;
                };
                let report = landed.editor.edit_now(move |tree: &mut Tree, _: &_| Planned {
                    edits: lines.edits(tree),
                    report: lines.report(),
                });
                landed.fit_zoom();
                landed.view = View::Tree;
                workspace.inform_about(tab, report);
            });
        task.for_tab(tab, TaskKind::EditsTab);
    });
}

pub fn go_to_commonest_leaf(workspace: &mut Workspace) {
    workspace.controls.leaf_order = LeafOrder::Commonest;
    with_games(workspace, |workspace, library| {
        let query = Query::of(workspace);
        let editor = workspace.editor();
        let (tree, top) = (editor.tree().clone(), editor.focus().unwrap_or(editor.root()));
        let anchor = workspace.tab().tree_anchor();
        let tab = query.tab;
        let find = move |progress: &_| {
            let region = query.pattern(&tree).region;
            commonest_unrated_leaf(&library, &query.filter, &tree, top, region, progress)
        };
        let label = tr!("library-finding-leaf");
        let task = workspace.tasks.start(label, find, move |workspace, found| {
            // A user who has gone on meanwhile must not be pulled away.
            let is_waiting =
                workspace.tab().bears(&anchor) && workspace.editor().cursor() == anchor.node;
            match found.ok().filter(|_| is_waiting) {
                Some(Some(CommonestLeaf { leaf, matches })) => {
                    workspace.editor_mut().go_to(leaf);
                    workspace.messages.inform(tr!("library-commonest", times = matches));
                }
                Some(None) => {
                    workspace.controls.leaf_order = LeafOrder::InFile;
                    workspace.messages.inform(tr!("library-no-leaf"));
                }
                None => {}
            }
        });
        task.for_tab(tab, TaskKind::ReadsOnly);
    });
}
