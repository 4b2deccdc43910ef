//! The games of all the folders together, and which of them are duplicates.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;

use super::Folder;
use super::index::{Index, IndexedGame, Skipped};
use crate::task::{Cancelled, Progress};

/// It holds only in the [`Library`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    pub(super) folder: u32,
    game: u32,
}

pub struct IndexedFolder {
    pub folder: Folder,
    /// It is not on the disk now, so its games are those that were last seen there.
    pub is_missing: bool,
    pub(super) index: Arc<Index>,
    /// For each game, the copy of it that counts in its place if the filter takes both.
    better_copies: Vec<Option<GameId>>,
    pub duplicate_count: usize,
}

impl IndexedFolder {
    pub(super) fn new(folder: Folder, index: Arc<Index>, is_missing: bool) -> IndexedFolder {
        let better_copies = vec![None; index.game_count()];
        IndexedFolder { folder, is_missing, index, better_copies, duplicate_count: 0 }
    }

    /// Duplicates count too.
    pub fn game_count(&self) -> usize {
        self.index.game_count()
    }

    pub fn duplicate_count(&self) -> usize {
        self.duplicate_count
    }

    pub fn skipped_count(&self) -> usize {
        self.index.skipped_count()
    }

    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.index.skipped()
    }
}

pub struct Duplicate {
    pub copy: GameId,
    pub of: GameId,
}

/// It never changes: an update makes a new one.
#[derive(Default)]
pub struct Library {
    folders: Vec<IndexedFolder>,
}

impl Library {
    /// Of several copies of a game one that can be opened counts, then the longest, and then the first.
    pub(super) fn new(folders: Vec<IndexedFolder>) -> Library {
        let mut library = Library { folders };
        let rank = |(id, game): (GameId, IndexedGame)| {
            let is_missing = library.folders[id.folder as usize].is_missing;
            (game.signature(), (is_missing, Reverse(game.changes().len())), id)
        };
        let mut ranked = Vec::from_iter(library.all_games().map(rank));
        ranked.sort_unstable();
        for &[(signature, _, better), (next_signature, _, copy)] in ranked.array_windows() {
            if signature == next_signature {
                let folder = &mut library.folders[copy.folder as usize];
                folder.better_copies[copy.game as usize] = Some(better);
                folder.duplicate_count += 1;
            }
        }
        library
    }

    /// A library of these files and folders, which is kept nowhere.
    pub fn read(paths: &[PathBuf], progress: &Progress) -> Result<Library, Cancelled> {
        let read = |(number, path): (usize, &PathBuf)| {
            let index =
                Index::updated(&Index::default(), path, &progress.share(number, paths.len()))?;
            let index = Arc::new(index.unwrap_or_default());
            Ok::<_, Cancelled>(IndexedFolder::new(Folder::at(path), index, false))
        };
        Ok(Library::new(paths.iter().enumerate().map(read).collect::<Result<_, _>>()?))
    }

    pub fn folders(&self) -> &[IndexedFolder] {
        &self.folders
    }

    /// Each once, since folders may share a name.
    pub fn folder_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for IndexedFolder { folder, .. } in &self.folders {
            if !names.contains(&&*folder.name) {
                names.push(&*folder.name);
            }
        }
        names
    }

    /// Duplicates count too.
    pub fn game_count(&self) -> usize {
        self.folders.iter().map(IndexedFolder::game_count).sum()
    }

    pub fn game(&self, id: GameId) -> IndexedGame<'_> {
        self.folders[id.folder as usize].index.game(id.game as usize)
    }

    pub(super) fn all_games(&self) -> impl Iterator<Item = (GameId, IndexedGame<'_>)> {
        (0..).zip(&self.folders).flat_map(|(folder, indexed)| {
            (0..).zip(indexed.index.games()).map(move |(game, it)| (GameId { folder, game }, it))
        })
    }

    /// For a game and those after it in its folder.
    pub(super) fn prefetch_openings(&self, first: GameId, count: usize) {
        let start = first.game as usize;
        self.folders[first.folder as usize].index.prefetch_openings(start..start + count);
    }

    /// The other copies of a game that come before it, the nearest first.
    pub(super) fn better_copies(&self, id: GameId) -> impl Iterator<Item = GameId> {
        let better = |id: &GameId| self.folders[id.folder as usize].better_copies[id.game as usize];
        std::iter::successors(better(&id), better)
    }

    /// The duplicates in the folder at this place in the list.
    pub fn duplicates(&self, folder: usize) -> impl Iterator<Item = Duplicate> {
        let copies = (0..).zip(&self.folders[folder].better_copies);
        copies.filter_map(move |(game, &of)| {
            Some(Duplicate { copy: GameId { folder: folder as u32, game }, of: of? })
        })
    }
}

/// A library is never changed, only replaced, so its address tells it from any other.
impl PartialEq for Library {
    fn eq(&self, other: &Library) -> bool {
        std::ptr::eq(self, other)
    }
}
