//! What is kept between runs: where it goes, and writing the settings.

use super::tasks::TaskKind;
use super::{TabId, Workspace};
use crate::app::settings::Settings;
use crate::files::{Folders, Reconciled, Recorder};
use crate::task::Waker;

pub struct Storage {
    /// `None` keeps nothing.
    pub folders: Option<Folders>,
    pub recorder: Option<Recorder<TabId>>,
    /// As they were when they last reached the file.
    saved_settings: Settings,
    /// As they were last handed to the disk, which may have refused them.
    offered_settings: Settings,
}

impl Storage {
    pub fn new(folders: Option<Folders>, settings: &Settings, waker: &Waker) -> Storage {
        let recorder =
            folders.as_ref().map(|folders| Recorder::start(folders.recovery(), waker.clone()));
        Storage {
            folders,
            recorder,
            saved_settings: settings.clone(),
            offered_settings: settings.clone(),
        }
    }
}

/// Writes the settings if they have changed, one write at a time.
pub fn save_settings(Workspace { settings, storage, tasks, .. }: &mut Workspace) {
    if *settings == storage.offered_settings || tasks.is_writing() {
        return;
    }
    storage.offered_settings = settings.clone();
    let Some(folders) = storage.folders.clone() else { return };
    let earlier = storage.saved_settings.clone();
    let settings = settings.clone();
    let write = move |_: &_| settings.save_changes_since(&earlier, &folders);
    let task =
        tasks.start(tr!("prefs-saving-settings"), write, |workspace, outcome| match outcome {
            Ok(Reconciled { damage, .. }) => {
                workspace.storage.saved_settings = workspace.storage.offered_settings.clone();
                if let Some(damage) = damage {
                    workspace.messages.complain(damage);
                }
            }
            Err(cause) => workspace.messages.complain(tr!("prefs-not-saved", cause)),
        });
    task.kind = TaskKind::WritesFile;
}
