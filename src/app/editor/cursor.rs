//! The cursor, the path through it, and the position there at a cost that depth does not raise.

use std::collections::HashMap;

use crate::record::Position;
use crate::record::tree::{Edit, NodeId, Tree};

const CHECKPOINT_STRIDE: usize = 128;

pub struct Cursor {
    /// The nodes from the root, so ascending. It goes on past the cursor after stepping back.
    nodes: Vec<NodeId>,
    depth: usize,
    /// The positions before the nodes at each multiple of the stride.
    checkpoints: Vec<Position>,
    position: Position,
    last_visited_child: HashMap<NodeId, NodeId>,
}

impl Cursor {
    pub fn new(tree: &Tree, root: NodeId) -> Cursor {
        Cursor {
            nodes: vec![root],
            depth: 0,
            checkpoints: Vec::new(),
            position: Position::at(tree, root),
            last_visited_child: HashMap::new(),
        }
    }

    pub fn path(&self) -> &[NodeId] {
        &self.nodes[..=self.depth]
    }

    pub fn node(&self) -> NodeId {
        self.nodes[self.depth]
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The child last visited, or else the first.
    pub fn next(&self, tree: &Tree, node: NodeId) -> Option<NodeId> {
        let visited = || self.last_visited_child.get(&node).copied();
        (tree.is_fork(node).then(visited).flatten())
            .filter(|&child| tree.parent(child) == Some(node))
            .or(tree.first_child(node))
    }

    /// Drops what `edit` will make untrue. [`Cursor::go_to`] must follow.
    pub fn forget(&mut self, edit: &Edit) {
        let (Edit::SetProperties { node, .. } | Edit::Detach { node, .. }) = edit else { return };
        let Ok(depth) = self.nodes.binary_search(node) else { return };
        match edit {
            Edit::Detach { .. } => self.truncate(depth),
            _ => self.forget_positions_from(depth),
        }
    }

    /// The same for a change that may be anywhere.
    pub fn forget_all(&mut self) {
        self.truncate(0);
    }

    fn truncate(&mut self, length: usize) {
        self.nodes.truncate(length);
        self.forget_positions_from(length);
    }

    fn forget_positions_from(&mut self, depth: usize) {
        // The root also sets the board that the first checkpoint holds.
        self.checkpoints.truncate(if depth == 0 { 0 } else { depth / CHECKPOINT_STRIDE + 1 });
    }

    /// Returns the depth from which the path holds nodes that were not above the cursor before.
    pub fn go_to(&mut self, tree: &Tree, node: NodeId) -> usize {
        let mut climbed = Vec::new();
        let mut shared = 0;
        for ancestor in tree.ancestry(node) {
            match self.nodes.binary_search(&ancestor) {
                Ok(depth) => {
                    shared = depth + 1;
                    break;
                }
                Err(_) => climbed.push(ancestor),
            }
        }
        let first_entered = self.depth.min(shared.saturating_sub(1));
        self.depth = shared + climbed.len() - 1;
        if !climbed.is_empty() {
            self.truncate(shared);
            self.nodes.extend(climbed.iter().rev());
        }
        for pair in self.nodes[first_entered..=self.depth].windows(2) {
            if tree.is_fork(pair[0]) {
                self.last_visited_child.insert(pair[0], pair[1]);
            }
        }
        self.replay(tree);
        first_entered
    }

    fn replay(&mut self, tree: &Tree) {
        // The first moves decide whose turn it is and whether handicap stones are implied, so an
        // edit off the path can change the start.
        let start = Position::before_root(tree, self.nodes[0]);
        if self.checkpoints.first() != Some(&start) {
            self.checkpoints = vec![start];
        }
        let checkpoint = (self.depth / CHECKPOINT_STRIDE).min(self.checkpoints.len() - 1);
        self.position.clone_from(&self.checkpoints[checkpoint]);
        for depth in checkpoint * CHECKPOINT_STRIDE..=self.depth {
            if depth == self.checkpoints.len() * CHECKPOINT_STRIDE {
                self.checkpoints.push(self.position.clone());
            }
            self.position.advance(tree.properties(self.nodes[depth]));
        }
        self.position.take_own_turn(tree, self.nodes[self.depth]);
    }
}
