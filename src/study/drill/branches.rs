//! The moves that a drill can play at a node.

use super::Exercise;
use crate::go::{Color, Move};
use crate::record::tree::NodeId;
use crate::record::{GameInfo, Setup, has_move, node_move};
use crate::study::rating::Rating;

#[derive(Clone, Copy)]
pub struct Fork {
    pub node: NodeId,
    pub played: Move,
    pub value: Option<Rating>,
}

impl Exercise {
    /// One player's moves at a node, seen through nodes without a move, the strongest first.
    pub(super) fn options(&self, at: NodeId, color: Color) -> Vec<Fork> {
        let Exercise { tree, evaluation, .. } = self;
        let size = GameInfo::of(tree, tree.root_of(at)).size;
        let mut options = Vec::new();
        let mut pending = vec![at];
        while let Some(parent) = pending.pop() {
            for node in evaluation.options(tree, parent) {
                let properties = tree.properties(node);
                match node_move(properties, size) {
                    Some(played) if played.color == color => {
                        options.push(Fork { node, played, value: evaluation[node].provisional() })
                    }
                    None if !Setup::is_in(properties) => pending.push(node),
                    _ => {}
                }
            }
        }
        options.sort_by(|a, b| match (a.value, b.value) {
            (Some(a), Some(b)) => a.rank_for(color, b),
            (a, b) => b.is_some().cmp(&a.is_some()),
        });
        options
    }

    /// The next node that adds or removes stones without a move, if a move comes after it.
    pub(super) fn setup_after(&self, at: NodeId) -> Option<NodeId> {
        let Exercise { tree, evaluation, .. } = self;
        let lines = evaluation
            .options(tree, at)
            .filter(|&first| tree.main_line(first).any(|node| has_move(tree, node)));
        let mut before_moves =
            lines.flat_map(|first| tree.main_line(first).take_while(|&it| !has_move(tree, it)));
        before_moves.find(|&node| Setup::is_in(tree.properties(node)))
    }

    /// Whether `user` moves next, given the moves that each player has. Trees need not alternate.
    pub(super) fn is_turn_of(
        &self,
        user: Color,
        at: NodeId,
        own: &[Fork],
        theirs: &[Fork],
    ) -> bool {
        !own.is_empty() && (theirs.is_empty() || self.evaluation[at].turn == user)
    }
}
