//! Transpositions: nodes that hold the same position, and the values that leaves borrow from them.

use std::collections::HashMap;

use super::{Evaluation, Rating, Scale, TranspositionRules};
use crate::record::tree::{NodeId, Tree};
use crate::record::{PositionKey, replay};
use crate::task::{Cancelled, Progress};

/// The groups of two or more nodes with one position, each in file order.
#[derive(Debug, Default)]
pub struct Transpositions {
    groups: Vec<Vec<NodeId>>,
    group_of: HashMap<NodeId, usize>,
}

impl Transpositions {
    pub fn find(
        tree: &Tree,
        root: NodeId,
        symmetric: bool,
        progress: &Progress,
    ) -> Result<Transpositions, Cancelled> {
        let counts_prisoners = Scale::of(tree.properties(root)) == Scale::Points;
        // The nodes from the root to the one at hand, and then all that stand for a position.
        let mut path: Vec<(NodeId, PositionKey)> = Vec::new();
        let mut all: Vec<(PositionKey, NodeId)> = Vec::new();
        replay(tree, root, |node, position| {
            let key = PositionKey::of(position, counts_prisoners, symmetric);
            let parent = tree.parent(node);
            while path.pop_if(|above| Some(above.0) != parent).is_some() {}
            // A node that leaves its parent's position unchanged, such as a comment, is not a
            // transposition. The last node of such a run stands for all of it.
            match path.last().filter(|above| above.1 == key) {
                None => all.push((key, node)),
                Some(&(parent, _)) if !tree.is_fork(parent) => {
                    if let Some(last) = all.last_mut().filter(|last| last.1 == parent) {
                        last.1 = node;
                    }
                }
                Some(_) => {}
            }
            path.push((node, key));
            progress.report(all.len(), tree.id_limit())
        })?;
        all.sort_by_key(|&(key, _)| key);
        let groups = all.chunk_by(|one, next| one.0 == next.0).filter(|group| group.len() > 1);
        let groups: Vec<Vec<NodeId>> =
            groups.map(|group| group.iter().map(|&(_, node)| node).collect()).collect();
        let group_of = groups
            .iter()
            .enumerate()
            .flat_map(|(index, group)| group.iter().map(move |&node| (node, index)))
            .collect();
        Ok(Transpositions { groups, group_of })
    }

    /// The node and its transpositions; empty if it has none.
    pub fn group(&self, node: NodeId) -> &[NodeId] {
        self.group_of.get(&node).map_or(&[], |&index| &self.groups[index])
    }

    pub fn disagree(&self, node: NodeId, evaluation: &Evaluation) -> bool {
        let own = evaluation[node].value();
        own.is_some()
            && self.group(node).iter().take(200).any(|&transposition| {
                evaluation[transposition].value().is_some_and(|value| Some(value) != own)
            })
    }

    /// Gives each unrated leaf the value of a transposition, until none is left to give. A leaf
    /// whose only transpositions depend on it, as in a cycle through ko or passes, stays unrated.
    pub fn share_values(&self, tree: &Tree, evaluation: &mut Evaluation) {
        let mut waiting: Vec<&Vec<NodeId>> = self.groups.iter().collect();
        loop {
            let mut borrowed: Vec<(NodeId, Rating)> = Vec::new();
            waiting.retain(|group| {
                let mut borrowers = group
                    .iter()
                    .filter(|&&node| tree.is_leaf(node) && evaluation[node].is_unrated())
                    .peekable();
                let Some(value) = group.iter().find_map(|&node| evaluation[node].value()) else {
                    return borrowers.peek().is_some();
                };
                borrowed.extend(borrowers.map(|&leaf| (leaf, value)));
                false
            });
            if borrowed.is_empty() {
                return;
            }
            evaluation.borrowed.extend(borrowed.iter().copied());
            evaluation.update(tree, &borrowed.iter().map(|entry| entry.0).collect::<Vec<_>>());
        }
    }
}

impl Evaluation {
    /// Gives unrated leaves the values of their transpositions, in each game whose rules ask for
    /// that. What `forced` turns on applies to every game.
    pub fn borrow_from_transpositions(
        &mut self,
        tree: &Tree,
        forced: TranspositionRules,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        for root in tree.games() {
            let own = TranspositionRules::of(tree.properties(root));
            if (own.borrows || forced.borrows) && self[root].is_unrated() {
                Transpositions::find(tree, root, own.symmetric || forced.symmetric, progress)?
                    .share_values(tree, self);
            }
        }
        Ok(())
    }

    /// The values as the window shows them.
    pub fn with_transpositions(tree: &Tree, progress: &Progress) -> Result<Evaluation, Cancelled> {
        let mut evaluation = Evaluation::of(tree);
        evaluation.borrow_from_transpositions(tree, TranspositionRules::default(), progress)?;
        Ok(evaluation)
    }

    pub fn is_borrowed(&self, node: NodeId) -> bool {
        self.borrowed.contains_key(&node) && !self[node].has_own_value()
    }

    /// Takes over the borrowed values of an evaluation of the same tree.
    pub fn set_borrowed_values(&mut self, tree: &Tree, borrowed: BorrowedValues) {
        let differing = |a: &BorrowedValues, b: &BorrowedValues| {
            a.iter()
                .filter(|(node, value)| b.get(node) != Some(value))
                .map(|entry| *entry.0)
                .collect::<Vec<_>>()
        };
        let changed =
            [differing(&borrowed, &self.borrowed), differing(&self.borrowed, &borrowed)].concat();
        self.borrowed = borrowed;
        self.update(tree, &changed);
    }

    pub fn has_borrowed_values(&self) -> bool {
        !self.borrowed.is_empty()
    }

    pub fn borrowed_values(&self) -> BorrowedValues {
        self.borrowed.clone()
    }

    pub fn into_borrowed_values(self) -> BorrowedValues {
        self.borrowed
    }
}

pub type BorrowedValues = HashMap<NodeId, Rating>;
