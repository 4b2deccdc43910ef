//! Reviewing the shown game, or one game after another.

use std::collections::VecDeque;

use super::batch::{self, Batch};
use super::findings;
use super::submitting::worker;
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Prompt, TabId, Task, View, Workspace};
use crate::engine::variations::review;
use crate::engine::{Engine, EngineError};
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::{Standings, Threshold};
use crate::task::{Cancelled, Progress};

/// The games of a tab that wait for their review.
struct ReviewQueue {
    tab: TabId,
    waiting: VecDeque<NodeId>,
    total: usize,
    failed: usize,
}

/// The review that is at work in the shown tab or waits for the engine, on whichever game.
pub fn task(workspace: &Workspace) -> Option<&Task> {
    workspace.tasks.all().iter().find(|task| task.is_reviewing(workspace.tab().id))
}

fn start(
    workspace: &mut Workspace,
    tab: TabId,
    root: NodeId,
    label: String,
    then: impl FnOnce(&mut Workspace, Option<EngineError>) + 'static,
) {
    let effort = workspace.settings.engine_limits.effort;
    let mut send = findings::sender(workspace, tab);
    let urgent = worker(workspace, &workspace.settings.engine()).urgent.clone();
    let work = move |engine: &mut dyn Engine, tree: &Tree, progress: &Progress| {
        review(engine, tree, root, effort, progress, &urgent, &mut send)
    };
    let batch = Batch {
        tab,
        label,
        dropped: |late| tr!("dropped-the-review", late),
        top: root,
        uses_scores: true,
    };
    if let Some(task) = batch::run(workspace, batch, work, then) {
        task.reviewed_game = Some(root);
    }
}

pub(super) fn review_game(workspace: &mut Workspace) {
    let tab = workspace.tab_mut();
    tab.view = View::Game;
    let id = tab.id;
    let root = tab.editor.root();
    let label = tr!("review-reviewing", name = tab.name());
    start(workspace, id, root, label, |_, _| {});
}

/// Those that are fully analysed already, by whichever engine, are left as they are.
pub(super) fn review_all(workspace: &mut Workspace) {
    let (tab, editor) = (workspace.tab().id, workspace.editor());
    let (tree, roots) = (editor.tree().clone(), editor.roots());
    let unreviewed = move |progress: &Progress| -> Result<VecDeque<NodeId>, Cancelled> {
        let mut waiting = VecDeque::new();
        for root in roots.into_iter().filter(|&root| !tree.is_leaf(root)) {
            let standings = Standings::read(&tree, root, Threshold::default(), progress)?;
            waiting.extend(standings.is_none_or(|it| !it.is_complete()).then_some(root));
        }
        Ok(waiting)
    };
    let finish = move |workspace: &mut Workspace, waiting: Result<VecDeque<_>, _>| match waiting {
        Ok(waiting) if waiting.is_empty() => workspace.inform_about(tab, tr!("review-all-done")),
        Ok(waiting) => {
            go_on(workspace, ReviewQueue { tab, total: waiting.len(), waiting, failed: 0 })
        }
        Err(Cancelled) => {}
    };
    let task = workspace.tasks.start(tr!("review-looking"), unreviewed, finish);
    task.for_tab(tab, TaskKind::ReadsOnly);
    workspace.messages.ask(Prompt::Games);
}

fn go_on(workspace: &mut Workspace, mut queue: ReviewQueue) {
    let Some(tab) = workspace.tabs.get(queue.tab) else { return };
    // The user may have removed games meanwhile.
    let next = std::iter::from_fn(|| queue.waiting.pop_front())
        .find(|&root| tab.editor.tree().is_root(root));
    let Some(root) = next else {
        let ReviewQueue { total, failed, .. } = queue;
        let report = paragraph![
            tr!("review-reviewed-games", games = total - failed),
            (failed > 0).then(|| tr!("review-failed", failed))
        ];
        return workspace.inform_about(queue.tab, report);
    };
    let place = queue.total - queue.waiting.len();
    let label = tr!("review-game-of", place, total = queue.total, name = tab.name());
    start(workspace, queue.tab, root, label, move |workspace, failure| {
        if failure.as_ref().is_none_or(EngineError::is_about_the_position) {
            queue.failed += usize::from(failure.is_some());
            go_on(workspace, queue);
        }
    });
}
