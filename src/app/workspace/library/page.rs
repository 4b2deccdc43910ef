//! Which page of the explorer is on the screen.

use crate::app::workspace::Workspace;
use crate::app::workspace::library::updating;
use crate::library::Look;

/// What the explorer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    NextMoves,
    MyGames,
}

pub fn show(workspace: &mut Workspace, page: Page) {
    if workspace.library.page.replace(page).is_none() {
        updating::look(workspace, Look::AtEveryFile);
    }
}

/// The page that is on the screen: a class or a drill sees none.
pub fn shown_page(workspace: &Workspace) -> Option<Page> {
    workspace.library.page.filter(|_| !workspace.hides_answers() && workspace.drill().is_none())
}
