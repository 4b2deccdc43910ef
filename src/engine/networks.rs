//! Getting a network for the built-in engine: downloading one, finding one, and installing it.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::gtp::network_folders;
use crate::files::{Download, DownloadError, NetworkFile, NetworkFolder};
use crate::go::{Board, BoardSize, Color, Conditions, SuicideRule, Symmetry};
use crate::neural::{
    Arithmetic, Description, Evaluator, GameState, Network, NetworkError, NetworkHeader,
};
use crate::task::Progress;

const KATAGO_MODELS: &str =
    "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models";
const KATAGO_RELEASE: &str = "https://github.com/lightvector/KataGo/releases/download/v1.17.1";
/// Names another address that has the same files, for where GitHub cannot be reached.
const MIRROR_VARIABLE: &str = "YOMI_NETWORK_MIRROR";
const PATIENCE: Duration = Duration::from_secs(45);

/// A network that Yomi can download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Published {
    /// Its name on the command line.
    pub name: &'static str,
    /// In the name that the engine signs its ratings with, whatever the language.
    pub signature: &'static str,
    pub file: &'static str,
    pub folder_url: &'static str,
    pub bytes: usize,
    pub sha256: &'static str,
}

impl Published {
    pub const RECOMMENDED: Published = Published {
        name: "strong",
        signature: "strong network",
        file: "b10c384h6nbttflrs.bin.gz",
        folder_url: KATAGO_RELEASE,
        bytes: 38_245_488,
        sha256: "0ba27eced5180b3e3d0b898b280c541112989765e789d1eb6cd0d31b2b2c1229",
    };
    pub const LIGHT: Published = Published {
        name: "b10",
        signature: "light network",
        file: "g170e-b10c128-s1141046784-d204142634.bin.gz",
        folder_url: KATAGO_MODELS,
        bytes: 11_138_361,
        sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04",
    };
    pub const ALL: [Published; 3] = [
        Published::RECOMMENDED,
        Published::LIGHT,
        Published {
            name: "b6",
            signature: "lightest network",
            file: "g170-b6c96-s175395328-d26788732.bin.gz",
            folder_url: KATAGO_MODELS,
            bytes: 3_827_339,
            sha256: "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
        },
    ];

    /// The one that this file is a copy of, under whatever name.
    pub fn of(file: &NetworkFile) -> Option<Published> {
        Published::ALL.into_iter().find(|network| network.bytes as u64 == file.bytes)
    }

    /// By the name inside the file, which lacks the `e` that b10's file has after `g170`.
    fn with_header(header: &NetworkHeader) -> Option<Published> {
        let is_named = |network: &Published| {
            network.file.trim_end_matches(".bin.gz").replace("g170e", "g170") == header.name
        };
        Published::ALL.into_iter().find(is_named)
    }
}

/// What the engine calls the network that it runs. One that Yomi does not offer goes by its shape.
pub fn short_title_of(network: &Network) -> String {
    Published::with_header(&network.header)
        .map_or_else(|| network.shape.clone(), |published| published.signature.to_owned())
}

/// Whether the user is to be told of the recommended network, having only had a weaker one.
pub fn is_upgrade_due(folder: &NetworkFolder) -> bool {
    let in_use = folder.in_use().file.as_ref().and_then(Published::of);
    in_use.is_some_and(|network| network != Published::RECOMMENDED)
        && !folder.has_been_offered(Published::RECOMMENDED.file)
}

/// If that cannot be saved, the offer merely comes again.
pub fn note_upgrade_offered(folder: &NetworkFolder) {
    folder.note_offered(Published::RECOMMENDED.file).ok();
}

/// Where networks are downloaded from: a folder that has them all, or else KataGo's own addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DownloadSite {
    pub mirror: Option<String>,
}

impl Default for DownloadSite {
    fn default() -> DownloadSite {
        let mirror = std::env::var(MIRROR_VARIABLE).ok().filter(|address| !address.is_empty());
        DownloadSite { mirror }
    }
}

impl DownloadSite {
    pub fn name(&self) -> &str {
        self.mirror.as_deref().unwrap_or(tr!("network-site"))
    }

    pub fn url_of(&self, network: Published) -> String {
        let folder = self.mirror.as_deref().unwrap_or(network.folder_url);
        format!("{}/{}", folder.trim_end_matches('/'), network.file)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("{}", tr!("network-download-cause", cause = .0))]
    Download(#[from] DownloadError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error("{}", tr!("network-not-saved", cause = .0))]
    NotSaved(#[from] io::Error),
}

impl InstallError {
    pub fn is_cancelled(&self) -> bool {
        matches!(
            self,
            InstallError::Download(DownloadError::Cancelled(_))
                | InstallError::Network(NetworkError::Cancelled(_))
        )
    }
}

fn unreadable(cause: io::Error) -> NetworkError {
    NetworkError::Unreadable(cause.to_string())
}

fn describe(file: &NetworkFile, progress: &Progress) -> Result<Description, NetworkError> {
    Description::read(file.open().map_err(unreadable)?, file.bytes, progress)
}

pub fn load(
    path: &Path,
    arithmetic: Arithmetic,
    progress: &Progress,
) -> Result<Evaluator, NetworkError> {
    let description = describe(&NetworkFile::at(path).map_err(unreadable)?, progress)?;
    Evaluator::new(Network::compile(description, arithmetic, progress)?)
}

/// Weights that are all numbers can still overflow, which only running them shows.
fn try_out(mut evaluator: Evaluator) -> Result<(), NetworkError> {
    let mut board = Board::new(BoardSize::STANDARD, SuicideRule::Forbidden);
    for (point, color) in board.size().region().points().step_by(7).zip(Color::BOTH.iter().cycle())
    {
        board.set_up(point, Some(*color));
    }
    GameState::new(&board, Color::Black, Conditions::default())
        .map_or(Ok(()), |state| evaluator.raw(&state, Symmetry::default()).map(drop))
}

/// Whoever chooses a network has seen the choice, and needs no offer later.
fn choose(file: NetworkFile, folder: &NetworkFolder) -> Result<NetworkFile, InstallError> {
    folder.choose(&file)?;
    note_upgrade_offered(folder);
    Ok(file)
}

/// Downloads a network, and makes it the one in use.
pub fn download(
    network: Published,
    site: &DownloadSite,
    folder: &NetworkFolder,
    progress: &Progress,
) -> Result<NetworkFile, InstallError> {
    let Published { file, bytes, sha256, .. } = network;
    let content = Download { url: &site.url_of(network), bytes, sha256, patience: PATIENCE }
        .fetch(progress)?;
    choose(folder.store(file, &mut &content[..])?, folder)
}

/// Copies a file into the folder once it has proved to be a network, and makes it the one in use.
pub fn install(
    path: &Path,
    folder: &NetworkFolder,
    progress: &Progress,
) -> Result<NetworkFile, InstallError> {
    try_out(load(path, Arithmetic::default(), progress)?)?;
    let mut file = NetworkFile::at(path)?;
    if !folder.installed().contains(&file) {
        file = folder.store(&folder.name_for(&file), &mut file.open()?)?;
    }
    choose(file, folder)
}

/// A network's file as it is listed.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub file: NetworkFile,
    /// Why Yomi cannot run it.
    pub obstacle: Option<NetworkError>,
}

/// The networks that a user can choose among.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub installed: Vec<Listed>,
    /// Those of KataGo and KaTrain on this machine, and downloaded ones, that are not installed.
    /// Those that Yomi can run come first, and of those the recommended one.
    pub found: Vec<Listed>,
}

impl Survey {
    /// It reads each file to its end, because a header does not tell which blocks follow.
    pub fn of(installed: Vec<NetworkFile>, progress: &Progress) -> Survey {
        Survey::among(installed, &network_folders(), progress)
    }

    fn among(installed: Vec<NetworkFile>, folders: &[PathBuf], progress: &Progress) -> Survey {
        let examine =
            |file: NetworkFile| Listed { obstacle: describe(&file, progress).err(), file };
        let name_inside = |listed: &Listed| {
            let header = NetworkHeader::read(listed.file.open().ok()?).ok()?;
            listed.obstacle.is_none().then_some(header.name)
        };
        let installed = Vec::from_iter(installed.into_iter().map(examine));
        let mut files =
            Vec::from_iter(folders.iter().flat_map(|folder| NetworkFile::all_in(folder)));
        files.sort_by(|a, b| (a.bytes, &a.path).cmp(&(b.bytes, &b.path)));
        files.dedup();
        let mut known = BTreeSet::from_iter(installed.iter().filter_map(name_inside));
        let is_new = |listed: &Listed| match name_inside(listed) {
            Some(name) => known.insert(name),
            None => listed.obstacle != Some(NetworkError::NotANetwork),
        };
        let mut found = Vec::from_iter(files.into_iter().map(examine).filter(is_new));
        found.sort_by_key(|listed| {
            (listed.obstacle.is_some(), Published::of(&listed.file) != Some(Published::RECOMMENDED))
        });
        Survey { installed, found }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Folders;
    use crate::neural::Novelty;
    use crate::neural::testing::{gzipped, tiny_network_file};

    fn folder_with(files: &[(&str, Vec<u8>)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            crate::files::save_own_file(&folder.path().join(name), |out| {
                io::Write::write_all(out, &gzipped(content))
            })
            .unwrap();
        }
        folder
    }

    fn changed(old: &str, new: &str) -> Vec<u8> {
        String::from_utf8(tiny_network_file(15, false)).unwrap().replace(old, new).into()
    }

    #[test]
    fn a_network_that_cannot_be_run_is_listed_with_the_reason() {
        let folder = folder_with(&[
            ("good.bin.gz", tiny_network_file(17, true)),
            ("copy.bin.gz", tiny_network_file(17, true)),
            ("later.txt.gz", changed("ordinary_block", "later_block")),
            ("new.txt.gz", changed("tiny 15", "tiny 18")),
            ("notes.gz", b"Not a network".into()),
        ]);
        let Survey { found, .. } =
            Survey::among(Vec::new(), &[folder.path().into()], &Progress::default());
        let obstacles = Vec::from_iter(found.into_iter().map(|listed| listed.obstacle));
        assert_eq!((obstacles.len(), &obstacles[0]), (3, &None));
        assert!(obstacles.contains(&Some(NetworkError::TooNew(18))));
        assert!(obstacles.contains(&Some(NetworkError::Unsupported(Novelty::Block))));
    }

    #[test]
    fn a_network_whose_output_is_no_number_is_not_installed() {
        let text = String::from_utf8(tiny_network_file(15, false)).unwrap();
        let mut lines = Vec::from_iter(text.lines());
        for index in 1..lines.len() {
            if lines[index - 1].starts_with("conv") {
                lines[index] = "1e30";
            }
        }
        let home = folder_with(&[("huge.txt.gz", lines.join("\n").into())]);
        let folder =
            NetworkFolder::of(&Folders { config: home.path().into(), data: home.path().into() });
        let outcome = install(&home.path().join("huge.txt.gz"), &folder, &Progress::default());
        assert!(outcome.unwrap_err().to_string().contains("what it computes is no number"));
        assert_eq!(folder.installed(), []);
    }
}
