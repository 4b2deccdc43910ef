//! Adding, removing and filtering the games of a collection.

use super::{EditError, Editor, StepKind};
use crate::record::NewGame;
use crate::record::tree::{Edit, NodeId};

impl Editor {
    pub fn add_game(&mut self, game: NewGame) {
        let node = self.collection.tree.create(&game.root_properties());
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

    /// The places in the list of the games whose root, or whose name in a zip file, mentions every word.
    pub fn games_matching(&self, filter: &str) -> Vec<usize> {
        let filter = filter.to_lowercase();
        let matches = |&index: &usize| {
            let values = self
                .tree()
                .properties(self.games[index])
                .iter()
                .map(|property| property.value().start(500).raw());
            let text = values
                .chain(self.member_of(self.games[index]))
                .collect::<Vec<_>>()
                .join(" ")
                .to_lowercase();
            filter.split_whitespace().all(|word| text.contains(word))
        };
        (0..self.games.len()).filter(|index| filter.is_empty() || matches(index)).collect()
    }
}
