//! Closing tabs and quitting, never with work that is neither saved nor given up.
//!
//! The user is asked first about work that still runs, and then about unsaved changes. Cancelling
//! any question ends the attempt.

use super::prompt::Closing;
use super::tasks::TaskKind;
use super::{AfterSave, Prompt, Tab, TabId, Task, Workspace, saving};

impl Closing {
    /// Whether it would lose the task's result.
    fn loses(self, task: &Task) -> bool {
        task.kind == TaskKind::EditsTab
            && match self {
                Closing::Tab(id) => task.tab == Some(id),
                Closing::Quit => true,
            }
    }
}

/// The answer to [`Prompt::Unfinished`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnfinishedAnswer {
    KeepWhatIsDone,
    Discard,
}

/// The answer to [`Prompt::UnsavedTabs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsavedAnswer {
    SaveAll,
    DiscardAll,
    OneByOne,
}

#[derive(Default)]
pub(super) struct ClosingState {
    /// Goes on once the work that was told to stop has landed.
    waiting: Option<Closing>,
    /// The tabs whose save has just ended, and what is to follow it.
    pub saved: Vec<(TabId, AfterSave)>,
    /// During this attempt to quit.
    answer: Option<UnsavedAnswer>,
    /// Tabs whose changes are discarded. They stay until all have their answer, in case the user
    /// cancels.
    given_up: Vec<TabId>,
    is_quitting: bool,
}

pub fn unfinished(workspace: &Workspace, closing: Closing) -> impl Iterator<Item = &Task> {
    workspace.tasks.all().iter().filter(move |task| closing.loses(task))
}

/// The tabs with changes that the user has not decided on.
pub fn undecided(workspace: &Workspace) -> impl Iterator<Item = &Tab> {
    let tabs = workspace.tabs.all().iter();
    tabs.filter(|tab| tab.editor.is_modified() && !workspace.closing.given_up.contains(&tab.id))
}

/// Whether the tab can be closed unasked.
pub(super) fn has_nothing_to_lose(workspace: &Workspace, tab: &Tab) -> bool {
    !tab.editor.is_modified() && unfinished(workspace, Closing::Tab(tab.id)).next().is_none()
}

pub fn begin(workspace: &mut Workspace, closing: Closing) {
    workspace.closing =
        ClosingState { is_quitting: workspace.closing.is_quitting, ..ClosingState::default() };
    match closing {
        _ if unfinished(workspace, closing).next().is_some() => {
            workspace.messages.ask(Prompt::Unfinished(closing))
        }
        Closing::Tab(id) => close_when_saved(workspace, id, AfterSave::CloseTab),
        Closing::Quit => go_on_quitting(workspace),
    }
}

pub fn answer_unfinished(workspace: &mut Workspace, closing: Closing, answer: UnfinishedAnswer) {
    match answer {
        UnfinishedAnswer::KeepWhatIsDone => workspace.tasks.cancel(|task| closing.loses(task)),
        UnfinishedAnswer::Discard => workspace.tasks.abandon(|task| closing.loses(task)),
    }
    workspace.closing.waiting = Some(closing);
}

pub fn answer_unsaved(workspace: &mut Workspace, answer: UnsavedAnswer) {
    workspace.closing.answer = Some(answer);
    if answer == UnsavedAnswer::DiscardAll {
        workspace.closing.given_up = workspace.tabs.all().iter().map(|tab| tab.id).collect();
    }
    go_on_quitting(workspace);
}

/// Goes on closing once the work that held it up is over, also if that ends while the user is asked.
pub(super) fn poll(workspace: &mut Workspace) {
    for (id, after) in std::mem::take(&mut workspace.closing.saved) {
        close_when_saved(workspace, id, after);
    }
    let asked = match workspace.messages.prompt() {
        Some(&Prompt::Unfinished(closing)) => Some(closing),
        _ => None,
    };
    if let Some(closing) = asked.or(workspace.closing.waiting)
        && unfinished(workspace, closing).next().is_none()
    {
        if asked.is_some() {
            workspace.messages.dismiss_prompt();
        }
        begin(workspace, closing);
    }
}

fn go_on_quitting(workspace: &mut Workspace) {
    let ids = Vec::from_iter(undecided(workspace).map(|tab| tab.id));
    match (ids.as_slice(), workspace.closing.answer) {
        ([], _) => {
            for id in std::mem::take(&mut workspace.closing.given_up) {
                remove_tab(workspace, id);
            }
            workspace.closing.is_quitting = true;
        }
        (&[first, ..], Some(UnsavedAnswer::SaveAll)) => {
            // A tab without a file asks for a name, and the user must see for which.
            workspace.tabs.activate(first);
            saving::save(workspace, first, AfterSave::Quit);
        }
        ([_, _, ..], None) if workspace.closing.given_up.is_empty() => {
            workspace.messages.ask(Prompt::UnsavedTabs)
        }
        (&[first, ..], _) => close_when_saved(workspace, first, AfterSave::Quit),
    }
}

/// Whether nothing would be lost if the system ended the program now.
pub fn may_end_unasked(workspace: &Workspace) -> bool {
    workspace.tabs.all().iter().all(|tab| has_nothing_to_lose(workspace, tab))
        && !workspace.tasks.is_writing()
}

pub fn may_exit(workspace: &Workspace) -> bool {
    workspace.closing.is_quitting && !workspace.tasks.is_writing()
}

fn close_when_saved(workspace: &mut Workspace, id: TabId, after: AfterSave) {
    let Some(tab) = workspace.tabs.get_mut(id).filter(|_| after != AfterSave::Stay) else { return };
    if tab.is_saving {
        tab.queued_save = Some(after);
    } else if tab.editor.is_modified() {
        workspace.tabs.activate(id);
        workspace.messages.ask(Prompt::Unsaved { tab: id, after });
    } else if after == AfterSave::Quit {
        go_on_quitting(workspace);
    } else {
        remove_tab(workspace, id);
    }
}

/// Gives up a tab's changes.
pub fn discard(workspace: &mut Workspace, id: TabId, after: AfterSave) {
    if after == AfterSave::Quit {
        workspace.closing.given_up.push(id);
        go_on_quitting(workspace);
    } else {
        remove_tab(workspace, id);
    }
}

pub(super) fn remove_tab(workspace: &mut Workspace, id: TabId) {
    workspace.tabs.remove(id);
    workspace.storage.recorder.iter().for_each(|recorder| recorder.forget(id));
}
