//! Chooses and ranks a node's children by their values, for the player to move.

use super::{Evaluation, Rating};
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};

#[derive(Clone, Copy)]
struct Rival {
    node: NodeId,
    value: Rating,
}

/// Replaces `best` if `chooser` prefers `option`. On a tie the earlier one stays.
fn prefer(chooser: Color, best: &mut Option<Rival>, option: Rival) {
    if best.is_none_or(|best| option.value.rank_for(chooser, best.value).is_lt()) {
        *best = Some(option);
    }
}

/// A child, and how much is lost by choosing it over the best one. An unrated child and a
/// what-if have no loss.
#[derive(Clone, Copy, Debug)]
pub struct RankedChild {
    pub node: NodeId,
    pub loss: Option<f64>,
}

impl Evaluation {
    /// The children that minimax chooses among: all but the what-ifs, unless there is no other.
    #[inline]
    pub fn options(&self, tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
        let are_all_what_ifs = tree.children(node).all(|child| self[child].is_what_if());
        tree.children(node).filter(move |&child| are_all_what_ifs || !self[child].is_what_if())
    }

    /// Whether the node is none of its parent's [options](Evaluation::options).
    pub fn is_left_out(&self, tree: &Tree, node: NodeId) -> bool {
        let has_plain_child = |parent| tree.children(parent).any(|child| !self[child].is_what_if());
        self[node].is_what_if() && tree.parent(node).is_some_and(has_plain_child)
    }

    /// The children by their provisional loss, the best child first. A tenuki child loses what
    /// tenuki costs the one player or what it costs the other, whichever is more.
    pub fn ranked(&self, tree: &Tree, node: NodeId) -> Vec<RankedChild> {
        let distance =
            |a: Option<Rating>, b: Option<Rating>| Some((a?.for_black() - b?.for_black()).abs());
        let elsewhere = self.options(tree, node).filter(|&child| self.is_tenuki(node, child));
        let tenuki = elsewhere.filter_map(|child| self[child].provisional());
        let block = tenuki.min_by(|a, b| a.rank_for(self[node].turn.opponent(), *b));
        let loss = |child| match self.is_tenuki(node, child) {
            _ if self.is_left_out(tree, child) => None,
            true => Some(
                distance(self[node].provisional(), block)?
                    .max(distance(block, self[child].provisional())?),
            ),
            false => distance(self[node].provisional(), self[child].provisional()),
        };
        let mut ranked: Vec<RankedChild> =
            tree.children(node).map(|node| RankedChild { node, loss: loss(node) }).collect();
        let best = self.best_child(tree, node);
        let key = |ranked: &RankedChild| {
            if Some(ranked.node) == best { -1.0 } else { ranked.loss.unwrap_or(f64::INFINITY) }
        };
        ranked.sort_by(|a, b| key(a).total_cmp(&key(b)));
        ranked
    }

    /// Whether `child` is a move of the player who is not on turn at `parent`.
    pub fn is_tenuki(&self, parent: NodeId, child: NodeId) -> bool {
        self[child].side == Some(self[parent].turn.opponent())
    }

    /// The provisional choice; `None` at a leaf and where no leaf is rated.
    #[inline]
    pub fn best_child(&self, tree: &Tree, node: NodeId) -> Option<NodeId> {
        if !tree.is_fork(node) {
            return tree.first_child(node).filter(|&only| self[only].provisional().is_some());
        }
        let player = self[node].turn;
        let (mut own, mut tenuki) = (None, None);
        for child in self.options(tree, node) {
            let Some(value) = self[child].provisional() else { continue };
            let option = Rival { node: child, value };
            if self.is_tenuki(node, child) {
                prefer(player.opponent(), &mut tenuki, option);
            } else {
                prefer(player, &mut own, option);
            }
        }
        if let Some(tenuki) = tenuki {
            prefer(player, &mut own, tenuki);
        }
        own.map(|best| best.node)
    }

    /// From `node` itself down to a rated leaf; empty when no leaf is rated.
    pub fn best_line(&self, tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
        let start = self[node].provisional().map(|_| node);
        std::iter::successors(start, |&node| self.best_child(tree, node))
    }

    /// The children of a fully rated node, best first, with the tenuki children as one block and
    /// the what-ifs last.
    pub(super) fn preferred_order(&self, tree: &Tree, node: NodeId) -> Vec<NodeId> {
        let player = self[node].turn;
        let (mut tenuki, mut own): (Vec<Rival>, Vec<Rival>) = (self.options(tree, node))
            .filter_map(|child| Some(Rival { node: child, value: self[child].value()? }))
            .partition(|option| self.is_tenuki(node, option.node));
        own.sort_by(|a, b| a.value.rank_for(player, b.value));
        tenuki.sort_by(|a, b| a.value.rank_for(player.opponent(), b.value));
        if let Some(&block) = tenuki.first() {
            let place = own.partition_point(|own| own.value.rank_for(player, block.value).is_le());
            own.splice(place..place, tenuki);
        }
        let what_ifs = tree.children(node).filter(|&child| self.is_left_out(tree, child));
        own.into_iter().map(|option| option.node).chain(what_ifs).collect()
    }
}
