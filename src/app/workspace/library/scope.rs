//! The part of the board that a tab searches the library for.

use crate::go::{BoardSize, Region};
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::corner_of_tree;

/// The part of the board that a tab searches for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// The corner of a corner tree, and otherwise the whole board.
    #[default]
    Fitting,
    WholeBoard,
    Corner,
    Region(Region),
}

impl Scope {
    /// Never [`Scope::Fitting`], nor a region that is off the board.
    pub(super) fn at(self, tree: &Tree, node: NodeId, size: BoardSize) -> Scope {
        match self {
            Scope::WholeBoard | Scope::Corner => self,
            Scope::Region(region) if size.contains(region.max) => self,
            _ if corner_of_tree(tree, tree.root_of(node)).is_some() => Scope::Corner,
            _ => Scope::WholeBoard,
        }
    }
}
