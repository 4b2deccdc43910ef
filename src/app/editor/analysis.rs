//! What engines have found about the shown game.

use super::{Editor, NavigationError, Revision};
use crate::record::tree::{NodeId, Tree};
use crate::study::Findings;
use crate::study::analysis::{Assessment, Finding, GameAnalysis, Threshold, UnsavedAnalysis};
use crate::study::rating::Direction;
use crate::task::{Cancelled, Progress};

#[derive(Default)]
pub(super) struct AnalysisState {
    /// It is read in the background, so it may lag behind an edit or a finding.
    game: GameAnalysis,
    unsaved: UnsavedAnalysis,
    revision: Revision,
}

impl Editor {
    /// `None` until that of the shown game has been read.
    pub fn analysis(&self) -> Option<&GameAnalysis> {
        let game = &self.analysis.game;
        Some(game).filter(|_| game.standings.index_of(self.root()) == Some(0))
    }

    pub fn assessment(&self, node: NodeId) -> Option<Assessment> {
        self.analysis()?.assessment(self.tree(), node, self.size())
    }

    pub fn keep_findings(&mut self, findings: Vec<Finding>) {
        findings.into_iter().for_each(|finding| self.analysis.unsaved.add(finding));
        self.analysis.revision.bump();
    }

    /// Once a review is an undo step, undoing it must take its figures away too.
    pub fn hand_searches_to(&mut self, found: &mut impl Findings) {
        found.take_searches(&mut self.analysis.unsaved);
        self.analysis.revision.bump();
    }

    pub fn findings(&self) -> &UnsavedAnalysis {
        &self.analysis.unsaved
    }

    pub fn findings_revision(&self) -> Revision {
        self.analysis.revision
    }

    /// The work for another thread: a snapshot into which the findings are written.
    pub fn tree_with_findings(&self) -> impl FnOnce() -> Tree + Send + use<> {
        let (mut tree, unsaved) = (self.tree().clone(), self.analysis.unsaved.clone());
        move || {
            unsaved.write_into(&mut tree);
            tree
        }
    }

    /// The work for another thread, as stored analysis may have to be unpacked.
    pub fn analysis_reading(
        &self,
        threshold: Threshold,
        finds_users_work: bool,
    ) -> impl FnOnce(&Progress) -> Result<GameAnalysis, Cancelled> + Send + use<> {
        let tree = self.tree().clone();
        let root = self.root();
        let unsaved = self.analysis.unsaved.clone();
        move |progress| {
            let game = GameAnalysis::of(&tree, root, &unsaved, threshold, progress)?;
            Ok(if finds_users_work { game.with_users_work(&tree) } else { game })
        }
    }

    pub fn accept_analysis(&mut self, game: GameAnalysis) {
        self.analysis.game = game;
    }

    /// A mistake of the main line, from where the cursor's path leaves it.
    pub fn mistake(&self, direction: Direction) -> Result<NodeId, NavigationError> {
        let mistakes = self.analysis().into_iter().flat_map(|game| game.standings.mistakes());
        let nodes = mistakes.map(|at| at.node);
        let found = match direction {
            Direction::Next => nodes.filter(|&node| !self.is_on_path(node)).min(),
            Direction::Previous => {
                nodes.filter(|&node| self.is_on_path(node) && node != self.cursor()).max()
            }
        };
        found.ok_or(NavigationError::NoMistake)
    }
}
