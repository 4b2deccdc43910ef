//! Where a file marks only its wrong lines, a line without a mark is right. `YU` tells the lines that
//! a reader has added from the author's, so that they are not taken for right too.

use std::collections::HashMap;

use super::{Convention, entry_of};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree};

const PROPERTY: &str = "YU";

pub(super) fn is_added(properties: Properties) -> bool {
    properties.as_plain().is_none() && properties.get(PROPERTY).is_some()
}

/// Marks the lines that begin with a node from the index `first_new` on, where that is needed.
fn added_line_edits(tree: &Tree, first_new: usize) -> Vec<Edit> {
    let is_old = |node: &NodeId| node.index() < first_new;
    let mut is_needed: HashMap<NodeId, bool> = HashMap::new();
    let edit = |head: NodeId| {
        let parent = tree.parent(head).filter(is_old)?;
        let top = entry_of(tree, parent);
        let is_needed = *is_needed.entry(top).or_insert_with(|| {
            Convention::in_file(tree, top).is_some_and(|it| it != Convention::RightLines)
        });
        let is_marked = || tree.ancestry(head).any(|node| is_added(tree.properties(node)));
        let text =
            (is_needed && !is_marked()).then(|| tree.properties(head).with(PROPERTY, &[""]))?;
        Some(Edit::SetProperties { node: head, text: text.into() })
    };
    (first_new..tree.id_limit()).map(NodeId::from_index).filter_map(edit).collect()
}

/// These edits, and then those that mark the lines which they add.
pub fn with_added_lines_marked(tree: &mut Tree, mut edits: Vec<Edit>) -> Vec<Edit> {
    let attached = edits.iter().filter_map(|edit| match *edit {
        Edit::Attach { node, parent, .. } if parent != NodeId::COLLECTION => Some(node),
        _ => None,
    });
    // A node that is only moved is still attached.
    let Some(first_new) = attached.filter(|&node| tree.parent(node).is_none()).min() else {
        return edits;
    };
    let mut draft = Draft::new(tree);
    edits.iter().for_each(|edit| draft.apply(edit.clone()));
    edits.extend(added_line_edits(&draft, first_new.index()));
    draft.finish();
    edits
}
