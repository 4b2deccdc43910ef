//! The library on the disk: `library.json` lists the user's folders, and each has an index file.
//!
//! Every file is replaced in one step, so a reader needs no lock and a kill leaves the old file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::index::Index;
use super::{IndexedFolder, Library};
use crate::files::{self, Container, FieldShape, Folders, OpenError, Stored, StoredError};
use crate::task::{Cancelled, Progress};

const INDEX_ENDING: &str = "index";
/// Looking at this many files for changes takes a few milliseconds.
const FEW_FILES: usize = 1000;

/// A folder of games, or a single file or zip file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Folder {
    pub name: String,
    pub path: PathBuf,
}

impl Folder {
    /// Under the name that it has on the disk.
    pub(super) fn at(path: &Path) -> Folder {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        Folder { name: name.unwrap_or(path.as_os_str()).display().to_string(), path: path.into() }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct FolderList {
    version: u32,
    folders: Vec<Folder>,
}

impl Default for FolderList {
    fn default() -> FolderList {
        FolderList { version: FolderList::VERSION, folders: Vec::new() }
    }
}

impl Stored for FolderList {
    const VERSION: u32 = 1;
    const SHAPES: &[FieldShape] =
        &[FieldShape { field: "folders", shape: Container::List { name: "path" } }];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FolderChange {
    /// A folder that is there already is brought up to date, and takes the name if one is given.
    Add {
        path: PathBuf,
        name: Option<String>,
    },
    Rename(Folder),
    Remove(PathBuf),
}

/// How thoroughly an update looks for changed files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// In a large folder, only if a file has come or gone in it or in a subfolder.
    Quick,
    AtEveryFile,
}

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("{}: {cause}", .path.display())]
    NoGames { path: PathBuf, cause: String },
    #[error("{}", tr!("library-unwritable", folder = .folder.display(), cause))]
    Unwritable { folder: PathBuf, cause: OpenError },
    #[error(transparent)]
    List(#[from] StoredError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

pub struct Update {
    /// The old one itself, if nothing has changed.
    pub library: Arc<Library>,
    /// What was damaged or could not be kept, in sentences.
    pub warnings: Vec<LibraryWarning>,
}

/// The folder that holds a library's own files.
#[derive(Clone, Debug)]
pub struct Store(PathBuf);

/// A mishap that an update has got over. A damaged list is kept at the path.
#[derive(Debug, thiserror::Error)]
pub enum LibraryWarning {
    #[error("{}", tr!("library-list-lost", path = .0.display()))]
    ListLost(PathBuf),
    #[error("{}", tr!("library-list-restored", path = .0.display()))]
    ListRestored(PathBuf),
    #[error("{}", tr!("library-index-damaged", folder = .0))]
    IndexDamaged(String),
    #[error("{}", tr!("library-index-not-kept", cause = .0))]
    IndexNotKept(LibraryError),
}

impl Store {
    pub fn at(folder: PathBuf) -> Store {
        Store(folder)
    }

    pub fn of(folders: &Folders) -> Store {
        Store(folders.data.join("library"))
    }

    fn list_file(&self) -> PathBuf {
        self.0.join("library.json")
    }

    fn index_file(&self, path: &Path) -> PathBuf {
        let digest = Sha256::digest(path.as_os_str().as_encoded_bytes());
        let name: String = digest.iter().take(8).map(|byte| format!("{byte:02x}")).collect();
        self.0.join(name).with_extension(INDEX_ENDING)
    }

    fn unwritable(&self, cause: io::Error) -> LibraryError {
        LibraryError::Unwritable { folder: self.0.clone(), cause: cause.into() }
    }

    /// A damaged list is made anew from the index files, each of which names its folder.
    fn load_list(&self, warnings: &mut Vec<LibraryWarning>) -> Result<FolderList, LibraryError> {
        let kept = match files::load_json(&self.list_file()) {
            Ok(list) => return Ok(list),
            Err(StoredError::Damaged { kept, .. }) => kept,
            Err(cause) => return Err(cause.into()),
        };
        let entries = files::list_folder(&self.0, &[INDEX_ENDING]).unwrap_or_default();
        let paths = entries.iter().filter_map(|entry| Index::path_in(&self.0.join(&entry.name)));
        let folders = Vec::from_iter(paths.map(|path| Folder::at(&path)));
        warnings.push(match folders.is_empty() {
            true => LibraryWarning::ListLost(kept),
            false => LibraryWarning::ListRestored(kept),
        });
        let list = FolderList { folders, ..FolderList::default() };
        Ok(files::save_changes(&FolderList::default(), &list, &self.list_file())?.value)
    }

    /// Makes the change, and then brings every folder up to date. `old` spares reading the index
    /// files again.
    pub fn update(
        &self,
        old: &Arc<Library>,
        change: Option<FolderChange>,
        look: Look,
        progress: &Progress,
    ) -> Result<Update, LibraryError> {
        let mut updater = Updater { store: self, old, fresh: None, warnings: Vec::new() };
        if let Some(change) = change {
            updater.change_list(change, progress)?;
        }
        let FolderList { folders, .. } = self.load_list(&mut updater.warnings)?;
        let count = folders.len();
        let mut indexed = Vec::new();
        for (number, folder) in folders.into_iter().enumerate() {
            indexed.push(updater.refresh(folder, look, &progress.share(number, count))?);
        }
        let is_same = |(new, old): (&IndexedFolder, &IndexedFolder)| {
            Arc::ptr_eq(&new.index, &old.index)
                && (&new.folder, new.is_missing) == (&old.folder, old.is_missing)
        };
        let is_same =
            count == old.folders().len() && indexed.iter().zip(old.folders()).all(is_same);
        let library = if is_same { Arc::clone(old) } else { Arc::new(Library::new(indexed)) };
        Ok(Update { library, warnings: updater.warnings })
    }
}

struct Updater<'a> {
    store: &'a Store,
    old: &'a Library,
    /// That of the folder which has just been added.
    fresh: Option<Arc<Index>>,
    warnings: Vec<LibraryWarning>,
}

impl Updater<'_> {
    /// A new folder is listed only once it is indexed, so that cancelling leaves all as it was.
    fn change_list(
        &mut self,
        mut change: FolderChange,
        progress: &Progress,
    ) -> Result<(), LibraryError> {
        if let FolderChange::Add { path, .. } = &mut change {
            *path = self.index_new(path, progress)?;
        }
        let store = self.store;
        let before = store.load_list(&mut self.warnings)?;
        let mut list = before.clone();
        let folders = &mut list.folders;
        let renamed = match change {
            FolderChange::Add { path, name } => {
                if folders.iter().all(|folder| folder.path != path) {
                    folders.push(Folder::at(&path));
                }
                name.map(|name| Folder { name, path })
            }
            FolderChange::Rename(folder) => Some(folder),
            FolderChange::Remove(path) => {
                folders.retain(|folder| folder.path != path);
                // An index that is left behind only takes room.
                files::remove_own_file(&store.index_file(&path)).ok();
                None
            }
        };
        if let Some(Folder { name, path }) = renamed.filter(|it| !it.name.trim().is_empty()) {
            let listed = folders.iter_mut().filter(|folder| folder.path == path);
            listed.for_each(|folder| folder.name = name.trim().to_owned());
        }
        files::save_changes(&before, &list, &store.list_file())?;
        Ok(())
    }

    /// Returns the path as the list spells it.
    fn index_new(&mut self, given: &Path, progress: &Progress) -> Result<PathBuf, LibraryError> {
        let refused = |cause: String| LibraryError::NoGames { path: given.to_owned(), cause };
        let path = files::resolved(given).map_err(|cause| refused(cause.to_string()))?;
        if path.to_str().is_none() {
            return Err(refused(tr!("library-not-unicode").to_owned()));
        }
        let known = self.known_index(&path).unwrap_or_default();
        let updated = Index::updated(&known, &path, progress)?;
        let Some(index) = updated.filter(|new| !new.has_lost_every_file_of(&known)) else {
            return Ok(path);
        };
        let index = Arc::new(index);
        // A folder may be empty until the user has played, but a file will stay what it is.
        if let Some(skipped) =
            index.skipped().next().filter(|_| path.is_file() && index.game_count() == 0)
        {
            return Err(refused(skipped.cause));
        }
        index.save(&self.store.index_file(&path)).map_err(|cause| self.store.unwritable(cause))?;
        self.fresh = Some(index);
        Ok(path)
    }

    fn known_index(&self, path: &Path) -> io::Result<Arc<Index>> {
        if let Some(known) = self.old.folders().iter().find(|it| it.index.path == path) {
            return Ok(Arc::clone(&known.index));
        }
        let index = Index::load(&self.store.index_file(path))?;
        if index.path == path { Ok(Arc::new(index)) } else { Err(ErrorKind::InvalidData.into()) }
    }

    fn refresh(
        &mut self,
        folder: Folder,
        look: Look,
        progress: &Progress,
    ) -> Result<IndexedFolder, Cancelled> {
        if let Some(index) = self.fresh.take_if(|index| index.path == folder.path) {
            return Ok(IndexedFolder::new(folder, index, false));
        }
        let known = self.known_index(&folder.path);
        // Its drive may only be unplugged.
        if !folder.path.exists() {
            return Ok(IndexedFolder::new(folder, known.unwrap_or_default(), true));
        }
        let is_damaged = |cause: &io::Error| {
            ![ErrorKind::NotFound, ErrorKind::Unsupported].contains(&cause.kind())
        };
        if known.as_ref().is_err_and(is_damaged) {
            self.warnings.push(LibraryWarning::IndexDamaged(folder.name.clone()));
        }
        let mut index = known.unwrap_or_default();
        let is_trusted =
            look == Look::Quick && index.file_count() > FEW_FILES && !index.may_have_changed();
        if !is_trusted && let Some(new) = Index::updated(&index, &folder.path, progress)? {
            // The folder on which a drive is mounted stays behind, empty, when the drive goes.
            if new.has_lost_every_file_of(&index) {
                return Ok(IndexedFolder::new(folder, index, true));
            }
            if let Err(cause) = new.save(&self.store.index_file(&folder.path)) {
                self.warnings.push(LibraryWarning::IndexNotKept(self.store.unwritable(cause)));
            }
            index = Arc::new(new);
        }
        Ok(IndexedFolder::new(folder, index, false))
    }
}
