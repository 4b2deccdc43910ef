//! `yomi network`, and the network that the other subcommands give the built-in engine.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Once;

use clap::Args;

use super::meter::Meter;
use super::streams::{Failure, print};
use super::terminal::{is_at_terminal, printable, read_answer, tell};
use crate::engine::EngineError;
use crate::engine::networks::{self, DownloadSite, InstallError, Listed, Published, Survey};
use crate::files::{Folders, NetworkFile, NetworkFolder, NetworkInUse, typed_path};
use crate::study::wording::megabytes;
use crate::task::{Cancelled, Progress};

#[derive(clap::Subcommand)]
pub enum NetworkAction {
    /// List the networks that are installed, can be downloaded, or are found on this computer
    List,
    /// Download a network, check it, and use it from now on
    Download {
        #[arg(default_value = Published::RECOMMENDED.name, value_parser = Published::ALL.map(|network| network.name))]
        name: String,
    },
    /// Copy a network into Yomi's data folder, and use it from now on
    Install {
        /// A .bin.gz or .txt.gz file, or the name of an installed network to go back to
        file: PathBuf,
    },
    /// Delete an installed network
    Remove {
        /// As the list gives it
        name: PathBuf,
    },
}

#[derive(Args)]
pub struct NetworkChoice {
    /// A KataGo network for the built-in engine, in place of the installed one
    #[arg(long, value_name = "FILE")]
    pub network: Option<PathBuf>,
}

fn folder() -> Result<NetworkFolder, Failure> {
    let folders = Folders::of_user()
        .ok_or(Failure::Other("there is no home folder to keep a network in".to_owned()))?;
    Ok(NetworkFolder::of(&folders))
}

impl NetworkChoice {
    /// The file that was named, or else the installed network.
    pub fn path(&self) -> Option<PathBuf> {
        self.network.clone().or_else(|| {
            let folder = folder().ok()?;
            mention_upgrade(&folder);
            Some(in_use(&folder)?.path)
        })
    }

    /// No output may replace it. The installed one counts too, as it is read just the same.
    pub fn as_input(&self) -> Option<PathBuf> {
        self.network.clone().or_else(|| Some(folder().ok()?.in_use().file?.path))
    }
}

/// Only a person at a terminal is told, and only once.
fn mention_upgrade(folder: &NetworkFolder) {
    if is_at_terminal() && networks::is_upgrade_due(folder) {
        tell(format!(
            "A much stronger network is available. \"yomi network download\" gets it ({}), and \
             yours is kept.",
            megabytes(Published::RECOMMENDED.bytes as u64)
        ));
        networks::note_upgrade_offered(folder);
    }
}

fn in_use(folder: &NetworkFolder) -> Option<NetworkFile> {
    static TOLD: Once = Once::new();
    let NetworkInUse { file, doubt } = folder.in_use();
    if let Some(doubt) = doubt {
        let remedy = "Choose one with yomi network install NAME.";
        TOLD.call_once(|| tell(format!("yomi: warning: {doubt} {remedy}")));
    }
    file
}

pub fn run(action: Option<NetworkAction>) -> Result<(), Failure> {
    let folder = folder()?;
    match action.unwrap_or(NetworkAction::List) {
        NetworkAction::List => list(&folder),
        NetworkAction::Download { name } => {
            let named = Published::ALL.into_iter().find(|network| network.name == name);
            download(named.unwrap_or(Published::RECOMMENDED), &folder)
        }
        NetworkAction::Install { file } => {
            let installed = installed_as(&file, &folder).filter(|_| !file.exists());
            install(&installed.map_or(file, |installed| installed.path), &folder)
        }
        NetworkAction::Remove { name } => {
            let file = installed_as(&name, &folder)
                .ok_or_else(|| Failure::of_file(&name, "no such network is installed"))?;
            folder.remove(&file).map_err(|cause| Failure::of_file(&file.path, cause))?;
            tell(format!("Removed {}.", file.name()));
            Ok(())
        }
    }
}

/// Finds a network by its file name, or by the short name of a published one.
fn installed_as(name: &Path, folder: &NetworkFolder) -> Option<NetworkFile> {
    let published = Published::ALL.into_iter().find(|network| name == network.name);
    let name = published.map_or(name, |network| Path::new(network.file));
    folder.installed().into_iter().find(|file| file.path == name || name == &file.name())
}

fn list(folder: &NetworkFolder) -> Result<(), Failure> {
    let Survey { installed, found } = Survey::of(folder.installed(), &Progress::default());
    let in_use = in_use(folder);
    let row = |name: &str, bytes: u64, remark: &str| {
        format!("  {}  {}  {remark}", name, megabytes(bytes)).trim_end().to_owned()
    };
    let file_row = |Listed { file, obstacle }: &Listed| {
        let is_own = file.path.starts_with(&folder.path);
        let name = if is_own { file.name() } else { file.path.display().to_string() };
        let remarks = [
            Published::of(file).map(|network| network.title().to_owned()),
            obstacle.as_ref().map(|obstacle| format!("cannot be used: {obstacle}")),
            (Some(file) == in_use.as_ref()).then(|| "in use".to_owned()),
        ];
        row(&name, file.bytes, &Vec::from_iter(remarks.into_iter().flatten()).join(", "))
    };
    let mut lines = vec![format!("Installed in {}:", folder.path.display())];
    lines.extend(installed.iter().map(file_row));
    lines.extend(installed.is_empty().then(|| "  none".to_owned()));
    lines.push(format!(
        "To download from {}, with yomi network download NAME:",
        DownloadSite::default().name()
    ));
    lines.extend(Published::ALL.map(|network| {
        row(
            network.name,
            network.bytes as u64,
            &format!("{}, {}", network.title(), network.description()),
        )
    }));
    lines.extend(
        (!found.is_empty())
            .then(|| "Found on this computer, for yomi network install FILE:".to_owned()),
    );
    lines.extend(found.iter().map(file_row));
    print(|out| lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line))))
}

fn conclude(outcome: Result<NetworkFile, InstallError>, subject: &str) -> Result<(), Failure> {
    match outcome {
        Ok(file) => {
            tell(format!("The built-in engine now uses {}.", file.path.display()));
            Ok(())
        }
        Err(error) if error.is_cancelled() => Err(Cancelled.into()),
        Err(error) => Err(Failure::Other(format!("{subject}: {error}"))),
    }
}

fn download(network: Published, folder: &NetworkFolder) -> Result<(), Failure> {
    let site = DownloadSite::default();
    let size = megabytes(network.bytes as u64);
    tell(format!("Downloading the {} ({}) from {}.", network.signature, size, site.name()));
    let outcome = networks::download(network, &site, folder, &Meter::start("Downloading").progress);
    conclude(outcome, &site.url_of(network))
}

fn install(path: &Path, folder: &NetworkFolder) -> Result<(), Failure> {
    let outcome = networks::install(path, folder, &Meter::start("Checking").progress);
    conclude(outcome, &path.to_string_lossy())
}

/// For work that needs a network when there is none. Only a person at a terminal is asked.
pub fn offer() -> Result<(), Failure> {
    let advice = || {
        Failure::Other(format!(
            "{}. Get one with \"yomi network download\", or give --network or --engine",
            EngineError::NoNetwork
        ))
    };
    if !is_at_terminal() {
        return Err(advice());
    }
    let folder = folder()?;
    let network = Published::RECOMMENDED;
    let found = Survey::of(Vec::new(), &Progress::default()).found.into_iter();
    let found = Vec::from_iter(found.filter(|it| it.obstacle.is_none()).map(|it| it.file));
    tell(
        "The built-in engine needs a KataGo network for this. Type one of these, or nothing to stop:",
    );
    tell(format!(
        "  d  to download the {} ({}) from {}",
        network.signature,
        megabytes(network.bytes as u64),
        DownloadSite::default().name()
    ));
    for (number, file) in (1..).zip(&found) {
        tell(format!("  {number}  to use {} ({})", file.path.display(), megabytes(file.bytes)));
    }
    tell("  or the path of a network file");
    let answer = read_answer();
    let numbered =
        answer.trim().parse::<usize>().ok().and_then(|number| found.get(number.checked_sub(1)?));
    match answer.trim() {
        "" => Err(advice()),
        "d" | "D" => download(network, &folder),
        path => {
            install(&numbered.map_or_else(|| typed_path(path), |file| file.path.clone()), &folder)
        }
    }
}
