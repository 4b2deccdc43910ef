//! What the Problem view knows of the shown game: its start, its task, and its answer by the
//! author's marks.

use crate::app::editor::{Editor, Revision};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Markup, Position};
use crate::study::marks::{ProblemTask, RatedGame, start_of};
use crate::study::rating::{Evaluation, Scale, Summary};
use crate::task::Progress;

/// The marks of a larger tree are not read, since that is done after every edit.
const MAX_NODES: usize = 5000;

pub struct ShownProblem {
    revision: Revision,
    entry: NodeId,
    pub start: NodeId,
    pub task: ProblemTask,
    /// What the start shows while the answers are hidden.
    pub markup: Markup,
    /// Only if the marks rate a leaf that the user has not.
    by_marks: Option<RatedGame>,
}

/// The values that a verdict rests on.
pub struct ProblemValues<'a> {
    tree: &'a Tree,
    evaluation: &'a Evaluation,
    copy: Option<&'a RatedGame>,
}

impl ProblemValues<'_> {
    pub fn of(&self, node: NodeId) -> &Summary {
        &self.evaluation[self.copy.map_or(node, |copy| copy.copy_of(node))]
    }

    /// The moves after the cursor that reach its value.
    pub fn best_moves(&self, editor: &Editor) -> impl Iterator<Item = NodeId> {
        let best = self.of(editor.cursor()).provisional();
        let is_best = move |&child: &NodeId| best.is_some() && self.of(child).provisional() == best;
        editor.tree().children(editor.cursor()).filter(is_best)
    }

    /// Whether the player to move gets at least an even result.
    pub fn does_work(&self, editor: &Editor) -> bool {
        let best = self.of(editor.cursor()).provisional();
        best.is_some_and(|value| value.for_black() * editor.mover().sign() >= 0.0)
    }

    pub fn scale(&self, editor: &Editor) -> Scale {
        let cursor = editor.cursor();
        Scale::at(self.tree, self.copy.map_or(cursor, |copy| copy.copy_of(cursor)))
    }

    /// `None` unless the values are by the author's marks.
    pub fn marks_only_wrong_lines(&self) -> Option<bool> {
        self.copy.map(|copy| copy.marks_only_wrong_lines)
    }
}

impl ShownProblem {
    /// Nodes from the index `first_added` on are the user's and not the author's.
    pub(super) fn of(editor: &Editor, first_added: usize) -> ShownProblem {
        let (tree, entry) = (editor.tree(), editor.entry());
        let start = start_of(tree, entry);
        let task = ProblemTask::at(tree, start, Position::of_problem(tree, start).turn);
        let unrated = editor.evaluation()[entry].unrated_leaves;
        let may_have_marks = unrated > 0 && tree.subtree(entry).nth(MAX_NODES).is_none();
        let rated = may_have_marks.then(|| {
            RatedGame::of_lines(
                tree,
                entry,
                |node| node.index() < first_added,
                &Progress::default(),
            )
            .ok()
        });
        let by_marks =
            rated.flatten().filter(|it| it.evaluation[it.copy_of(entry)].unrated_leaves < unrated);
        let markup = task.markup(tree, start);
        ShownProblem { revision: editor.revision(), entry, start, task, markup, by_marks }
    }

    pub(super) fn is_current(&self, editor: &Editor) -> bool {
        self.revision == editor.revision() && self.entry == editor.entry()
    }

    /// The moves after the cursor that the marks call best. The user has not rated them.
    pub fn best_by_marks(&self, editor: &Editor) -> Vec<NodeId> {
        let values = self.values(editor);
        match self.by_marks.is_some() && values.does_work(editor) {
            true => values.best_moves(editor).collect(),
            false => Vec::new(),
        }
    }

    pub fn values<'a>(&'a self, editor: &'a Editor) -> ProblemValues<'a> {
        match self.by_marks.as_ref().filter(|copy| copy.has(editor.cursor())) {
            Some(copy) => {
                ProblemValues { tree: &copy.tree, evaluation: &copy.evaluation, copy: Some(copy) }
            }
            None => {
                ProblemValues { tree: editor.tree(), evaluation: editor.evaluation(), copy: None }
            }
        }
    }
}
