//! Keeps what is slow to derive from the shown game up to date, always in the background: its
//! transpositions, and its analysis.

use super::{TabId, View, Workspace};
use crate::app::editor::{Revision, TranspositionSearch};
use crate::record::tree::NodeId;
use crate::study::analysis::{GameAnalysis, Threshold};
use crate::task::Background;

#[derive(Default)]
pub struct Watch {
    transpositions: Background<WatchedGame, TranspositionSearch>,
    analysis: Background<AnalysisInputs, GameAnalysis>,
}

#[derive(Clone, Copy, PartialEq)]
struct WatchedGame {
    tab: TabId,
    root: NodeId,
    edits: Revision,
}

/// All that the analysis of the shown game is read from.
#[derive(Clone, Copy, PartialEq)]
struct AnalysisInputs {
    game: WatchedGame,
    findings: Revision,
    threshold: Threshold,
    view: View,
}

impl AnalysisInputs {
    fn of(workspace: &Workspace) -> AnalysisInputs {
        let tab = workspace.tab();
        AnalysisInputs {
            game: WatchedGame {
                tab: tab.id,
                root: tab.editor.root(),
                edits: tab.editor.revision(),
            },
            findings: tab.editor.findings_revision(),
            threshold: workspace.settings.mistake_threshold,
            view: tab.view,
        }
    }
}

#[cfg(any(test, feature = "internals"))]
impl Watch {
    pub fn is_busy(&self) -> bool {
        self.transpositions.is_busy() || self.analysis.is_busy()
    }
}

/// Whether the shown game's analysis has caught up with every edit and finding.
pub fn is_analysis_current(workspace: &Workspace) -> bool {
    let analysis = &workspace.watch.analysis;
    !analysis.is_busy() && analysis.is_for(&AnalysisInputs::of(workspace))
}

pub fn poll(workspace: &mut Workspace) {
    let inputs @ AnalysisInputs { game, .. } = AnalysisInputs::of(workspace);
    let Workspace { tabs, tasks, watch: Watch { transpositions, analysis }, .. } = workspace;
    let editor = &mut tabs.shown_mut().editor;
    if analysis.key().is_some_and(|old| (old.game.tab, old.game.root) != (game.tab, game.root)) {
        *analysis = Background::default();
    }
    if let Some(Ok(read)) = analysis.take() {
        editor.accept_analysis(read);
    }
    // An edit of a large tree also starts its layout, and the frame needs a core too. So the
    // transpositions wait until the analysis of that edit has been read.
    if transpositions.is_for(&game)
        || (!analysis.is_busy() && analysis.key().is_some_and(|read| read.game == game))
    {
        transpositions.ask(game, &tasks.waker, |_| editor.transposition_search());
    } else {
        *transpositions = Background::default();
    }
    if let Some(Ok(search)) = transpositions.take() {
        let replaced = editor.accept_transpositions(search);
        rayon::spawn(|| drop(replaced));
    }
    // Running work is left to finish, or a review at work would never see its graph.
    if !analysis.is_busy() {
        let finds_users_work = inputs.view == View::Game;
        analysis.ask(inputs, &tasks.waker, |_| {
            editor.analysis_reading(inputs.threshold, finds_users_work)
        });
    }
}
