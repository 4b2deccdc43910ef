//! Saves each game of a collection as a file of its own.

use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::browse::make_folder;
use super::names::free_names;
use super::replacing::write_new;
use crate::record::sgf;
use crate::record::tree::{NodeId, Tree};
use crate::task::Progress;

pub struct NamedGame {
    pub root: NodeId,
    /// Within the folder. Its ending is replaced.
    pub name: PathBuf,
}

#[derive(Debug, Default)]
pub struct SavedGames {
    pub written: usize,
    /// Those of the written games that could not have their own name.
    pub renamed: Vec<PathBuf>,
    /// The cause for the first game that could not be written under any name.
    pub failure: Option<UnsavedGame>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct UnsavedGame {
    path: PathBuf,
    cause: io::Error,
}

/// No file is replaced: a name that is taken gets a number. A game whose name the system refuses is
/// named by its place in the list.
pub fn save_each_game(
    tree: &Tree,
    games: &[NamedGame],
    folder: &Path,
    progress: &Progress,
) -> SavedGames {
    let mut saved = SavedGames::default();
    let mut cleaned_folders = HashSet::new();
    let mut place = 0;
    for namesakes in games.chunk_by(|one, next| one.name == next.name) {
        let wanted = folder.join(inside_folder(&namesakes[0].name)).with_extension("sgf");
        let mut own_names = free_names(&wanted);
        for game in namesakes {
            if let Err(cancelled) = progress.report(place, games.len()) {
                let cause = io::Error::other(cancelled);
                saved.failure.get_or_insert(UnsavedGame { path: wanted.clone(), cause });
                return saved;
            }
            place += 1;
            let mut save = |parent: &Path, mut names: &mut dyn Iterator<Item = PathBuf>| {
                make_folder(parent)?;
                write_new(&mut names, &mut cleaned_folders, |out| {
                    sgf::write_games(tree, [game.root], out, progress)
                })
            };
            let plain = folder.join(format!("game {place}.sgf"));
            let outcome = save(wanted.parent().unwrap_or(folder), &mut own_names).map(drop);
            let outcome = outcome.or_else(|_| {
                save(folder, &mut free_names(&plain)).map(|path| saved.renamed.push(path))
            });
            match outcome {
                Ok(()) => saved.written += 1,
                Err(cause) => {
                    saved.failure.get_or_insert(UnsavedGame { path: wanted.clone(), cause });
                }
            }
        }
    }
    saved
}

/// A name from a zip file may begin at the root or climb with `..`.
fn inside_folder(name: &Path) -> PathBuf {
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    Some(PathBuf::from_iter(parts)).filter(|it| it.file_name().is_some()).unwrap_or("game".into())
}
