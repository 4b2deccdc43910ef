//! A copy of one game in which the author's marks have become ratings.

use std::collections::HashMap;
use std::sync::Arc;

use crate::record::tree::{NodeId, Tree};
use crate::study::Import;
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

/// It gives a problem's answer without an edit to the user's file. Ratings that the game has stay.
pub struct RatedGame {
    pub tree: Tree,
    pub evaluation: Arc<Evaluation>,
    /// By the node of the file.
    copies: HashMap<NodeId, NodeId>,
}

impl RatedGame {
    pub fn of(file: &Tree, root: NodeId, progress: &Progress) -> Result<RatedGame, Cancelled> {
        let mut tree = file.excerpt(file.properties(root).text().to_owned(), file.children(root));
        tree.apply_all(Import::of_certain_problems(&tree).edits);
        let evaluation = Arc::new(Evaluation::with_transpositions(&tree, progress)?);
        let copied = tree.games().flat_map(|copy| tree.subtree(copy));
        let copies = file.subtree(root).zip(copied).collect();
        Ok(RatedGame { tree, evaluation, copies })
    }

    /// `node` is one of the game in its file.
    pub fn copy_of(&self, node: NodeId) -> NodeId {
        self.copies[&node]
    }
}
