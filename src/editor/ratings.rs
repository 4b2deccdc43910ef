//! Edits to ratings, and those that follow from them.

use super::{Editor, Refusal, StepKind};
use crate::rating::{MainLine, Rating, SortScope, erase_stale_edits, sort_edits};
use crate::tree::{Edit, NodeId};

impl Editor {
    pub fn can_rate(&self) -> Result<(), Refusal> {
        if self.tree().is_leaf(self.cursor()) { Ok(()) } else { Err(Refusal::NotALeaf) }
    }

    pub fn rate(&mut self, rating: Rating) -> Result<(), Refusal> {
        self.can_rate()?;
        self.rewrite(self.properties().with("V", &[rating.to_sgf()]));
        Ok(())
    }

    /// Removes a node's `V`, be it a rating or stale.
    pub fn clear_value(&mut self, node: NodeId) -> Result<(), Refusal> {
        if !self.evaluation()[node].has_own_value() {
            return Err(Refusal::NoRating);
        }
        let text = self.tree().properties(node).without("V").into();
        self.commit(vec![Edit::SetProperties { node, text }], self.cursor(), StepKind::Single);
        Ok(())
    }

    /// Returns how many there were in this game.
    pub fn erase_stale_values(&mut self) -> usize {
        self.commit_counted(erase_stale_edits(self.tree(), self.evaluation(), self.root()))
    }

    /// Returns how many forks were out of order.
    pub fn sort(&mut self, top: NodeId, scope: SortScope, main_line: MainLine) -> usize {
        self.commit_counted(sort_edits(self.tree(), self.evaluation(), top, scope, main_line))
    }

    fn commit_counted(&mut self, edits: Vec<Edit>) -> usize {
        let count = edits.len();
        self.commit(edits, self.cursor(), StepKind::Single);
        count
    }
}
