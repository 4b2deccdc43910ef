//! Joseki study in the window: what a tab knows of its corner, and the engine's work on it.

pub mod checking;
pub mod growing;
pub mod opening;

use growing::Growing;

use crate::app::editor::{Editor, Revision};
use crate::app::workspace::{Anchored, Tab, View};
use crate::engine::joseki::{Check, Comparison};
use crate::go::{Corner, Region};
use crate::record::tree::NodeId;
use crate::study::joseki::{corner_of_tree, joseki_region};
use crate::study::rating::{Scale, branches_adding_stones};

/// The engine's last list about a game.
pub enum Results {
    Check(Check),
    Comparison(Comparison),
}

pub struct JosekiState {
    /// The game and the state that the next two fields are about.
    root: NodeId,
    revision: Revision,
    /// Of a corner tree.
    pub corner: Option<Corner>,
    /// In a large tree they are counted only when its game is opened.
    pub branches_adding_stones: usize,
    results: Option<Anchored<Results>>,
    growing: Option<Growing>,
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
    pub fn results(&self, editor: &Editor) -> Option<&Results> {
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
                Results::Check(check) => check.findings.retain(|it| stands(it.node)),
                Results::Comparison(comparison) => comparison.changes.retain(|it| stands(it.best)),
            }
        }
        Anchored::take_outdated(&mut self.results, editor);
    }
}

/// Whether the tab shows a corner tree that is rated in points.
pub fn is_joseki(tab: &Tab) -> bool {
    tab.joseki.corner.is_some() && tab.view == View::Tree && tab.editor.scale() == Scale::Points
}

/// The corner that suggestions keep to. One line alone may as well be the start of a game.
pub(super) fn advice_region(tab: &Tab) -> Option<Region> {
    let has_variations = tab.editor.evaluation()[tab.editor.root()].leaves > 1;
    let corner = tab.joseki.corner.filter(|_| is_joseki(tab) && has_variations)?;
    Some(joseki_region(corner, tab.editor.size()))
}
