//! Finds GNU Go and KataGo where packages put them, and the folders that hold networks.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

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
    folders.extend(
        ["/usr/games", "/usr/local/games", "/usr/local/bin", "/opt/homebrew/bin"]
            .map(PathBuf::from),
    );
    folders.retain(|folder| folder.is_absolute());
    folders
}

fn conda_folders() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let installs =
        ["micromamba", ".local/share/mamba", "miniforge3", "miniconda3", "anaconda3", ".conda"];
    let named = ["CONDA_PREFIX", "MAMBA_ROOT_PREFIX"]
        .into_iter()
        .filter_map(env::var_os)
        .map(PathBuf::from);
    let roots = named.chain(installs.map(|install| home.join(install))).chain(entries("/opt"));
    roots
        .flat_map(|root| [entries(root.join("envs")), vec![root]].concat())
        .map(|prefix| prefix.join("bin"))
        .collect()
}

fn find_in(folders: &[PathBuf], program: &str) -> Option<PathBuf> {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    folders.iter().map(|folder| folder.join(&name)).find(|path| path.is_file())
}

pub fn find_program(bare_name: &str) -> Option<PathBuf> {
    find_in(&usual_folders(), bare_name)
}

pub fn discover() -> Vec<EngineSpec> {
    discover_in(&[usual_folders(), conda_folders()].concat())
}

pub(super) fn discover_in(folders: &[PathBuf]) -> Vec<EngineSpec> {
    let gnu_go = find_in(folders, "gnugo").map(|program| EngineSpec {
        name: "GNU Go".to_owned(),
        command: shell_words::join([&program.to_string_lossy(), "--mode", "gtp"]),
    });
    gnu_go
        .into_iter()
        .chain(find_in(folders, "katago").iter().flat_map(|program| katagos(program)))
        .collect()
}

fn without_links(program: &Path) -> PathBuf {
    fs::canonicalize(program).unwrap_or_else(|_| program.to_owned())
}

/// Where packages put KataGo's networks and configurations. `program` must be no link.
fn folders_of_katago(program: &Path) -> Vec<PathBuf> {
    let places = [
        "../var/katago/weights",
        "../var/katago/configs",
        "../share/katago",
        "../share/katago/configs",
        "../etc/conda/test-files/katago/0/cpp/tests/models",
        ".",
    ];
    let beside = program.parent().unwrap_or(program);
    places.iter().filter_map(|place| fs::canonicalize(beside.join(place)).ok()).collect()
}

/// Those of KataGo and KaTrain, and the user's downloads.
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
fn katagos(program: &Path) -> Vec<EngineSpec> {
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
    let mut networks: Vec<&PathBuf> =
        files.iter().filter(|path| is_usable(name_of(path))).collect();
    networks.sort_by_key(|path| fs::metadata(path).map_or(0, |file| file.len()));
    let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let overrides = format!("{KATAGO_OVERRIDES},numSearchThreads={threads}");
    let spec = |network: &PathBuf| {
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
        EngineSpec {
            name: format!("KataGo {}", blocks.unwrap_or(&file)),
            command: shell_words::join(words),
        }
    };
    networks.into_iter().map(spec).collect()
}
