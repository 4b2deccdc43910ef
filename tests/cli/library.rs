//! `yomi library`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{Run, yomi_in};

const REPERTOIRE: &str = "(;;B[pd];W[qf](;B[nc]V[0])(;B[qh]V[-2]))";

fn folder_with_games() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (name, sgf) in [
        ("a.sgf", "(;PB[Fern]PW[Moss\u{1b}[2J\\]]RE[B+R]DT[2001];B[pd];W[qf];B[nc])"),
        ("b.sgf", "(;PB[Oak]PW[Fern]RE[W+R]DT[2011];B[kk];W[dp];B[fq];W[hq])"),
        ("bad.sgf", "prose"),
    ] {
        fs::write(folder.path().join("games").join(name), sgf).unwrap();
    }
    folder
}

fn library(folder: &Path, words: &str) -> Run {
    yomi_in(folder, &Vec::from_iter(["library"].into_iter().chain(words.split(' '))), REPERTOIRE)
}

#[test]
fn folders_are_added_searched_and_removed() {
    let folder = folder_with_games();
    let run = |words| library(folder.path(), words);
    assert!(run("search -").err.contains("the library is empty"));
    let added = run("add nowhere games --name Mine");
    assert_eq!(added.status, 1);
    assert!(
        added.err.contains(&format!("nowhere: {}", crate::no_such_file()))
            && added.err.contains("bad.sgf: skipped"),
        "{}",
        added.err
    );
    let is_added =
        added.out.starts_with("Mine (") && added.out.ends_with("2 games; 1 file skipped\n");
    assert!(is_added, "{}", added.out);

    let found = run("search - --move 2 --region L19:T11 --json").json();
    assert_eq!([&found["games"], &found["matches"]], [2, 2]);
    let rows = found["next"].as_array().unwrap().iter();
    let next = rows.map(|it| json!([it["move"], it["count"], it["black_wins"]]));
    assert!(next.eq([json!(["B O17", 1, 1]), json!(["B R12", 1, 1])]));
    assert_eq!(run("search - --json").json()["games"], 1);
    let call = "search - --move 1 --region corner --years 2010- --folder Mine --json";
    assert_eq!(run(call).json()["games"], 1);
    let listed = run("search - --games").out;
    assert!(listed.contains("Fern v Moss") && !listed.contains('\u{1b}'), "{listed}");
    for bad_call in ["search - --region A19:Z1", "search - --move 9", "search - --folder Theirs"] {
        assert_eq!(run(bad_call).status, 2, "{bad_call}");
    }

    fs::write(folder.path().join("games/c.sgf"), "(;B[dd];W[cf];B[fc])").unwrap();
    assert_eq!(run("search - --json").json()["games"], 2);
    assert!(run("search - --library elsewhere").err.contains("the library is empty"));
    assert_eq!((run("remove Mine").status, run("list").status), (0, 1));
}

#[test]
fn games_are_held_against_a_repertoire_without_a_library() {
    let folder = folder_with_games();
    let run = library(folder.path(), "compare - games/a.sgf games/b.sgf");
    assert_eq!(
        Vec::from_iter(run.out.lines()),
        [
            "In 2 games, 2 corners began as the tree does, and 1 left it or had a worse move. You are Fern.",
            "",
            "After B Q16, W R14: B R12 (you), 1 time; costs 2 points against B O17",
            "  games/b.sgf: move 4, lower left, by Fern (White)"
        ]
    );
    let run = library(folder.path(), "compare - games --player Oak --json");
    let departure = &run.json()["departures"][0];
    assert_eq!(
        json!([departure["move"], departure["by"], departure["cost"]]),
        json!(["B R12", "opponent", 2.0])
    );
    assert!(run.status == 1 && run.err.contains("bad.sgf"));
}

#[test]
fn hits_point_to_a_folder_that_is_there_and_an_unmounted_drive_keeps_its_games() {
    let folder = folder_with_games();
    let (run, path) = (|words| library(folder.path(), words), |name| folder.path().join(name));
    let search = "search - --move 2 --region L19:T11 --games --json";
    run("add games");
    fs::rename(path("games"), path("renamed")).unwrap();
    run("add renamed");
    let found = run(search);
    assert!(found.json()["games"] == 2 && found.out.contains("renamed"), "{}", found.out);
    assert!(!found.out.replace("\\\\", "/").contains("games/a.sgf"), "{}", found.out);

    run("remove games");
    fs::rename(path("renamed"), path("away")).unwrap();
    fs::create_dir(path("renamed")).unwrap();
    run("update");
    assert_eq!(run(search).json()["games"], 2);
}
