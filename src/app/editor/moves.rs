//! Edits to the moves, stones and order of a tree.

use super::{EditError, Editor, NavigationError, StepKind};
use crate::go::{Color, Move, Point, Vertex};
use crate::record::tree::{Draft, Edit, NodeId, Properties};
use crate::record::{
    CoreProperties, Position, move_properties, node_move, problem_start, with_implied_stones,
    with_setup_stone,
};
use crate::study::rating::Direction;

impl Editor {
    pub fn switch_mover(&mut self) {
        self.plays_out_of_turn = !self.plays_out_of_turn;
    }

    /// The child that a click on `vertex` enters. A move of the other colour counts too where
    /// the mover has none, since it shows as a ghost stone there.
    pub fn child_at(&self, vertex: Vertex) -> Option<NodeId> {
        let other = || self.child_with(Move { color: self.mover().opponent(), vertex });
        let may_be_other = !self.plays_out_of_turn && vertex != Vertex::Pass;
        self.child_with(Move { color: self.mover(), vertex })
            .or_else(|| may_be_other.then(other)?)
    }

    fn child_with(&self, wanted: Move) -> Option<NodeId> {
        let (tree, size) = (self.tree(), self.size());
        tree.children(self.cursor())
            .find(|&child| node_move(tree.properties(child), size) == Some(wanted))
    }

    pub fn check_move(&self, new_move: Move) -> Result<(), EditError> {
        (self.position().check(new_move))
            .map_err(|reason| EditError::IllegalMove(new_move.title(self.size()), reason))
    }

    /// Enters the variation that begins with this move, making it if need be.
    pub fn play(&mut self, new_move: Move) -> Result<(), EditError> {
        if let Some(child) = self.child_with(new_move) {
            self.go_to(child);
            return Ok(());
        }
        self.check_move(new_move)?;
        self.add_child(&move_properties(new_move));
        Ok(())
    }

    /// The move that a click on `vertex` plays: that of [`Editor::child_at`], or else the mover's.
    pub fn move_at(&self, vertex: Vertex) -> Move {
        let known = self
            .child_at(vertex)
            .and_then(|child| node_move(self.tree().properties(child), self.size()));
        known.unwrap_or(Move { color: self.mover(), vertex })
    }

    /// Steps back, and undoes the move if adding it was the last edit.
    pub fn take_back(&mut self) -> Result<(), EditError> {
        let (node, parent) = (self.cursor(), self.previous_node()?);
        if self.history.last_done().is_some_and(|step| step.before == parent && step.after == node)
        {
            return self.undo();
        }
        self.go_to(parent);
        Ok(())
    }

    /// With any properties, and so with a move that need not be legal.
    pub fn add_child(&mut self, properties: &str) {
        let node = self.collection.tree.create(properties);
        let attach = Edit::Attach { node, parent: self.cursor(), before: None };
        self.commit(vec![attach], node, StepKind::Single);
    }

    /// Places a setup stone, or with `None` removes a stone. FF[4] keeps setup and moves in
    /// separate nodes, so after a move this starts a new node.
    pub fn set_stone(&mut self, point: Point, wanted: Option<Color>) {
        let (size, present) = (self.size(), self.position().board.stone(point));
        if present == wanted {
            return;
        }
        if CoreProperties::of(self.properties()).mover.is_some() {
            let text = with_setup_stone(Properties::new(""), size, point, present, wanted);
            return self.add_child(&text);
        }
        let (node, root) = (self.cursor(), self.root());
        let parent = self.previous_node().ok();
        let inherited =
            parent.and_then(|parent| Position::at(self.tree(), parent).board.stone(point));
        let is_before_first_move = node <= problem_start(self.tree(), root);
        let mut draft = Draft::new(&mut self.collection.tree);
        // Handicap stones are implied only while nothing else is set up.
        if is_before_first_move {
            draft.set_text(root, &with_implied_stones(&draft, root));
        }
        let properties = draft.properties(node);
        draft.set_text(node, &with_setup_stone(properties, size, point, inherited, wanted));
        let edits = draft.finish();
        self.commit(edits, node, StepKind::Single);
    }

    pub fn delete_branch(&mut self) -> Result<(), EditError> {
        let parent = self.previous_node()?;
        self.commit(vec![Edit::Detach { node: self.cursor(), parent }], parent, StepKind::Single);
        Ok(())
    }

    /// The edit that moves the cursor's variation one place at the nearest fork above.
    pub fn variation_shift(&self, direction: Direction) -> Result<Edit, NavigationError> {
        let tree = self.tree();
        let fork = self.path().windows(2).rfind(|pair| tree.is_fork(pair[0]));
        let &[parent, head] = fork.unwrap_or_default() else {
            return Err(NavigationError::NoVariation);
        };
        let neighbor = direction.sibling(tree, head).ok_or(NavigationError::NoVariation)?;
        let swapped = |child| match child {
            _ if child == head => neighbor,
            _ if child == neighbor => head,
            _ => child,
        };
        Ok(Edit::Reorder { parent, children: tree.children(parent).map(swapped).collect() })
    }

    pub fn shift_variation(&mut self, direction: Direction) -> Result<(), EditError> {
        self.commit(vec![self.variation_shift(direction)?], self.cursor(), StepKind::Single);
        Ok(())
    }

    pub fn make_main_line(&mut self) -> Result<(), EditError> {
        self.main_line_return()?;
        let tree = self.tree();
        let promotions =
            self.path().windows(2).filter(|pair| tree.first_child(pair[0]) != Some(pair[1]));
        let edits = promotions.map(|pair| {
            let others = tree.children(pair[0]).filter(|&child| child != pair[1]);
            let children = [pair[1]].into_iter().chain(others).collect();
            Edit::Reorder { parent: pair[0], children }
        });
        self.commit(edits.collect(), self.cursor(), StepKind::Single);
        Ok(())
    }
}
