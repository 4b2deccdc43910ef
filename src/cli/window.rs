//! Starting the window, from a terminal or from the desktop.

use std::path::Path;

use super::console;
use super::options::WindowOptions;
use super::streams::{Failure, is_standard_stream};
use crate::app::workspace::Source;
use crate::files::{self, Folders, Handover};
use crate::ui;

/// The inner error is that of the display.
pub fn open(
    WindowOptions { input, reuse_window }: WindowOptions,
) -> Result<Result<(), ui::WindowError>, Failure> {
    let is_from_desktop = console::is_from_desktop();
    let mut handover = Folders::of_user().and_then(|it| Handover::of_this_desktop(&it).ok());
    let can_hand_over = !input.files.is_empty()
        && input.encoding.label.is_none()
        && !input.files.iter().any(|path| is_standard_stream(path));
    if (reuse_window || is_from_desktop)
        && can_hand_over
        && handover.as_mut().is_some_and(|handover| handover.send(&input.files))
    {
        return Ok(Ok(()));
    }
    let sources = input.files.iter().map(|path| source(path, is_from_desktop));
    let sources = sources.collect::<Result<_, _>>()?;
    if is_from_desktop {
        console::close();
        enter_documents_folder();
    }
    Ok(ui::run(sources, input.encoding.label, handover).inspect_err(|cause| {
        if reuse_window || is_from_desktop {
            cause.show();
        }
    }))
}

fn source(path: &Path, is_from_desktop: bool) -> Result<Source, Failure> {
    let source = if is_standard_stream(path) {
        let name = "Standard input".to_owned();
        files::read_stream(std::io::stdin(), 0).map(|bytes| Source::Bytes { name, bytes })
    } else if is_from_desktop {
        std::path::absolute(path).map(Source::File).map_err(Into::into)
    } else {
        Ok(Source::File(path.to_owned()))
    };
    source.map_err(|cause| Failure::of_file(path, cause))
}

/// The first file dialog opens in the current folder, and the desktop's choice for that is the
/// program's own folder or the root of the disk. Nobody's games belong there.
fn enter_documents_folder() {
    if let Some(user) = directories::UserDirs::new() {
        std::env::set_current_dir(user.document_dir().unwrap_or(user.home_dir())).ok();
    }
}
