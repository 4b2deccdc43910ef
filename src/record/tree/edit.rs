use std::sync::Arc;

use super::{EDITED, Links, NodeId, Tree};

/// The only ways in which a tree changes. Applying one gives the edit that undoes it.
#[derive(Clone, Debug)]
pub enum Edit {
    SetProperties {
        node: NodeId,
        text: Arc<str>,
    },
    /// Hangs a detached node before a child of `parent`, or after the last.
    Attach {
        node: NodeId,
        parent: NodeId,
        before: Option<NodeId>,
    },
    Detach {
        node: NodeId,
        parent: NodeId,
    },
    /// `children` holds the same nodes as before.
    Reorder {
        parent: NodeId,
        children: Box<[NodeId]>,
    },
}

/// A text's size with its pointer, its counters and the allocator's own share.
fn text_bytes(text: &str) -> usize {
    text.len() + 48
}

impl Edit {
    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Edit>()
            + match self {
                Edit::SetProperties { text, .. } => text_bytes(text),
                Edit::Reorder { children, .. } => size_of_val(&**children),
                Edit::Attach { .. } | Edit::Detach { .. } => 0,
            }
    }

    /// The node whose properties or set of children the edit changes.
    pub fn changed_node(&self) -> Option<NodeId> {
        match *self {
            Edit::SetProperties { node, .. } => Some(node),
            Edit::Attach { parent, .. } | Edit::Detach { parent, .. } => Some(parent),
            Edit::Reorder { .. } => None,
        }
    }
}

impl Tree {
    /// Makes a node that is part of no game until it is attached.
    pub fn create(&mut self, properties: &str) -> NodeId {
        let id = NodeId::from_index(self.nodes.len());
        self.nodes.push(Links::default());
        self.set_text(id, properties.into());
        id
    }

    /// Uses up the ids below `limit`, as empty nodes that are part of no game.
    pub fn reserve_ids(&mut self, limit: usize) {
        (self.nodes.len()..limit).for_each(|_| self.nodes.push(Links::default()));
    }

    /// About the memory that this tree does not share with `snapshot`, an earlier clone.
    pub fn bytes_apart_from(&self, snapshot: &Tree) -> usize {
        let texts = self.edited.apart_from(&snapshot.edited).map(|text| text_bytes(text));
        self.nodes.apart_from(&snapshot.nodes).count() * size_of::<Links>() + texts.sum::<usize>()
    }

    pub fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::SetProperties { node, text } => {
                let old = self.properties(node).text().into();
                self.set_text(node, text);
                Edit::SetProperties { node, text: old }
            }
            Edit::Attach { node, parent, before } => {
                self.link(node, parent, before);
                Edit::Detach { node, parent }
            }
            Edit::Detach { node, parent } => {
                let before = self.next_sibling(node);
                self.unlink(node, parent);
                Edit::Attach { node, parent, before }
            }
            Edit::Reorder { parent, children } => {
                let old = self.children(parent).collect();
                self.node_mut(parent).first_child = None;
                for &child in &children {
                    self.link(child, parent, None);
                }
                Edit::Reorder { parent, children: old }
            }
        }
    }

    fn set_text(&mut self, id: NodeId, text: Arc<str>) {
        match self.node(id).text_end.checked_sub(EDITED) {
            Some(slot) => *self.edited.get_mut(slot as usize) = text,
            None => {
                self.node_mut(id).text_end = EDITED + self.edited.len() as u32;
                self.edited.push(text);
            }
        }
        self.note_long_value(id);
    }

    fn link(&mut self, id: NodeId, parent: NodeId, before: Option<NodeId>) {
        let first = self.first_child(parent);
        // The node whose circular back link must now name the new one.
        let follower = before.or(first);
        let previous = follower.and_then(|next| self.node_mut(next).previous_sibling.replace(id));
        let node = self.node_mut(id);
        node.parent = Some(parent);
        node.next_sibling = before;
        node.previous_sibling = previous.or(Some(id));
        match previous {
            Some(previous) if before != first => self.node_mut(previous).next_sibling = Some(id),
            _ => self.node_mut(parent).first_child = Some(id),
        }
    }

    fn unlink(&mut self, id: NodeId, parent: NodeId) {
        let Links { next_sibling, previous_sibling, .. } = *self.node(id);
        match self.previous_sibling(id) {
            Some(previous) => self.node_mut(previous).next_sibling = next_sibling,
            None => self.node_mut(parent).first_child = next_sibling,
        }
        if let Some(follower) = next_sibling.or(self.first_child(parent)) {
            self.node_mut(follower).previous_sibling = previous_sibling;
        }
        let node = self.node_mut(id);
        (node.parent, node.next_sibling, node.previous_sibling) = (None, None, None);
    }
}
