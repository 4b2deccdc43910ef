//! Growing a tree, whose lines land one by one and make one undo step.

use std::sync::mpsc::{self};

use crate::app::workspace::engines::joseki::state::Growing;
use crate::app::workspace::engines::submitting::{report_error, start_task};
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Panel, Tab, TabId, Workspace};
use crate::engine::joseki::{Growth, LevelRater, grow};
use crate::engine::{Engine, EngineError};
use crate::study::joseki::region_at;
use crate::task::Progress;

/// Grows from the cursor, by as many leaves as the settings say.
pub fn start(workspace: &mut Workspace) {
    let (tab, spec) = (workspace.tab(), workspace.settings.engine());
    let (id, anchor, tree) = (tab.id, tab.anchor(), tab.editor.tree().clone());
    let top = anchor.node;
    let region = tab.engine_region();
    let label = tr!("joseki-growing", name = tab.name());
    let effort = workspace.settings.engine_limits.effort;
    let leaves = workspace.settings.grown_leaves;
    let ((sender, lines), waker) = (mpsc::channel(), workspace.tasks.waker.clone());
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let mut rater = LevelRater::for_game(engine, &tree, top, effort, progress)?;
        let region = region.unwrap_or_else(|| region_at(&tree, top));
        grow(&mut rater, &tree, top, region, leaves as usize, &mut |line| {
            sender.send(line).ok();
            waker.wake();
        })
    };
    let finish = move |workspace: &mut Workspace, outcome: Result<(), EngineError>| {
        poll(workspace, id);
        outcome.err().iter().for_each(|error| report_error(workspace, id, error));
    };
    let task = start_task(workspace, label, &spec, work, finish);
    let progress = task.for_tab(id, TaskKind::EditsTab).progress.clone();
    workspace.controls.panel = Panel::Joseki;
    workspace.tab_mut().joseki.growing =
        Some(Growing { anchor, lines, growth: Growth::default(), step: None, progress });
}

/// Adds the lines that have come. Growing ends with its task, or when the user undoes it or
/// changes the position that it started from.
pub fn poll(workspace: &mut Workspace, id: TabId) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    let Tab { editor, joseki, .. } = tab;
    let Some(Growing { anchor, lines, growth, step, progress }) = &mut joseki.growing else {
        return;
    };
    let report = loop {
        if step.is_some_and(|step| editor.is_undone(step)) {
            break tr!("joseki-undone").to_owned();
        } else if let Err(late) = anchor.check(editor) {
            break tr!("joseki-stopped", late);
        }
        match lines.try_recv() {
            Ok(line) if !anchor.standing_nodes(editor)(line.from) => {}
            Ok(line) => {
                *step = editor.edit_further(*step, |tree| {
                    let edits = line.edits(tree);
                    growth.add(&line, &edits);
                    edits
                })
            }
            Err(mpsc::TryRecvError::Disconnected) => break growth.report(),
            // A task that is cancelled while it waits for the engine never begins.
            Err(_) if progress.is_cancelled() && progress.is_waiting() => break growth.report(),
            Err(mpsc::TryRecvError::Empty) => return,
        }
    };
    progress.cancel();
    joseki.growing = None;
    tab.fit_zoom();
    workspace.inform_about(id, report);
}
