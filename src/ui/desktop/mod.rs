//! What the desktop asks of a running window: to open files, and on macOS to quit.

#[cfg(target_os = "macos")]
mod macos;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use egui::{Context, UserAttentionType, ViewportCommand};
#[cfg(target_os = "macos")]
pub use macos::run_native;

use crate::app::command::{Action, Command};
use crate::app::workspace::{Source, Workspace, closing};
use crate::task::Waker;

pub enum Request {
    Open(Vec<PathBuf>),
    #[cfg_attr(not(any(test, target_os = "macos")), expect(dead_code))]
    Quit,
}

/// The desktop's end, which any thread may use.
#[derive(Clone)]
pub struct Requester {
    sender: Sender<Request>,
    waker: Waker,
    #[cfg_attr(not(any(test, target_os = "macos")), expect(dead_code))]
    may_end_unasked: Arc<AtomicBool>,
}

/// The window's end.
pub struct Requests {
    receiver: Receiver<Request>,
    may_end_unasked: Arc<AtomicBool>,
}

pub fn channel(waker: Waker) -> (Requester, Requests) {
    let ((sender, receiver), flag) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
    (
        Requester { sender, waker, may_end_unasked: Arc::clone(&flag) },
        Requests { receiver, may_end_unasked: flag },
    )
}

impl Requester {
    /// Returns `false` if the window has gone.
    pub fn send(&self, request: Request) -> bool {
        self.sender.send(request).inspect(|()| self.waker.wake()).is_ok()
    }

    /// Whether the system may end Yomi on the spot. If not, the window begins to quit in its own
    /// way, which asks about unsaved work.
    #[cfg(any(test, target_os = "macos"))]
    pub fn ask_to_quit(&self) -> bool {
        self.may_end_unasked.load(Ordering::Relaxed) || !self.send(Request::Quit)
    }
}

impl Requests {
    pub fn serve(&self, context: &Context, workspace: &mut Workspace) {
        for request in self.receiver.try_iter() {
            let action = match request {
                Request::Open(files) => Action::Open(files.into_iter().map(Source::File).collect()),
                Request::Quit => Command::Quit.into(),
            };
            action.perform(workspace);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            context.send_viewport_cmd(ViewportCommand::Focus);
            // Wayland lets no window raise itself.
            let attention = UserAttentionType::Informational;
            context.send_viewport_cmd(ViewportCommand::RequestUserAttention(attention));
        }
    }

    /// Call it after anything that may have changed the workspace.
    pub fn follow(&self, workspace: &Workspace) {
        self.may_end_unasked.store(closing::may_end_unasked(workspace), Ordering::Relaxed);
    }
}

/// Elsewhere the desktop starts another Yomi, which hands its files over.
#[cfg(not(target_os = "macos"))]
pub fn run_native(
    options: eframe::NativeOptions,
    create: eframe::AppCreator,
    _: Requester,
) -> eframe::Result {
    eframe::run_native("Yomi", options, create)
}
