use std::sync::Arc;

use super::{LONG_NODE_BYTES, Links, NodeId, PagedVec, Tree};

/// A range of bytes in a tree's source or in a node's text.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn shifted(self, bytes: usize) -> Span {
        Span { start: self.start + bytes, end: self.end + bytes }
    }
}

/// Collects the nodes of a file, with no allocation for any one of them.
pub struct TreeBuilder {
    nodes: Vec<Links>,
    long_nodes: Vec<NodeId>,
}

impl TreeBuilder {
    /// Spans must end below this, as their top bit is a flag.
    pub const MAX_SOURCE_BYTES: usize = super::EDITED as usize;
    /// More than the largest file of moves has. A file of empty nodes would exhaust the memory.
    pub const MAX_NODES: usize = 100_000_000;

    pub fn new(expected_nodes: usize) -> TreeBuilder {
        let mut nodes =
            Vec::with_capacity(expected_nodes.min(TreeBuilder::MAX_NODES + (1 << 15)) + 1);
        nodes.push(Links::default());
        TreeBuilder { nodes, long_nodes: Vec::new() }
    }

    /// The id that [`TreeBuilder::add`] will give next.
    pub fn next_id(&self) -> NodeId {
        NodeId::from_index(self.nodes.len())
    }

    /// Appends a last child to `parent`.
    #[inline(always)]
    pub fn add(&mut self, parent: NodeId, text: Span) -> NodeId {
        let id = self.next_id();
        if text.end - text.start > LONG_NODE_BYTES {
            self.long_nodes.push(id);
        }
        let mut previous_sibling = Some(id);
        match self.nodes[parent.index()].first_child {
            None => self.nodes[parent.index()].first_child = Some(id),
            Some(first) => {
                previous_sibling = self.nodes[first.index()].previous_sibling.replace(id);
                if let Some(last) = previous_sibling {
                    self.nodes[last.index()].next_sibling = Some(id);
                }
            }
        }
        self.nodes.push(Links {
            parent: Some(parent),
            previous_sibling,
            text_start: text.start as u32,
            text_end: text.end as u32,
            ..Links::default()
        });
        id
    }

    pub fn finish(self, source: String) -> Tree {
        let mut tree = Tree {
            long_values: Arc::default(),
            source: Arc::new(source),
            nodes: PagedVec::new(self.nodes),
            edited: PagedVec::new(Vec::new()),
        };
        self.long_nodes.into_iter().for_each(|id| tree.note_long_value(id));
        tree
    }
}
