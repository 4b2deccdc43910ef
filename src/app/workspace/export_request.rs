//! What the user has chosen to export. A tab remembers it.

use std::path::{Path, PathBuf};

use crate::export::print::{Layout, PrintOptions};
use crate::export::{ExportFormat, Options};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum GameScope {
    #[default]
    Shown,
    All,
    /// The numbers as typed, such as `1-9, 12`.
    Numbered(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExportRequest {
    pub format: ExportFormat,
    pub options: Options,
    /// For the formats that have pages.
    pub print: PrintOptions,
    pub games: GameScope,
}

impl ExportRequest {
    /// The name to propose for a tab's file. The answers must not replace the problems.
    pub fn name_after(&self, file: &Path) -> PathBuf {
        let suffix = match self.layout() {
            Some(Layout::Answers) => "-answers",
            Some(Layout::Review) => "-review",
            None if self.format == ExportFormat::Sgf => "-annotated",
            _ => "",
        };
        let stem = file.file_stem().unwrap_or_default().display();
        format!("{stem}{suffix}.{}", self.format.ending()).into()
    }

    pub fn layout(&self) -> Option<Layout> {
        self.format.has_pages().then_some(self.print.layout)
    }

    /// A diagram is always of the shown game.
    pub fn takes_many_games(&self) -> bool {
        self.format.has_pages() || self.format == ExportFormat::Sgf
    }
}
