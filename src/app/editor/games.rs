//! Adding, removing, naming and ordering the games of a collection.

use super::{EditError, Editor, StepKind};
use crate::record::tree::{Edit, NodeId, escape};

impl Editor {
    pub fn add_game(&mut self, root: &str) {
        let node = self.collection.tree.create(root);
        let edits = vec![Edit::Attach { node, parent: NodeId::COLLECTION, before: None }];
        self.commit(edits, node, StepKind::Single);
    }

    pub fn remove_game(&mut self, root: NodeId) -> Result<(), EditError> {
        let Some(index) = self.games.iter().position(|&game| game == root) else { return Ok(()) };
        let before = self.games.get(index.wrapping_sub(1));
        let neighbor = *self.games.get(index + 1).or(before).ok_or(EditError::OnlyGame)?;
        let after = if root == self.entry() { self.opening_node(neighbor) } else { self.cursor() };
        let edits = vec![Edit::Detach { node: root, parent: self.holder_of(root) }];
        self.commit(edits, after, StepKind::Single);
        Ok(())
    }

    /// The collection, or the fork that holds a set of problems.
    fn holder_of(&self, entry: NodeId) -> NodeId {
        self.tree().parent(entry).unwrap_or(NodeId::COLLECTION)
    }

    /// Makes it the entry with this index, or the last. A problem of a set stays within its set.
    pub fn move_game(&mut self, entry: NodeId, index: usize) {
        if self.games.contains(&entry) && self.games.get(index) != Some(&entry) {
            let parent = self.holder_of(entry);
            let sibling =
                |other| self.tree().ancestry(other).find(|&it| self.holder_of(it) == parent);
            let later = self.games.iter().copied().filter(|&other| other != entry).skip(index);
            let before = later.filter_map(sibling).next();
            let edits = vec![
                Edit::Detach { node: entry, parent },
                Edit::Attach { node: entry, parent, before },
            ];
            self.commit(edits, self.cursor(), StepKind::Single);
        }
    }

    /// A blank name removes it.
    pub fn name_game(&mut self, root: NodeId, name: &str) {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).map(escape);
        let text = self.tree().properties(root).with(self.name_property(root), name.as_slice());
        self.rewrite_node(root, &text);
    }

    fn name_property(&self, entry: NodeId) -> &'static str {
        if self.tree().is_root(entry) { "GN" } else { "N" }
    }

    /// The one that [`Editor::name_game`] changes.
    pub fn own_name(&self, entry: NodeId) -> Option<String> {
        Some(self.tree().properties(entry).get(self.name_property(entry))?.text().into_owned())
    }
}
