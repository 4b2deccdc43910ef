//! Handing work to an engine, and telling of its failures.

use crate::app::workspace::tasks::Runner;
use crate::app::workspace::{Panel, TabId, Task, Workspace};
use crate::engine::{EngineError, EngineSpec, Work, Worker};
use crate::task::Job;
use crate::words::sentence;

/// The engine's thread, ready for more work.
pub fn worker<'a>(
    Workspace { tabs, engines, .. }: &'a mut Workspace,
    spec: &EngineSpec,
) -> &'a Worker {
    // Live analysis never ends by itself, so it makes way, and is asked for again behind this.
    for tab in tabs.all_mut() {
        tab.advice.take_if(|advice| advice.value.is_live_on(spec));
    }
    engines.failure = None;
    engines.pool.worker_for(spec, engines.networks.path())
}

/// Queues work for an engine, which gets the tree of `tab` as its book.
pub fn submit<T: Send + 'static>(
    workspace: &mut Workspace,
    tab: TabId,
    spec: &EngineSpec,
    work: impl Work<T>,
) -> Job<Result<T, EngineError>> {
    let Workspace { tabs, tasks, engines, settings, .. } = workspace;
    let book = tabs.get(tab).map(|tab| engines.pool.book_of(tab)).unwrap_or_default();
    let limits = settings.engine_limits;
    let waker = tasks.waker.clone();
    worker(workspace, spec).submit(limits, book, &waker, work)
}

/// Short work, which does not wait for a review to end.
pub fn submit_urgent<T: Send + 'static>(
    workspace: &mut Workspace,
    spec: &EngineSpec,
    work: impl Work<T>,
) -> Job<Result<T, EngineError>> {
    let (limits, waker) = (workspace.settings.engine_limits, workspace.tasks.waker.clone());
    worker(workspace, spec).submit_urgent(limits, &waker, work)
}

/// Engine work that shows its progress and can be cancelled.
pub fn start_task<'a, T: Send + 'static>(
    workspace: &'a mut Workspace,
    label: impl ToString,
    spec: &EngineSpec,
    work: impl Work<T>,
    finish: impl FnOnce(&mut Workspace, Result<T, EngineError>) + 'static,
) -> &'a mut Task {
    let job = submit(workspace, workspace.tab().id, spec, work);
    let task = workspace.tasks.watch(label, job, finish);
    task.runner = Runner::Engine(spec.command.clone());
    task
}

pub fn report_error(workspace: &mut Workspace, tab: TabId, error: &EngineError) {
    if matches!(error, EngineError::Cancelled(_)) {
        return;
    }
    let sentence = sentence(error);
    workspace.complain_about(tab, &sentence);
    // A group that the solver cannot take, or the wrong scale, is no fault of the engine.
    if !matches!(error, EngineError::Unsolvable(_) | EngineError::NotInPoints) {
        (workspace.engines.is_live, workspace.engines.failure) = (false, Some(sentence));
        workspace.controls.panel = Panel::Engine;
    }
}
