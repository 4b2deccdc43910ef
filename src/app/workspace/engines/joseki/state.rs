//! What a tab knows of its corner, and the engine's work on it.

use std::sync::mpsc::Receiver;

use crate::app::editor::{Editor, Revision, StepId};
use crate::app::workspace::{Anchor, Anchored};
use crate::engine::joseki::{Growth, JosekiCheck, OpeningEffect};
use crate::go::Corner;
use crate::record::tree::NodeId;
use crate::study::joseki::{EngineLine, corner_of_tree};
use crate::study::rating::branches_adding_stones;
use crate::task::Progress;

/// The engine's last list about a game.
pub enum EngineList {
    Check(JosekiCheck),
    Comparison(OpeningEffect),
}

pub struct JosekiState {
    /// The game and the state that the next two fields are about.
    pub(super) root: NodeId,
    pub(super) revision: Revision,
    pub corner: Option<Corner>,
    /// In a large tree they are counted only when its game is opened.
    pub branches_adding_stones: usize,
    pub(super) results: Option<Anchored<EngineList>>,
    pub(super) growing: Option<Growing>,
}

impl JosekiState {
    pub fn of(editor: &Editor) -> JosekiState {
        let mut state = JosekiState {
            root: editor.root(),
            revision: editor.revision(),
            corner: None,
            branches_adding_stones: 0,
            results: None,
            growing: None,
        };
        state.look_at(editor, true);
        state
    }

    fn look_at(&mut self, editor: &Editor, is_new_game: bool) {
        let (tree, root) = (editor.tree(), editor.root());
        (self.root, self.revision, self.corner) =
            (root, editor.revision(), corner_of_tree(tree, root));
        if self.corner.is_none() {
            self.branches_adding_stones = 0;
        } else if is_new_game || !editor.is_large() {
            self.branches_adding_stones = branches_adding_stones(tree, root).len();
        }
    }

    pub fn is_growing(&self) -> bool {
        self.growing.is_some()
    }

    /// Only in the game that they are about.
    pub fn results(&self, editor: &Editor) -> Option<&EngineList> {
        self.results.as_ref().filter(|it| it.anchor.root == editor.root()).map(|it| &it.value)
    }

    pub(in crate::app::workspace) fn follow_edits(&mut self, editor: &Editor) {
        if self.root != editor.root() || self.revision != editor.revision() {
            self.look_at(editor, self.root != editor.root());
        }
        if let Some(Anchored { anchor, value }) = &mut self.results
            && anchor.is_behind(editor)
        {
            let mut stands = anchor.standing_nodes(editor);
            match value {
                EngineList::Check(check) => check.findings.retain(|it| stands(it.node)),
                EngineList::Comparison(comparison) => {
                    comparison.changes.retain(|it| stands(it.best))
                }
            }
        }
        Anchored::take_outdated(&mut self.results, editor);
    }
}

pub struct Growing {
    pub(super) anchor: Anchor,
    pub(super) lines: Receiver<EngineLine>,
    pub(super) growth: Growth,
    /// The undo step that holds the last line.
    pub(super) step: Option<StepId>,
    pub(super) progress: Progress,
}
