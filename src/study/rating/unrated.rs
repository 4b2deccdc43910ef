//! Finds unrated leaves by the counts that every node keeps, without searching the tree.

use super::Evaluation;
use crate::record::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Next,
    Previous,
}

impl Direction {
    pub fn sibling(self, tree: &Tree, node: NodeId) -> Option<NodeId> {
        match self {
            Direction::Next => tree.next_sibling(node),
            Direction::Previous => tree.previous_sibling(node),
        }
    }
}

impl Evaluation {
    /// The unrated leaf after or before `from` in file order, going round at the game's ends.
    pub fn unrated_leaf(&self, tree: &Tree, from: NodeId, direction: Direction) -> Option<NodeId> {
        let first_unrated = |start: Option<NodeId>| {
            std::iter::successors(start, |&node| direction.sibling(tree, node))
                .find(|&node| self[node].is_unrated() && !self.is_left_out(tree, node))
        };
        let unrated_child = |node: NodeId| match direction {
            Direction::Next => first_unrated(tree.first_child(node)),
            Direction::Previous => first_unrated(tree.last_child(node)),
        };
        let below = unrated_child(from).filter(|_| direction == Direction::Next);
        let branch = below.or_else(|| {
            tree.ancestry(from).find_map(|node| match tree.parent(node) {
                Some(_) => first_unrated(direction.sibling(tree, node)),
                None => self[node].is_unrated().then_some(node),
            })
        });
        std::iter::successors(branch, |&node| unrated_child(node)).last()
    }
}
