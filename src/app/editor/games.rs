//! Adding, removing, naming and ordering the games of a collection.

use super::{EditError, Editor, StepKind};
use crate::record::tree::{Edit, NodeId, escape};

impl Editor {
    pub fn add_game(&mut self, root: &str) {
        let node = self.collection.tree.create(root);
        self.commit(
            vec![Edit::Attach { node, parent: NodeId::COLLECTION, before: None }],
            node,
            StepKind::Single,
        );
    }

    pub fn remove_game(&mut self, root: NodeId) -> Result<(), EditError> {
        let Some(index) = self.games.iter().position(|&game| game == root) else { return Ok(()) };
        let neighbor = *self
            .games
            .get(index + 1)
            .or(self.games.get(index.wrapping_sub(1)))
            .ok_or(EditError::OnlyGame)?;
        let after = if root == self.root() { self.opening_node(neighbor) } else { self.cursor() };
        self.commit(
            vec![Edit::Detach { node: root, parent: NodeId::COLLECTION }],
            after,
            StepKind::Single,
        );
        Ok(())
    }

    /// Makes it the game with this index, or the last.
    pub fn move_game(&mut self, root: NodeId, index: usize) {
        if self.games.contains(&root) && self.games.get(index) != Some(&root) {
            let parent = NodeId::COLLECTION;
            let before = self.games.iter().copied().filter(|&other| other != root).nth(index);
            let edits = vec![
                Edit::Detach { node: root, parent },
                Edit::Attach { node: root, parent, before },
            ];
            self.commit(edits, self.cursor(), StepKind::Single);
        }
    }

    /// A blank name removes it.
    pub fn name_game(&mut self, root: NodeId, name: &str) {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).map(escape);
        self.rewrite_node(root, &self.tree().properties(root).with("GN", name.as_slice()));
    }
}
