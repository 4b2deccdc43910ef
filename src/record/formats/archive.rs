//! Zip files of records, as servers hand them out.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};
use zip::ZipReadOptions;
use zip::read::{Config, OwnedZipFileEntry, ZipFileEntry};
use zip::result::ZipResult;
use zip::unstable::read::ZipIterable;

use super::{FormatError, MAX_FILE_BYTES, is_record_name};
use crate::record::sgf::guess_encoding;

pub struct Archive {
    bytes: Vec<u8>,
    entries: Vec<OwnedZipFileEntry>,
    /// One for each entry, and no two alike.
    names: Vec<String>,
    /// What may still be unpacked.
    room: u64,
}

/// One file of an archive.
pub struct Member {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Record(Vec<u8>),
    /// No record, by its name. It is not unpacked.
    NoRecord,
    Unreadable(String),
}

/// The encoding of the names that are not UTF-8, which come from a system with a code page of its own.
fn code_page_of<'a>(names: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let foreign = Vec::from_iter(names.filter(|name| str::from_utf8(name).is_err()));
    guess_encoding(&foreign.join(&b' '))
}

fn decoded(name: &[u8], code_page: &'static Encoding) -> String {
    let foreign = |_| code_page.decode_without_bom_handling(name).0.into_owned();
    str::from_utf8(name).map_or_else(foreign, str::to_owned)
}

/// The names of a folder's files as text.
pub fn readable_names<'a>(names: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<String> {
    let code_page = code_page_of(names.clone());
    names.map(|name| decoded(name, code_page)).collect()
}

fn member_names(entries: &[ZipFileEntry]) -> Vec<String> {
    let code_page = code_page_of(entries.iter().map(ZipFileEntry::name_raw));
    let mut times_seen: HashMap<String, usize> = HashMap::new();
    let name = |entry: &ZipFileEntry| {
        // Western systems write the zip format's own code page 437, which the detector does not know.
        let name = match entry.name() {
            Ok(name) if code_page == WINDOWS_1252 => name.into_owned(),
            _ => decoded(entry.name_raw(), code_page),
        };
        let times = times_seen.entry(name.clone()).or_default();
        *times += 1;
        match name.rsplit_once('.') {
            Some((stem, ending)) if *times > 1 => format!("{stem}.{times}.{ending}"),
            _ => name,
        }
    };
    entries.iter().map(name).collect()
}

impl Archive {
    /// By the signature of its first entry, or of its end if it has none.
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn open(bytes: Vec<u8>) -> Result<Archive, FormatError> {
        let list = || -> ZipResult<Vec<_>> {
            ZipIterable::try_new(Cursor::new(&bytes), Config::default())?.files()?.collect()
        };
        let entries = list().map_err(|cause| FormatError::Zip(cause.to_string()))?;
        let names = member_names(&entries);
        let entries = entries.into_iter().map(OwnedZipFileEntry::from).collect();
        Ok(Archive { names, entries, bytes, room: MAX_FILE_BYTES })
    }

    #[cfg(test)]
    pub fn with_room(self, room: u64) -> Archive {
        Archive { room, ..self }
    }

    pub fn entries(&self) -> usize {
        self.entries.len()
    }

    pub fn member_named(&mut self, name: &str) -> Result<Option<Member>, FormatError> {
        let index = self.names.iter().position(|known| known == name);
        index.map_or(Ok(None), |index| self.member(index))
    }

    /// `None` for a folder, and for the hidden files that macOS adds.
    pub fn member(&mut self, index: usize) -> Result<Option<Member>, FormatError> {
        let name = self.names[index].clone();
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or_default();
        if file_name.is_empty() || file_name.starts_with("._") || file_name == ".DS_Store" {
            return Ok(None);
        } else if !is_record_name(Path::new(file_name)) {
            return Ok(Some(Member { name, content: Content::NoRecord }));
        }
        let mut bytes = Vec::new();
        // The size that an entry claims for itself is not trusted.
        let mut zip = Cursor::new(&self.bytes);
        let opened = self.entries[index].as_ref().with_reader(&mut zip, ZipReadOptions::new());
        let unpacked = opened.map_err(|cause| cause.to_string()).and_then(|file| {
            file.take(self.room + 1).read_to_end(&mut bytes).map_err(|cause| cause.to_string())
        });
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(FormatError::ZipTooLarge)?;
        let content = unpacked.map_or_else(Content::Unreadable, |_| Content::Record(bytes));
        Ok(Some(Member { name, content }))
    }
}
