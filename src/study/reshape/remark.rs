//! What a merge tells of the things that it could not keep.

use crate::go::BoardSize;
use crate::record::tree::{NodeId, Tree};
use crate::record::{PropertyExcerpt, board_size};
use crate::study::rating::Rating;
use crate::study::wording::moves_to;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Both trees rate the node, differently. The first tree's rating stays.
    RatingConflict { node: NodeId, kept: Rating, other: Rating },
    /// They belong to the other game, or the node says something else in their place.
    NotCarried { node: NodeId, properties: Vec<PropertyExcerpt> },
}

impl Remark {
    pub fn describe(&self, tree: &Tree) -> String {
        let (Remark::RatingConflict { node, .. } | Remark::NotCarried { node, .. }) = *self;
        let size = board_size(tree.properties(tree.root_of(node))).unwrap_or(BoardSize::STANDARD);
        let moves = moves_to(tree, node, size);
        let place = if moves.is_empty() { "the start" } else { &moves };
        match self {
            Remark::RatingConflict { kept, other, .. } => {
                format!("conflicting ratings at {place}: kept {kept}, not {other}")
            }
            Remark::NotCarried { properties, .. } => {
                let listed = Vec::from_iter(properties.iter().map(PropertyExcerpt::in_words));
                format!("not carried over at {place}: {}", listed.join(", "))
            }
        }
    }
}
