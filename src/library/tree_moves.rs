//! The moves that a tree offers in a position, however it spells a tenuki.

use crate::go::{BoardSize, Move, Vertex};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Setup, node_move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeMove {
    pub node: NodeId,
    pub played: Move,
}

/// The children's moves, seen through nodes that change nothing, and the moves that follow a pass.
pub fn tree_moves(tree: &Tree, at: NodeId, size: BoardSize) -> Vec<TreeMove> {
    let mut moves = Vec::new();
    let mut parents = vec![at];
    let mut visited = 0;
    while let Some(&parent) = parents.get(visited) {
        visited += 1;
        for node in tree.children(parent).filter(|&node| !Setup::is_in(tree.properties(node))) {
            let played = node_move(tree.properties(node), size);
            moves.extend(played.map(|played| TreeMove { node, played }));
            if played.is_none_or(|played| played.vertex == Vertex::Pass && parent == at) {
                parents.push(node);
            }
        }
    }
    moves
}
