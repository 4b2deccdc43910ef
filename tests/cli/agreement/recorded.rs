//! Transformers, held against figures that KataGo 1.17.2 has given. The KataGo of conda-forge is
//! too old to run them.
//!
//! With `KATAGO_TO_RECORD` naming a newer KataGo, these tests hold every figure against that
//! program, and then write the files in `tests/recorded` anew.

use std::fs;
use std::path::{Path, PathBuf};

use super::gtp::{Figures, Gtp};
use super::scripts::{COMPARE, RULES, Script, opening, rare_shapes, varied_positions};
use super::{figures_of, hold};
use crate::tiny_network::{gzipped, tiny_network_file};
use crate::{TRANSFORMER, transformers};

/// Of a position's figures, these are kept in this order, with so many numbers each.
const KEPT: [(&str, usize); 10] = [
    ("points", POINTS),
    ("policy", POINTS),
    ("whiteOwnership", POINTS),
    ("policyPass", 1),
    ("whiteWin", 1),
    ("whiteLoss", 1),
    ("whiteLead", 1),
    ("whiteScoreSelfplay", 1),
    ("shorttermWinlossError", 1),
    ("shorttermScoreError", 1),
];
/// The likeliest moves, and as many points that are spread over the board.
const POINTS: usize = 6;

fn recorded(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorded").join(name).with_extension("txt")
}

fn telling_points(policy: &[f64]) -> Vec<f64> {
    let mut points = Vec::from_iter(0..policy.len());
    points.sort_by(|&a, &b| policy[b].max(0.0).total_cmp(&policy[a].max(0.0)));
    let spread = (1..=POINTS / 2).map(|step| (points[0] + 29 * step * step) % policy.len());
    points[..POINTS / 2].iter().copied().chain(spread).map(|point| point as f64).collect()
}

fn sample(mut figures: Figures, points: &[f64]) -> Figures {
    figures.retain(|key, _| KEPT.iter().any(|(kept, _)| kept == key));
    for board in figures.values_mut().filter(|numbers| numbers.len() > 1) {
        *board = points.iter().map(|&point| board[point as usize]).collect();
    }
    figures.insert("points".to_owned(), points.to_vec());
    figures
}

fn line_of(figures: Figures) -> String {
    let sampled = sample(figures.clone(), &telling_points(&figures["policy"]));
    let numbers = KEPT.iter().flat_map(|(key, _)| &sampled[*key]);
    Vec::from_iter(numbers.map(|number| ((number * 1e5).round() / 1e5).to_string())).join(" ")
        + "\n"
}

fn figures_in(line: &str) -> Figures {
    let mut numbers = line.split(' ').map(|word| word.parse().unwrap());
    KEPT.map(|(key, count)| (key.to_owned(), numbers.by_ref().take(count).collect())).into()
}

/// A script is a line, with commas between its commands. `bD4` is a move, and `?` a comparison.
fn stored_positions() -> Vec<Script> {
    let path = recorded("positions");
    if !path.exists() {
        let short = |script: Script| script.join(",").replace(COMPARE, "?") + "\n";
        let text = String::from_iter(varied_positions().into_iter().map(short));
        fs::write(&path, text.replace("play b ", "b").replace("play w ", "w")).unwrap();
    }
    let command = |short: &str| match short.split_at(1) {
        ("?", _) => COMPARE.to_owned(),
        (color @ ("b" | "w"), vertex) => format!("play {color} {vertex}"),
        _ => short.to_owned(),
    };
    let text = fs::read_to_string(path).unwrap();
    text.lines().map(|line| line.split(',').map(command).collect()).collect()
}

fn hold_against_record(name: &str, network: &Path, scripts: &[Script]) -> usize {
    if let Some(program) = std::env::var_os("KATAGO_TO_RECORD") {
        let theirs = figures_of(Gtp::katago_at(program.as_ref(), network), scripts);
        hold(network, scripts, theirs.clone(), |ours, _| ours);
        fs::write(recorded(name), String::from_iter(theirs.into_iter().map(line_of))).unwrap();
    }
    let theirs = fs::read_to_string(recorded(name)).unwrap().lines().map(figures_in).collect();
    hold(network, scripts, theirs, |ours, theirs| sample(ours, &theirs["points"]))
}

#[test]
fn every_kind_of_block_agrees() {
    let folder = tempfile::tempdir().unwrap();
    let usual = String::from_utf8(tiny_network_file(17, false)).unwrap();
    // This one ends with a norm for each point, and judges life as if suicide were allowed.
    let other = usual.replacen("0.001 1 0", "0.001 0 0", 1).replacen("\n0 0 0", "\n0 1 0", 1);
    let mut alive_without_suicide = opening(9, 9, RULES[11], 7.0);
    let stones = "A3 B3 C3 C2 C1 D2 E2 E1".split(' ').map(|vertex| format!("play b {vertex}"));
    alive_without_suicide.extend(stones.chain(["play w A1", COMPARE].map(str::to_owned)));
    let scripts = [rare_shapes(&RULES[..2]), vec![alive_without_suicide]].concat();
    for (name, text) in [("tiny", usual), ("tiny-other", other)] {
        let path = folder.path().join(format!("{name}.txt.gz"));
        fs::write(&path, gzipped(text.as_bytes())).unwrap();
        assert!(hold_against_record(name, &path, &scripts) > 10);
    }
}

fn published_network_agrees(file: &str) {
    let name = file.trim_end_matches(".bin.gz");
    assert!(hold_against_record(name, &transformers().join(file), &stored_positions()) >= 200);
}

#[test]
#[ignore = "needs the transformer"]
fn the_transformer_agrees() {
    published_network_agrees(TRANSFORMER);
}

#[test]
#[ignore = "needs the test networks of KataGo's repository"]
fn katagos_test_networks_agree() {
    published_network_agrees("b7c96h3tfrs-test5-cnorm.bin.gz");
    published_network_agrees("b7c96h6kv3qk32v16tflrs-fson-bnh.bin.gz");
}
