//! Text to and from the system clipboard, which only the window can reach.

use super::{Source, Workspace};
use crate::editor::Refusal;
use crate::formats::write_fen;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    /// The text comes back as an action.
    Paste,
}

impl Workspace {
    pub fn copy_position(&mut self) -> Result<(), Refusal> {
        self.clipboard_request = Some(ClipboardRequest::Copy(write_fen(self.editor().position())?));
        self.inform("Copied the position as Go-FEN.");
        Ok(())
    }

    /// Opens a Go-FEN position or a game record in a tab of its own.
    pub fn paste(&mut self, text: String) {
        let source = Source::Bytes { name: "Pasted text".to_owned(), bytes: text.into() };
        // The clipboard has decoded it already, whatever its CA says.
        self.open(vec![source], Some(encoding_rs::UTF_8));
    }
}
