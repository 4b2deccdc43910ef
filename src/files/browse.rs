//! Folder listings, and paths as they are typed.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use crate::record::formats::OPENED_ENDINGS;
use crate::task::Progress;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DirEntry {
    pub is_file: bool,
    pub name: OsString,
}

/// Folders first, then the files with these endings, or all if none are given. Hidden entries are left out.
pub fn list_folder(folder: &Path, endings: &[&str]) -> io::Result<Vec<DirEntry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, kind) = (entry.path(), entry.file_type());
        let name = entry.file_name();
        let ending = path.extension().unwrap_or_default();
        // The listing itself tells a plain file, which spares a call to the system for each.
        let is_file = kind.is_ok_and(|kind| kind.is_file()) || !path.is_dir();
        if !name.as_encoded_bytes().starts_with(b".")
            && (!is_file
                || endings.is_empty()
                || endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
        {
            entries.push(DirEntry { is_file, name });
        }
    }
    entries.sort_by_cached_key(|entry| {
        (entry.is_file, entry.name.to_string_lossy().to_lowercase(), entry.name.clone())
    });
    Ok(entries)
}

pub struct FoundRecords {
    /// Relative to the folder that was searched.
    pub files: Vec<PathBuf>,
    pub failures: Vec<UnlistedFolder>,
}

pub struct UnlistedFolder {
    pub folder: PathBuf,
    pub cause: io::Error,
}

/// The files that are named as game records in and below `top`, without those below `skipped`.
pub fn find_records(top: &Path, skipped: Option<&Path>, progress: &Progress) -> FoundRecords {
    let mut found = FoundRecords { files: Vec::new(), failures: Vec::new() };
    // Links can lead to a folder twice, or in a circle.
    let mut seen = HashSet::<PathBuf>::from_iter(skipped.and_then(|it| it.canonicalize().ok()));
    let mut pending = vec![PathBuf::new()];
    while let Some(below) = pending.pop().filter(|_| !progress.is_cancelled()) {
        let folder = top.join(&below);
        let is_new = folder.canonicalize().ok().is_none_or(|resolved| seen.insert(resolved));
        if !is_new && folder != top {
            continue;
        }
        match list_folder(&folder, OPENED_ENDINGS) {
            Ok(entries) => {
                let (files, folders): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.is_file);
                found.files.extend(files.iter().map(|file| below.join(&file.name)));
                pending.extend(folders.iter().rev().map(|folder| below.join(&folder.name)));
            }
            Err(cause) => found.failures.push(UnlistedFolder { folder, cause }),
        }
    }
    found
}

/// One spelling for all the ways to name a file or a folder, which must exist.
pub fn resolved(path: &Path) -> Result<PathBuf, super::OpenError> {
    // The standard function would spell it with `\\?\` on Windows.
    Ok(dunce::canonicalize(path)?)
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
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
