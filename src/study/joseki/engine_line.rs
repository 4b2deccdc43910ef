//! A line that an engine adds to a tree. `YG` marks each of its new nodes.

use crate::go::Move;
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree};
use crate::record::{GameInfo, Setup, move_properties, node_move};
use crate::study::rating::{EngineRating, Measure, is_engine_rating, without_rating};
use crate::study::written_value;

const PROPERTY: &str = "YG";

pub fn is_engine_move(properties: Properties) -> bool {
    properties.get(PROPERTY).is_some()
}

#[derive(Clone, Debug, PartialEq)]
pub struct EngineLine {
    pub from: NodeId,
    /// None where the line only rates `from`.
    pub moves: Vec<Move>,
    pub rating: EngineRating,
    pub engine: String,
}

impl EngineLine {
    /// They follow the moves that the tree has already, and replace no rating of the user's.
    pub fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let size = GameInfo::of(tree, self.from).size;
        let mut draft = Draft::new(tree);
        let mut node = self.from;
        for &played in &self.moves {
            let known = draft.children(node).find(|&child| {
                let properties = draft.properties(child);
                node_move(properties, size) == Some(played) && !Setup::is_in(properties)
            });
            // The rating of a line that goes on would only be stale.
            if is_engine_rating(draft.properties(node)) {
                draft.set_text(node, &without_rating(draft.properties(node)));
            }
            let text = format!("{}{PROPERTY}[]", move_properties(played));
            node = known.unwrap_or_else(|| draft.add(node, None, &text));
        }
        let end = draft.properties(node);
        if draft.is_leaf(node) && written_value(&draft, node).is_none() {
            draft
                .set_text(node, &self.rating.written_into(end, &self.engine, Some(Measure::Level)));
        }
        draft.finish()
    }
}
