//! A conversation with Yomi or KataGo.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use super::scripts::{COMPARE, Script};
use crate::{command_in, katago_prefix};

/// The numbers after each keyword of `kata-raw-nn`.
pub type Figures = BTreeMap<String, Vec<f64>>;

pub struct Gtp {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Gtp {
    fn start(command: &mut Command) -> Gtp {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = piped.stderr(Stdio::null()).spawn().unwrap();
        Gtp { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// In 32 bits, with `folder` as its home.
    pub fn yomi(network: &Path, folder: &Path) -> Gtp {
        Gtp::start(command_in(folder).args(["gtp", "--precision", "32", "--network"]).arg(network))
    }

    /// The one from conda-forge.
    pub fn katago(network: &Path) -> Gtp {
        Gtp::katago_at(&katago_prefix().join("bin/katago"), network)
    }

    pub fn katago_at(program: &Path, network: &Path) -> Gtp {
        let overrides = "logDir=,numSearchThreads=1,dynamicPlayoutDoublingAdvantageCapPerOppLead=0,\
                         assumeMultipleStartingBlackMovesAreHandicap=false,defaultBoardSize=9";
        let mut command = Command::new(program);
        command.args(["gtp", "-override-config", overrides, "-model"]).arg(network);
        Gtp::start(
            command.arg("-config").arg(katago_prefix().join("var/katago/configs/gtp_example.cfg")),
        )
    }

    fn try_ask(&mut self, command: &str) -> Option<String> {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let lines = (&mut self.replies).lines().map(Result::unwrap);
        let reply = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join(" ");
        reply.strip_prefix('=').map(str::to_owned)
    }

    pub fn ask(&mut self, command: &str) -> String {
        self.try_ask(command).unwrap_or_else(|| panic!("{command} was refused"))
    }

    pub fn raw(&mut self, symmetry: usize) -> Figures {
        let (mut figures, mut key) = (Figures::new(), String::new());
        for word in self.ask(&format!("kata-raw-nn {symmetry}")).split_whitespace() {
            match word.parse() {
                Ok(number) => figures.entry(key.clone()).or_default().push(number),
                Err(_) => word.clone_into(&mut key),
            }
        }
        figures
    }

    /// The figures at each `COMPARE` of the scripts, with the commands that led there.
    pub fn figures<'a>(&mut self, scripts: &'a [Script]) -> Vec<(&'a [String], Figures)> {
        let mut all = Vec::new();
        for script in scripts {
            for (index, command) in script.iter().enumerate() {
                if command == COMPARE {
                    all.push((&script[..index], self.raw(all.len() % 8)));
                } else {
                    assert!(self.try_ask(command).is_some(), "{:?}", &script[..=index]);
                }
            }
        }
        all
    }
}

impl Drop for Gtp {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
