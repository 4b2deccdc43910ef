//! The one way to tell that a result is late.
//!
//! Whatever outlives the moment in which it was asked for carries an [`Anchor`]: the result of
//! background work, a chosen group or region, a game against an engine. It counts only while the
//! anchor stands. An edit that is undone in time leaves a position standing.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::app::editor::{Editor, Revision};
use crate::record::PositionComparison;
use crate::record::tree::{NodeId, Tree};

/// A tab, and the position in it that something is about.
#[derive(Clone)]
pub struct Anchor {
    pub tab: TabId,
    pub node: NodeId,
    pub root: NodeId,
    revision: Revision,
    extent: Dependence,
}

#[derive(Clone)]
enum Dependence {
    /// The node's position in this snapshot. Edits that leave it as it is do no harm.
    Position(Tree),
    /// Any edit at all outdates it.
    WholeTree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Late {
    #[error("{}", tr!("anchor-tab-closed"))]
    TabClosed,
    #[error("{}", tr!("anchor-position-changed"))]
    PositionChanged,
    #[error("{}", tr!("anchor-tree-edited"))]
    TreeEdited,
}

impl Anchor {
    /// An anchor for what depends on every node of the tree. Its own node is the cursor.
    pub fn whole_tree(tab: TabId, editor: &Editor) -> Anchor {
        Anchor {
            tab,
            node: editor.cursor(),
            root: editor.root(),
            revision: editor.revision(),
            extent: Dependence::WholeTree,
        }
    }

    /// An anchor for a node of the game that the editor shows.
    pub fn at(tab: TabId, editor: &Editor, node: NodeId) -> Anchor {
        let extent = Dependence::Position(editor.tree().clone());
        Anchor { node, extent, ..Anchor::whole_tree(tab, editor) }
    }

    /// The same snapshot, at another of its nodes.
    pub fn moved_to(&self, node: NodeId) -> Anchor {
        Anchor { node, ..self.clone() }
    }

    /// Whether its tab's `editor` has had any edit since.
    pub fn is_behind(&self, editor: &Editor) -> bool {
        self.revision != editor.revision()
    }

    /// For a result about many nodes: tells of each whether its position still stands.
    pub fn standing_nodes<'a>(&'a self, editor: &'a Editor) -> impl FnMut(NodeId) -> bool + 'a {
        let mut comparison = match &self.extent {
            Dependence::Position(snapshot) => {
                Some(PositionComparison::between(snapshot, editor.tree()))
            }
            Dependence::WholeTree => None,
        };
        move |node| {
            !self.is_behind(editor)
                || comparison.as_mut().is_some_and(|trees| trees.is_unchanged(node))
        }
    }

    /// `editor` is that of its own tab.
    pub fn check(&self, editor: &Editor) -> Result<(), Late> {
        match self.extent {
            _ if self.standing_nodes(editor)(self.node) => Ok(()),
            Dependence::Position(_) => Err(Late::PositionChanged),
            Dependence::WholeTree => Err(Late::TreeEdited),
        }
    }

    /// Checks it, and takes a new snapshot so that no check has work to do before the next edit.
    pub fn renew(&mut self, editor: &Editor) -> Result<(), Late> {
        self.check(editor)?;
        if self.is_behind(editor) {
            (self.revision, self.extent) =
                (editor.revision(), Dependence::Position(editor.tree().clone()));
        }
        Ok(())
    }
}

pub struct Anchored<T> {
    pub anchor: Anchor,
    pub value: T,
}

/// A value that had to go, and why.
pub struct Outdated<T> {
    pub value: T,
    pub late: Late,
}

impl<T> Anchored<T> {
    /// The value, if it is about the position on the board.
    pub fn at_cursor(&self, editor: &Editor) -> Option<&T> {
        (self.anchor.node == editor.cursor()).then_some(&self.value)
    }

    /// Empties `slot` if its anchor no longer stands in `editor`.
    pub fn take_outdated(slot: &mut Option<Anchored<T>>, editor: &Editor) -> Option<Outdated<T>> {
        let late = slot.as_mut()?.anchor.renew(editor).err()?;
        slot.take().map(|Anchored { value, .. }| Outdated { value, late })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

impl TabId {
    pub(super) fn fresh() -> TabId {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        TabId(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
