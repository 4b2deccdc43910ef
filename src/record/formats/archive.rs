//! Zip files of records, as servers hand them out.

use std::io::{Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use super::{FormatError, MAX_FILE_BYTES, is_record_name};

pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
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
    /// By its name. It is not unpacked.
    NoRecord,
    Unreadable(String),
}

impl Archive {
    /// By the signature of its first entry, or of its end if it has none.
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn open(bytes: Vec<u8>) -> Result<Archive, FormatError> {
        let zip = ZipArchive::new(Cursor::new(bytes));
        Ok(Archive {
            zip: zip.map_err(|cause| FormatError::Zip(cause.to_string()))?,
            room: MAX_FILE_BYTES,
        })
    }

    #[cfg(test)]
    pub fn with_room(self, room: u64) -> Archive {
        Archive { room, ..self }
    }

    pub fn entries(&self) -> usize {
        self.zip.len()
    }

    pub fn member_named(&mut self, name: &str) -> Result<Option<Member>, FormatError> {
        let index = (0..self.entries()).find(|&index| self.name(index) == name);
        index.map_or(Ok(None), |index| self.member(index))
    }

    fn name(&self, index: usize) -> String {
        match self.zip.name_for_index(index) {
            Some(Ok(name)) => name.into_owned(),
            _ => format!("entry {}.sgf", index + 1),
        }
    }

    /// `None` for a folder, and for the hidden files that macOS adds.
    pub fn member(&mut self, index: usize) -> Result<Option<Member>, FormatError> {
        let name = self.name(index);
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or_default();
        if file_name.is_empty() || file_name.starts_with("._") || file_name == ".DS_Store" {
            return Ok(None);
        } else if !is_record_name(Path::new(file_name)) {
            return Ok(Some(Member { name, content: Content::NoRecord }));
        }
        let mut bytes = Vec::new();
        // The size that an entry claims for itself is not trusted.
        let unpacked =
            (self.zip.by_index(index).map_err(|cause| cause.to_string())).and_then(|file| {
                file.take(self.room + 1).read_to_end(&mut bytes).map_err(|cause| cause.to_string())
            });
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or(FormatError::ZipTooLarge)?;
        let content = unpacked.map_or_else(Content::Unreadable, |_| Content::Record(bytes));
        Ok(Some(Member { name, content }))
    }
}
