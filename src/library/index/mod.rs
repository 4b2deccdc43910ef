//! The index of one folder: flat tables that go to the disk as they are.
//!
//! A row's numbers name rows of other tables. They are looked up with `get`, so that no index file
//! can cause a panic.

mod builder;
mod format;
mod names;
mod texts;

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use bytemuck::{Pod, Zeroable};

use names::{name_of, path_named};
pub use texts::TextId;
use texts::Texts;

use super::change::Change;
use crate::files::Stamp;
use crate::go::{BoardSize, ByColor, Color};

#[derive(Default)]
pub struct Index {
    /// The folder, or the single file, that was read.
    pub path: PathBuf,
    /// The stamps of `path` and of the subfolders that hold its files, summed. A folder's stamp
    /// changes when a file comes or goes in it.
    stamp: StampRow,
    /// Its games were read by an earlier release, which may have misread some.
    is_of_earlier_reader: bool,
    files: Vec<FileRow>,
    games: Vec<GameRow>,
    skipped: Vec<SkippedRow>,
    changes: Vec<Change>,
    texts: Texts,
}

/// Some consecutive rows of a table.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct RowRange {
    start: u32,
    end: u32,
}

impl RowRange {
    fn since<T>(start: usize, table: &[T]) -> RowRange {
        RowRange { start: start as u32, end: table.len() as u32 }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    fn of<T>(self, table: &[T]) -> &[T] {
        table.get(self.range()).unwrap_or_default()
    }
}

/// Zero for a file that could not be looked at.
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable, serde::Serialize, serde::Deserialize)]
#[repr(C)]
struct StampRow {
    modified_nanoseconds: u64,
    bytes: u64,
}

impl StampRow {
    fn at(path: &Path) -> StampRow {
        let row = |stamp: Stamp| StampRow {
            modified_nanoseconds: stamp.modified_nanoseconds(),
            bytes: stamp.bytes,
        };
        Stamp::at(path).map(row).unwrap_or_default()
    }

    fn of_folders<'a>(top: &Path, file_names: impl Iterator<Item = &'a str>) -> StampRow {
        let mut subfolders = HashSet::new();
        for name in file_names {
            let above = name.rmatch_indices(std::path::MAIN_SEPARATOR).map(|(end, _)| &name[..end]);
            above.take_while(|&folder| subfolders.insert(folder)).for_each(drop);
        }
        let stamps = subfolders.into_iter().map(|folder| StampRow::at(&below(top, folder)));
        stamps.fold(StampRow::at(top), |sum, stamp| StampRow {
            modified_nanoseconds: sum.modified_nanoseconds.wrapping_add(stamp.modified_nanoseconds),
            ..sum
        })
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct FileRow {
    stamp: StampRow,
    games: RowRange,
    skipped: RowRange,
    /// Below the folder; empty if the index is of this one file.
    name: TextId,
    /// Not zero if the system failed to read it, which may pass without a change to the file.
    is_worth_retrying: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct SkippedRow {
    member: TextId,
    cause: TextId,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct GameRow {
    signature: u64,
    changes: RowRange,
    file: TextId,
    /// Its file within a zip file.
    member: TextId,
    /// Its place among the games of Go in its record, from zero.
    number: u32,
    players: [TextId; 2],
    ranks: [TextId; 2],
    event: TextId,
    date: TextId,
    result: TextId,
    /// Zero if unknown.
    year: u16,
    size: [u8; 2],
    /// An index into [`Color::BOTH`], or beyond it.
    winner: u32,
}

/// A file that is left out of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub path: PathBuf,
    pub cause: String,
}

impl Index {
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    pub fn file_count(&self) -> usize {
        self.files.len()
    }

    pub fn games(&self) -> impl Iterator<Item = IndexedGame<'_>> {
        self.games.iter().map(|row| IndexedGame { index: self, row })
    }

    pub fn game(&self, number: usize) -> IndexedGame<'_> {
        IndexedGame { index: self, row: &self.games[number] }
    }

    /// Gets the openings of some games into the processor's cache. Most searches read no more of a
    /// game, and would otherwise spend half their time waiting for one opening after the other.
    pub fn prefetch_openings(&self, games: Range<usize>) {
        const CHANGES_IN_CACHE_LINE: usize = 32;
        let rows = self.games.iter().skip(games.start).take(games.len());
        let lines = rows.flat_map(|row| {
            row.changes.of(&self.changes).iter().step_by(CHANGES_IN_CACHE_LINE).take(3)
        });
        std::hint::black_box(lines.map(|change| change.code()).sum::<usize>());
    }

    pub fn text_count(&self) -> usize {
        self.texts.len()
    }

    pub fn skipped_count(&self) -> usize {
        self.skipped.len()
    }

    pub fn skipped(&self) -> impl Iterator<Item = Skipped> {
        self.files.iter().flat_map(move |file| {
            file.skipped.of(&self.skipped).iter().map(move |row| Skipped {
                path: below(&self.path_of(file.name), &self.texts[row.member]),
                cause: self.texts[row.cause].to_owned(),
            })
        })
    }

    /// A quick guess, which misses only a file that was changed in its place.
    pub fn may_have_changed(&self) -> bool {
        let names = self.files.iter().map(|file| &self.texts[file.name]);
        self.is_of_earlier_reader || self.stamp != StampRow::of_folders(&self.path, names)
    }

    /// Whether not one file can be read where `old` had games.
    pub fn has_lost_every_file_of(&self, old: &Index) -> bool {
        old.game_count() > 0 && self.files.iter().all(|file| file.is_worth_retrying != 0)
    }

    fn path_of(&self, file: TextId) -> PathBuf {
        below(&self.path, &self.texts[file])
    }
}

/// Joining an empty name would add a separator, which no file's path may end in.
fn below(top: &Path, name: &str) -> PathBuf {
    if name.is_empty() { top.to_owned() } else { top.join(path_named(name)) }
}

/// One game of an index. A text that its record lacks is empty.
#[derive(Clone, Copy)]
pub struct IndexedGame<'a> {
    index: &'a Index,
    row: &'a GameRow,
}

impl<'a> IndexedGame<'a> {
    pub(super) fn changes(self) -> &'a [Change] {
        self.row.changes.of(&self.index.changes)
    }

    pub(super) fn signature(self) -> u64 {
        self.row.signature
    }

    /// Equal for equal names, within one index.
    pub(super) fn player_id(self, color: Color) -> TextId {
        self.row.players[color as usize]
    }

    pub fn size(self) -> BoardSize {
        let [width, height] = self.row.size;
        BoardSize::new(width, height).unwrap_or(BoardSize::STANDARD)
    }

    pub fn player(self, color: Color) -> &'a str {
        &self.index.texts[self.player_id(color)]
    }

    pub fn event(self) -> &'a str {
        &self.index.texts[self.row.event]
    }

    pub fn date(self) -> &'a str {
        &self.index.texts[self.row.date]
    }

    pub fn year(self) -> Option<u16> {
        Some(self.row.year).filter(|&year| year > 0)
    }

    pub fn result(self) -> &'a str {
        &self.index.texts[self.row.result]
    }

    pub fn winner(self) -> Option<Color> {
        Color::BOTH.get(self.row.winner as usize).copied()
    }

    pub fn file(self) -> PathBuf {
        self.index.path_of(self.row.file)
    }

    pub(super) fn member(self) -> &'a str {
        &self.index.texts[self.row.member]
    }

    /// Of its file, which may lie inside a zip file.
    pub fn path(self) -> PathBuf {
        below(&self.file(), self.member())
    }

    pub fn number(self) -> usize {
        self.row.number as usize
    }

    /// The names with their ranks.
    pub fn ranked_players(self) -> ByColor<String> {
        ByColor::from_fn(|color| {
            let name = Some(self.player(color)).filter(|name| !name.is_empty()).unwrap_or("?");
            let rank = &self.index.texts[self.row.ranks[color as usize]];
            format!("{name} {rank}").trim_end().to_owned()
        })
    }
}
