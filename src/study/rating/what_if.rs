//! What-ifs: branches that minimax leaves out, because no player can choose them. `YW` marks the
//! first node of one.

use super::without_rating;
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree, Visit, Walk};
use crate::record::{Setup, has_move};

const PROPERTY: &str = "YW";
const RATING_PROPERTIES: [&str; 3] = ["V", "YE", "YL"];
/// Of the leaf that stands for a line which only what-ifs continue.
const END_OF_LINE: &str = "N[Line ends]";

fn is_what_if(tree: &Tree, node: NodeId) -> bool {
    tree.properties(node).get(PROPERTY).is_some()
}

fn has_setup_stones(tree: &Tree, node: NodeId) -> bool {
    tree.properties(node).iter().any(|it| matches!(Setup::of(it), Some(Setup::Add(_))))
}

/// Whether the node sets stones up after play has begun. Before the first move they are the
/// position that is studied.
pub fn adds_stones(tree: &Tree, node: NodeId) -> bool {
    has_setup_stones(tree, node) && tree.ancestry(node).skip(1).any(|above| has_move(tree, above))
}

/// The first nodes of those in a game that still count.
pub fn branches_adding_stones(tree: &Tree, root: NodeId) -> Vec<NodeId> {
    let mut walk = Walk::new(root);
    let mut found = Vec::new();
    let mut first_move = None;
    while let Some(visit) = walk.next(tree) {
        match visit {
            Visit::Leave(node) => _ = first_move.take_if(|first| *first == node),
            Visit::Enter(node) if node != root && is_what_if(tree, node) => walk.skip_subtree(),
            Visit::Enter(node) if first_move.is_none() => {
                first_move = has_move(tree, node).then_some(node)
            }
            Visit::Enter(node) if has_setup_stones(tree, node) => {
                found.push(node);
                walk.skip_subtree();
            }
            Visit::Enter(_) => {}
        }
    }
    found
}

/// Makes what-ifs of these branches. A line that is left with no other child gets a leaf without
/// a move, so that it can be rated as it stands.
pub fn leave_out_edits(tree: &mut Tree, branches: &[NodeId]) -> Vec<Edit> {
    let mut draft = Draft::new(tree);
    for &node in branches {
        let Some(parent) = draft.parent(node) else { continue };
        draft.set_text(node, &draft.properties(node).with(PROPERTY, &[""]));
        if draft.children(parent).all(|child| is_what_if(&draft, child)) {
            let properties = draft.properties(parent);
            let rating = properties.retained(|name| RATING_PROPERTIES.contains(&name));
            draft.set_text(parent, &without_rating(properties));
            draft.add(parent, draft.first_child(parent), &format!("{END_OF_LINE}{rating}"));
        }
    }
    draft.finish()
}

/// Makes a what-if an option again, which takes the place of the leaf that ended its line.
pub fn count_in_edits(tree: &mut Tree, node: NodeId) -> Vec<Edit> {
    let mut draft = Draft::new(tree);
    draft.set_text(node, &draft.properties(node).without(PROPERTY));
    let is_end = |&leaf: &NodeId| {
        draft.is_leaf(leaf) && without_rating(draft.properties(leaf)).trim() == END_OF_LINE
    };
    if let Some(parent) = draft.parent(node)
        && let Some(end) = { draft.children(parent).find(is_end) }
    {
        // The rating is kept, as that of any line that goes on.
        let rating = draft.properties(end).retained(|name| RATING_PROPERTIES.contains(&name));
        if Properties::new(&rating).get("YE").is_none()
            && draft.properties(parent).get("V").is_none()
        {
            draft.set_text(parent, &format!("{}{rating}", draft.properties(parent).text()));
        }
        draft.apply(Edit::Detach { node: end, parent });
    }
    draft.finish()
}
