//! The commands of the Rate menu, with what they tell the user.

use crate::app::editor::{EditError, NavigationError, Planned};
use crate::app::workspace::library::tree_work;
use crate::app::workspace::{LeafOrder, Workspace, bulk};
use crate::record::tree::{NodeId, Tree};
use crate::study::rating::{
    Direction, Evaluation, MainLine, Rating, SortScope, clear_engine_edits, clear_own_edits,
    erase_stale_edits, sort_edits,
};
use crate::study::wording::counted;
use crate::study::{Import, RatingSource};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RatingRefusal {
    #[error("\"{0}\" is not a rating. Type a number, such as -2.5, b3 or W+1.5.")]
    NotARating(String),
    #[error("Every rating in this game is on a leaf.")]
    NoStaleValues,
    #[error("This node has no variations to sort.")]
    NoFork,
    #[error("Rate every leaf below this node before sorting it.")]
    Unrated,
}

pub fn rate(workspace: &mut Workspace, rating: Rating) -> Result<(), EditError> {
    let (moves_on, order) =
        (workspace.settings.advance_after_rating, workspace.controls.leaf_order);
    let skips_settled = order == LeafOrder::ThatMatters;
    let editor = workspace.editor_mut();
    editor.rate(rating)?;
    let name = editor.scale().name(rating);
    let sequel = match editor
        .unrated_leaf(Direction::Next)
        .and_then(|next| if skips_settled { editor.leaf_that_matters() } else { Ok(next) })
    {
        Err(NavigationError::AllRated) => " Every leaf is now rated, so the tree can be sorted.",
        Err(_) => " That settles the result; the other leaves cannot change it.",
        Ok(_) if !moves_on => "",
        Ok(_) if order == LeafOrder::Commonest => {
            tree_work::go_to_commonest_leaf(workspace);
            ""
        }
        Ok(next) => {
            editor.go_to(next);
            if skips_settled {
                " This is the next leaf that matters."
            } else {
                " This is the next unrated leaf."
            }
        }
    };
    workspace.messages.inform(format!("Rated {name}.{sequel}"));
    Ok(())
}

pub fn import(workspace: &mut Workspace, source: RatingSource) {
    workspace.tab_mut().offer = None;
    bulk::edit(workspace, workspace.tab().id, "Rating", move |tree: &mut Tree, _: &Evaluation| {
        let import = Import::of(tree, source);
        Planned { report: import.report(), edits: import.edits }
    });
}

pub fn sort(workspace: &mut Workspace, top: NodeId, scope: SortScope) {
    bulk::edit(
        workspace,
        workspace.tab().id,
        "Sorting",
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let main_line = MainLine::fitting(tree, top);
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
            let kept = match main_line {
                MainLine::Keep => " The moves of the game stay first.",
                MainLine::Sort => "",
            };
            Planned { edits, report: outcome + kept + limit }
        },
    );
}

pub fn erase_stale(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    bulk::edit(
        workspace,
        workspace.tab().id,
        "Erasing ratings",
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let edits = erase_stale_edits(tree, evaluation, root);
            Planned {
                report: format!("Erased {}.", counted(edits.len(), "old rating", "old ratings")),
                edits,
            }
        },
    );
}

pub fn clear_engine_ratings(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    bulk::edit(
        workspace,
        workspace.tab().id,
        "Clearing engine ratings",
        move |tree: &mut Tree, _: &Evaluation| {
            let edits = clear_engine_edits(tree, root);
            Planned {
                report: format!(
                    "Cleared {}.",
                    counted(edits.len(), "engine rating", "engine ratings")
                ),
                edits,
            }
        },
    );
}

/// Those at and below the cursor.
pub fn clear_own_ratings(workspace: &mut Workspace) {
    let (tab, top) = (workspace.tab().id, workspace.editor().cursor());
    bulk::edit(workspace, tab, "Clearing your ratings", move |tree: &mut Tree, _: &Evaluation| {
        let edits = clear_own_edits(tree, top);
        let report = match edits.len() {
            0 => "You have rated no leaf below this node.".to_owned(),
            count => format!(
                "Cleared {} of yours. Undo brings them back.",
                counted(count, "rating", "ratings")
            ),
        };
        Planned { edits, report }
    });
}

/// After a change of the komi or the rules.
pub fn tell_of_outdated(workspace: &mut Workspace, ratings: usize) {
    if ratings > 0 {
        let removed = counted(ratings, "engine rating", "engine ratings");
        workspace.messages.inform(format!("Removed {removed}, made with the old komi or rules."));
    }
}
