//! Which branches the tree view hides. Folds are no part of the file or of the undo history.

use std::collections::HashSet;

use super::{Editor, NavigationError};
use crate::record::tree::{NodeId, Tree, Walk};
use crate::study::analysis::{Standings, untouched_line};
use crate::study::rating::{Evaluation, is_engine_rating};

/// A game with more leaves than this opens folded.
const UNFOLDED_LEAVES: u32 = 500;

/// A game with more variations than this opens with them as stubs.
const UNFOLDED_VARIATIONS: usize = 8;

/// A bit for each node, so that a copy for another thread costs next to nothing.
#[derive(Clone, Debug, Default)]
pub struct Folds {
    words: Vec<u64>,
    /// The branches that are open only while the cursor is in them; `None` where folds stay put.
    opened_for_cursor: Option<Vec<NodeId>>,
    /// The first moves of the lines that show as one node while the cursor is elsewhere. Unfolded,
    /// the many lines of a reviewed game would push each other far from their forks.
    stubs: HashSet<NodeId>,
    /// The one that the cursor is in.
    open_stub: Option<NodeId>,
    /// The nodes from here on have not been looked at for a review's lines.
    first_unseen: usize,
}

impl Folds {
    pub(super) fn initial(tree: &Tree, evaluation: &Evaluation) -> Folds {
        let mut folds = Folds::default();
        for root in tree.games().filter(|&root| evaluation[root].leaves > UNFOLDED_LEAVES) {
            folds.fold_variations(tree, evaluation, tree.loaded_nodes(root));
        }
        if !tree.source().contains("YM[") {
            folds.first_unseen = tree.id_limit();
        }
        folds.fold_new_review_lines(tree);
        folds
    }

    /// Returns whether there was any.
    pub(super) fn fold_new_review_lines(&mut self, tree: &Tree) -> bool {
        let first = std::mem::replace(&mut self.first_unseen, tree.id_limit()).max(1);
        let is_head = |&node: &NodeId| {
            tree.previous_sibling(node).is_some() && untouched_line(tree, node).is_some()
        };
        self.add_stubs(tree, (first..tree.id_limit()).map(NodeId::from_index).filter(is_head))
    }

    fn add_stubs(&mut self, tree: &Tree, heads: impl Iterator<Item = NodeId>) -> bool {
        let before = self.stubs.len();
        for head in heads.filter(|&head| !tree.is_leaf(head)) {
            self.stubs.insert(head);
            self.set(head, true);
        }
        self.stubs.len() > before
    }

    pub fn is_stub(&self, node: NodeId) -> bool {
        self.is_folded(node) && self.stubs.contains(&node)
    }

    /// For an edit within its line, which the user will want to find again.
    pub(super) fn keep_stub_open(&mut self) {
        self.open_stub.take().into_iter().for_each(|head| _ = self.stubs.remove(&head));
    }

    fn follow_stubs(&mut self, path: &[NodeId], first_entered: usize) -> bool {
        let left = self.open_stub.take_if(|head| path.binary_search(head).is_err());
        let entered = path[first_entered..].iter().copied().find(|&node| self.is_stub(node));
        self.open_stub = entered.or(self.open_stub);
        left.is_some_and(|head| self.set(head, true))
            | entered.is_some_and(|head| self.set(head, false))
    }

    /// At every level, so that unfolding a branch shows one more fork and not a whole subtree.
    fn fold_variations(
        &mut self,
        tree: &Tree,
        evaluation: &Evaluation,
        nodes: impl Iterator<Item = NodeId>,
    ) {
        for node in nodes {
            self.set(
                node,
                evaluation[node].leaves > 1
                    && tree.parent(node).is_some_and(|parent| tree.is_fork(parent)),
            );
        }
        self.opened_for_cursor = Some(Vec::new());
    }

    /// Unfolds the way to the cursor, of whose `path` the nodes from `first_entered` on are new.
    /// Returns whether anything changed.
    pub(super) fn follow(&mut self, path: &[NodeId], first_entered: usize) -> bool {
        let mut has_changed = self.follow_stubs(path, first_entered);
        let mut opened = self.opened_for_cursor.take();
        while let Some(left) =
            opened.as_mut().and_then(|nodes| nodes.pop_if(|node| path.binary_search(node).is_err()))
        {
            has_changed |= self.set(left, true);
        }
        for &node in &path[first_entered..path.len() - usize::from(opened.is_none())] {
            if self.set(node, false) {
                opened.iter_mut().for_each(|nodes| nodes.push(node));
                has_changed = true;
            }
        }
        self.opened_for_cursor = opened;
        has_changed
    }

    pub fn is_folded(&self, node: NodeId) -> bool {
        self.words.get(node.index() / 64).is_some_and(|word| word >> (node.index() % 64) & 1 == 1)
    }

    /// Returns whether that was a change.
    fn set(&mut self, node: NodeId, folded: bool) -> bool {
        let is_change = self.is_folded(node) != folded;
        if is_change {
            self.words.resize(self.words.len().max(node.index() / 64 + 1), 0);
            self.words[node.index() / 64] ^= 1 << (node.index() % 64);
        }
        is_change
    }
}

impl Editor {
    pub fn folds(&self) -> &Folds {
        &self.folds
    }

    /// Folding a branch that holds the cursor brings the cursor up to it.
    pub fn toggle_fold(&mut self, node: NodeId) -> Result<(), NavigationError> {
        if self.tree().is_leaf(node) {
            return Err(NavigationError::AtLeaf);
        }
        let folds = !self.folds.is_folded(node);
        if self.is_on_path(node) {
            self.go_to(node);
        }
        self.folds
            .opened_for_cursor
            .iter_mut()
            .for_each(|nodes| nodes.retain(|&opened| opened != node));
        self.folds.set(node, folds);
        self.shape_revision.bump();
        Ok(())
    }

    /// For a played game with the many lines of a commentary or of another program's review. Those
    /// that the user has rated stay as they are.
    pub fn fold_commentary(&mut self) {
        let tree = &self.collection.tree;
        let is_unrated_by_user = |&head: &NodeId| {
            self.evaluation[head].provisional().is_none()
                || self.evaluation[head].leaves == 1
                    && tree.main_line(head).any(|node| is_engine_rating(tree.properties(node)))
        };
        let forks = tree.main_line(self.root()).take(Standings::MAX_NODES);
        let heads = forks.flat_map(|fork| tree.children(fork).skip(1)).filter(is_unrated_by_user);
        let heads = Vec::from_iter(heads.filter(|&head| !self.is_on_path(head)));
        if heads.len() > UNFOLDED_VARIATIONS && self.folds.add_stubs(tree, heads.into_iter()) {
            self.shape_revision.bump();
        }
    }

    pub fn unfold_all(&mut self) {
        self.folds = Folds { first_unseen: self.folds.first_unseen, ..Folds::default() };
        self.shape_revision.bump();
    }

    pub fn fold_around_path(&mut self) {
        let tree = &self.collection.tree;
        self.folds.fold_variations(tree, &self.evaluation, tree.ids());
        self.folds.follow(self.cursor.path(), 0);
        self.shape_revision.bump();
    }

    /// Folds each largest branch that is fully rated, and unfolds the way to every unrated leaf.
    pub fn fold_rated(&mut self) {
        self.folds.opened_for_cursor = None;
        let mut walk = Walk::new(self.root());
        let (tree, evaluation) = (&self.collection.tree, &self.evaluation);
        while let Some(node) = walk.next_entered(tree) {
            let is_rated = !evaluation[node].is_unrated();
            self.folds.set(node, is_rated && !tree.is_leaf(node));
            if is_rated {
                walk.skip_subtree();
            }
        }
        if let Some(&folded) = self.path().iter().find(|&&node| self.folds.is_folded(node)) {
            self.go_to(folded);
        }
        self.shape_revision.bump();
    }
}
