//! The entries of a file's list: each game, or else each problem of a game that holds a whole set.

use crate::record::setup_branches;
use crate::record::tree::{NodeId, Tree};

/// The first node of each entry of one game. There is at least one.
pub fn entries_of(tree: &Tree, root: NodeId) -> Vec<NodeId> {
    Some(setup_branches(tree, root)).filter(|all| !all.is_empty()).unwrap_or_else(|| vec![root])
}

/// `top` is a root or an entry.
pub fn first_entry(tree: &Tree, top: NodeId) -> NodeId {
    entries_of(tree, top)[0]
}

/// The entry that a node is in. Above the problems of a set, that is the root.
pub fn entry_of(tree: &Tree, node: NodeId) -> NodeId {
    let root = tree.root_of(node);
    let branches = setup_branches(tree, root);
    tree.ancestry(node).find(|above| branches.contains(above)).unwrap_or(root)
}
