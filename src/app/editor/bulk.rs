//! Edits that touch a whole tree. On a large one they are worked out on a snapshot in another
//! thread, and then swapped in; undoing them swaps back.

use super::Editor;
use super::history::{Reversal, StepId, StepKind, UndoStep};
use crate::record::tree::{Edit, NodeId, Tree};
use crate::study::marks::with_added_lines_marked;
use crate::study::rating::Evaluation;
use crate::task::{Cancelled, Progress};

/// Up to here a pass over every node fits in a frame.
const NODES_IN_A_FRAME: usize = 20_000;
/// The same for text, of which stored analysis can put a great deal into a few nodes.
const BYTES_IN_A_FRAME: usize = 500_000;

/// The edits, and what to tell the user of them. If they delete the cursor's branch, it moves up.
pub struct Planned<R = String> {
    pub edits: Vec<Edit>,
    pub report: R,
}

/// May create nodes for its edits to attach, and changes nothing else.
pub trait Plan<R = String>: FnOnce(&mut Tree, &Evaluation) -> Planned<R> + Send + 'static {}

impl<R, F: FnOnce(&mut Tree, &Evaluation) -> Planned<R> + Send + 'static> Plan<R> for F {}

pub struct TreeState {
    tree: Tree,
    evaluation: Evaluation,
    /// About what it holds beyond the state on the other side of its step.
    pub(super) bytes: usize,
}

pub struct Prepared<R> {
    /// `None` if the plan had no edit.
    state: Option<Box<TreeState>>,
    report: R,
}

impl Editor {
    pub fn is_large(&self) -> bool {
        self.tree().id_limit() > NODES_IN_A_FRAME || self.tree().source().len() > BYTES_IN_A_FRAME
    }

    /// Returns the plan's report.
    pub fn edit_now<R>(&mut self, plan: impl Plan<R>) -> R {
        let Planned { edits, report } = plan(&mut self.collection.tree, &self.evaluation);
        let detached = |edit: &Edit| match edit {
            Edit::Detach { node, .. } => self.path().binary_search(node).ok(),
            _ => None,
        };
        let kept = edits.iter().filter_map(detached).min().unwrap_or(self.path().len());
        self.commit(edits, self.path()[kept.saturating_sub(1)], StepKind::Single);
        report
    }

    /// For work that lands piece by piece. The plan's edits join the undo step `earlier`, unless
    /// another step has come since. Returns the step that holds them.
    pub fn edit_further(
        &mut self,
        earlier: Option<StepId>,
        plan: impl FnOnce(&mut Tree) -> Vec<Edit>,
    ) -> Option<StepId> {
        let edits = plan(&mut self.collection.tree);
        if edits.is_empty() {
            return earlier;
        }
        self.commit(edits, self.cursor(), StepKind::Single);
        earlier.into_iter().for_each(|earlier| self.history.join_to(earlier));
        Some(self.history.seal())
    }

    pub fn is_undone(&self, step: StepId) -> bool {
        self.history.is_undone(step)
    }

    /// The work for another thread. Its outcome goes to [`Editor::accept`].
    pub fn prepare<R, P: Plan<R>>(
        &self,
        plan: P,
    ) -> impl FnOnce(&Progress) -> Result<Prepared<R>, Cancelled> + Send + use<R, P> {
        let original = self.tree().clone();
        let borrowed = self.evaluation().borrowed_values();
        move |progress| {
            let mut tree = original.clone();
            let mut evaluation = Evaluation::of(&tree);
            evaluation.keep_bounds(&tree);
            evaluation.set_borrowed_values(&tree, borrowed);
            progress.report(1, 4)?;
            let Planned { edits, report } = plan(&mut tree, &evaluation);
            let edits = with_added_lines_marked(&mut tree, edits);
            progress.report(2, 4)?;
            let changed: Vec<NodeId> = edits.iter().filter_map(Edit::changed_node).collect();
            let has_edits = !edits.is_empty();
            tree.apply_all(edits);
            progress.report(3, 4)?;
            evaluation.update(&tree, &changed);
            let bytes = evaluation.bytes() + tree.bytes_apart_from(&original);
            Ok(Prepared {
                state: has_edits.then(|| Box::new(TreeState { tree, evaluation, bytes })),
                report,
            })
        }
    }

    /// Only while the tree is as it was when the work was prepared. Returns the plan's report.
    pub fn accept<R>(&mut self, Prepared { state, report }: Prepared<R>) -> R {
        if let Some(state) = state {
            let cut = self.path().windows(2).find(|pair| state.tree.parent(pair[1]).is_none());
            let (before, after) = (self.cursor(), cut.map_or(self.cursor(), |pair| pair[0]));
            let inverse = self.apply(Reversal::Whole(state), after);
            self.history.record(UndoStep::new(inverse, before, after, StepKind::Single));
        }
        report
    }

    /// Returns the state that was replaced.
    pub(super) fn swap_state(&mut self, mut state: Box<TreeState>) -> Box<TreeState> {
        // Ids that others still hold must stay valid, and never name another node.
        state.tree.reserve_ids(self.tree().id_limit());
        state.evaluation.update(&state.tree, &[]);
        std::mem::swap(&mut state.tree, &mut self.collection.tree);
        std::mem::swap(&mut state.evaluation, &mut self.evaluation);
        self.cursor.forget_all();
        self.shape_revision.bump();
        state
    }
}
