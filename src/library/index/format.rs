//! An index on the disk: a line of JSON, the tables, and a CRC-32 of both.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use crc32fast::Hasher;

use super::{Index, StampRow, Texts};
use crate::files;

/// An index of another version is built anew, so this rises whenever a table or its meaning changes.
const VERSION: u32 = 1;
/// It rises whenever a record is read differently. An index of an earlier reader still serves while
/// its folder is away.
const READER: u32 = 1;
const LONGEST_HEADER: u64 = 1 << 16;

#[derive(serde::Serialize, serde::Deserialize)]
struct IndexHeader {
    version: u32,
    #[serde(default)]
    reader: u32,
    path: PathBuf,
    stamp: StampRow,
    /// The size of each table, in the order of the file.
    bytes: [u64; 6],
}

struct IndexReader<R> {
    input: R,
    checksum: Hasher,
    /// What is left of the file, which bounds what a damaged header can make us allocate.
    bytes_left: u64,
}

impl<R: BufRead> IndexReader<R> {
    fn header(&mut self) -> io::Result<IndexHeader> {
        let mut line = Vec::new();
        self.input.by_ref().take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
        self.checksum.update(&line);
        Ok(serde_json::from_slice(&line)?)
    }

    fn table<T: Pod>(&mut self, bytes: u64) -> io::Result<Vec<T>> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(ErrorKind::InvalidData)?;
        let mut table = bytemuck::zeroed_vec::<T>(bytes as usize / size_of::<T>());
        // Each piece is summed while it is still in the processor's cache.
        for piece in bytemuck::cast_slice_mut::<T, u8>(&mut table).chunks_mut(1 << 18) {
            self.input.read_exact(piece)?;
            self.checksum.update(piece);
        }
        Ok(table)
    }
}

fn reader(file: &Path) -> io::Result<IndexReader<impl BufRead>> {
    let files::SizedFile { file, bytes } = files::open_sized(file)?;
    Ok(IndexReader { input: BufReader::new(file), checksum: Hasher::new(), bytes_left: bytes })
}

impl Index {
    /// Fails if the file is missing, damaged or of another version.
    pub fn load(file: &Path) -> io::Result<Index> {
        let mut reader = reader(file)?;
        let IndexHeader { version: VERSION, reader: read_by, path, stamp, bytes } =
            reader.header()?
        else {
            return Err(ErrorKind::Unsupported.into());
        };
        let files = reader.table(bytes[0])?;
        let index = Index {
            path,
            stamp,
            is_of_earlier_reader: read_by < READER,
            files,
            games: reader.table(bytes[1])?,
            skipped: reader.table(bytes[2])?,
            changes: reader.table(bytes[3])?,
            texts: Texts {
                ends: reader.table(bytes[4])?,
                joined: String::from_utf8(reader.table(bytes[5])?).map_err(io::Error::other)?,
            },
        };
        let mut stored = [0; 4];
        reader.input.read_exact(&mut stored)?;
        let is_whole = reader.checksum.finalize().to_le_bytes() == stored;
        is_whole.then_some(index).ok_or(ErrorKind::InvalidData.into())
    }

    /// The folder that an index file is of, even if all that follows its header is damaged.
    pub fn path_in(file: &Path) -> Option<PathBuf> {
        Some(reader(file).ok()?.header().ok()?.path)
    }

    pub fn save(&self, file: &Path) -> io::Result<()> {
        let tables: [&[u8]; 6] = [
            bytemuck::cast_slice(&self.files),
            bytemuck::cast_slice(&self.games),
            bytemuck::cast_slice(&self.skipped),
            bytemuck::cast_slice(&self.changes),
            bytemuck::cast_slice(&self.texts.ends),
            self.texts.joined.as_bytes(),
        ];
        let bytes = tables.map(|table| table.len() as u64);
        let reader = if self.is_of_earlier_reader { 0 } else { READER };
        let header = IndexHeader {
            version: VERSION,
            reader,
            path: self.path.clone(),
            stamp: self.stamp,
            bytes,
        };
        let line = serde_json::to_string(&header)? + "\n";
        files::save_own_file(file, |out| {
            let mut checksum = Hasher::new();
            for part in [line.as_bytes()].into_iter().chain(tables) {
                checksum.update(part);
                out.write_all(part)?;
            }
            out.write_all(&checksum.finalize().to_le_bytes())
        })
    }
}
