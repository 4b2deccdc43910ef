//! The `yomi` binary, run as a user or a script would.

mod agreement;
mod basics;
mod engines;
mod files;
mod joseki;
mod library;
mod manual;
mod misread;
mod network;
mod nngs;
mod outputs;
mod package;
mod print;
mod released;
mod review;
#[cfg(unix)]
#[path = "../../src/nngs/testing.rs"]
mod scripted_server;
mod solver;
#[path = "../../src/neural/testing.rs"]
mod tiny_network;
mod values;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Where conda-forge's KataGo keeps its networks, below its prefix.
const B6: &str =
    "etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz";
const B10: &str =
    "etc/conda/test-files/katago/0/cpp/tests/models/g170e-b10c128-s1141046784-d204142634.bin.gz";
const B28: &str = "var/katago/weights/kata1-b28c512nbt-s8209287936-d4596492266.bin.gz";

fn katago_prefix() -> PathBuf {
    std::env::var_os("KATAGO_PREFIX")
        .expect("KATAGO_PREFIX names the conda prefix that holds KataGo")
        .into()
}

/// The default network, in the folder [`transformers`].
const TRANSFORMER: &str = "b10c384h6nbttflrs.bin.gz";

fn transformers() -> PathBuf {
    std::env::var_os("TRANSFORMERS").expect("TRANSFORMERS names the folder that holds them").into()
}

/// A folder with these files in it.
fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// The same, with a network of random weights as `tiny.bin.gz`.
fn folder_with_network(files: &[(&str, &str)]) -> tempfile::TempDir {
    let (folder, network) = (folder_of(files), tiny_network::tiny_network_file(8, true));
    std::fs::write(folder.path().join("tiny.bin.gz"), tiny_network::gzipped(&network)).unwrap();
    folder
}

/// For a call in which no argument has a space.
fn call(folder: &Path, words: &str) -> Run {
    yomi_in(folder, &Vec::from_iter(words.split_whitespace()), "")
}

/// In this system's words, and without its number for them.
fn no_such_file() -> String {
    let error = std::fs::File::open("no such file").unwrap_err().to_string();
    error.split(" (os error").next().unwrap().to_owned()
}

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

fn command_in(folder: &Path) -> Command {
    command_of(Path::new(env!("CARGO_BIN_EXE_yomi")), folder)
}

fn command_of(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder).env("XDG_DATA_HOME", folder);
    command.env_remove("YOMI_HOME");
    // The other systems ignore those variables, and the user's own data must stay out of the tests.
    if !cfg!(target_os = "linux") {
        command.env("YOMI_HOME", folder.join("yomi"));
    }
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

fn yomi_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(command_in(folder), arguments, input)
}

fn run(mut command: Command, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A call that fails early never reads its input.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap();
    Run { status, out: text(output.stdout), err: text(output.stderr) }
}

fn yomi(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    yomi_in(tempfile::tempdir().unwrap().path(), arguments, input)
}
