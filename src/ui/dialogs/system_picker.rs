//! The operating system's file dialog, run without blocking the window.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::workspace::PathPurpose;
use crate::task::{Job, Waker};

/// rfd answers alike when the user cancels and when there is no dialog to show. Nobody cancels
/// this fast.
const FASTEST_CANCEL: Duration = Duration::from_millis(600);

pub enum Picked {
    Paths(Vec<PathBuf>),
    Cancelled,
    Unavailable,
}

fn dialog(folder: &Path, purpose: PathPurpose) -> rfd::AsyncFileDialog {
    rfd::AsyncFileDialog::new().set_title(purpose.title()).set_directory(folder)
}

pub fn pick_to_open(folder: &Path, purpose: PathPurpose, waker: &Waker) -> Job<Picked> {
    let endings: Vec<String> = purpose
        .listed_endings()
        .iter()
        .flat_map(|&end| [end.to_owned(), end.to_uppercase()])
        .collect();
    let kind = match purpose {
        PathPurpose::Network(_) => "KataGo networks",
        PathPurpose::EngineProgram => "Programs",
        _ => "Go records",
    };
    let dialog = match endings.is_empty() {
        true => dialog(folder, purpose),
        false => dialog(folder, purpose).add_filter(kind, &endings).add_filter("All files", &["*"]),
    };
    await_choice(waker, dialog.pick_files())
}

pub fn pick_folder(folder: &Path, purpose: PathPurpose, waker: &Waker) -> Job<Picked> {
    let choice = dialog(folder, purpose).pick_folder();
    await_choice(waker, async { choice.await.map(|folder| vec![folder]) })
}

pub fn pick_to_save(proposed: &Path, purpose: PathPurpose, waker: &Waker) -> Job<Picked> {
    let name = proposed.file_name().unwrap_or_default().to_string_lossy();
    // Windows and macOS take the ending for a bare name from the filter.
    let (folder, ending) = (proposed.parent().unwrap_or(proposed), purpose.ending());
    let dialog =
        dialog(folder, purpose).add_filter(format!("{} files", ending.to_uppercase()), &[ending]);
    let choice = dialog.set_file_name(name).save_file();
    await_choice(waker, async { choice.await.map(|file| vec![file]) })
}

fn await_choice(
    waker: &Waker,
    choice: impl Future<Output = Option<Vec<rfd::FileHandle>>> + Send + 'static,
) -> Job<Picked> {
    let opened = Instant::now();
    Job::spawn(waker, move |_| match pollster::block_on(choice) {
        Some(files) => Picked::Paths(files.iter().map(|file| file.path().to_owned()).collect()),
        None if opened.elapsed() < FASTEST_CANCEL => Picked::Unavailable,
        None => Picked::Cancelled,
    })
}
