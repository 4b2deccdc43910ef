//! What the user is told and asked: the status line, and the queue of dialogs.

use std::collections::VecDeque;

use super::{Anchor, Prompt};
use crate::words::plainly;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Information,
    /// A refusal, a warning or a failure.
    Problem,
}

/// Stands on the status line until the next action.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub severity: Severity,
    pub text: String,
}

impl Notice {
    pub fn problem(text: impl ToString) -> Notice {
        Notice { severity: Severity::Problem, text: plainly(text) }
    }
}

#[derive(Default)]
pub struct Messages {
    /// The newest first.
    pub notices: Vec<Notice>,
    /// The first is shown; the others wait.
    prompts: VecDeque<Prompt>,
    /// Where the user stood when the first one appeared.
    pub(super) prompt_anchor: Option<Anchor>,
}

impl Messages {
    pub fn inform(&mut self, text: impl ToString) {
        self.show(Notice { severity: Severity::Information, text: plainly(text) });
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.show(Notice::problem(text));
    }

    /// A warning about the notice that was just given, which it follows.
    pub fn add_warning(&mut self, warning: &str) {
        self.notices.insert(self.notices.len().min(1), Notice::problem(warning));
    }

    /// Takes off the status line what no longer holds.
    pub fn withdraw(&mut self, outdated: &Notice) {
        self.notices.retain(|notice| notice != outdated);
    }

    pub fn has_problem(&self) -> bool {
        self.notices.iter().any(|notice| notice.severity == Severity::Problem)
    }

    /// Results can arrive together, so a problem neither replaces a notice nor is replaced by one.
    pub(super) fn show(&mut self, notice: Notice) {
        if notice.severity == Severity::Information && !self.has_problem() {
            self.notices.clear();
        }
        self.withdraw(&notice);
        self.notices.insert(0, notice);
    }

    pub fn fail(&mut self, title: impl ToString, text: impl ToString) {
        self.ask(Prompt::Message { title: title.to_string(), text: plainly(text) });
    }

    pub fn ask(&mut self, prompt: Prompt) {
        if !self.prompts.contains(&prompt) {
            self.prompts.push_back(prompt);
        }
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.front()
    }

    pub fn dismiss_prompt(&mut self) {
        self.prompts.pop_front();
        self.prompt_anchor = None;
    }
}
