//! One open collection: its cursor, its history and every edit a user can make. Does no I/O.
//!
//! All edits pass through [`Editor::commit`], which keeps values, position and history in step.

mod analysis;
mod annotating;
mod bulk;
mod cursor;
mod error;
mod extent;
mod find;
mod folds;
mod games;
mod history;
mod moves;
mod navigate;
mod ratings;
mod study;

pub use annotating::{Series, TextField};
pub use bulk::{Plan, Planned};
use cursor::Cursor;
pub use error::{EditError, NavigationError};
pub use find::{FindQuery, Hit};
pub use folds::Folds;
pub use history::StepId;
use history::{Reversal, StepKind, UndoHistory, UndoStep};
pub use study::TranspositionSearch;

use std::collections::HashSet;

use crate::go::{BoardSize, Color};
use crate::record::sgf::EncodedRun;
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::record::{GameInfo, INFO_DEPTH, Position, is_go};
use crate::study::collection::{Collection, Warning};
use crate::study::marks::{entries_of, with_added_lines_marked};
use crate::study::rating::{Evaluation, Summary, TranspositionRules, Transpositions};

/// Changes whenever what it stands for does, so that caches can be keyed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn bump(&mut self) {
        self.0 += 1;
    }
}

pub struct Editor {
    collection: Collection,
    evaluation: Evaluation,
    games: Vec<NodeId>,
    cursor: Cursor,
    history: UndoHistory,
    folds: Folds,
    focus: Option<NodeId>,
    transpositions: Transpositions,
    analysis: analysis::AnalysisState,
    /// Those of the game that is shown.
    shown_entries: Vec<NodeId>,
    /// The nodes from the cursor down, so ascending.
    best_line: Vec<NodeId>,
    /// The next move is for the player who is not on turn.
    plays_out_of_turn: bool,
    revision: Revision,
    shape_revision: Revision,
}

impl Editor {
    pub fn new(mut collection: Collection) -> Editor {
        let mut evaluation = collection.evaluate(TranspositionRules::default());
        evaluation.keep_bounds(&collection.tree);
        let games: Vec<NodeId> = collection.entries().collect();
        let first_root = collection.tree.root_of(games[0]);
        let folds = Folds::initial(&collection.tree, &evaluation);
        let mut editor = Editor {
            shown_entries: entries_of(&collection.tree, first_root),
            cursor: Cursor::new(&collection.tree, first_root),
            folds,
            collection,
            evaluation,
            analysis: analysis::AnalysisState::default(),
            games,
            history: UndoHistory::default(),
            focus: None,
            transpositions: Transpositions::default(),
            best_line: Vec::new(),
            plays_out_of_turn: false,
            revision: Revision::default(),
            shape_revision: Revision::default(),
        };
        // Replaying the main line now, off the UI thread, makes the first End as quick as any.
        editor.go_to_end();
        editor.go_to(editor.opening_node(editor.games[0]));
        editor
    }

    pub fn tree(&self) -> &Tree {
        &self.collection.tree
    }

    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.collection.warnings
    }

    /// How the shown game was decoded.
    pub fn encoding(&self) -> EncodedRun {
        self.collection.section_of(self.root())
    }

    /// The file within a zip file that a game came from.
    pub fn member_of(&self, root: NodeId) -> Option<&str> {
        self.collection.member_of(self.tree().root_of(root))
    }

    /// The entries of the list: the root of each game, or the first node of each problem of a set.
    pub fn games(&self) -> &[NodeId] {
        &self.games
    }

    /// The root of each game of Go.
    pub fn roots(&self) -> Vec<NodeId> {
        let mut roots = Vec::from_iter(self.games.iter().map(|&entry| self.tree().root_of(entry)));
        roots.dedup();
        roots
    }

    /// The one of [`Editor::games`] that the cursor is in. Above the problems of a set it is the
    /// first of them.
    pub fn entry(&self) -> NodeId {
        let entered = self.shown_entries.iter().find(|&&entry| self.is_on_path(entry));
        entered.or(self.shown_entries.first()).copied().unwrap_or(self.root())
    }

    /// The root of the game that is shown.
    pub fn root(&self) -> NodeId {
        self.cursor.path()[0]
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor.node()
    }

    /// The nodes from the root to the cursor.
    pub fn path(&self) -> &[NodeId] {
        self.cursor.path()
    }

    pub fn position(&self) -> &Position {
        self.cursor.position()
    }

    pub fn info(&self) -> GameInfo {
        GameInfo::of(self.tree(), self.path().get(INFO_DEPTH).copied().unwrap_or(self.cursor()))
    }

    pub fn size(&self) -> BoardSize {
        self.position().board.size()
    }

    pub fn properties(&self) -> Properties<'_> {
        self.tree().properties(self.cursor())
    }

    pub fn summary(&self) -> &Summary {
        &self.evaluation()[self.cursor()]
    }

    /// The nodes from the cursor itself down to a rated leaf.
    pub fn best_line(&self) -> &[NodeId] {
        &self.best_line
    }

    /// Who plays the next new move.
    pub fn mover(&self) -> Color {
        let turn = self.position().turn;
        if self.plays_out_of_turn { turn.opponent() } else { turn }
    }

    /// It changes with any edit.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// It changes with the nodes that the tree view shows, or their order.
    pub fn shape_revision(&self) -> Revision {
        self.shape_revision
    }

    pub fn is_modified(&self) -> bool {
        self.history.is_modified()
    }

    /// Names the present state, for [`Editor::mark_saved`] once a save of it has succeeded.
    pub fn seal(&mut self) -> StepId {
        self.history.seal()
    }

    pub fn mark_saved(&mut self, state: StepId) {
        self.history.mark_saved(state);
    }

    pub fn mark_unsaved(&mut self) {
        self.history.mark_unsaved();
    }

    /// Whether it has any history at all, undone or not.
    pub fn has_been_edited(&self) -> bool {
        self.revision != Revision::default()
    }

    pub fn can_undo(&self) -> Result<(), EditError> {
        self.history.can_undo()
    }

    /// How many undo steps are left, once after older ones had to be dropped.
    pub fn take_history_trimmed(&mut self) -> Option<usize> {
        self.history.take_trimmed()
    }

    #[cfg(test)]
    pub fn limit_history(&mut self, bytes: usize) {
        self.history.limit_bytes = bytes;
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) -> Result<(), EditError> {
        let mut step = self.history.take_undo()?;
        step.change = self.apply(step.change, step.before);
        self.history.push_undone(step);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), EditError> {
        let mut step = self.history.take_redo().ok_or(EditError::NothingToRedo)?;
        step.change = self.apply(step.change, step.after);
        self.history.push_redone(step);
        Ok(())
    }

    /// Makes `edits` one undo step that leaves the cursor at `after`.
    fn commit(&mut self, edits: Vec<Edit>, after: NodeId, kind: StepKind) {
        if edits.is_empty() {
            return;
        }
        let before = self.cursor();
        self.folds.keep_stub_open();
        let edits = with_added_lines_marked(&mut self.collection.tree, edits);
        let inverse = self.apply(Reversal::Edits(edits), after);
        self.history.record(UndoStep::new(inverse, before, after, kind));
    }

    /// Gives the cursor's node this property text.
    fn rewrite(&mut self, text: String) {
        self.rewrite_node(self.cursor(), &text);
    }

    /// One undo step that leaves the cursor where it is, or none if the text is the same.
    fn rewrite_node(&mut self, node: NodeId, text: &str) {
        if text != self.tree().properties(node).text() {
            let edits = vec![Edit::SetProperties { node, text: text.into() }];
            self.commit(edits, self.cursor(), StepKind::Single);
        }
    }

    /// Returns the change that undoes this one.
    fn apply(&mut self, change: Reversal, cursor: NodeId) -> Reversal {
        self.revision.bump();
        let changes_games = match &change {
            Reversal::Edits(edits) => {
                // The list can move or remove a problem of a set that is not the shown game.
                let holds_entries =
                    |node| node == NodeId::COLLECTION || self.tree().root_of(node) != self.root();
                let moved = edits.iter().filter(|edit| !matches!(edit, Edit::SetProperties { .. }));
                moved.filter_map(Edit::changed_node).take(1).any(holds_entries)
                    || edits.iter().any(|edit| edit.changed_node() == Some(NodeId::COLLECTION))
            }
            Reversal::Whole(_) => true,
        };
        let inverse = match change {
            Reversal::Edits(edits) => Reversal::Edits(self.apply_edits(edits)),
            Reversal::Whole(state) => Reversal::Whole(self.swap_state(state)),
        };
        let tree = &self.collection.tree;
        let root = tree.root_of(cursor);
        let entries = entries_of(tree, root);
        if changes_games || entries != self.shown_entries {
            // Reading every root again would make a move in a long list slow.
            let known = HashSet::<&NodeId>::from_iter(&self.games);
            let entries = |other: NodeId| match known.contains(&other) && other != root {
                true => vec![other],
                false if is_go(tree, other) => entries_of(tree, other),
                false => Vec::new(),
            };
            self.games = tree.games().flat_map(entries).collect();
        }
        self.shown_entries = entries;
        if self.folds.fold_new_review_lines(&self.collection.tree) {
            self.shape_revision.bump();
        }
        self.move_cursor(cursor);
        inverse
    }

    fn apply_edits(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        let changed: Vec<NodeId> = edits.iter().filter_map(Edit::changed_node).collect();
        if edits.iter().any(|edit| !matches!(edit, Edit::SetProperties { .. })) {
            self.shape_revision.bump();
        }
        let (tree, evaluation) = (&mut self.collection.tree, &mut self.evaluation);
        edits.iter().for_each(|edit| self.cursor.forget(edit));
        let mut inverses: Vec<Edit> = edits.into_iter().map(|edit| tree.apply(edit)).collect();
        inverses.reverse();
        evaluation.update(tree, &changed);
        inverses
    }

    fn move_cursor(&mut self, node: NodeId) {
        let first_entered = self.cursor.go_to(&self.collection.tree, node);
        if self.shown_entries.first().map(|&entry| self.tree().root_of(entry)) != Some(self.root())
        {
            self.shown_entries = entries_of(self.tree(), self.root());
        }
        if self.folds.follow(self.cursor.path(), first_entered) {
            self.shape_revision.bump();
        }
        self.refresh_best_line();
        self.plays_out_of_turn = false;
    }

    fn refresh_best_line(&mut self) {
        let (tree, evaluation) = (&self.collection.tree, &self.evaluation);
        self.best_line.clear();
        self.best_line.extend(evaluation.best_line(tree, self.cursor.node()));
    }
}

#[cfg(test)]
mod tests;
