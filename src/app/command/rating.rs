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
    #[error("{}", tr!("rating-not-type", text = .0))]
    NotARating(String),
    #[error("{}", tr!("rating-every-game"))]
    NoStaleValues,
    #[error("{}", tr!("rating-node-no-variations"))]
    NoFork,
    #[error("{}", tr!("rating-rate-every-leaf"))]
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
        Err(NavigationError::AllRated) => Some(tr!("rating-every-leaf-now")),
        Err(_) => Some(tr!("rating-settles-result-other")),
        Ok(_) if !moves_on => None,
        Ok(_) if order == LeafOrder::Commonest => {
            tree_work::go_to_commonest_leaf(workspace);
            None
        }
        Ok(next) => {
            editor.go_to(next);
            Some(if skips_settled {
                tr!("rating-next-leaf-matters")
            } else {
                tr!("rating-next-unrated-leaf")
            })
        }
    };
    workspace.messages.inform(paragraph![tr!("rating-rated", name), sequel.map(str::to_owned)]);
    Ok(())
}

pub fn import(workspace: &mut Workspace, source: RatingSource) {
    workspace.tab_mut().offer = None;
    let id = workspace.tab().id;
    bulk::edit(workspace, id, tr!("rating-rating"), move |tree: &mut Tree, _: &Evaluation| {
        let import = Import::of(tree, source);
        Planned { report: import.report(), edits: import.edits }
    });
}

pub fn sort(workspace: &mut Workspace, top: NodeId, scope: SortScope) {
    let id = workspace.tab().id;
    bulk::edit(
        workspace,
        id,
        tr!("rating-sorting"),
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let main_line = MainLine::fitting(tree, top);
            let edits = sort_edits(tree, evaluation, top, scope, main_line);
            let outcome = match edits.len() {
                0 => tr!("rating-nothing-out-order").to_owned(),
                forks => tr!("rating-sorted-forks", forks),
            };
            let kept =
                (main_line == MainLine::Keep).then(|| tr!("rating-moves-game-stay").to_owned());
            let limit =
                evaluation[top].is_unrated().then(|| tr!("rating-forks-unrated-leaves").to_owned());
            Planned { edits, report: paragraph![outcome, kept, limit] }
        },
    );
}

pub fn erase_stale(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    let id = workspace.tab().id;
    bulk::edit(
        workspace,
        id,
        tr!("rating-erasing-ratings"),
        move |tree: &mut Tree, evaluation: &Evaluation| {
            let edits = erase_stale_edits(tree, evaluation, root);
            Planned { report: tr!("rating-erased-old-ratings", count = edits.len()), edits }
        },
    );
}

pub fn clear_engine_ratings(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    let id = workspace.tab().id;
    bulk::edit(
        workspace,
        id,
        tr!("rating-clearing-engine-ratings"),
        move |tree: &mut Tree, _: &Evaluation| {
            let edits = clear_engine_edits(tree, root);
            Planned { report: tr!("rating-cleared-engine-ratings", count = edits.len()), edits }
        },
    );
}

/// Those at and below the cursor.
pub fn clear_own_ratings(workspace: &mut Workspace) {
    let (tab, top) = (workspace.tab().id, workspace.editor().cursor());
    bulk::edit(
        workspace,
        tab,
        tr!("rating-clearing-your-ratings"),
        move |tree: &mut Tree, _: &Evaluation| {
            let edits = clear_own_edits(tree, top);
            let report = match edits.len() {
                0 => tr!("rating-rated-no-leaf").to_owned(),
                count => tr!("rating-cleared-ratings-yours", count),
            };
            Planned { edits, report }
        },
    );
}

/// After a change of the komi or the rules.
pub fn tell_of_outdated(workspace: &mut Workspace, ratings: usize) {
    if ratings > 0 {
        let removed = ratings;
        workspace.messages.inform(tr!("rating-removed-engine-ratings", removed));
    }
}
