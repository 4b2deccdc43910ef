//! The commands of the Rate menu, with what they tell the user.

use crate::editor::{Plan, Planned, Refusal};
use crate::rating::{
    Direction, Evaluation, MainLine, Rating, SortScope, clear_engine_edits, erase_stale_edits,
    sort_edits,
};
use crate::tree::{NodeId, Tree};
use crate::wording::counted;
use crate::workspace::Workspace;

pub fn rate(workspace: &mut Workspace, rating: Rating) -> Result<(), Refusal> {
    let moves_on = workspace.settings.advance_after_rating;
    let editor = workspace.editor_mut();
    editor.rate(rating)?;
    let Ok(next) = editor.unrated_leaf(Direction::Next) else {
        workspace
            .inform(format!("Rated {rating}. Every leaf is now rated, so the tree can be sorted."));
        return Ok(());
    };
    if moves_on {
        editor.go_to(next);
    }
    let arrival = if moves_on { " This is the next unrated leaf." } else { "" };
    workspace.inform(format!("Rated {rating}.{arrival}"));
    Ok(())
}

pub fn sort(workspace: &mut Workspace, top: NodeId, scope: SortScope) {
    let main_line = if workspace.settings.keep_main_line { MainLine::Keep } else { MainLine::Sort };
    workspace.edit_in_bulk("Sorting", move |tree: &mut Tree, evaluation: &Evaluation| {
        let edits = sort_edits(tree, evaluation, top, scope, main_line);
        let outcome = match edits.len() {
            0 => "Nothing was out of order.".to_owned(),
            forks => format!("Sorted {}.", counted(forks, "fork", "forks")),
        };
        let limit = if evaluation[top].is_unrated() {
            " Forks with unrated leaves keep their order."
        } else {
            ""
        };
        Planned { edits, report: outcome + limit }
    });
}

pub fn erase_stale(root: NodeId) -> impl Plan {
    move |tree: &mut Tree, evaluation: &Evaluation| {
        let edits = erase_stale_edits(tree, evaluation, root);
        Planned {
            report: format!("Erased {}.", counted(edits.len(), "stale value", "stale values")),
            edits,
        }
    }
}

pub fn clear_engine_ratings(root: NodeId) -> impl Plan {
    move |tree: &mut Tree, _: &Evaluation| {
        let edits = clear_engine_edits(tree, root);
        Planned {
            report: format!("Cleared {}.", counted(edits.len(), "engine rating", "engine ratings")),
            edits,
        }
    }
}
