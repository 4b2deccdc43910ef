//! The operating system's file dialog, run without blocking the window.

use std::path::{Path, PathBuf};

use crate::app::workspace::PathPurpose;
use crate::task::{Background, Cancelled, Job, Waker};

/// No paths mean that the user has cancelled, and an error that the system has no dialog.
pub type Picking = Background<(), Vec<PathBuf>>;

fn dialog(folder: &Path, purpose: PathPurpose) -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().set_title(purpose.title()).set_directory(folder)
}

pub fn pick_to_open(folder: &Path, purpose: PathPurpose, waker: &Waker) -> Picking {
    let endings: Vec<String> = purpose
        .listed_endings()
        .iter()
        .flat_map(|&end| [end.to_owned(), end.to_uppercase()])
        .collect();
    let kind = match purpose {
        PathPurpose::Network(_) => tr!("path-katago-networks"),
        PathPurpose::EngineProgram => tr!("path-programs"),
        _ => tr!("path-go-records"),
    };
    let dialog = match endings.is_empty() {
        true => dialog(folder, purpose),
        false => dialog(folder, purpose)
            .add_filter(kind, &endings)
            .add_filter(tr!("path-all-files"), &["*"]),
    };
    await_choice(waker, dialog.pick_files())
}

pub fn pick_folder(folder: &Path, purpose: PathPurpose, waker: &Waker) -> Picking {
    let choice = dialog(folder, purpose).pick_folder();
    await_choice(waker, async { choice.await.map(|folder| vec![folder]) })
}

pub fn pick_to_save(proposed: &Path, purpose: PathPurpose, waker: &Waker) -> Picking {
    let name = proposed.file_name().unwrap_or_default().to_string_lossy();
    // Windows and macOS take the ending for a bare name from the filter.
    let folder = proposed.parent().unwrap_or(proposed);
    let ending = purpose.ending();
    let dialog = dialog(folder, purpose)
        .add_filter(tr!("path-files", ending = ending.to_uppercase()), &[ending]);
    let choice = dialog.set_file_name(name).save_file();
    await_choice(waker, async { choice.await.map(|file| vec![file]) })
}

fn await_choice(
    waker: &Waker,
    choice: impl Future<Output = Option<Vec<rfd::FileHandle>>> + Send + 'static,
) -> Picking {
    let wait = move |_: &_| match pollster::block_on(choice) {
        Some(files) => Ok(files.iter().map(|file| file.path().to_owned()).collect()),
        None if has_system_dialog() => Ok(Vec::new()),
        None => Err(Cancelled),
    };
    Picking::awaiting((), Job::spawn(waker, wait))
}

/// rfd answers alike when the user cancels and when it finds neither the desktop's portal nor Zenity.
#[cfg(target_os = "linux")]
fn has_system_dialog() -> bool {
    let ask_portal = async {
        let bus = zbus::Connection::session().await?;
        let path = "/org/freedesktop/portal/desktop";
        let chooser = "org.freedesktop.portal.FileChooser";
        let portal = zbus::Proxy::new(&bus, "org.freedesktop.portal.Desktop", path, chooser);
        portal.await?.get_property::<u32>("version").await
    };
    crate::engine::gtp::find_program("zenity").is_some() || pollster::block_on(ask_portal).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_system_dialog() -> bool {
    true
}
