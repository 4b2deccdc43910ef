//! Transpositions: nodes that hold the same position, and the values that leaves borrow from them.

use std::collections::HashMap;

use super::{Evaluation, Rating, Scale, TranspositionRules};
use crate::go::{Color, Symmetry};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, replay};
use crate::task::{Cancelled, Progress};

/// A Zobrist hash of a position. With 128 bits, two different positions never collide in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(pub u128);

/// The pseudo-random key of one feature, made by SplitMix64's finaliser for each half. Saved drill
/// progress is filed under these numbers, so they must not change.
fn zobrist_key(feature: u64) -> u128 {
    let mix = |seed: u64| {
        let z = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        u128::from(z ^ (z >> 31))
    };
    mix(feature.wrapping_mul(2).wrapping_add(1)) << 64
        | mix(feature.wrapping_mul(2).wrapping_add(2))
}

impl Fingerprint {
    pub fn of(position: &Position, counts_prisoners: bool, symmetric: bool) -> Fingerprint {
        let (board, size) = (&position.board, position.board.size());
        let lead = if counts_prisoners {
            board.captures.black.wrapping_sub(board.captures.white)
        } else {
            0
        };
        let state =
            zobrist_key(1 << 40 | u64::from(lead) << 1 | u64::from(position.turn == Color::White));
        let ko = board.ko.filter(|ban| ban.banned == position.turn).map(|ban| ban.point);
        let seen_by = |symmetry: Symmetry| {
            size.region().points().fold(state, |fingerprint, point| {
                let Some(kind) = board
                    .stone(point)
                    .map(|stone| stone as u64)
                    .or((ko == Some(point)).then_some(2))
                else {
                    return fingerprint;
                };
                let turned = symmetry.apply(point, size);
                fingerprint
                    ^ zobrist_key(kind << 16 | u64::from(turned.y) << 8 | u64::from(turned.x))
            })
        };
        Fingerprint(
            Symmetry::all(size)
                .take(if symmetric { 8 } else { 1 })
                .map(seen_by)
                .min()
                .unwrap_or(state),
        )
    }
}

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
        let mut path: Vec<(NodeId, Fingerprint)> = Vec::new();
        let mut all: Vec<(Fingerprint, NodeId)> = Vec::new();
        replay(tree, root, |node, position| {
            let fingerprint = Fingerprint::of(position, counts_prisoners, symmetric);
            let parent = tree.parent(node);
            while path.pop_if(|above| Some(above.0) != parent).is_some() {}
            // A node that leaves its parent's position unchanged, such as a comment, is not a
            // transposition. The last node of such a run stands for all of it.
            match path.last().filter(|above| above.1 == fingerprint) {
                None => all.push((fingerprint, node)),
                Some(&(parent, _)) if !tree.is_fork(parent) => {
                    if let Some(last) = all.last_mut().filter(|last| last.1 == parent) {
                        last.1 = node;
                    }
                }
                Some(_) => {}
            }
            path.push((node, fingerprint));
            progress.report(all.len(), tree.id_limit())
        })?;
        all.sort_by_key(|&(fingerprint, _)| fingerprint);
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
