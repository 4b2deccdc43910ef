//! Brings searches from an engine's thread to their tab, as soon as each is done. They need no
//! anchor, since each carries the checksum of its position.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::app::workspace::{TabId, View, Workspace};
use crate::study::analysis::Finding;
use crate::task::Waker;

struct Delivery {
    tab: TabId,
    findings: Vec<Finding>,
    is_asked_for: bool,
}

pub(super) struct Inbox {
    sender: Sender<Delivery>,
    receiver: Receiver<Delivery>,
}

impl Default for Inbox {
    fn default() -> Inbox {
        let (sender, receiver) = mpsc::channel();
        Inbox { sender, receiver }
    }
}

pub(super) struct FindingSender {
    tab: TabId,
    sender: Sender<Delivery>,
    waker: Waker,
    is_asked_for: bool,
}

impl FindingSender {
    pub fn to(workspace: &Workspace, tab: TabId) -> FindingSender {
        let sender = workspace.engines.inbox.sender.clone();
        FindingSender { tab, sender, waker: workspace.tasks.waker.clone(), is_asked_for: false }
    }

    /// For a search that the user has started. In a game it changes the losses, and so is worth a
    /// question before it is lost.
    pub fn asked_for(self) -> FindingSender {
        FindingSender { is_asked_for: true, ..self }
    }

    pub fn send(&self, findings: Vec<Finding>) {
        self.sender
            .send(Delivery { tab: self.tab, findings, is_asked_for: self.is_asked_for })
            .ok();
        self.waker.wake();
    }
}

pub(super) fn receive(Workspace { engines, tabs, settings, .. }: &mut Workspace) {
    for Delivery { tab, findings, is_asked_for } in engines.inbox.receiver.try_iter() {
        if let Some(tab) = tabs.get_mut(tab) {
            tab.editor.keep_findings(findings);
            if is_asked_for && settings.save_analysis && tab.view == View::Game {
                tab.editor.mark_unsaved();
            }
        }
    }
}
