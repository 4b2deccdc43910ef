//! What a merge tells of the things that it could not keep.

use crate::record::PropertyExcerpt;
use crate::record::tree::NodeId;
use crate::study::rating::Rating;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Both trees rate the node, differently. The first tree's rating stays.
    RatingConflict { node: NodeId, kept: Rating, other: Rating },
    /// They belong to the other game, or the node says something else in their place.
    NotCarried { node: NodeId, properties: Vec<PropertyExcerpt> },
}
