//! Whole processes: Yomi against its peers, and against itself on a tenth of the input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::shapes::Shape;
use crate::{median, milliseconds, timed};

pub const PEER_MODE: &str = "--sgf-parse";
const YOMI: &str = env!("CARGO_BIN_EXE_yomi");
const RUNS: usize = 3;

pub fn read_with_sgf_parse(file: &str) {
    let games = sgf_parse::go::parse(&std::fs::read_to_string(file).unwrap()).unwrap();
    // The other readers do not free their trees either.
    std::mem::forget(std::hint::black_box(games));
}

struct Call(Vec<OsString>);

impl Call {
    /// `FILE` among the words stands for the file.
    fn new(program: impl Into<OsString>, words: &[&str], file: &Path) -> Call {
        let words =
            words.iter().map(|&word| if word == "FILE" { file.into() } else { word.into() });
        Call([program.into()].into_iter().chain(words).collect())
    }

    fn gnu_go(file: &Path) -> Call {
        let program =
            ["/usr/games/gnugo", "gnugo"].into_iter().find(|path| Path::new(path).exists());
        let arguments = ["-l", "FILE", "-L", "1", "--printsgf", "/dev/null"];
        Call::new(program.unwrap_or("gnugo"), &arguments, file)
    }

    /// The exit status; `None` if the program is missing or crashed.
    fn run(&self) -> Option<i32> {
        Command::new(&self.0[0])
            .args(&self.0[1..])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .ok()?
            .code()
    }

    fn time(&self) -> Duration {
        timed(|| assert!(self.run().is_some(), "{:?} crashed", self.0))
    }

    /// By GNU time; NaN where that is not installed.
    fn peak_mebibytes(&self) -> f64 {
        let output =
            Command::new("time").args(["-f", "%M"]).args(&self.0).stdout(Stdio::null()).output();
        let last_line =
            |errors| String::from_utf8(errors).ok()?.lines().last()?.parse::<f64>().ok();
        output.ok().and_then(|output| last_line(output.stderr)).unwrap_or(f64::NAN) / 1024.0
    }
}

/// Median times. The calls take turns, so that a noisy moment falls on both.
fn side_by_side(calls: [&Call; 2], runs: usize) -> [Duration; 2] {
    let rounds: Vec<[Duration; 2]> = (0..runs).map(|_| calls.map(Call::time)).collect();
    [0, 1].map(|index| median(rounds.iter().map(|round| round[index])))
}

pub fn against_peers(tree: &Path) {
    println!(
        "\n| Reading the big tree | Time | Peak memory | `yomi eval` beside it | Time ratio | Memory ratio |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let yomi = Call::new(YOMI, &["eval", "FILE"], tree);
    let sabaki = ["-e", "require('@sabaki/sgf').parseFile(process.argv[1])", "FILE"];
    for (name, peer, runs) in [
        ("GNU Go", Call::gnu_go(tree), 21),
        ("sgf-parse", Call::new(std::env::current_exe().unwrap(), &[PEER_MODE, "FILE"], tree), 3),
        ("@sabaki/sgf", Call::new("node", &sabaki, tree), 1),
    ] {
        if peer.run() != Some(0) {
            println!("| {name} | not installed | | | | |");
            continue;
        }
        let [ours, theirs] = side_by_side([&yomi, &peer], runs).map(milliseconds);
        let [our_memory, their_memory] = [&yomi, &peer].map(Call::peak_mebibytes);
        let (time_ratio, memory_ratio) = (ours / theirs, our_memory / their_memory);
        println!(
            "| {name} | {theirs:.0} ms | {their_memory:.0} MiB | {ours:.0} ms, {our_memory:.0} MiB | {time_ratio:.2} | {memory_ratio:.2} |"
        );
    }
}

pub fn scaling(shapes: &[Shape], folder: &Path) {
    let out = folder.join("out.sgf");
    let out = out.to_str().unwrap();
    let subcommands: &[&[&str]] = &[
        &["eval", "FILE"],
        &["sort", "FILE", "-o", out],
        &["convert", "FILE", "-o", out],
        &["check", "FILE"],
        &["export", "FILE", "-o", out],
        &["merge", "FILE", "FILE", "-o", out],
    ];
    let names: Vec<&str> = subcommands.iter().map(|words| words[0]).collect();
    println!("\n| Time, and its ratio to a tenth of the input | {} | GNU Go |", names.join(" | "));
    println!("|---|{}", "--:|".repeat(names.len() + 1));
    for shape in shapes {
        print!("| {} |", shape.name);
        for words in subcommands {
            let calls = [&shape.full, &shape.tenth].map(|file| Call::new(YOMI, words, file));
            let [full, tenth] = side_by_side(calls.each_ref(), RUNS).map(milliseconds);
            print!(" {full:.0} ms, {:.1} |", full / tenth);
        }
        let peer = Call::gnu_go(&shape.full);
        match peer.run() {
            Some(0) => println!(" {:.0} ms |", milliseconds(median((0..3).map(|_| peer.time())))),
            _ => println!(" fails |"),
        }
    }
}

/// Peak memory as a multiple of the file's size.
pub fn memory(files: &[(&str, PathBuf)], folder: &Path) {
    let out = folder.join("out.sgf");
    let subcommands: [&[&str]; 3] =
        [&["eval", "FILE"], &["check", "FILE"], &["convert", "FILE", "-o", out.to_str().unwrap()]];
    println!("\n| Peak memory, and its ratio to the file | Size | eval | check | convert |");
    println!("|---|--:|--:|--:|--:|");
    for (name, file) in files {
        let size = std::fs::metadata(file).unwrap().len() as f64 / f64::from(1 << 20);
        print!("| {name} | {size:.0} MiB |");
        for words in subcommands {
            let peak = Call::new(YOMI, words, file).peak_mebibytes();
            print!(" {peak:.0} MiB, {:.1} |", peak / size);
        }
        println!();
    }
}
