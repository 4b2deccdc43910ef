//! Background work that the user sees, with its progress, and can cancel.

use std::time::Instant;

use super::messages::Notice;
use super::{Anchor, TabId, Workspace};
use crate::record::tree::NodeId;
use crate::task::{Job, Lost, Progress, Waker};

/// What a task does to the workspace once its work is done.
type Finish = Box<dyn FnOnce(&mut Workspace)>;

/// What closing its tab, or quitting, means for a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// Nothing that lasts is lost.
    ReadsOnly,
    /// The user is asked first.
    EditsTab,
    /// Quitting waits for it.
    WritesFile,
}

/// What does a task's work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Runner {
    Thread,
    Solver,
    NetworkInstaller,
    Indexer,
    /// The engine with this command line.
    Engine(String),
}

pub struct Task {
    pub label: String,
    pub started: Instant,
    pub progress: Progress,
    /// The tab that it works for, and with which it ends.
    pub(super) tab: Option<TabId>,
    pub(super) kind: TaskKind,
    pub(super) runner: Runner,
    /// The root of the game, if this is a review.
    pub reviewed_game: Option<NodeId>,
    /// A position whose change the user hears of at once, and not only when the work has ended.
    pub(super) watched: Option<Anchor>,
    /// What the user was told of that change. It holds only while the task runs.
    warning: Option<Notice>,
    poll: Box<dyn FnMut() -> Option<Result<Finish, Lost>>>,
}

impl Task {
    pub(super) fn for_tab(&mut self, tab: TabId, kind: TaskKind) -> &mut Task {
        (self.tab, self.kind) = (Some(tab), kind);
        self
    }

    pub(super) fn is_reviewing(&self, tab: TabId) -> bool {
        self.reviewed_game.is_some() && self.tab == Some(tab)
    }

    pub(super) fn is_solving(&self, tab: TabId) -> bool {
        self.runner == Runner::Solver && self.tab == Some(tab)
    }
}

pub struct Tasks {
    running: Vec<Task>,
    pub waker: Waker,
}

impl Tasks {
    pub(super) fn new(waker: Waker) -> Tasks {
        Tasks { running: Vec::new(), waker }
    }

    /// The oldest first.
    pub fn all(&self) -> &[Task] {
        &self.running
    }

    pub(super) fn start<T: Send + 'static>(
        &mut self,
        label: impl ToString,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workspace, T) + 'static,
    ) -> &mut Task {
        self.watch(label, Job::spawn(&self.waker, work), finish)
    }

    /// A task for work that runs already.
    pub(super) fn watch<T: Send + 'static>(
        &mut self,
        label: impl ToString,
        job: Job<T>,
        finish: impl FnOnce(&mut Workspace, T) + 'static,
    ) -> &mut Task {
        let progress = job.progress.clone();
        let mut finish = Some(finish);
        let poll = Box::new(move || {
            let (outcome, finish) = (job.poll()?, finish.take()?);
            Some(outcome.map(|result| {
                Box::new(|workspace: &mut Workspace| finish(workspace, result)) as Finish
            }))
        });
        self.running.push_mut(Task {
            label: label.to_string(),
            started: Instant::now(),
            progress,
            tab: None,
            kind: TaskKind::ReadsOnly,
            runner: Runner::Thread,
            reviewed_game: None,
            watched: None,
            warning: None,
            poll,
        })
    }

    /// Asks them to stop. What they have finished still lands.
    pub(super) fn cancel(&self, is_meant: impl Fn(&Task) -> bool) {
        self.running.iter().filter(|task| is_meant(task)).for_each(|task| task.progress.cancel());
    }

    /// Stops them, and nothing of theirs lands.
    pub(super) fn abandon(&mut self, is_meant: impl Fn(&Task) -> bool) {
        self.running.retain(|task| !is_meant(task));
    }

    pub(super) fn is_writing(&self) -> bool {
        self.running.iter().any(|task| task.kind == TaskKind::WritesFile)
    }
}

/// Ends the tasks of closed tabs, and warns of those that work on a position which has changed.
pub(super) fn follow_edits(Workspace { tasks, tabs, messages, .. }: &mut Workspace) {
    tasks.abandon(|task| task.tab.is_some_and(|id| tabs.get(id).is_none()));
    for Task { watched, warning, .. } in &mut tasks.running {
        let has_changed = |anchor: &mut Anchor| {
            tabs.get(anchor.tab).is_some_and(|tab| anchor.renew(&tab.editor).is_err())
        };
        if let Some(anchor) = watched.take_if(has_changed) {
            let advice = tr!("tasks-undo-advice");
            messages
                .show(warning.insert(Notice::problem(tabs.attributed(anchor.tab, advice))).clone());
        }
    }
}

pub(super) fn finish_ready(workspace: &mut Workspace) {
    // A task that is cancelled before it began has nothing to wait for.
    workspace.tasks.abandon(|task| task.progress.is_cancelled() && task.progress.is_waiting());
    while let Some((index, result)) = (workspace.tasks.running.iter_mut().enumerate())
        .find_map(|(index, task)| Some((index, (task.poll)()?)))
    {
        let task = workspace.tasks.running.remove(index);
        task.warning.iter().for_each(|warning| workspace.messages.withdraw(warning));
        match result {
            Ok(finish) => finish(workspace),
            Err(lost) => workspace.messages.fail(&task.label, lost),
        }
    }
}
