//! Saves each game of a collection as a file of its own.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::atomic::write_atomically;
use super::browse::make_folder;
use crate::record::sgf;
use crate::record::tree::{NodeId, Tree};
use crate::task::Progress;

pub struct NamedGame {
    pub root: NodeId,
    /// Within the folder. Its ending is replaced.
    pub name: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct SplitError {
    path: PathBuf,
    cause: io::Error,
    /// How many games were written before it.
    pub written: usize,
}

/// `NAME.sgf`, `NAME.2.sgf` and so on.
pub fn sgf_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = (2..).map(|number| path.with_extension(format!("{number}.sgf")));
    [path.with_extension("sgf")].into_iter().chain(numbered)
}

/// No file is replaced: a name that is taken gets a number.
pub fn save_each_game(
    tree: &Tree,
    games: &[NamedGame],
    folder: &Path,
    progress: &Progress,
) -> Result<(), SplitError> {
    for (written, NamedGame { root, name }) in games.iter().enumerate() {
        let wanted = folder.join(inside_folder(name));
        let is_free = |path: &PathBuf| path.symlink_metadata().is_err();
        let path = sgf_names(&wanted).find(is_free).unwrap_or_default();
        let save = || {
            progress.report(written, games.len()).map_err(io::Error::other)?;
            make_folder(path.parent().unwrap_or(folder))?;
            write_atomically(&path, |out| sgf::write_games(tree, [*root], out, progress))
        };
        save().map_err(|cause| SplitError { path, cause, written })?;
    }
    Ok(())
}

/// A name from a zip file may begin at the root or climb with `..`.
fn inside_folder(name: &Path) -> PathBuf {
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    Some(PathBuf::from_iter(parts)).filter(|it| it.file_name().is_some()).unwrap_or("game".into())
}
