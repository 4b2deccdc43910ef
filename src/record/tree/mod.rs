//! One arena for all games of a file. Knows SGF's property syntax, and no Go.
//!
//! - A node is its links and the text of its properties, exactly as the file had it.
//! - Ids are never reused, and a child's id is greater than its parent's.
//! - A clone is a cheap snapshot, fit to hand to another thread.

mod builder;
mod draft;
mod edit;
mod paged;
mod properties;
mod walk;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

pub use builder::{Span, TreeBuilder};
pub use draft::Draft;
pub use edit::Edit;
use paged::PagedVec;
pub use properties::{
    PLAIN_MOVE_BYTES, Properties, Property, Value, escape, find_value_end, is_plain_move,
    plain_node_length,
};
pub use walk::{Visit, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The hidden node whose children are the games' roots.
    pub const COLLECTION: NodeId = NodeId(NonZeroU32::MIN);

    pub fn from_index(index: usize) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// A dense number below [`Tree::id_limit`], for tables kept beside the tree.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Links {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// Circular: the first child names the last, so that appending is O(1).
    previous_sibling: Option<NodeId>,
    text_start: u32,
    /// The end of the text in `source`, or [`EDITED`] plus an index into `edited`.
    text_end: u32,
}

const EDITED: u32 = 1 << 31;
const LONG_NODE_BYTES: usize = 4096;

#[derive(Clone, Debug)]
pub struct Tree {
    source: Arc<String>,
    nodes: PagedVec<Links>,
    edited: PagedVec<Arc<str>>,
    /// The longest value of each long node, so that reading its other properties can jump it.
    long_values: Arc<HashMap<NodeId, Span>>,
}

impl Tree {
    /// A tree with one game of one node.
    pub fn with_root(properties: String) -> Tree {
        let mut builder = TreeBuilder::new(1);
        builder.add(NodeId::COLLECTION, Span { start: 0, end: properties.len() });
        builder.finish(properties)
    }

    #[inline]
    fn node(&self, id: NodeId) -> &Links {
        self.nodes.get(id.index())
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Links {
        self.nodes.get_mut(id.index())
    }

    pub fn id_limit(&self) -> usize {
        self.nodes.len()
    }

    pub fn games(&self) -> impl Iterator<Item = NodeId> + Clone {
        self.children(NodeId::COLLECTION)
    }

    /// Every node ever made, each after its parent. Far quicker than a walk.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + use<> {
        (1..self.id_limit()).map(NodeId::from_index)
    }

    /// The nodes that a game was loaded with, as long as no game or node has been added or removed.
    pub fn loaded_nodes(&self, root: NodeId) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        let end = self.next_sibling(root).map_or(self.id_limit(), NodeId::index);
        (root.index()..end).map(NodeId::from_index)
    }

    #[inline]
    pub fn is_root(&self, id: NodeId) -> bool {
        self.node(id).parent == Some(NodeId::COLLECTION)
    }

    /// `None` for a game's root and for the top of a deleted branch.
    #[inline]
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent.filter(|&parent| parent != NodeId::COLLECTION)
    }

    #[inline]
    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    pub fn last_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(self.first_child(id)?).previous_sibling
    }

    #[inline]
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling
    }

    pub fn previous_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).previous_sibling.filter(|&previous| self.next_sibling(previous).is_some())
    }

    #[inline]
    pub fn is_leaf(&self, id: NodeId) -> bool {
        self.first_child(id).is_none()
    }

    pub fn is_on_main_line(&self, id: NodeId) -> bool {
        self.ancestry(id).all(|node| self.is_root(node) || self.previous_sibling(node).is_none())
    }

    pub fn is_fork(&self, id: NodeId) -> bool {
        self.first_child(id).is_some_and(|child| self.next_sibling(child).is_some())
    }

    #[inline]
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        std::iter::successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The node itself, then its parent and so on to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&node| self.parent(node))
    }

    /// The nodes after `top`, down to and with `end`, which lies below it.
    pub fn line_between(&self, top: NodeId, end: NodeId) -> Vec<NodeId> {
        let mut line = Vec::from_iter(self.ancestry(end).take_while(|&node| node != top));
        line.reverse();
        line
    }

    pub fn root_of(&self, id: NodeId) -> NodeId {
        self.ancestry(id).last().unwrap_or(id)
    }

    /// The node itself, then first children down to a leaf.
    pub fn main_line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&node| self.first_child(node))
    }

    /// The node and all below it, in file order.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        let mut walk = Walk::new(top);
        std::iter::from_fn(move || walk.next_entered(self))
    }

    #[inline(always)]
    pub fn properties(&self, id: NodeId) -> Properties<'_> {
        let node = self.node(id);
        let text = match node.text_end.checked_sub(EDITED) {
            Some(slot) => self.edited.get(slot as usize),
            None => &self.source[node.text_start as usize..node.text_end as usize],
        };
        let long_value = if text.len() > LONG_NODE_BYTES { self.long_value(id) } else { None };
        Properties::with_long_value(text, long_value)
    }

    #[cold]
    fn long_value(&self, id: NodeId) -> Option<Span> {
        self.long_values.get(&id).copied()
    }

    fn note_long_value(&mut self, id: NodeId) {
        let text = self.properties(id).text();
        if text.len() > LONG_NODE_BYTES {
            let longest = Properties::new(text).longest_value();
            Arc::make_mut(&mut self.long_values).insert(id, longest);
        }
    }

    /// The text that the tree was read from, followed by the text of the repaired nodes.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Where the properties of a node that was never edited stand in [`Tree::source`].
    pub fn source_span(&self, id: NodeId) -> Span {
        Span { start: self.node(id).text_start as usize, end: self.node(id).text_end as usize }
    }

    /// The [`Tree::loaded_nodes`] of one game as a tree of their own, numbered from the start. Work
    /// on it needs tables of that game's size, and not of the whole file's.
    pub fn loaded_game(&self, root: NodeId) -> Tree {
        if self.games().nth(1).is_none() {
            return self.clone();
        }
        let moved = |id: NodeId| NodeId::from_index(id.index() + 1 - root.index());
        let only_game = Some(moved(root));
        let mut nodes = Vec::with_capacity(self.loaded_nodes(root).len() + 1);
        nodes.push(Links { first_child: only_game, ..Links::default() });
        let first_child = self.first_child(root).map(moved);
        nodes.push(Links {
            first_child,
            next_sibling: None,
            previous_sibling: only_game,
            ..*self.node(root)
        });
        nodes.extend(self.loaded_nodes(root).skip(1).map(|id| {
            let node = self.node(id);
            Links {
                parent: node.parent.map(moved),
                first_child: node.first_child.map(moved),
                next_sibling: node.next_sibling.map(moved),
                previous_sibling: node.previous_sibling.map(moved),
                ..*node
            }
        }));
        Tree { nodes: PagedVec::new(nodes), long_values: Arc::default(), ..self.clone() }
    }
}
