//! `yomi review` of several files and folders. The engine is a shell script.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Run, folder_of, yomi_in};

/// It always plays C3. Black's lead falls by 9 with a stone on A5, and rises by 4 with one on B4.
/// On a board of 7 it dies.
const ENGINE: &str = "lead=0; while read -r command first second; do case $command in\n\
    list_commands) printf '= estimate_score\\nreg_genmove\\n\\n'; continue;;\n\
    boardsize) [ $first = 7 ] && exit;;\nclear_board) lead=0;;\n\
    play) case $second in A5) lead=$((lead - 9));; B4) lead=$((lead + 4));; esac;;\n\
    estimate_score) case $lead in -*) score=W+${lead#-};; *) score=B+$lead;; esac\n\
    printf '= %s\\n\\n' $score; continue;;\n\
    reg_genmove) printf '= C3\\n\\n'; continue;;\n'') continue;;\nesac; printf '= \\n\\n'; done";
const GAME: &str = "(;SZ[5]PB[Fern]RE[B+R];B[dd];W[bb];B[aa];W[ee])";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    folder_of(&[files, &[("engine.sh", ENGINE)]].concat())
}

fn review(folder: &Path, arguments: &[&str]) -> Run {
    yomi_in(folder, &[&["review", "--engine", "sh engine.sh"], arguments].concat(), "")
}

#[test]
fn the_json_lists_each_games_mistakes_worst_first_and_nothing_is_written_unasked() {
    let folder = folder_with(&[("game.sgf", GAME)]);
    let run = review(folder.path(), &["game.sgf", "--json"]);
    let expected = json!([{
        "file": "game.sgf", "game": 1, "date": null, "result": "B+R", "complete": true,
        "black": {"name": "Fern", "mean_loss": 4.5}, "white": {"name": null, "mean_loss": 2.0},
        "mistakes": [
            {"number": 3, "move": "B A5", "loss": 9.0, "best": "B C3"},
            {"number": 2, "move": "W B4", "loss": 4.0, "best": "W C3"},
        ],
    }]);
    let printed = serde_json::from_str::<Value>(&run.out).unwrap();
    assert_eq!((run.status, printed), (0, expected), "{}", run.err);
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), GAME);
    let text = review(folder.path(), &["game.sgf", "--threshold", "5"]).out;
    let line = "Move 3, B A5, loses 9.0 points; better is B C3";
    assert!(text.contains(line) && !text.contains("Move 2"), "{text}");
}

#[test]
fn folders_are_searched_and_a_bad_file_or_a_dying_engine_stops_nothing_else() {
    let folder = folder_with(&[
        ("in/a.sgf", "no record"),
        ("in/b.sgf", "(;SZ[7];B[aa])"),
        ("in/c.sgf", &GAME.repeat(2)),
        ("in/notes.txt", "no record"),
        ("in/march/c.sgf", GAME),
        ("in/out/earlier.sgf", GAME),
        ("c.sgf", GAME),
    ]);
    let run =
        review(folder.path(), &["missing.sgf", "in", "c.sgf", "--out-dir", "in/out", "--json"]);
    assert_eq!(run.status, 1);
    for cause in
        ["missing.sgf: No such file or directory\n", "a.sgf: ", "b.sgf: the engine has ended"]
    {
        assert!(run.err.contains(cause), "{}", run.err);
    }
    let games: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    let names =
        games.iter().map(|game| format!("{} {}", game["file"].as_str().unwrap(), game["game"]));
    assert_eq!(Vec::from_iter(names), ["in/c.sgf 1", "in/c.sgf 2", "in/march/c.sgf 1", "c.sgf 1"]);
    let marks = |name| {
        fs::read_to_string(folder.path().join("in/out").join(name)).unwrap().matches("BM[").count()
    };
    assert_eq!(["c.sgf", "march/c.sgf", "c.2.sgf", "earlier.sgf"].map(marks), [4, 2, 2, 0]);
}

#[test]
fn one_output_file_takes_only_one_input() {
    let folder = folder_with(&[("a.sgf", GAME), ("b.sgf", GAME)]);
    for call in
        ["a.sgf b.sgf -o c.sgf", ". -o c.sgf", "a.sgf -o - --json", "a.sgf -o c.sgf --out-dir d"]
    {
        assert_eq!(review(folder.path(), &Vec::from_iter(call.split(' '))).status, 2, "{call}");
    }
}
