//! `yomi rate --joseki`, `grow` and `scan`, with the strong network where CI installs it.

use std::fs;

use crate::tiny_network::{gzipped, tiny_network_file};
use crate::{Run, TRANSFORMER, transformers, yomi, yomi_in};

#[test]
fn the_joseki_subcommands_keep_to_their_budget_and_say_what_they_cannot_do() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tiny.bin.gz"), gzipped(&tiny_network_file(8, true))).unwrap();
    fs::write(folder.path().join("large.sgf"), "(;;B[pd])").unwrap();
    let run = |call: &[&str], input| {
        yomi_in(
            folder.path(),
            &[call, &["--network", "tiny.bin.gz", "--visits", "4"]].concat(),
            input,
        )
    };
    let grown = run(&["grow", "-", "--leaves", "3", "-o", "-"], "(;SZ[5];B[bb])");
    let has_grown = grown.err.starts_with("Grew 3 leaves") && grown.out.contains("YG[]V[");
    assert!(has_grown, "{}", grown.err);
    assert!(run(&["scan", "-", "--json"], "(;SZ[5];B[bb]V[999])").json()[0]["own"] == 999);
    let rated = run(&["rate", "-", "--joseki", "--what-ifs", "-o", "-"], "(;SZ[5];B[bb];AW[cc])");
    assert!(rated.out.contains("N[Line ends]V[") && rated.out.contains("YW[]V["), "{}", rated.out);
    let on_steps = run(&["scan", "-"], "(;SZ[5]YS[steps];B[bb])");
    assert!(on_steps.status == 1 && on_steps.err.contains("another scale"), "{}", on_steps.err);
    let misfit =
        run(&["rate", "-", "--joseki", "--against", "large.sgf", "-o", "-"], "(;SZ[5];B[bb])");
    assert!(misfit.status == 1 && misfit.err.contains("its board is 19x19"), "{}", misfit.err);
}

fn with_strong_network(call: &[&str], sgf: &str) -> Run {
    let network = transformers().join(TRANSFORMER);
    let run =
        yomi(&[call, &["--network", network.to_str().unwrap(), "--visits", "12"]].concat(), sgf);
    assert_eq!(run.status, 0, "{}", run.err);
    run
}

fn ratings(sgf: &str) -> Vec<f64> {
    let rated = with_strong_network(&["rate", "-", "--joseki", "-o", "-"], sgf).out;
    rated.split("V[").skip(1).map(|rest| rest.split(']').next().unwrap().parse().unwrap()).collect()
}

const SOLID_CONNECTION: &str = ";B[qd];W[od];B[oc];W[nc];B[pc];W[nd]";

#[test]
#[ignore = "needs KataGo's network"]
fn joseki_rate_about_even_with_or_without_their_follow_up_tenuki_and_setup() {
    let ends = "(;B[qf](;C[early])(;W[jc])(;W[];B[kc]))(;AB[qf]AW[jc])";
    let found = ratings(&format!("(;KM[0.5]{SOLID_CONNECTION}{ends})"));
    assert!(found.len() == 4 && found.iter().all(|rating| rating.abs() < 2.5), "{found:?}");
    assert!((found[0] - found[1]).abs() < 0.7, "{found:?}");
}

#[test]
#[ignore = "needs KataGo's network"]
fn a_tenuki_after_a_finished_joseki_neither_gains_nor_loses() {
    let found = ratings(&format!("(;{SOLID_CONNECTION};B[qf];W[jc](;C[end])(;B[]))"));
    assert!((found[0] - found[1]).abs() < 0.7, "{found:?}");
}

#[test]
#[ignore = "needs KataGo's network"]
fn a_scan_finds_the_block_that_a_tree_lacks() {
    let tree = "(;;B[pd];W[qc];B[qd](;W[pc];B[oc]V[0])(;W[rd];B[jd]))";
    let found = with_strong_network(&["scan", "-", "--json"], tree).json();
    assert_eq!(found[0]["line"].as_array().unwrap().last().unwrap(), "W S16", "{found}");
    assert_eq!(found[0]["move"], "B Q17");
}
