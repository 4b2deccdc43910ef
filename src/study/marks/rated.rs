//! A copy of one entry in which the author's marks have become ratings.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Convention;
use crate::record::root_for_position;
use crate::record::tree::{NodeId, Properties, Tree};
use crate::study::Import;
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

/// It gives a problem's answer without an edit to the user's file. Ratings that the game has stay.
pub struct RatedGame {
    pub tree: Tree,
    pub evaluation: Arc<Evaluation>,
    /// A line is then right only for want of a mark, and so is one that a reader has added.
    pub marks_only_wrong_lines: bool,
    /// Indexed by the node of the file.
    copies: HashMap<NodeId, NodeId>,
}

impl RatedGame {
    pub fn of(file: &Tree, root: NodeId, progress: &Progress) -> Result<RatedGame, Cancelled> {
        RatedGame::of_lines(file, root, |_| true, progress)
    }

    /// The marks judge only the lines whose leaves are the author's.
    pub fn of_lines(
        file: &Tree,
        root: NodeId,
        is_authors: impl Fn(NodeId) -> bool,
        progress: &Progress,
    ) -> Result<RatedGame, Cancelled> {
        let mut tree = match file.parent(root) {
            None => file.copy_of(root),
            Some(set) => {
                let above = Properties::new(&root_for_position(file, set)).without("PL");
                file.excerpt(above, [root].into_iter())
            }
        };
        let added_root = usize::from(!file.is_root(root));
        let copied = tree.games().flat_map(|copy| tree.subtree(copy)).skip(added_root);
        let copies: HashMap<NodeId, NodeId> = file.subtree(root).zip(copied).collect();
        let convention = Convention::in_file(file, root);
        let added = copies.iter().filter(|&(&node, _)| !is_authors(node));
        let added: HashSet<NodeId> = added.map(|(_, &copy)| copy).collect();
        let mut edits = Import::of_excerpt(&tree, convention).edits;
        edits.retain(|edit| edit.changed_node().is_none_or(|node| !added.contains(&node)));
        let marks_only_wrong_lines =
            !edits.is_empty() && convention != Some(Convention::RightLines);
        tree.apply_all(edits);
        let evaluation = Arc::new(Evaluation::with_transpositions(&tree, progress)?);
        Ok(RatedGame { tree, evaluation, marks_only_wrong_lines, copies })
    }

    pub fn has(&self, node: NodeId) -> bool {
        self.copies.contains_key(&node)
    }

    /// `node` is one of the entry in its file.
    pub fn copy_of(&self, node: NodeId) -> NodeId {
        self.copies[&node]
    }
}
