//! Defaults that must give the right answer: sorting, ratings, komi and counts.

use std::fs;
use std::path::Path;

use crate::{B6, B10, call, folder_of, folder_with_network, katago_prefix, yomi, yomi_in};

const NETWORK: &str = "--network tiny.bin.gz --visits 2";

fn text(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap().replace('\n', "")
}

#[test]
fn a_played_line_stays_first_and_a_study_sorts_in_full() {
    let reviewed = "(;KM[0];B[pd](;W[aa]V[9])(;W[dp]YM[line]V[0]))";
    let played = "(;KM[0]RE[B+R];B[pd](;W[aa]V[9])(;W[dp]V[0]))";
    let study = "(;KM[0];B[pd](;W[aa]V[9])(;W[dp]V[0]))";
    for (sgf, flags, is_kept) in [
        (reviewed, "", true),
        (played, "", true),
        (study, "", false),
        (played, "--sort-main-line", false),
        (study, "--keep-main-line", true),
    ] {
        let folder = folder_of(&[("a.sgf", sgf)]);
        let mut calls = vec![format!("sort a.sgf {flags} -o -")];
        calls
            .extend(flags.is_empty().then(|| "export a.sgf --sorted --format sgf -o -".to_owned()));
        for words in calls {
            let sorted = call(folder.path(), &words).out;
            let is_first = sorted.find("W[aa]").unwrap() < sorted.find("W[dp]").unwrap();
            assert_eq!(is_first, is_kept, "{words} {sgf}");
        }
    }
}

#[test]
fn a_corner_tree_gets_level_ratings_unless_the_whole_board_is_asked_for() {
    let folder = folder_with_network(&[
        ("corner.sgf", "(;KM[6.5];B[qd](;W[od])(;W[oc]))"),
        ("opening.sgf", "(;KM[6.5];B[qd];W[dp](;B[pq])(;B[dd]))"),
    ]);
    let rated = |words| call(folder.path(), &format!("rate {words} {NETWORK} -o -")).out;
    assert_eq!(rated("corner.sgf").matches("[level]").count(), 2);
    assert_eq!(rated("corner.sgf --whole-board").matches("[6.5:japanese]").count(), 2);
    assert_eq!(rated("opening.sgf").matches("[6.5:japanese]").count(), 2);
}

#[test]
fn a_review_that_the_komi_has_outdated_gives_no_rating_and_no_page() {
    let folder = folder_with_network(&[("a.sgf", "(;SZ[5]KM[6.5]PB[Fern];B[cc];W[bb])")]);
    call(folder.path(), &format!("review a.sgf {NETWORK} -o a.sgf"));
    let page = "export a.sgf --layout review -o a.html";
    let value = || call(folder.path(), "eval a.sgf --json").out;
    let before = value();
    assert_eq!(call(folder.path(), page).status, 0);
    let changed = text(folder.path(), "a.sgf").replace("KM[6.5]", "KM[0.5]");
    fs::write(folder.path().join("a.sgf"), changed).unwrap();
    assert!(call(folder.path(), page).err.contains("review it first"));
    let has_changed = !before.contains("\"value\":null") && value().contains("\"value\":null");
    assert!(has_changed, "{}", value());
}

#[test]
fn a_damaged_choice_of_network_is_told_of() {
    let folder = folder_with_network(&[("a.sgf", "(;SZ[5]KM[0])")]);
    assert_eq!(call(folder.path(), "network install tiny.bin.gz").status, 0);
    let choice = ["yomi/networks/chosen.json", "yomi/data/networks/chosen.json"];
    let choice = choice.map(|name| folder.path().join(name)).into_iter().find(|it| it.exists());
    fs::write(choice.unwrap(), "{\"fi").unwrap();
    let run = call(folder.path(), "suggest a.sgf --visits 2");
    assert!(run.status == 0 && run.err.contains("damaged"), "{}", run.err);
}

fn gtp_with(network: &str, sgf: &str, commands: &str) -> String {
    let (folder, network) = (folder_of(&[("a.sgf", sgf)]), katago_prefix().join(network));
    let arguments = ["gtp", "--network", network.to_str().unwrap()];
    yomi_in(folder.path(), &arguments, format!("loadsgf a.sgf\n{commands}\n")).out
}

#[test]
#[ignore = "needs KataGo's networks"]
fn a_network_counts_with_the_connection_and_the_bent_four() {
    let connection = "(;SZ[7]KM[0.5]RU[Japanese]AB[da][cb:cg]AW[fa][db:fb][dc:dg])";
    assert!(gtp_with(B10, connection, "final_score").contains("= W+3.5"));
    let bent_four = "(;SZ[9]KM[0.5]RU[Japanese]AB[aa][ba][ab][ea:ei][cc][dc][cd][ae:ce]\
                     AW[da][bb:db][bc][ad][bd][fa:fi])";
    assert!(gtp_with(B10, bent_four, "final_score").contains("= B+6.5"));
}

#[test]
#[ignore = "needs KataGo's networks"]
fn a_komi_beyond_a_networks_range_is_added_to_its_lead() {
    let network = katago_prefix().join(B6);
    for (size, komi) in [(19, 100.0), (19, -150.0), (13, -60.0), (9, -40.0), (9, 60.0)] {
        let sgf = format!("(;SZ[{size}]KM[{komi}])");
        let call =
            ["suggest", "-", "--json", "--visits", "8", "--network", network.to_str().unwrap()];
        let best = yomi(&call, sgf).json();
        let (lead, winrate) = (best["score"].as_f64().unwrap(), best["winrate"].as_f64().unwrap());
        assert!((lead + komi - 7.0).abs() < 10.0, "{lead} with {komi} on {size}");
        assert_eq!((winrate < 0.05, winrate > 0.95), (komi > 0.0, komi < 0.0), "{winrate}");
    }
}
