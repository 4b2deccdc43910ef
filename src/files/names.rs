//! Other names for a file whose own is taken.

use std::path::{Path, PathBuf};

/// `NAME.sgf`, `NAME.2.sgf` and so on, with whatever ending `path` has.
fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let ending = path.extension().unwrap_or_default();
    let numbered = move |number: u64| path.with_extension(format!("{number}.{}", ending.display()));
    [path.to_owned()].into_iter().chain((2..).map(numbered))
}

/// Those of the [`numbered_names`] at which there is nothing yet, not even a broken link.
pub fn free_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    numbered_names(path).filter(|name| name.symlink_metadata().is_err())
}
