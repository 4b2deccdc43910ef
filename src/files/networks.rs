//! The folder of installed networks, and which of them the built-in engine uses.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::atomic::write_atomically;
use super::{Folders, packaged, save_own_file};

/// The last two are for files that a browser has unpacked.
pub const NETWORK_ENDINGS: &[&str] = &["gz", "bin", "txt"];
/// Every installed network has it, packed or not, so that a stray note is not taken for one.
const ENDING: &str = ".gz";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkFile {
    pub path: PathBuf,
    pub bytes: u64,
}

impl NetworkFile {
    pub fn at(path: &Path) -> io::Result<NetworkFile> {
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(error.kind(), tr!("network-no-such-file")),
            _ => error,
        })?;
        let file = metadata
            .is_file()
            .then(|| NetworkFile { path: path.to_owned(), bytes: metadata.len() });
        file.ok_or_else(|| io::Error::other(tr!("network-no-file")))
    }

    /// The files of a folder that may be networks by their names.
    pub fn all_in(folder: &Path) -> Vec<NetworkFile> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let named = paths.filter(|path| path.to_string_lossy().ends_with(ENDING));
        let mut files = Vec::from_iter(named.flat_map(|path| NetworkFile::at(&path)));
        files.sort_by(|a, b| (a.bytes, &a.path).cmp(&(b.bytes, &b.path)));
        files
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn open(&self) -> io::Result<BufReader<File>> {
        File::open(&self.path).map(BufReader::new)
    }
}

#[derive(Serialize, Deserialize)]
struct ChosenFile {
    #[serde(default)]
    version: u32,
    /// The name of a file in the folder.
    file: String,
}

#[derive(Debug, Default)]
pub struct NetworkInUse {
    pub file: Option<NetworkFile>,
    /// Set if this may not be the network that the user chose.
    pub doubt: Option<LostChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LostChoice {
    #[error("{}", tr!("network-damaged", path = .path.display(), used))]
    Damaged { path: PathBuf, used: String },
    #[error("{}", tr!("network-missing", chosen, used))]
    Missing { chosen: String, used: String },
}

#[derive(Clone, Debug)]
pub struct NetworkFolder {
    pub path: PathBuf,
    /// The folder of the networks that came with the program, which are never changed.
    packaged: Option<PathBuf>,
}

impl NetworkFolder {
    pub fn of(folders: &Folders) -> NetworkFolder {
        NetworkFolder { path: folders.data.join("networks"), packaged: packaged("networks") }
    }

    fn choice_file(&self) -> PathBuf {
        self.path.join("chosen.json")
    }

    /// The user's own, the smallest first, and then those that came with the program, the
    /// strongest first.
    pub fn installed(&self) -> Vec<NetworkFile> {
        let own = NetworkFile::all_in(&self.path);
        let mut packaged = self.packaged.as_deref().map(NetworkFile::all_in).unwrap_or_default();
        packaged.reverse();
        packaged.retain(|file| own.iter().all(|own| own.name() != file.name()));
        [own, packaged].concat()
    }

    /// The one that was chosen, or else the first, so that a file that is merely put here works. A
    /// damaged choice stays until the user chooses again, so that each use tells of it.
    pub fn in_use(&self) -> NetworkInUse {
        let path = self.choice_file();
        let chosen = self.chosen();
        let is_chosen = |file: &NetworkFile| chosen.as_ref().is_ok_and(|name| *name == file.name());
        let file = self.installed().into_iter().min_by_key(|file| !is_chosen(file));
        let doubt = file.as_ref().filter(|file| !is_chosen(file)).and_then(|file| {
            let used = file.name();
            match &chosen {
                Ok(chosen) => Some(LostChoice::Missing { chosen: chosen.clone(), used }),
                Err(cause) if cause.kind() == ErrorKind::NotFound => None,
                Err(_) => Some(LostChoice::Damaged { path, used }),
            }
        });
        NetworkInUse { file, doubt }
    }

    fn chosen(&self) -> io::Result<String> {
        let bytes = fs::read(self.choice_file())?;
        Ok(serde_json::from_str::<ChosenFile>(&encoding_rs::UTF_8.decode(&bytes).0)?.file)
    }

    pub fn choose(&self, file: &NetworkFile) -> io::Result<()> {
        let choice = ChosenFile { version: 1, file: file.name() };
        save_own_file(&self.choice_file(), |out| Ok(serde_json::to_writer_pretty(out, &choice)?))
    }

    /// An empty file, whose being there says that the user has been told of a network.
    fn offer_mark(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.offered"))
    }

    pub fn has_been_offered(&self, name: &str) -> bool {
        self.offer_mark(name).exists()
    }

    pub fn note_offered(&self, name: &str) -> io::Result<()> {
        save_own_file(&self.offer_mark(name), |_| Ok(()))
    }

    /// A name for a copy of `file` that no other network has. Many are just `model.bin.gz`.
    pub fn name_for(&self, file: &NetworkFile) -> String {
        let name = file.name().trim_end_matches(ENDING).to_owned() + ENDING;
        let is_free = |name: &String| {
            // Two unpacked networks of one shape are equally long.
            !NetworkFile::at(&self.path.join(name)).is_ok_and(|other| {
                other.bytes != file.bytes || fs::read(&other.path).ok() != fs::read(&file.path).ok()
            })
        };
        let numbered = (2..).map(|number| format!("{number}-{name}"));
        [name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Writes a network whole or not at all.
    pub fn store(&self, name: &str, content: &mut impl Read) -> io::Result<NetworkFile> {
        let path = self.path.join(name);
        fs::create_dir_all(&self.path)?;
        write_atomically(&path, |out| io::copy(content, out).and_then(|_| out.flush()))?;
        NetworkFile::at(&path)
    }

    pub fn remove(&self, file: &NetworkFile) -> io::Result<()> {
        if !file.path.starts_with(&self.path) {
            return Err(io::Error::other(tr!("network-packaged")));
        }
        fs::remove_file(&file.path)?;
        if self.chosen().is_ok_and(|name| name == file.name()) {
            fs::remove_file(self.choice_file())?;
        }
        Ok(())
    }
}
