//! The part of the board that a tab searches the library for.

use crate::go::{BoardSize, Region};
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::corner_of_tree;

/// The part of the board that a tab searches for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SearchArea {
    /// The corner of a corner tree, and otherwise the whole board.
    #[default]
    Fitting,
    WholeBoard,
    Corner,
    Region(Region),
}

impl SearchArea {
    /// Never [`SearchArea::Fitting`], nor a region that is off the board.
    pub(super) fn at(self, tree: &Tree, node: NodeId, size: BoardSize) -> SearchArea {
        match self {
            SearchArea::WholeBoard | SearchArea::Corner => self,
            SearchArea::Region(region) if size.contains(region.max) => self,
            _ if corner_of_tree(tree, tree.root_of(node)).is_some() => SearchArea::Corner,
            _ => SearchArea::WholeBoard,
        }
    }
}
