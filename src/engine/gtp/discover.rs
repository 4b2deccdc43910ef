//! Finds GNU Go and KataGo where packages put them, and the folders that hold networks.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use super::command_line;
use crate::engine::EngineSpec;

/// KataGo's example configuration would write logs, resign, and assume a weaker opponent.
const KATAGO_OVERRIDES: &str = "logDir=,reportAnalysisWinratesAs=BLACK,allowResignation=false,\
                                dynamicPlayoutDoublingAdvantageCapPerOppLead=0";

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// `PATH`, and the folders that a desktop session often lacks in it.
fn usual_folders() -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let usual = ["/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin"];
    folders.extend(usual.map(PathBuf::from));
    folders.extend(env::var_os("ProgramFiles").into_iter().flat_map(entries));
    folders.retain(|folder| folder.is_absolute());
    folders
}

fn conda_folders() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let installs =
        ["micromamba", ".local/share/mamba", "miniforge3", "miniconda3", "anaconda3", ".conda"];
    let variables = ["CONDA_PREFIX", "MAMBA_ROOT_PREFIX"].into_iter();
    let named = variables.filter_map(env::var_os).map(PathBuf::from);
    let on_windows = ["LOCALAPPDATA", "APPDATA", "ProgramData"].into_iter().filter_map(env::var_os);
    let parents = [home].into_iter().chain(on_windows.map(PathBuf::from));
    let installed = parents.flat_map(|parent| installs.map(|install| parent.join(install)));
    named.chain(installed).chain(entries("/opt")).flat_map(program_folders).collect()
}

/// The folders of one conda installation and its environments. On Windows they are `Library\bin`.
pub(super) fn program_folders(root: PathBuf) -> Vec<PathBuf> {
    let prefixes = [entries(root.join("envs")), vec![root]].concat();
    prefixes
        .iter()
        .flat_map(|prefix| [prefix.join("bin"), prefix.join("Library").join("bin")])
        .collect()
}

fn find_in(folders: &[PathBuf], program: &str) -> Option<PathBuf> {
    let suffix = env::consts::EXE_SUFFIX;
    let name = format!("{}{suffix}", program.strip_suffix(suffix).unwrap_or(program));
    folders.iter().map(|folder| folder.join(&name)).find(|path| path.is_file())
}

pub fn find_program(bare_name: &str) -> Option<PathBuf> {
    find_in(&usual_folders(), bare_name)
}

pub fn discover() -> Vec<EngineSpec> {
    discover_in(&[usual_folders(), conda_folders()].concat())
}

pub(super) fn discover_in(folders: &[PathBuf]) -> Vec<EngineSpec> {
    let gnu_go = find_in(folders, "gnugo").map(|program| engine_of(&program, None));
    let katagos = find_in(folders, "katago").map(|program| katagos(&program, None));
    gnu_go.into_iter().chain(katagos.into_iter().flatten()).collect()
}

/// How to start a program that the user has pointed at. KataGo's own downloads have no network, so
/// it gets the `spare_network` if none is beside it.
pub fn engine_of(program: &Path, spare_network: Option<&Path>) -> EngineSpec {
    let stem = program.file_stem().unwrap_or_default().to_string_lossy();
    let is = |name: &str| stem.to_lowercase().starts_with(name);
    let spec = |name: &str, arguments: &[&str]| EngineSpec {
        name: name.to_owned(),
        command: command_line::join(&[&[&*program.to_string_lossy()], arguments].concat()),
    };
    if is("katago") {
        let configured = katagos(program, spare_network).into_iter().next();
        configured.unwrap_or_else(|| spec("KataGo", &["gtp"]))
    } else if is("gnugo") {
        spec("GNU Go", &["--mode", "gtp"])
    } else if is("leelaz") {
        spec("Leela Zero", &["--gtp"])
    } else {
        spec(&stem, &[])
    }
}

fn without_links(program: &Path) -> PathBuf {
    dunce::canonicalize(program).unwrap_or_else(|_| program.to_owned())
}

/// Where packages put KataGo's networks and configurations. `program` must be no link.
fn folders_of_katago(program: &Path) -> Vec<PathBuf> {
    let places = [
        "../var/katago/weights",
        "../var/katago/configs",
        "../../var/katago/weights",
        "../../var/katago/configs",
        "../share/katago",
        "../share/katago/configs",
        "../etc/conda/test-files/katago/0/cpp/tests/models",
        ".",
    ];
    let beside = program.parent().unwrap_or(program);
    places.iter().filter_map(|place| dunce::canonicalize(beside.join(place)).ok()).collect()
}

/// The folders of KataGo and KaTrain, and the user's downloads.
pub fn network_folders() -> Vec<PathBuf> {
    let katago = find_in(&[usual_folders(), conda_folders()].concat(), "katago");
    let mut folders =
        katago.map(|program| folders_of_katago(&without_links(&program))).unwrap_or_default();
    if let Some(user) = directories::UserDirs::new() {
        folders.extend([".katago", ".katrain", "Downloads"].map(|name| user.home_dir().join(name)));
        folders.extend(user.download_dir().map(Path::to_owned));
    }
    folders
}

/// One for each network, the smallest first: without a graphics card only those are quick.
fn katagos(program: &Path, spare_network: Option<&Path>) -> Vec<EngineSpec> {
    let program = without_links(program);
    let files: Vec<PathBuf> = folders_of_katago(&program).into_iter().flat_map(entries).collect();
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let config = files
        .iter()
        .find(|path| ["gtp_example.cfg", "default_gtp.cfg"].contains(&name_of(path).as_str()));
    let Some(config) = config else { return Vec::new() };
    // A network that imitates human players does not start without a rank to imitate.
    let is_usable =
        |name: String| name.ends_with(".bin.gz") && !name.to_lowercase().contains("human");
    let mut networks: Vec<&Path> =
        files.iter().map(PathBuf::as_path).filter(|path| is_usable(name_of(path))).collect();
    networks.sort_by_key(|path| fs::metadata(path).map_or(0, |file| file.len()));
    networks.extend(spare_network);
    let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let overrides = format!("{KATAGO_OVERRIDES},numSearchThreads={threads}");
    let spec = |network: &Path| {
        let file = name_of(network);
        let blocks = file
            .split('-')
            .find(|part| part.starts_with('b'))
            .and_then(|shape| shape.split('c').next());
        let [program, network, config] =
            [&program, network, config].map(|path| path.to_string_lossy());
        let words = [
            &program,
            "gtp",
            "-model",
            &network,
            "-config",
            &config,
            "-override-config",
            &overrides,
        ];
        let name = format!("KataGo {}", blocks.unwrap_or(&file));
        EngineSpec { name, command: command_line::join(&words) }
    };
    networks.into_iter().map(spec).collect()
}
