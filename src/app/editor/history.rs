//! Linear undo, limited only by memory: the oldest steps go when all of them take too much.

use std::collections::VecDeque;

use super::EditError;
use super::bulk::TreeState;
use crate::record::tree::{Edit, NodeId};

/// The limit for each open file. Turning a tree of a million nodes takes almost a quarter of it.
const LIMIT_BYTES: usize = 512 << 20;

/// Names the state after a step. The default names the state in which the file was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Single,
    /// A keystroke in one node's text, which joins the keystrokes before it.
    Typing,
}

/// What takes the tree to the other side of a step.
pub enum Reversal {
    Edits(Vec<Edit>),
    /// The other state, for an edit to all of a large tree.
    Whole(Box<TreeState>),
}

pub struct UndoStep {
    id: StepId,
    kind: StepKind,
    /// About what dropping the step would free.
    bytes: usize,
    pub change: Reversal,
    pub before: NodeId,
    pub after: NodeId,
}

impl UndoStep {
    pub fn new(change: Reversal, before: NodeId, after: NodeId, kind: StepKind) -> UndoStep {
        let bytes = size_of::<UndoStep>()
            + match &change {
                Reversal::Edits(edits) => edits.iter().map(Edit::bytes).sum(),
                Reversal::Whole(state) => state.bytes,
            };
        UndoStep { id: StepId::default(), kind, bytes, change, before, after }
    }
}

pub struct UndoHistory {
    done: VecDeque<UndoStep>,
    undone: Vec<UndoStep>,
    steps_made: u64,
    /// The state that undoing every step leads to.
    oldest: StepId,
    saved: StepId,
    /// The size of the steps done and undone.
    bytes: usize,
    pub limit_bytes: usize,
    /// Steps have been dropped that the user has not been told of.
    is_trimmed: bool,
}

impl Default for UndoHistory {
    fn default() -> UndoHistory {
        UndoHistory {
            done: VecDeque::new(),
            undone: Vec::new(),
            steps_made: 0,
            oldest: StepId::default(),
            saved: StepId::default(),
            bytes: 0,
            limit_bytes: LIMIT_BYTES,
            is_trimmed: false,
        }
    }
}

impl UndoHistory {
    pub fn record(&mut self, mut step: UndoStep) {
        let mut dropped = std::mem::take(&mut self.undone);
        self.bytes -= dropped.iter().map(|step| step.bytes).sum::<usize>();
        let continues = |last: &UndoStep| last.kind == StepKind::Typing && last.after == step.after;
        // The earlier step already restores the text from before the first keystroke.
        if step.kind != StepKind::Typing || !self.done.back().is_some_and(continues) {
            self.steps_made += 1;
            step.id = StepId(self.steps_made);
            self.bytes += step.bytes;
            self.done.push_back(step);
        }
        // The newest step stays whatever its size.
        while self.bytes > self.limit_bytes
            && self.done.len() > 1
            && let Some(oldest) = self.done.pop_front()
        {
            (self.bytes, self.oldest, self.is_trimmed) =
                (self.bytes - oldest.bytes, oldest.id, true);
            dropped.push(oldest);
        }
        if !dropped.is_empty() {
            // They may hold whole trees, which take longer than a frame to free.
            rayon::spawn(|| drop(dropped));
        }
    }

    /// Makes the newest step a part of `earlier`, if that is the one before it.
    pub fn join_to(&mut self, earlier: StepId) {
        if let [.., first, last] = self.done.make_contiguous()
            && first.id == earlier
            && let (Reversal::Edits(older), Reversal::Edits(newer)) =
                (&mut first.change, &mut last.change)
        {
            newer.append(older);
            (last.before, last.bytes) = (first.before, last.bytes + first.bytes);
            self.done.remove(self.done.len() - 2);
        }
    }

    pub fn is_undone(&self, id: StepId) -> bool {
        self.undone.iter().any(|step| step.id == id)
    }

    pub fn take_trimmed(&mut self) -> Option<usize> {
        std::mem::take(&mut self.is_trimmed).then_some(self.done.len())
    }

    pub fn last_done(&self) -> Option<&UndoStep> {
        self.done.back()
    }

    /// Ends a run of typing, and names the present state.
    pub fn seal(&mut self) -> StepId {
        if let Some(last) = self.done.back_mut() {
            last.kind = StepKind::Single;
        }
        self.state()
    }

    fn state(&self) -> StepId {
        self.done.back().map_or(self.oldest, |step| step.id)
    }

    pub fn mark_saved(&mut self, state: StepId) {
        self.saved = state;
    }

    /// No state that undo or redo can reach is the saved one.
    pub fn mark_unsaved(&mut self) {
        self.saved = StepId(u64::MAX);
    }

    pub fn is_modified(&self) -> bool {
        self.state() != self.saved
    }

    pub fn can_undo(&self) -> Result<(), EditError> {
        self.done.back().map(drop).ok_or(self.why_no_undo())
    }

    fn why_no_undo(&self) -> EditError {
        if self.oldest == StepId::default() {
            EditError::NothingToUndo
        } else {
            EditError::UndoDropped
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn take_undo(&mut self) -> Result<UndoStep, EditError> {
        self.seal();
        let step = self.done.pop_back().ok_or(self.why_no_undo());
        self.seal();
        step
    }

    pub fn take_redo(&mut self) -> Option<UndoStep> {
        self.undone.pop()
    }

    pub fn push_undone(&mut self, step: UndoStep) {
        self.undone.push(step);
    }

    pub fn push_redone(&mut self, step: UndoStep) {
        self.done.push_back(step);
    }
}
