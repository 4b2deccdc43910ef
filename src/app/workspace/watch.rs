//! Keeps what is slow to derive from the shown game up to date, always in the background: its
//! transpositions, and its stored analysis.

use super::{Anchor, Workspace};
use crate::app::editor::TranspositionSearch;
use crate::study::analysis::Standing;
use crate::task::{Cancelled, Job};

#[derive(Default)]
pub struct Watch {
    anchor: Option<Anchor>,
    transpositions: Option<Job<Result<TranspositionSearch, Cancelled>>>,
    standings: Option<Job<Result<Vec<Standing>, Cancelled>>>,
}

#[cfg(any(test, feature = "internals"))]
impl Watch {
    pub fn is_busy(&self) -> bool {
        self.transpositions.is_some() || self.standings.is_some()
    }
}

/// Empties the slot once its job has ended.
fn finished<T: Send + 'static>(slot: &mut Option<Job<Result<T, Cancelled>>>) -> Option<T> {
    let outcome = slot.as_ref()?.poll()?;
    *slot = None;
    outcome.ok()?.ok()
}

pub fn poll(Workspace { tabs, tasks, watch, .. }: &mut Workspace) {
    let tab = tabs.shown_mut();
    let is_current = |anchor: &Anchor| anchor.stands_in(tab) && anchor.root == tab.editor.root();
    if !watch.anchor.as_ref().is_some_and(is_current) {
        watch.anchor = Some(Anchor::whole_tree(tab));
        watch.transpositions = Some(Job::spawn(&tasks.waker, tab.editor.transposition_search()));
        watch.standings = Some(Job::spawn(&tasks.waker, tab.editor.standings_reading()));
        return;
    }
    if let Some(search) = finished(&mut watch.transpositions) {
        let replaced = tab.editor.accept_transpositions(search);
        rayon::spawn(|| drop(replaced));
    }
    if let Some(standings) = finished(&mut watch.standings) {
        tab.editor.accept_standings(standings);
    }
}
