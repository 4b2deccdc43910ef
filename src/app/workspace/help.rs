//! Opening the manual.

use super::Workspace;
use crate::manual;

/// The window hands the front page to the user's browser.
pub fn open_manual(workspace: &mut Workspace) {
    let Some(folders) = workspace.storage.folders.clone() else {
        return workspace.messages.complain("There is no home folder to put the manual in.");
    };
    let find = move |_: &_| manual::front_page(&folders);
    workspace.tasks.start("Opening the manual", find, |workspace, outcome| match outcome {
        Ok(page) => {
            let text = format!("The manual opens in your web browser. It is {}.", page.display());
            workspace.messages.inform(text);
            workspace.controls.file_to_open = Some(page);
        }
        Err(cause) => workspace.messages.fail("The manual could not be opened", cause),
    });
}
