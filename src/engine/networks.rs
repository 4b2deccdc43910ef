//! Getting a network for the built-in engine: downloading one, finding one, and installing it.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::gtp::network_folders;
use crate::files::{Download, DownloadError, NetworkFile, NetworkFolder};
use crate::neural::{Network, NetworkError};
use crate::task::Progress;

const KATAGO_MODELS: &str =
    "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models";
/// Names another address that has the same files, for where GitHub cannot be reached.
const MIRROR_VARIABLE: &str = "YOMI_NETWORK_MIRROR";
const PATIENCE: Duration = Duration::from_secs(45);

/// A network that Yomi can download.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Published {
    pub name: &'static str,
    pub file: &'static str,
    pub bytes: usize,
    pub sha256: &'static str,
    pub description: &'static str,
}

impl Published {
    pub const RECOMMENDED: Published = Published {
        name: "b10",
        file: "g170e-b10c128-s1141046784-d204142634.bin.gz",
        bytes: 11_138_361,
        sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04",
        description: "recommended",
    };
    pub const ALL: [Published; 2] = [
        Published::RECOMMENDED,
        Published {
            name: "b6",
            file: "g170-b6c96-s175395328-d26788732.bin.gz",
            bytes: 3_827_339,
            sha256: "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
            description: "weaker, and faster on an old computer",
        },
    ];
}

/// The address of the folder that networks are downloaded from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DownloadSite(pub String);

impl Default for DownloadSite {
    fn default() -> DownloadSite {
        let mirror = std::env::var(MIRROR_VARIABLE).ok().filter(|address| !address.is_empty());
        DownloadSite(mirror.unwrap_or_else(|| KATAGO_MODELS.to_owned()))
    }
}

impl DownloadSite {
    /// As in "from KataGo's repository".
    pub fn name(&self) -> &str {
        if self.0 == KATAGO_MODELS { "KataGo's repository on GitHub" } else { &self.0 }
    }

    pub fn url_of(&self, network: Published) -> String {
        format!("{}/{}", self.0.trim_end_matches('/'), network.file)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("the download failed, and nothing was installed: {0}")]
    Download(#[from] DownloadError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error("the network could not be saved in Yomi's data folder: {0}")]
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

pub fn load(path: &Path, progress: &Progress) -> Result<Network, NetworkError> {
    let file = NetworkFile::at(path).map_err(unreadable)?;
    Network::read(file.open().map_err(unreadable)?, file.bytes, progress)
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
    let stored = folder.store(file, &mut &content[..])?;
    Ok(folder.choose(&stored).map(|()| stored)?)
}

/// Copies a file into the folder once it has proved to be a network, and makes it the one in use.
pub fn install(
    path: &Path,
    folder: &NetworkFolder,
    progress: &Progress,
) -> Result<NetworkFile, InstallError> {
    load(path, progress)?;
    let mut file = NetworkFile::at(path)?;
    if !folder.installed().contains(&file) {
        file = folder.store(&folder.name_for(&file), &mut file.open()?)?;
    }
    Ok(folder.choose(&file).map(|()| file)?)
}

/// The networks of KataGo and KaTrain on this machine, and downloaded ones, that Yomi can run and
/// has not installed. The smallest come first.
pub fn find(installed: &[NetworkFile]) -> Vec<NetworkFile> {
    let mut files =
        Vec::from_iter(network_folders().iter().flat_map(|folder| NetworkFile::all_in(folder)));
    files.sort_by_key(|file| file.bytes);
    let name_inside = |file: &NetworkFile| Network::read_name(file.open().ok()?).ok();
    let mut known = Vec::from_iter(installed.iter().filter_map(name_inside));
    files.retain(|file| {
        let new = name_inside(file).filter(|name| !known.contains(name));
        new.map(|name| known.push(name)).is_some()
    });
    files
}
