//! What the user is told and asked: the status line, and the queue of dialogs.

use std::collections::VecDeque;

use super::{Anchor, Prompt};
use crate::study::wording::plainly;

/// Of earlier text that stays on the status line behind a new notice.
const KEPT_BYTES: usize = 400;

/// The status line, shown until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

#[derive(Default)]
pub struct Messages {
    pub notice: Option<Notice>,
    /// The first is shown; the others wait.
    prompts: VecDeque<Prompt>,
    /// Where the user stood when the first one appeared.
    pub(super) prompt_anchor: Option<Anchor>,
}

impl Messages {
    pub fn inform(&mut self, text: impl ToString) {
        let text = plainly(text);
        // What does not fit on the status line goes to a dialog.
        let (line, details) = text.split_once('\n').unwrap_or((&text, ""));
        if !details.is_empty() {
            self.fail("Please check", &text);
        }
        self.show(Notice { text: line.to_owned(), is_problem: false });
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.show(Notice { text: plainly(text), is_problem: true });
    }

    /// A warning about the notice that was just given.
    pub fn add_warning(&mut self, warning: &str) {
        let text = self.notice.take().map(|notice| notice.text + " ").unwrap_or_default();
        self.complain(text + warning);
    }

    /// Takes off the status line what no longer holds.
    pub fn withdraw(&mut self, outdated: &str) {
        if let Some(notice) = &mut self.notice {
            notice.text = notice.text.replace(outdated, "").trim().to_owned();
        }
        self.notice.take_if(|notice| notice.text.is_empty());
    }

    /// Results can arrive together, so a problem neither replaces a notice nor is replaced by one.
    fn show(&mut self, mut notice: Notice) {
        if let Some(earlier) =
            self.notice.take().filter(|earlier| earlier.is_problem || notice.is_problem)
            && !earlier.text.starts_with(&notice.text)
        {
            notice
                .text
                .extend(["  ", &earlier.text[..earlier.text.floor_char_boundary(KEPT_BYTES)]]);
            notice.is_problem = true;
        }
        self.notice = Some(notice);
    }

    pub fn fail(&mut self, title: impl ToString, text: impl ToString) {
        self.ask(Prompt::Failure { title: title.to_string(), text: plainly(text) });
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
