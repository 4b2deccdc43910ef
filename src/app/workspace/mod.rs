//! Everything that the window shows, with no drawing.
//!
//! [`Workspace`] only holds the parts. Each job, such as [`saving`] or [`solving`], is a module of
//! functions over them. Slow work runs as one of the [`Tasks`] on a snapshot, and its result lands
//! only where its [`Anchor`] still stands.

mod anchor;
pub mod bulk;
pub mod clipboard;
pub mod closing;
pub mod collecting;
mod controls;
pub mod counting;
mod dialog;
pub mod drill;
pub mod engines;
pub mod export_request;
pub mod exporting;
pub mod finding;
pub mod help;
pub mod library;
mod messages;
pub mod opening;
mod problem;
mod prompt;
pub mod recovering;
pub mod saving;
pub mod solving;
mod storage;
mod tab;
mod tabs;
mod tasks;
#[cfg(test)]
pub mod testing;
mod tool;
mod view;
mod watch;

pub use anchor::TabId;
use anchor::{Anchor, Anchored, Late};
pub use controls::{ClipboardRequest, Controls, Field, LeafOrder, Panel};
use drill::progress::DrillProgress;
pub use drill::{Drill, DrillScope};
pub use messages::{Messages, Notice, Severity};
pub use opening::Source;
pub use problem::ShownProblem;
pub use prompt::{AfterSave, Closing, NetworkJob, NetworkSource, PathPurpose, Picker, Prompt};
pub use tab::{Tab, TabRefusal};
pub use tabs::Tabs;
pub use tasks::{Task, Tasks};
pub use tool::{NoStone, Tool};
pub use view::View;

use crate::app::editor::{Editor, Planned};
use crate::app::settings::Settings;
use crate::app::wording::Reportable;
use crate::files::Folders;
use crate::record::tree::Tree;
pub use crate::study::drill::DrillOptions;
use crate::task::Waker;

pub struct Workspace {
    pub tabs: Tabs,
    pub tasks: Tasks,
    /// After the tabs and tasks, whose end cancels the work that dropping this would wait for.
    pub engines: engines::Engines,
    pub library: library::LibraryState,
    pub settings: Settings,
    pub progress: DrillProgress,
    pub controls: Controls,
    pub messages: Messages,
    storage: storage::Storage,
    watch: watch::Watch,
    closing: closing::ClosingState,
}

impl Workspace {
    /// With no `folders` it keeps nothing between runs.
    pub fn new(folders: Option<Folders>, waker: Waker) -> Workspace {
        let mut messages = Messages::default();
        let loaded = folders.as_ref().map(Settings::load).transpose();
        let settings =
            loaded.inspect_err(|error| messages.complain(error)).ok().flatten().unwrap_or_default();
        let loaded = folders.as_ref().map(DrillProgress::load).transpose();
        let progress =
            loaded.inspect_err(|error| messages.complain(error)).ok().flatten().unwrap_or_default();
        let mut workspace = Workspace {
            tabs: Tabs::default(),
            engines: engines::Engines::new(folders.as_ref()),
            library: library::LibraryState::new(folders.as_ref()),
            controls: Controls::default(),
            messages,
            storage: storage::Storage::new(folders, &settings, &waker),
            settings,
            progress,
            tasks: Tasks::new(waker),
            watch: watch::Watch::default(),
            closing: closing::ClosingState::default(),
        };
        recovering::look_for_abandoned_work(&mut workspace);
        engines::network::look_again(&mut workspace);
        workspace
    }

    /// The one that is shown.
    pub fn tab(&self) -> &Tab {
        self.tabs.shown()
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        self.tabs.shown_mut()
    }

    pub fn editor(&self) -> &Editor {
        &self.tab().editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.tab_mut().editor
    }

    pub fn drill(&self) -> Option<&Drill> {
        self.tabs.drill.as_ref()
    }

    /// From a class, or from a student who is about to drill.
    pub fn hides_answers(&self) -> bool {
        let leads_to_drill = |prompt: &Prompt| {
            matches!(
                prompt,
                Prompt::Drill
                    | Prompt::Students
                    | Prompt::Path { purpose: PathPurpose::DrillFolder(_), .. }
            )
        };
        self.controls.hides_answers
            || self.messages.prompt().is_some_and(leads_to_drill) && !self.tab().is_welcome()
    }

    /// Tells what happened in a tab, under its name if another is shown.
    pub fn inform_about(&mut self, tab: TabId, text: impl ToString) {
        self.messages.inform(self.tabs.attributed(tab, text));
    }

    fn complain_about(&mut self, tab: TabId, text: impl ToString) {
        self.messages.complain(self.tabs.attributed(tab, text));
    }

    /// The tab on which a result may land. If there is none, `dropped` tells the user why.
    fn landing(
        &mut self,
        anchor: &Anchor,
        dropped: impl FnOnce(Late) -> String,
    ) -> Option<&mut Tab> {
        if let Err(late) = self
            .tabs
            .get(anchor.tab)
            .ok_or(Late::TabClosed)
            .and_then(|tab| anchor.check(&tab.editor))
        {
            self.complain_about(anchor.tab, dropped(late));
            return None;
        }
        self.tabs.get_mut(anchor.tab)
    }

    /// Makes one undo step of the findings whose positions still stand. Returns `false` if not even
    /// the anchor does.
    fn land_findings(
        &mut self,
        anchor: &Anchor,
        dropped: impl FnOnce(Late) -> String,
        mut found: impl Reportable,
    ) -> bool {
        let Some(Tab { editor, .. }) = self.landing(anchor, dropped) else { return false };
        let has_dropped = found.keep_where(anchor.standing_nodes(editor));
        let report = editor.edit_now(move |tree: &mut Tree, _: &_| Planned {
            report: found.report(tree),
            edits: found.edits(tree),
        });
        if has_dropped {
            self.complain_about(anchor.tab, report);
        } else {
            self.inform_about(anchor.tab, report);
        }
        true
    }

    /// Brings all that depends on the trees in line with them. Call it after any edit.
    pub fn follow_edits(&mut self) {
        for id in Vec::from_iter(self.tabs.all().iter().map(|tab| tab.id)) {
            let Some(tab) = self.tabs.get_mut(id) else { continue };
            let trimmed =
                tab.editor.take_history_trimmed().map(|left| tr!("edit-undo-trimmed", left));
            for text in tab.drop_outdated().into_iter().chain(trimmed) {
                self.complain_about(id, text);
            }
        }
        tasks::follow_edits(self);
        dialog::follow_edits(self);
        solving::follow_cursor(self.tab_mut());
        self.tab_mut().follow_cursor();
        recovering::record_unsaved_work(self);
    }

    /// Takes in the results of background work. Call it once a frame.
    pub fn poll(&mut self) {
        tasks::finish_ready(self);
        self.follow_edits();
        engines::poll(self);
        closing::poll(self);
        // An engine may just have played a move, and closing may have changed the tab.
        self.follow_edits();
        watch::poll(self);
        engines::scoring::poll(self);
        library::poll(self);
        drill::play_on(self, std::time::Instant::now());
        drill::progress::save(self);
        storage::save_settings(self);
    }

    /// For tests and benchmarks, which have no frames to wait in.
    #[cfg(any(test, feature = "internals"))]
    pub fn wait_for_tasks(&mut self) {
        self.poll();
        while !self.tasks.all().is_empty()
            || self.watch.is_busy()
            || self.library.is_busy()
            || engines::is_awaited(self)
        {
            std::thread::sleep(std::time::Duration::from_millis(1));
            self.poll();
        }
        while let Some(due) = self.drill().and_then(Drill::next_move_due) {
            drill::play_on(self, due);
        }
    }
}

#[cfg(test)]
mod tests;
