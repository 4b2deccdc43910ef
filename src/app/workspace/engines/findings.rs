//! Brings searches from an engine's thread to their tab, as soon as each is done. They need no
//! anchor, since each carries the checksum of its position.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::app::workspace::{TabId, Workspace};
use crate::study::analysis::Finding;
use crate::task::Waker;

struct Delivery {
    tab: TabId,
    findings: Vec<Finding>,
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
}

impl FindingSender {
    pub fn to(workspace: &Workspace, tab: TabId) -> FindingSender {
        let sender = workspace.engines.inbox.sender.clone();
        FindingSender { tab, sender, waker: workspace.tasks.waker.clone() }
    }

    pub fn send(&self, findings: Vec<Finding>) {
        self.sender.send(Delivery { tab: self.tab, findings }).ok();
        self.waker.wake();
    }
}

pub(super) fn receive(Workspace { engines, tabs, .. }: &mut Workspace) {
    for Delivery { tab, findings } in engines.inbox.receiver.try_iter() {
        if let Some(tab) = tabs.get_mut(tab) {
            tab.editor.keep_findings(findings);
        }
    }
}
