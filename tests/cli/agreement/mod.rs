//! The network's raw output, through `yomi gtp`, held against KataGo's for the same commands.

mod gtp;
mod recorded;
mod scripts;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gtp::{Figures, Gtp};
use scripts::{RULES, Script, rare_shapes, varied_games, varied_positions};

use crate::tiny_network::{gzipped, tiny_network_file};
use crate::{B6, B10, B28, katago_prefix};

fn tolerance(key: &str, theirs: f64) -> f64 {
    match key {
        "whiteScoreSelfplaySq" => 0.002 * theirs.max(10.0),
        "whiteLead" | "whiteScoreSelfplay" | "varTimeLeft" | "shorttermScoreError" => 0.02,
        "shorttermWinlossError" => 0.002,
        _ => 0.001,
    }
}

/// Holds Yomi against KataGo's figures, of which `part` says which to look at. Returns how many
/// positions it has compared.
fn hold(
    network: &Path,
    scripts: &[Script],
    theirs: Vec<Figures>,
    part: impl Fn(Figures, &Figures) -> Figures,
) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let ours = Gtp::yomi(network, folder.path()).figures(scripts);
    let (mut worst, positions) = (HashMap::<String, f64>::new(), ours.len());
    assert_eq!(positions, theirs.len());
    for ((commands, ours), theirs) in ours.into_iter().zip(theirs) {
        let ours = part(ours, &theirs);
        assert_eq!(ours.len(), theirs.len());
        for (key, theirs) in theirs {
            assert_eq!(ours[&key].len(), theirs.len());
            // An illegal move's prior is NAN.
            let pairs = ours[&key].iter().zip(theirs).filter(|(a, b)| !(a.is_nan() && b.is_nan()));
            for (ours, theirs) in pairs {
                let error = (ours - theirs).abs();
                let is_close = error <= tolerance(&key, theirs);
                assert!(is_close, "{key} {ours} for {theirs} after {}", commands.join("; "));
                let worst = worst.entry(key.clone()).or_default();
                *worst = error.max(*worst);
            }
        }
    }
    let [policy, ownership, lead] = ["policy", "whiteOwnership", "whiteLead"].map(|key| worst[key]);
    println!(
        "{network:?}, {positions} positions: policy {policy:.6}, ownership {ownership:.6}, lead {lead:.3}"
    );
    positions
}

fn figures_of(mut katago: Gtp, scripts: &[Script]) -> Vec<Figures> {
    katago.figures(scripts).into_iter().map(|(_, figures)| figures).collect()
}

fn compare(network: &Path, scripts: &[Script]) -> usize {
    hold(network, scripts, figures_of(Gtp::katago(network), scripts), |ours, _| ours)
}

#[test]
#[ignore = "needs KataGo"]
fn the_small_networks_agree_on_varied_positions() {
    let scripts = varied_positions();
    for network in [B6, B10] {
        assert!(compare(&katago_prefix().join(network), &scripts) >= 200);
    }
    let as_text = katago_prefix().join(B6.replace(".bin", ".txt"));
    assert!(compare(&as_text, &rare_shapes(&RULES[..1])) > 0);
}

#[test]
#[ignore = "needs KataGo"]
fn a_large_network_of_nested_bottlenecks_agrees() {
    assert!(compare(&katago_prefix().join(B28), &varied_games(&[[9, 9], [19, 19]], 1)) >= 8);
}

#[test]
#[ignore = "needs KataGo"]
fn every_model_version_agrees() {
    let folder = tempfile::tempdir().unwrap();
    for version in 8..=16 {
        let path: PathBuf = folder.path().join(format!("{version}.bin.gz"));
        std::fs::write(&path, gzipped(&tiny_network_file(version, true))).unwrap();
        assert!(compare(&path, &rare_shapes(&RULES[1..3])) > 0);
    }
}
