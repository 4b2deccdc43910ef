//! The scale, the leaves that matter, and transpositions.

use super::{Editor, NavigationError};
use crate::record::tree::NodeId;
use crate::study::rating::{
    BorrowedValues, BoundsQuery, Evaluation, Scale, TranspositionRules, Transpositions,
};
use crate::task::{Cancelled, Progress};

pub struct TranspositionSearch {
    transpositions: Transpositions,
    borrowed: BorrowedValues,
}

impl Editor {
    pub fn scale(&self) -> Scale {
        Scale::of(self.tree().properties(self.root()))
    }

    pub fn transposition_rules(&self) -> TranspositionRules {
        TranspositionRules::of(self.tree().properties(self.root()))
    }

    pub fn set_scale(&mut self, scale: Scale) {
        self.rewrite_node(self.root(), &scale.written_into(self.tree().properties(self.root())));
    }

    pub fn change_transposition_rules(&mut self, change: fn(&mut TranspositionRules)) {
        let mut rules = self.transposition_rules();
        change(&mut rules);
        self.rewrite_node(self.root(), &rules.written_into(self.tree().properties(self.root())));
    }

    /// The subtree that the user has chosen to settle, while the cursor is in it.
    pub fn focus(&self) -> Option<NodeId> {
        self.focus.filter(|&node| self.is_on_path(node))
    }

    pub fn toggle_focus(&mut self) {
        self.focus = self.focus().is_none().then(|| self.cursor());
    }

    pub fn bounds_query(&self) -> BoundsQuery<'_> {
        let focus = self.focus().unwrap_or(self.root());
        BoundsQuery::new(self.tree(), self.evaluation(), self.root(), focus, self.scale().range())
    }

    pub fn is_settled(&self) -> bool {
        !self.bounds_query().bounds(self.focus().unwrap_or(self.root())).is_open()
    }

    pub fn leaf_that_matters(&self) -> Result<NodeId, NavigationError> {
        self.bounds_query().next_leaf().ok_or(NavigationError::Settled)
    }

    pub fn transpositions(&self) -> &Transpositions {
        &self.transpositions
    }

    pub fn next_transposition(&self) -> Result<NodeId, NavigationError> {
        let group = self.transpositions.group(self.cursor());
        let mut from_cursor =
            group.iter().cycle().take(group.len() + 1).skip_while(|&&node| node != self.cursor());
        from_cursor.nth(1).copied().ok_or(NavigationError::NoTransposition)
    }

    /// The work for another thread.
    pub fn transposition_search(
        &self,
    ) -> impl FnOnce(&Progress) -> Result<TranspositionSearch, Cancelled> + Send + use<> {
        let (tree, root, rules) = (self.tree().clone(), self.root(), self.transposition_rules());
        let had_borrowed = self.evaluation().has_borrowed_values();
        move |progress| {
            let transpositions = Transpositions::find(&tree, root, rules.symmetric, progress)?;
            let borrowed = if rules.borrows || had_borrowed {
                Evaluation::with_transpositions(&tree, progress)?.into_borrowed_values()
            } else {
                BorrowedValues::new()
            };
            Ok(TranspositionSearch { transpositions, borrowed })
        }
    }

    /// Only for a search of the tree as it is now. Returns what is replaced, which is slow to free.
    pub fn accept_transpositions(
        &mut self,
        TranspositionSearch { transpositions, borrowed }: TranspositionSearch,
    ) -> Transpositions {
        self.evaluation.set_borrowed_values(&self.collection.tree, borrowed);
        self.refresh_best_line();
        std::mem::replace(&mut self.transpositions, transpositions)
    }
}
