//! Typed paths and folder listings, for where the system has no file dialog.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use crate::record::formats::OPENED_ENDINGS;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub is_file: bool,
    pub name: String,
}

/// Folders first, then the files with these endings. Hidden entries are left out.
pub fn list_folder(folder: &Path, endings: &[&str]) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let ending = path.extension().unwrap_or_default();
        let is_file = !path.is_dir();
        if !name.starts_with('.')
            && (!is_file || endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
        {
            entries.push(Entry { is_file, name });
        }
    }
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    Ok(entries)
}

/// A path as people type or paste it: padded, quoted, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(text));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
