//! The edits that act on many nodes at once: sorting by value, and erasing stale values.

use super::Evaluation;
use crate::record::tree::{Edit, NodeId, Tree, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortScope {
    Node,
    Subtree,
}

/// What sorting may do to a game's main line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainLine {
    Sort,
    /// Its moves stay first, as a played game needs.
    Keep,
}

/// One edit for each fully rated fork that is out of order.
pub fn sort_edits(
    tree: &Tree,
    evaluation: &Evaluation,
    top: NodeId,
    scope: SortScope,
    main_line: MainLine,
) -> Vec<Edit> {
    // A walk in file order meets the main line's nodes in order, so only the next of them needs
    // remembering.
    let mut next_kept = (main_line == MainLine::Keep && tree.is_on_main_line(top)).then_some(top);
    let limit = if scope == SortScope::Node { 1 } else { usize::MAX };
    let mut edits = Vec::new();
    for node in tree.subtree(top).take(limit) {
        let kept_child = tree.first_child(node).filter(|_| next_kept == Some(node));
        next_kept = kept_child;
        if !tree.is_fork(node) || evaluation[node].is_unrated() {
            continue;
        }
        let mut order = evaluation.preferred_order(tree, node);
        if let Some(place) = order.iter().position(|&child| Some(child) == kept_child) {
            order[..=place].rotate_right(1);
        }
        if !order.iter().copied().eq(tree.children(node)) {
            edits.push(Edit::Reorder { parent: node, children: order.into() });
        }
    }
    edits
}

pub fn erase_stale_edits(tree: &Tree, evaluation: &Evaluation, top: NodeId) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut walk = Walk::new(top);
    while let Some(node) = walk.next_entered(tree) {
        if evaluation[node].stale_values == 0 {
            walk.skip_subtree();
        } else if evaluation.is_stale(tree, node) {
            let text = super::without_rating(tree.properties(node)).into();
            edits.push(Edit::SetProperties { node, text });
        }
    }
    edits
}
