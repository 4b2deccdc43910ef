//! Keeps what is slow to derive from the shown game up to date, always in the background: its
//! transpositions, and its analysis.

use super::{Anchor, TabId, View, Workspace};
use crate::app::editor::{Revision, TranspositionSearch};
use crate::record::tree::NodeId;
use crate::study::analysis::{GameAnalysis, Threshold};
use crate::task::{Cancelled, Job};

#[derive(Default)]
pub struct Watch {
    anchor: Option<Anchor>,
    transpositions: Option<Job<Result<TranspositionSearch, Cancelled>>>,
    analysis_inputs: Option<AnalysisInputs>,
    analysis: Option<Job<Result<GameAnalysis, Cancelled>>>,
}

/// All that the analysis of the shown game is read from.
#[derive(Clone, Copy, PartialEq)]
struct AnalysisInputs {
    tab: TabId,
    root: NodeId,
    edits: Revision,
    findings: Revision,
    threshold: Threshold,
    view: View,
}

impl AnalysisInputs {
    fn of(workspace: &Workspace) -> AnalysisInputs {
        let tab = workspace.tab();
        AnalysisInputs {
            tab: tab.id,
            root: tab.editor.root(),
            edits: tab.editor.revision(),
            findings: tab.editor.findings_revision(),
            threshold: workspace.settings.mistake_threshold,
            view: tab.view,
        }
    }
}

#[cfg(any(test, feature = "internals"))]
impl Watch {
    pub fn is_busy(&self) -> bool {
        self.transpositions.is_some() || self.analysis.is_some()
    }
}

/// Whether the shown game's analysis has caught up with every edit and finding.
pub fn is_analysis_current(workspace: &Workspace) -> bool {
    let Watch { analysis, analysis_inputs, .. } = &workspace.watch;
    analysis.is_none() && *analysis_inputs == Some(AnalysisInputs::of(workspace))
}

/// Empties the slot once its job has ended.
fn finished<T: Send + 'static>(slot: &mut Option<Job<Result<T, Cancelled>>>) -> Option<T> {
    let outcome = slot.as_ref()?.poll()?;
    *slot = None;
    outcome.ok()?.ok()
}

pub fn poll_transpositions(Workspace { tabs, tasks, watch, .. }: &mut Workspace) {
    let tab = tabs.shown_mut();
    let is_current = |anchor: &Anchor| anchor.stands_in(tab) && anchor.root == tab.editor.root();
    if !watch.anchor.as_ref().is_some_and(is_current) {
        watch.anchor = Some(Anchor::whole_tree(tab));
        watch.transpositions = Some(Job::spawn(&tasks.waker, tab.editor.transposition_search()));
    } else if let Some(search) = finished(&mut watch.transpositions) {
        let replaced = tab.editor.accept_transpositions(search);
        rayon::spawn(|| drop(replaced));
    }
}

pub fn poll_analysis(workspace: &mut Workspace) {
    let inputs = AnalysisInputs::of(workspace);
    let Workspace { tabs, tasks, watch, .. } = workspace;
    let editor = &mut tabs.shown_mut().editor;
    if watch.analysis_inputs.is_some_and(|old| (old.tab, old.root) != (inputs.tab, inputs.root)) {
        watch.analysis = None;
    }
    if let Some(analysis) = finished(&mut watch.analysis) {
        editor.accept_analysis(analysis);
    }
    // A running job is left to finish, or a review at work would never see its graph.
    if watch.analysis.is_none() && watch.analysis_inputs.replace(inputs) != Some(inputs) {
        let reading = editor.analysis_reading(inputs.threshold, inputs.view == View::Game);
        watch.analysis = Some(Job::spawn(&tasks.waker, reading));
    }
}
