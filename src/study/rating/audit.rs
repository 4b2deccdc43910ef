//! Finds the `V` properties that minimax does not use.

use super::{Evaluation, Rating};
use crate::record::PropertyExcerpt;
use crate::record::tree::{NodeId, Tree, Walk};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RatingFinding {
    #[error("{}", tr!("rating-not-anumber", property = .0))]
    NotANumber(PropertyExcerpt),
    #[error("{}", tr!("rating-stale-differs", property = .0, value = .1))]
    StaleDiffers(PropertyExcerpt, Rating),
    #[error("{}", tr!("rating-stale-alone", property = .0))]
    StaleAlone(PropertyExcerpt),
}

pub fn audit_ratings(
    tree: &Tree,
    evaluation: &Evaluation,
    root: NodeId,
    mut report: impl FnMut(NodeId, RatingFinding),
) {
    let mut walk = Walk::new(root);
    while let Some(node) = walk.next_entered(tree) {
        let summary = &evaluation[node];
        if summary.stale_values == 0 && !summary.is_unrated() {
            walk.skip_subtree();
            continue;
        }
        if !summary.has_own_value() {
            continue;
        }
        let Some(value) = tree.properties(node).get("V") else { continue };
        let written = || PropertyExcerpt::new("V", value);
        match summary.provisional() {
            None if tree.is_leaf(node) => report(node, RatingFinding::NotANumber(written())),
            None => report(node, RatingFinding::StaleAlone(written())),
            Some(backed_up) if Rating::from_sgf(value) != Some(backed_up) => {
                report(node, RatingFinding::StaleDiffers(written(), backed_up));
            }
            Some(_) => {}
        }
    }
}
