use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use encoding_rs::Encoding;

use super::browse::{FoundRecords, UnlistedFolder, find_records};
use crate::record::formats::{Content, Format, MAX_FILE_BYTES, Member, readable_names};
use crate::study::collection::{Collection, ReadError};
use crate::task::Progress;
use crate::words::plainly;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("{}", tr!("file-too-large"))]
    TooLarge,
    #[error("{}", tr!("file-is-folder"))]
    Folder,
    #[error("{}", tr!("file-empty-folder"))]
    EmptyFolder,
    #[error("{}", plainly(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
}

/// Enough to notice that another program has written a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stamp {
    modified: Option<SystemTime>,
    pub bytes: u64,
}

impl Stamp {
    pub(super) fn of(metadata: &fs::Metadata) -> Stamp {
        Stamp { modified: metadata.modified().ok(), bytes: metadata.len() }
    }

    pub fn at(path: &Path) -> io::Result<Stamp> {
        Ok(Stamp::of(&fs::metadata(path)?))
    }

    /// Since 1970; zero if that is unknown.
    pub fn modified_nanoseconds(self) -> u64 {
        let age = self.modified.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        age.map_or(0, |age| age.as_nanos() as u64)
    }
}

/// The file that a collection came from, as it was then.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    /// Absolute.
    pub path: PathBuf,
    pub format: Format,
    pub(super) stamp: Stamp,
    /// The file holds something that saving would lose.
    pub(super) needs_backup: bool,
}

impl Origin {
    /// Only SGF is saved back to where it came from.
    pub fn is_writable(&self) -> bool {
        self.format == Format::Sgf && Format::of_path(&self.path) == Format::Sgf
    }

    pub fn is_at(&self, path: &Path) -> bool {
        let resolved = |path: &Path| fs::canonicalize(path).ok();
        self.path == path || resolved(&self.path).is_some_and(|own| Some(own) == resolved(path))
    }
}

pub struct Opened {
    pub collection: Collection,
    pub origin: Origin,
}

pub fn open(
    path: &Path,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> Result<Opened, OpenError> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(OpenError::Folder);
    } else if metadata.len() > MAX_FILE_BYTES {
        return Err(OpenError::TooLarge);
    }
    let bytes = read_stream(file, metadata.len() as usize)?;
    let collection = Collection::read_with(bytes, encoding, progress)?;
    let origin = Origin {
        path: std::path::absolute(path)?,
        format: collection.format,
        stamp: Stamp::of(&metadata),
        needs_backup: collection.is_lossy,
    };
    Ok(Opened { collection, origin })
}

/// Only of a plain file, since a pipe that was merely found in a folder would never end.
pub fn read_whole(path: &Path) -> Result<Vec<u8>, OpenError> {
    match fs::metadata(path)? {
        metadata if !metadata.is_file() => Err(io::Error::other(tr!("file-not-plain")).into()),
        metadata if metadata.len() > MAX_FILE_BYTES => Err(OpenError::TooLarge),
        metadata => read_stream(File::open(path)?, metadata.len() as usize + 1),
    }
}

/// The records in and below a folder as one collection, as if they had come in a zip file.
pub fn open_folder(
    folder: &Path,
    encoding: Option<&'static Encoding>,
    progress: &Progress,
) -> Result<Collection, OpenError> {
    let FoundRecords { files, mut failures } = find_records(folder, None, progress);
    if files.is_empty() {
        return Err(failures.pop().map_or(OpenError::EmptyFolder, |failure| failure.cause.into()));
    }
    let mut members = Vec::new();
    let mut total_bytes = 0;
    let shown = readable_names(files.iter().map(|name| name.as_os_str().as_encoded_bytes()));
    for (name, shown) in files.iter().zip(shown).take_while(|_| !progress.is_cancelled()) {
        let read = File::open(folder.join(name)).map_err(OpenError::from);
        let read = read.and_then(|file| read_stream(file, 0));
        total_bytes += read.as_ref().map_or(0, Vec::len) as u64;
        if total_bytes > MAX_FILE_BYTES {
            return Err(OpenError::TooLarge);
        }
        let content = read.map_or_else(|it| Content::Unreadable(it.to_string()), Content::Record);
        members.push(Member { name: shown, content });
    }
    members.extend(failures.into_iter().map(|UnlistedFolder { folder, cause }| Member {
        name: folder.display().to_string(),
        content: Content::Unreadable(plainly(&cause)),
    }));
    Ok(Collection::of_members(members, encoding, progress)?)
}

/// Reads to the end, or to the limit: a pipe does not tell its length.
pub fn read_stream(stream: impl Read, expected_bytes: usize) -> Result<Vec<u8>, OpenError> {
    let mut bytes = Vec::with_capacity(expected_bytes);
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(OpenError::TooLarge) } else { Ok(bytes) }
}
