//! What long work has found about many nodes of a tree.

use crate::record::tree::{Edit, NodeId, Tree};
use crate::study::analysis::UnsavedAnalysis;

/// They are found on a snapshot and become edits against the tree as it is by then, so editing can
/// go on meanwhile and cancelled work keeps what it finished.
pub trait Findings: Send + 'static {
    /// Takes over the searches that the work has reported on its way, before it lands.
    fn take_searches(&mut self, _: &mut UnsavedAnalysis) {}

    /// Drops what is about a node whose position is no longer the one that was looked at. Returns
    /// whether there was any such.
    fn keep_where(&mut self, is_unchanged: impl FnMut(NodeId) -> bool) -> bool;

    /// May create nodes for the edits to attach, and changes nothing else.
    fn edits(&self, tree: &mut Tree) -> Vec<Edit>;
}
