//! Engines' figures that a change of the komi or the rules has made untrue.

use super::analysis::{Checksums, tied_to_conditions};
use super::is_joseki_study;
use super::rating::{Measure, Scale, is_engine_rating, is_proven_rating, without_rating};
use crate::record::GameInfo;
use crate::record::tree::{Draft, NodeId, Properties, Tree};

/// The nodes of a subtree whose rating is a score under other conditions than their game's.
pub fn outdated_scores(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    let is_outdated = |&node: &NodeId| match Measure::of(tree.properties(node)) {
        Some(made @ Measure::Score { .. }) => made != Measure::score_at(tree, node),
        _ => false,
    };
    tree.subtree(top).filter(is_outdated).collect()
}

/// Follows an edit of the game information of `before`. Analysis stays in the file, and shows again
/// if the conditions are changed back. Returns how many ratings are removed.
pub fn follow_conditions(draft: &mut Draft, before: &Tree, edited: NodeId) -> usize {
    let root = before.root_of(edited);
    let has_changed = |now: &Tree, node| {
        GameInfo::of(before, node).conditions() != GameInfo::of(now, node).conditions()
    };
    if !has_changed(draft, edited) && !has_changed(draft, root) {
        return 0;
    }
    // A rating of an earlier release does not say what it measures.
    let holds_scores =
        Scale::of(before.properties(root)) == Scale::Points && !is_joseki_study(before, root);
    let after = Tree::clone(draft);
    let mut removed = 0;
    let mut checksums = [Checksums::default(), Checksums::default()];
    for node in after.subtree(root).filter(|&node| after.properties(node).as_plain().is_none()) {
        let mut text = tied_to_conditions([before, &after], node, &mut checksums);
        let properties = Properties::new(&text);
        let is_outdated = match Measure::of(properties) {
            Some(made @ Measure::Score { .. }) => made != Measure::score_at(&after, node),
            Some(Measure::Level) => false,
            None => {
                holds_scores
                    && is_engine_rating(properties)
                    && !is_proven_rating(properties)
                    && has_changed(&after, node)
            }
        };
        if is_outdated {
            text = without_rating(properties);
            removed += 1;
        }
        draft.set_text(node, &text);
    }
    removed
}
