//! A copy of one game in which the author's marks have become ratings.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Convention, MarkedProblem};
use crate::record::board_size;
use crate::record::tree::{NodeId, Tree};
use crate::study::Import;
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

/// Enough to tell how a collection marks its lines.
const SAMPLED_GAMES: usize = 40;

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
        let sample =
            file.games().take(SAMPLED_GAMES).filter(|&it| board_size(file.properties(it)).is_ok());
        let conventions =
            sample.filter_map(|it| MarkedProblem::of(file, it).ok()?.convention(file));
        let is_unmarked = MarkedProblem::of(file, root).is_ok_and(|it| !it.has_marks());
        let shared = is_unmarked.then(|| Convention::shared_by(conventions)).flatten();
        tree.apply_all(Import::of_excerpt(&tree, shared).edits);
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
