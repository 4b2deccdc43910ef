//! Which branches the tree view hides. Folds are no part of the file or of the undo history.

use super::{Editor, NavigationError};
use crate::record::tree::{NodeId, Tree, Walk};
use crate::study::rating::Evaluation;

/// A game with more leaves than this opens folded.
const UNFOLDED_LEAVES: u32 = 500;

/// A bit for each node, so that a copy for another thread costs next to nothing.
#[derive(Clone, Debug, Default)]
pub struct Folds {
    words: Vec<u64>,
    /// The branches that are open only while the cursor is in them; `None` where folds stay put.
    opened_for_cursor: Option<Vec<NodeId>>,
}

impl Folds {
    pub(super) fn initial(tree: &Tree, evaluation: &Evaluation) -> Folds {
        let mut folds = Folds::default();
        for root in tree.games().filter(|&root| evaluation[root].leaves > UNFOLDED_LEAVES) {
            folds.fold_variations(tree, evaluation, tree.loaded_nodes(root));
        }
        folds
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
        let mut opened = self.opened_for_cursor.take();
        let mut has_changed = false;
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

    pub fn unfold_all(&mut self) {
        self.folds = Folds::default();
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
