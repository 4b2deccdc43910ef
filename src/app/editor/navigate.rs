//! Moving the cursor.

use super::{Editor, NavigationError};
use crate::record::Position;
use crate::record::tree::NodeId;
use crate::study::marks::opening_node;
use crate::study::rating::Direction;

const JUMP_NODES: usize = 10;

impl Editor {
    /// Does nothing for a node that has been deleted.
    pub fn go_to(&mut self, node: NodeId) {
        let tree = self.tree();
        let is_attached = |ancestor| tree.is_root(ancestor) || self.is_on_path(ancestor);
        if tree.ancestry(node).any(is_attached) {
            self.history.seal();
            self.move_cursor(node);
        }
    }

    pub fn is_on_path(&self, node: NodeId) -> bool {
        self.path().binary_search(&node).is_ok()
    }

    pub fn is_on_best_line(&self, node: NodeId) -> bool {
        self.best_line.binary_search(&node).is_ok()
    }

    pub fn go_to_end(&mut self) {
        self.go_to(self.line_ahead().last().unwrap_or(self.cursor()));
    }

    /// The nodes that stepping forward would visit.
    pub fn line_ahead(&self) -> impl Iterator<Item = NodeId> {
        let next = |node| self.cursor.next(self.tree(), node);
        std::iter::successors(next(self.cursor()), move |&node| next(node))
    }

    pub fn previous_node(&self) -> Result<NodeId, NavigationError> {
        self.tree().parent(self.cursor()).ok_or(NavigationError::AtRoot)
    }

    pub fn next_node(&self) -> Result<NodeId, NavigationError> {
        self.line_ahead().next().ok_or(NavigationError::AtLeaf)
    }

    pub fn line_end(&self) -> Result<NodeId, NavigationError> {
        self.line_ahead().last().ok_or(NavigationError::AtLeaf)
    }

    /// The nearest fork that way, or else the end of the line.
    pub fn fork(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        let tree = self.tree();
        let stops = |&node: &NodeId| tree.is_fork(node) || tree.is_leaf(node) || tree.is_root(node);
        match direction {
            Direction::Next => self.line_ahead().find(stops).ok_or(NavigationError::AtLeaf),
            Direction::Previous => {
                tree.ancestry(self.cursor()).skip(1).find(stops).ok_or(NavigationError::AtRoot)
            }
        }
    }

    /// The node at the cursor's depth in the neighbouring variation, as far as that one goes.
    pub fn neighbor(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        let tree = self.tree();
        let mut below_root = self.path()[1..].iter().rev().enumerate();
        let (steps, sibling) = below_root
            .find_map(|(steps, &node)| Some((steps, direction.sibling(tree, node)?)))
            .ok_or(NavigationError::NoVariation)?;
        let nearest_child = |&node: &NodeId| match direction {
            _ if self.folds.is_folded(node) => None,
            Direction::Next => tree.first_child(node),
            Direction::Previous => tree.last_child(node),
        };
        let line = std::iter::successors(Some(sibling), nearest_child);
        Ok(line.take(steps + 1).last().unwrap_or(sibling))
    }

    /// The main line's own move at the fork where the cursor's path left it.
    pub fn main_line_return(&self) -> Result<NodeId, NavigationError> {
        let tree = self.tree();
        (self.path().windows(2))
            .find_map(|pair| tree.first_child(pair[0]).filter(|&first| first != pair[1]))
            .ok_or(NavigationError::OnMainLine)
    }

    pub fn best_move(&self) -> Result<NodeId, NavigationError> {
        self.next_node()?;
        self.best_line.get(1).copied().ok_or(NavigationError::NoBestLine)
    }

    pub fn best_leaf(&self) -> Result<NodeId, NavigationError> {
        self.best_move().map(|first| *self.best_line.last().unwrap_or(&first))
    }

    pub fn unrated_leaf(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        self.evaluation()
            .unrated_leaf(self.tree(), self.cursor(), direction)
            .ok_or(NavigationError::AllRated)
    }

    /// A jump ends as far as the line goes.
    pub fn jump(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        match direction {
            Direction::Next => {
                self.line_ahead().take(JUMP_NODES).last().ok_or(NavigationError::AtLeaf)
            }
            Direction::Previous => {
                let above = self.tree().ancestry(self.cursor()).skip(1);
                above.take(JUMP_NODES).last().ok_or(NavigationError::AtRoot)
            }
        }
    }

    /// The node of the line through the cursor whose move has this number; 0 is the start.
    pub fn move_numbered(&self, number: u32) -> Result<NodeId, NavigationError> {
        let tree = self.tree();
        let mut highest = 0;
        let mut position = Position::before_root(tree, self.root());
        let has_number = |&node: &NodeId| {
            position.advance(tree.properties(node));
            highest = position.move_number.max(highest);
            number == 0 || (position.last_move.is_some() && position.move_number == number)
        };
        let found = self.path().iter().copied().chain(self.line_ahead()).find(has_number);
        found.ok_or(NavigationError::NoSuchMove { highest })
    }

    pub fn game_index(&self) -> usize {
        let entry = self.entry();
        self.games.iter().position(|&other| other == entry).unwrap_or(0)
    }

    pub fn other_game(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        let index = match direction {
            Direction::Next => self.game_index() + 1,
            Direction::Previous => self.game_index().wrapping_sub(1),
        };
        self.games
            .get(index)
            .map(|&root| self.opening_node(root))
            .ok_or(NavigationError::NoOtherGame)
    }

    /// Where the cursor goes when a game is opened.
    pub fn opening_node(&self, root: NodeId) -> NodeId {
        opening_node(self.tree(), root)
    }
}
