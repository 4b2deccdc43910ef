//! Reads a folder into an index. The files that an older index still describes are not read again.

use std::collections::HashMap;
use std::path::Path;

use super::texts::Interner;
use super::{FileRow, GameRow, Index, RowRange, SkippedRow, StampRow, TextId, below, name_of};
use crate::files::{self, FoundRecords, OpenError};
use crate::go::Color;
use crate::library::main_line::PlayedLine;
use crate::record::formats::{Archive, Content, Member};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, go_games};
use crate::study::collection::read_tree;
use crate::task::{Cancelled, Progress};

/// The rows of a table are numbered in 32 bits.
const MOST_CHANGES: usize = u32::MAX as usize;

/// A file as it is on the disk now.
struct DiskFile {
    name: String,
    stamp: StampRow,
    /// Why it cannot be read, if it is a folder that could not be listed.
    failure: Option<String>,
}

fn list(path: &Path, progress: &Progress) -> Vec<DiskFile> {
    let listed = |name: &Path| DiskFile {
        stamp: StampRow::at(&below(path, &name_of(name))),
        name: name_of(name),
        failure: None,
    };
    if !path.is_dir() {
        return vec![listed(Path::new(""))];
    }
    let FoundRecords { files, failures } = files::find_records(path, None, progress);
    let unlisted = failures.into_iter().map(|unlisted| DiskFile {
        failure: Some(OpenError::from(unlisted.cause).to_string()),
        ..listed(unlisted.folder.strip_prefix(path).unwrap_or(&unlisted.folder))
    });
    let files = files.iter().take_while(|_| !progress.is_cancelled());
    files.map(|name| listed(name)).chain(unlisted).collect()
}

impl Index {
    /// The index of a folder or a file. `None` if `old` is that index already.
    pub fn updated(
        old: &Index,
        path: &Path,
        progress: &Progress,
    ) -> Result<Option<Index>, Cancelled> {
        // Stamps are taken before the reading, so that a change during it shows the next time.
        let listed = list(path, progress);
        let stamp = StampRow::of_folders(path, listed.iter().map(|file| &*file.name));
        progress.check()?;
        let old_files = HashMap::<&str, &FileRow>::from_iter(
            old.files.iter().map(|file| (&old.texts[file.name], file)),
        );
        let unchanged = |file: &DiskFile| {
            let known = old_files
                .get(&*file.name)
                .filter(|known| known.stamp == file.stamp && !old.is_of_earlier_reader)?;
            let still_fails =
                || file.failure.is_some() || files::read_whole(&below(path, &file.name)).is_err();
            (known.is_worth_retrying == 0 || still_fails()).then_some(*known)
        };
        let known = Vec::from_iter(listed.iter().map(unchanged));
        let is_same = old.path == path && old.stamp == stamp && old.files.len() == known.len();
        if is_same && known.iter().all(Option::is_some) {
            return Ok(None);
        }
        let index = Index { path: path.to_owned(), stamp, ..Index::default() };
        let mut builder = Indexer { index, interner: Interner::default() };
        for (number, (file, known)) in listed.iter().zip(known).enumerate() {
            progress.report(number, listed.len())?;
            let share = progress.share(number, listed.len());
            builder.add_file(file, known.map(|row| (old, row)), &share);
        }
        progress.check()?;
        builder.index.changes.shrink_to_fit();
        Ok(Some(Index { texts: builder.interner.texts, ..builder.index }))
    }
}

struct Indexer {
    index: Index,
    interner: Interner,
}

/// Where a record is.
#[derive(Clone, Copy)]
struct RecordPlace {
    file: TextId,
    member: TextId,
}

impl Indexer {
    fn add_file(
        &mut self,
        file: &DiskFile,
        known: Option<(&Index, &FileRow)>,
        progress: &Progress,
    ) {
        let (games, skipped) = (self.index.games.len(), self.index.skipped.len());
        let place =
            RecordPlace { file: self.interner.id(&file.name), member: self.interner.id("") };
        let is_worth_retrying = if let Some((old, row)) = known {
            self.copy_file(old, row);
            row.is_worth_retrying != 0
        } else {
            let read = || files::read_whole(&below(&self.index.path, &file.name));
            let read =
                file.failure.clone().map_or_else(|| read().map_err(|it| it.to_string()), Err);
            let has_failed = read.is_err();
            let added = read.and_then(|bytes| match Archive::is_in(&bytes) {
                true => self.add_archive(bytes, place, progress),
                false => self.add_record(bytes, place, progress),
            });
            self.skip_if_failed(place, added);
            has_failed
        };
        self.index.files.push(FileRow {
            stamp: file.stamp,
            games: RowRange::since(games, &self.index.games),
            skipped: RowRange::since(skipped, &self.index.skipped),
            name: place.file,
            is_worth_retrying: is_worth_retrying.into(),
        });
    }

    fn skip_if_failed(&mut self, place: RecordPlace, outcome: Result<(), String>) {
        if let Err(cause) = outcome {
            let cause = self.interner.id(&cause);
            self.index.skipped.push(SkippedRow { member: place.member, cause });
        }
    }

    /// One member at a time, so that a large archive takes little memory.
    fn add_archive(
        &mut self,
        bytes: Vec<u8>,
        zip: RecordPlace,
        progress: &Progress,
    ) -> Result<(), String> {
        let mut archive = Archive::open(bytes).map_err(|cause| cause.to_string())?;
        let mut has_record = false;
        for entry in 0..archive.entries() {
            progress.report(entry, archive.entries()).map_err(|cause| cause.to_string())?;
            let member = archive.member(entry).map_err(|cause| cause.to_string())?;
            let Some(Member { name, content }) = member else { continue };
            let place = RecordPlace { member: self.interner.id(&name), ..zip };
            let added = match content {
                Content::Record(bytes) => self.add_record(bytes, place, &progress.part()),
                Content::Unreadable(cause) => Err(cause),
                Content::NoRecord => continue,
            };
            self.skip_if_failed(place, added);
            has_record = true;
        }
        if has_record { Ok(()) } else { Err(tr!("library-no-record").to_owned()) }
    }

    fn add_record(
        &mut self,
        bytes: Vec<u8>,
        place: RecordPlace,
        progress: &Progress,
    ) -> Result<(), String> {
        let tree = read_tree(bytes, &progress.part()).map_err(|cause| cause.to_string())?;
        for (number, root) in (0..).zip(go_games(&tree)) {
            progress.report(root.index(), tree.id_limit()).map_err(|cause| cause.to_string())?;
            self.add_game(&tree, root, number, place)?;
        }
        Ok(())
    }

    fn add_game(
        &mut self,
        tree: &Tree,
        root: NodeId,
        number: u32,
        at: RecordPlace,
    ) -> Result<(), String> {
        let (line, info) = (PlayedLine::of(tree, root), GameInfo::of(tree, root));
        let start = self.index.changes.len();
        if start + line.changes.len() > MOST_CHANGES {
            return Err(tr!("library-too-many-moves").to_owned());
        }
        self.index.changes.extend(&line.changes);
        let mut id = |text: &Option<String>| self.interner.id(text.as_deref().unwrap_or_default());
        let details = [&info.players.black, &info.players.white, &info.date, &info.result];
        let signature = line.signature(details.iter().map(|it| it.as_deref().unwrap_or_default()));
        self.index.games.push(GameRow {
            signature,
            changes: RowRange::since(start, &self.index.changes),
            file: at.file,
            member: at.member,
            number,
            players: Color::BOTH.map(|color| id(&info.players[color])),
            ranks: Color::BOTH.map(|color| id(&info.ranks[color])),
            event: id(&info.title),
            date: id(&info.date),
            result: id(&info.result),
            year: info.year().unwrap_or(0),
            size: [line.size().width(), line.size().height()],
            winner: info.winner().map_or(u32::MAX, |color| color as u32),
        });
        Ok(())
    }

    fn copy_file(&mut self, old: &Index, file: &FileRow) {
        let Indexer { index, interner } = self;
        let mut id = |text: TextId| interner.id(&old.texts[text]);
        for row in file.games.of(&old.games) {
            let start = index.changes.len();
            index.changes.extend(row.changes.of(&old.changes));
            index.games.push(GameRow {
                changes: RowRange::since(start, &index.changes),
                file: id(row.file),
                member: id(row.member),
                players: row.players.map(&mut id),
                ranks: row.ranks.map(&mut id),
                event: id(row.event),
                date: id(row.date),
                result: id(row.result),
                ..*row
            });
        }
        for row in file.skipped.of(&old.skipped) {
            index.skipped.push(SkippedRow { member: id(row.member), cause: id(row.cause) });
        }
    }
}
