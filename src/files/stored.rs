//! Yomi's own JSON files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::save_own_file;

#[derive(Debug, thiserror::Error)]
pub enum StoredError {
    #[error("{} is damaged ({cause}), so the defaults apply. It is kept as {}.", .path.display(), .kept.display())]
    Damaged { path: PathBuf, kept: PathBuf, cause: serde_json::Error },
    #[error("{} cannot be read ({cause}), so the defaults apply.", .path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
}

/// A missing file is the default. A damaged one is moved aside, so that no save destroys it.
pub fn load_json<T: DeserializeOwned + Default>(path: &Path) -> Result<T, StoredError> {
    let path = path.to_owned();
    let bytes = match fs::read(&path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(T::default()),
        Err(cause) => return Err(StoredError::Unreadable { path, cause }),
    };
    serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| {
        let kept = path.with_added_extension("damaged");
        match fs::rename(&path, &kept) {
            Ok(()) => StoredError::Damaged { path, kept, cause },
            Err(cause) => StoredError::Unreadable { path, cause },
        }
    })
}

pub fn save_json(value: &impl Serialize, path: &Path) -> io::Result<()> {
    save_own_file(path, |out| Ok(serde_json::to_writer_pretty(out, value)?))
}
