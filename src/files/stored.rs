//! Yomi's own JSON files, which several windows and several releases may share.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::merge::{FieldShape, Sides};
use super::replacing::set_aside;
use super::{lock, save_own_file};

/// What one of these files holds. Its JSON is an object with a `version`.
pub trait Stored: Serialize + DeserializeOwned + Default {
    const VERSION: u32;
    /// The fields that are not merged value by value.
    const SHAPES: &[FieldShape];
}

#[derive(Debug, thiserror::Error)]
pub enum StoredError {
    #[error("{}", tr!("file-damaged", path = .path.display(), cause, kept = .kept.display()))]
    Damaged { path: PathBuf, kept: PathBuf, cause: serde_json::Error },
    #[error("{}", tr!("file-unreadable", path = .path.display(), cause))]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", tr!("file-later", path = .path.display()))]
    Later { path: PathBuf },
    #[error("{}", tr!("file-unwritable", path = .path.display(), cause))]
    Unwritable { path: PathBuf, cause: io::Error },
}

struct OnDisk<T> {
    value: T,
    /// With the fields that this release does not know.
    json: Value,
}

/// `None` if there is no file. A damaged one is moved aside, so that no save destroys it.
fn read<T: Stored>(path: &Path) -> Result<Option<OnDisk<T>>, StoredError> {
    let unreadable = |cause| StoredError::Unreadable { path: path.to_owned(), cause };
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(unreadable)?,
    };
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let json: Value = serde_json::from_str(&text).unwrap_or_default();
    let version = json["version"].as_u64().unwrap_or(0);
    match serde_json::from_str(&text) {
        Ok(value) if version < T::VERSION.into() => {
            let json = overlaid(json, to_json(&value).map_err(unreadable)?);
            Ok(Some(OnDisk { value, json }))
        }
        Ok(value) => Ok(Some(OnDisk { value, json })),
        Err(_) if version > T::VERSION.into() => Err(StoredError::Later { path: path.to_owned() }),
        Err(cause) => {
            let kept = set_aside(path, &path.with_added_extension("damaged"));
            Err(StoredError::Damaged {
                path: path.to_owned(),
                kept: kept.map_err(unreadable)?,
                cause,
            })
        }
    }
}

/// A file of an earlier version, with the fields that it has become.
fn overlaid(old: Value, migrated: Value) -> Value {
    match (old, migrated) {
        (Value::Object(old), Value::Object(new)) => old.into_iter().chain(new).collect(),
        (_, migrated) => migrated,
    }
}

/// By way of text, in which a 32-bit 1.2 stays 1.2.
fn to_json(value: &impl Serialize) -> io::Result<Value> {
    Ok(serde_json::from_str(&serde_json::to_string(value)?)?)
}

/// A missing file is the default.
pub fn load_json<T: Stored>(path: &Path) -> Result<T, StoredError> {
    Ok(read(path)?.map(|on_disk| on_disk.value).unwrap_or_default())
}

#[derive(Debug)]
pub struct Reconciled<T> {
    /// What the file holds now.
    pub value: T,
    /// The file was damaged, and has been set aside.
    pub damage: Option<StoredError>,
}

/// Writes what has changed from `before` to `after` into the file as it is now. What another window
/// has written meanwhile stays, and so does all that only a later release understands.
pub fn save_changes<T: Stored>(
    before: &T,
    after: &T,
    path: &Path,
) -> Result<Reconciled<T>, StoredError> {
    let unwritable = |cause| StoredError::Unwritable { path: path.to_owned(), cause };
    let _lock = lock(&path.with_added_extension("lock")).map_err(unwritable)?;
    let (on_disk, damage) = match read::<T>(path) {
        Err(damage @ StoredError::Damaged { .. }) => (None, Some(damage)),
        on_disk => (on_disk?, None),
    };
    let write = || {
        let mut json = to_json(after)?;
        if let Some(theirs) = on_disk {
            json = Sides { base: &to_json(before)?, ours: &json, theirs: &theirs.json }
                .merged(T::SHAPES);
        }
        let value = T::deserialize(&json)?;
        save_own_file(path, |out| Ok(serde_json::to_writer_pretty(out, &json)?))?;
        Ok(Reconciled { value, damage })
    };
    write().map_err(unwritable)
}
