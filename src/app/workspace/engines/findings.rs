//! Brings searches from an engine's thread to their tab, as soon as each is done. They need no
//! anchor, since each carries the checksum of its position.

use std::sync::mpsc::{self, Receiver, Sender};

use crate::app::workspace::{TabId, Workspace};
use crate::study::analysis::Finding;

pub(super) struct Inbox {
    sender: Sender<(TabId, Vec<Finding>)>,
    receiver: Receiver<(TabId, Vec<Finding>)>,
}

impl Default for Inbox {
    fn default() -> Inbox {
        let (sender, receiver) = mpsc::channel();
        Inbox { sender, receiver }
    }
}

pub(super) fn sender(workspace: &Workspace, tab: TabId) -> impl FnMut(Vec<Finding>) + use<> {
    let sender = workspace.engines.inbox.sender.clone();
    let waker = workspace.tasks.waker.clone();
    move |findings| {
        sender.send((tab, findings)).ok();
        waker.wake();
    }
}

pub(super) fn receive(Workspace { engines, tabs, .. }: &mut Workspace) {
    for (tab, findings) in engines.inbox.receiver.try_iter() {
        if let Some(tab) = tabs.get_mut(tab) {
            tab.editor.keep_findings(findings);
        }
    }
}
