//! Opening the manual.

use super::Workspace;
use crate::manual;

/// The window hands the front page to the user's browser.
pub fn open_manual(workspace: &mut Workspace) {
    let Some(folders) = workspace.storage.folders.clone() else {
        return workspace.messages.complain(tr!("help-no-home"));
    };
    let find = move |_: &_| manual::front_page(&folders);
    workspace.tasks.start(tr!("help-opening-manual"), find, |workspace, outcome| match outcome {
        Ok(page) => {
            let text = tr!("help-opened", page = page.display());
            workspace.messages.inform(text);
            workspace.controls.file_to_open = Some(page);
        }
        Err(cause) => workspace.messages.fail(tr!("help-failed"), cause),
    });
}
