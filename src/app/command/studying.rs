//! The commands that mark a tree for study: the user's own moves, and what-ifs.

use super::{Command, Refusal};
use crate::app::editor::Planned;
use crate::app::workspace::engines::joseki;
use crate::app::workspace::solving::{self, SolverCommand};
use crate::app::workspace::{Workspace, bulk};
use crate::record::tree::Tree;
use crate::study::drill::{is_my_move, toggle_my_move_edits};
use crate::study::joseki::starts_as_joseki;
use crate::study::rating::{branches_adding_stones, count_in_edits, leave_out_edits};
use crate::study::wording::node_title;

/// The check is by the engine in a joseki, and otherwise by the solver.
pub fn check_tree(workspace: &mut Workspace) -> Result<(), Refusal> {
    let tab = workspace.tab();
    if joseki::is_joseki(tab)
        && starts_as_joseki(tab.editor.tree(), tab.editor.root())
        && tab.solver.problem().is_none()
    {
        return Command::CheckJoseki.run(workspace);
    }
    solving::run(workspace, SolverCommand::Check);
    Ok(())
}

pub fn toggle_my_move(workspace: &mut Workspace) {
    let editor = workspace.editor_mut();
    let node = editor.cursor();
    let title = node_title(editor.properties(), editor.size());
    let report = match is_my_move(editor.properties()) {
        true => tr!("edit-not-my-move", title),
        false => tr!("edit-my-move", title),
    };
    let report = editor.edit_now(move |tree: &mut Tree, _: &_| Planned {
        edits: toggle_my_move_edits(tree, node),
        report,
    });
    workspace.messages.inform(report);
}

pub fn toggle_what_if(workspace: &mut Workspace) {
    let editor = workspace.editor_mut();
    let (node, is_what_if) = (editor.cursor(), editor.summary().is_what_if());
    let report = editor.edit_now(move |tree: &mut Tree, _: &_| match is_what_if {
        true => Planned {
            edits: count_in_edits(tree, node),
            report: tr!("edit-counts-again").to_owned(),
        },
        false => Planned {
            edits: leave_out_edits(tree, &[node]),
            report: tr!("edit-what-if").to_owned(),
        },
    });
    workspace.messages.inform(report);
}

pub fn leave_out_setup(workspace: &mut Workspace) {
    let (tab, root) = (workspace.tab().id, workspace.editor().root());
    let plan = move |tree: &mut _, _: &_| {
        let branches = branches_adding_stones(tree, root);
        let report = match branches.len() {
            0 => tr!("edit-no-setup").to_owned(),
            count => tr!("edit-left-out", count),
        };
        Planned { edits: leave_out_edits(tree, &branches), report }
    };
    bulk::edit_then(
        workspace,
        tab,
        tr!("edit-marking-what-ifs"),
        plan,
        move |workspace, report| {
            workspace.inform_about(tab, report);
            if let Some(tab) = workspace.tabs.get_mut(tab) {
                tab.joseki.branches_adding_stones = 0;
            }
        },
    );
}
