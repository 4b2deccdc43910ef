//! Background work that the user sees, with its progress, and can cancel.

use std::time::Instant;

use super::Workspace;
use crate::job::Job;
use crate::progress::Progress;

/// What a task does to the workspace once its work is done.
type Finish = Box<dyn FnOnce(&mut Workspace) + Send>;

pub struct Task {
    pub label: String,
    pub started: Instant,
    /// Quitting waits for it.
    pub(super) writes_a_file: bool,
    job: Job<Finish>,
}

impl Task {
    pub fn progress(&self) -> &Progress {
        &self.job.progress
    }
}

impl Workspace {
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    pub(super) fn start_task<T: Send + 'static>(
        &mut self,
        label: String,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workspace, T) + Send + 'static,
    ) -> &mut Task {
        let job = Job::spawn(&self.waker, |progress| {
            let result = work(progress);
            Box::new(|workspace: &mut Workspace| finish(workspace, result)) as Finish
        });
        self.tasks.push_mut(Task { label, started: Instant::now(), writes_a_file: false, job })
    }

    pub(super) fn finish_tasks(&mut self) {
        while let Some((index, result)) =
            self.tasks.iter().enumerate().find_map(|(index, task)| Some((index, task.job.poll()?)))
        {
            let task = self.tasks.remove(index);
            match result {
                Ok(finish) => finish(self),
                Err(lost) => self.fail(&task.label, lost),
            }
        }
    }

    /// For tests and benchmarks, which have no frames to wait in.
    #[cfg(any(test, feature = "internals"))]
    pub fn wait_for_tasks(&mut self) {
        self.poll();
        while !self.tasks.is_empty() {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.poll();
        }
    }
}
