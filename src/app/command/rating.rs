//! The commands of the Rate menu, with what they tell the user.

use crate::app::editor::{EditError, NavigationError, Planned};
use crate::app::workspace::library::tree_work;
use crate::app::workspace::{LeafOrder, Workspace, bulk};
use crate::record::tree::{NodeId, Tree};
use crate::study::rating::{
    Direction, Evaluation, MainLine, Rating, SortScope, clear_engine_edits, clear_own_edits,
    erase_stale_edits, sort_edits,
};
use crate::study::{Import, RatingSource};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RatingRefusal {
    #[error("{}", tr!("rating-not-arating", text = .0))]
    NotARating(String),
    #[error("{}", tr!("rating-no-stale-values"))]
    NoStaleValues,
    #[error("{}", tr!("rating-no-fork"))]
    NoFork,
    #[error("{}", tr!("rating-unrated"))]
    Unrated,
}

pub fn rate(workspace: &mut Workspace, rating: Rating) -> Result<(), EditError> {
    let (moves_on, order) =
        (workspace.settings.advance_after_rating, workspace.controls.leaf_order);
    let skips_settled = order == LeafOrder::ThatMatters;
    let editor = workspace.editor_mut();
    editor.rate(rating)?;
    let name = editor.scale().name(rating);
    let next = editor.unrated_leaf(Direction::Next);
    let sequel = match next
        .and_then(|next| if skips_settled { editor.leaf_that_matters() } else { Ok(next) })
    {
        Err(NavigationError::AllRated) => Some(tr!("rating-all-rated")),
        Err(_) => Some(tr!("rating-settled")),
        Ok(_) if !moves_on => None,
        Ok(_) if order == LeafOrder::Commonest => {
            tree_work::go_to_commonest_leaf(workspace);
            None
        }
        Ok(next) => {
            editor.go_to(next);
            Some(if skips_settled { tr!("rating-next-open") } else { tr!("rating-next-unrated") })
        }
    };
    workspace.messages.inform(paragraph![tr!("rating-rated", name), sequel]);
    Ok(())
}

pub fn import(workspace: &mut Workspace, source: RatingSource) {
    workspace.tab_mut().offer = None;
    bulk::edit_shown(workspace, tr!("rating-title"), move |tree: &mut _, _: &_| {
        let import = Import::of(tree, source);
        Planned { report: import.report(), edits: import.edits }
    });
}

pub fn sort(workspace: &mut Workspace, top: NodeId, scope: SortScope) {
    bulk::edit_shown(
        workspace,
        tr!("rating-sorting"),
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let main_line = MainLine::fitting(tree, top);
            let edits = sort_edits(tree, evaluation, top, scope, main_line);
            let outcome = match edits.len() {
                0 => tr!("rating-in-order").to_owned(),
                forks => tr!("rating-sorted-forks", forks),
            };
            let kept = (main_line == MainLine::Keep).then_some(tr!("rating-game-stays"));
            let limit = evaluation[top].is_unrated().then_some(tr!("rating-unrated-stay"));
            Planned { edits, report: paragraph![outcome, kept, limit] }
        },
    );
}

pub fn erase_stale(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    bulk::edit_shown(
        workspace,
        tr!("rating-erasing-ratings"),
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let edits = erase_stale_edits(tree, evaluation, root);
            Planned { report: tr!("rating-erased-old-ratings", count = edits.len()), edits }
        },
    );
}

pub fn clear_engine_ratings(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    bulk::edit_shown(
        workspace,
        tr!("rating-clearing-engine-ratings"),
        move |tree: &mut _, _: &_| {
            let edits = clear_engine_edits(tree, root);
            Planned { report: tr!("rating-cleared-engine-ratings", count = edits.len()), edits }
        },
    );
}

/// Clears them at and below the cursor.
pub fn clear_own_ratings(workspace: &mut Workspace) {
    let top = workspace.editor().cursor();
    bulk::edit_shown(workspace, tr!("rating-clearing-your-ratings"), move |tree: &mut _, _: &_| {
        let edits = clear_own_edits(tree, top);
        let report = match edits.len() {
            0 => tr!("rating-none-own").to_owned(),
            count => tr!("rating-cleared-own", count),
        };
        Planned { edits, report }
    });
}

/// Call it after a change of the komi or the rules.
pub fn tell_of_outdated(workspace: &mut Workspace, ratings: usize) {
    if ratings > 0 {
        workspace.messages.inform(tr!("rating-outdated", removed = ratings));
    }
}
