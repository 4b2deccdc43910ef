//! The formats other than SGF: Tygem GIB, WBaduk NGF, Pandanet UGF, Go-FEN, and zip files of
//! any of them.
//!
//! Each is recognised by its content, so that a renamed file or a pipe reads the same.

mod archive;
mod builder;
mod fen;
mod gib;
mod ngf;
mod ugf;

use std::path::Path;

pub use archive::{Archive, Content, Member, readable_names};
pub use fen::{FenError, write_fen};

use crate::record::sgf::Parsed;

/// The limit of a file, and of all the records in a zip file together.
pub const MAX_FILE_BYTES: u64 = 512 << 20;
pub const OPENED_ENDINGS: &[&str] =
    &["sgf", "sgfs", "mgt", "gib", "ngf", "ugf", "ugi", "fen", "zip"];

/// Whether the name has the ending of a single record.
fn is_record_name(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    Format::of_path(path) != Format::Zip
        && OPENED_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Sgf,
    Gib,
    Ngf,
    Ugf,
    Fen,
    Zip,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("{}", tr!("format-fen", line, cause))]
    Fen { line: usize, cause: FenError },
    #[error("{}", tr!("format-board-size", text = .0))]
    BoardSize(String),
    #[error("{}", tr!("format-encrypted"))]
    Encrypted,
    #[error("{}", tr!("format-too-much-text"))]
    TooMuchText,
    #[error("{}", tr!("format-zip", cause = .0))]
    Zip(String),
    #[error("{}", tr!("format-zip-too-large"))]
    ZipTooLarge,
    #[error("{}", tr!("format-empty-zip"))]
    EmptyZip,
    #[error("{}", tr!("format-unreadable-zip", first, cause))]
    UnreadableZip { first: String, cause: String },
}

impl Format {
    pub fn of_text(text: &str) -> Format {
        let (whole, text) = (text, text.trim_start());
        if text.starts_with("\\HS") {
            Format::Gib
        } else if text.get(..8).is_some_and(|start| start.eq_ignore_ascii_case("[Header]")) {
            Format::Ugf
        } else if fen::is_fen(text) {
            Format::Fen
        } else if ngf::is_ngf(whole) || ngf::is_ngf(text) {
            Format::Ngf
        } else {
            Format::Sgf
        }
    }

    /// What the name of a file promises. Any unknown ending may hold SGF.
    pub fn of_path(path: &Path) -> Format {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gib") => Format::Gib,
            Some("ngf") => Format::Ngf,
            Some("ugf" | "ugi") => Format::Ugf,
            Some("fen") => Format::Fen,
            Some("zip") => Format::Zip,
            _ => Format::Sgf,
        }
    }

    /// The tree that text in this format stands for; `None` for SGF itself.
    pub fn convert(self, text: &str) -> Option<Result<Parsed, FormatError>> {
        let read = match self {
            Format::Sgf | Format::Zip => return None,
            Format::Gib => gib::read,
            Format::Ngf => ngf::read,
            Format::Ugf => ugf::read,
            Format::Fen => fen::read,
        };
        Some(read(text).and_then(builder::Builder::finish))
    }
}

#[cfg(test)]
mod tests;
