//! The state of the window's controls, which all tabs share.

use std::path::PathBuf;

use super::Tool;
use crate::app::editor::FindQuery;

#[derive(Default)]
pub struct Controls {
    pub tool: Tool,
    pub panel: Panel,
    /// A rating while it is being typed.
    pub rating_draft: String,
    pub leaf_order: LeafOrder,
    /// For teaching in front of a class: no values, next moves or comments show.
    pub hides_answers: bool,
    /// What was last searched for.
    pub query: FindQuery,
    pub focus_request: Option<Field>,
    pub clipboard_request: Option<ClipboardRequest>,
    /// For the program that the system opens such files with, which only the window can start.
    pub file_to_open: Option<PathBuf>,
}

impl Controls {
    /// Shows a text field and sends the keyboard to it.
    pub fn focus(&mut self, field: Field) {
        self.focus_request = Some(field);
        self.panel = match field {
            Field::Comment => Panel::Comment,
            Field::Find => Panel::Find,
        };
    }
}

/// Which unrated leaf comes after a rating: the kind that the user last went to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LeafOrder {
    #[default]
    InFile,
    ThatMatters,
    /// The commonest in the library's games.
    Commonest,
}

/// What the pane below the tree shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Comment,
    Node,
    Find,
    Joseki,
    Solver,
    Engine,
    Console,
}

impl Panel {
    pub const ALL: [Panel; 7] = [
        Panel::Comment,
        Panel::Node,
        Panel::Find,
        Panel::Joseki,
        Panel::Solver,
        Panel::Engine,
        Panel::Console,
    ];
}

/// A text field that a command can send the keyboard to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Comment,
    Find,
}

/// Only the window can reach the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    /// The text comes back as an action.
    Paste,
}
