//! Saves each game of a collection as a file of its own.

use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::atomic::write_one_of_many;
use super::browse::make_folder;
use super::names::free_names;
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

/// No file is replaced: a name that is taken gets a number.
pub fn save_each_game(
    tree: &Tree,
    games: &[NamedGame],
    folder: &Path,
    progress: &Progress,
) -> Result<(), SplitError> {
    let (mut written, mut cleaned_folders) = (0, HashSet::new());
    for namesakes in games.chunk_by(|one, next| one.name == next.name) {
        let wanted = folder.join(inside_folder(&namesakes[0].name)).with_extension("sgf");
        for (game, path) in namesakes.iter().zip(free_names(&wanted)) {
            let mut save = || {
                progress.report(written, games.len()).map_err(io::Error::other)?;
                make_folder(path.parent().unwrap_or(folder))?;
                write_one_of_many(&path, &mut cleaned_folders, |out| {
                    sgf::write_games(tree, [game.root], out, progress)
                })
            };
            save().map_err(|cause| SplitError { path, cause, written })?;
            written += 1;
        }
    }
    Ok(())
}

/// A name from a zip file may begin at the root or climb with `..`.
fn inside_folder(name: &Path) -> PathBuf {
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    Some(PathBuf::from_iter(parts)).filter(|it| it.file_name().is_some()).unwrap_or("game".into())
}
