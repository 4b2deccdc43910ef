use std::fs;

use serde_json::json;

use crate::{yomi, yomi_in};

const RATED: &str = "(;KM[6.5]PB[Ada](;B[dd](;W[cc]V[3])(;W[cd]V[-1]))(;B[dc];W[ce]V[2]))";

#[test]
fn eval_prints_the_promised_json() {
    let run = yomi(&["eval", "-", "--json"], RATED);
    let expected = json!([{
        "file": "-", "size": [19, 19], "komi": 6.5, "black": "Ada", "white": null,
        "nodes": 6, "leaves": 3, "unrated_leaves": 0, "stale_values": 0,
        "value": 2, "provisional": 2, "best_line": ["B D17", "W C15"],
        "low": 2, "high": 2, "open_leaves": 0, "warnings": []
    }]);
    assert_eq!((run.status, run.json()), (0, expected));
}

#[test]
fn eval_prints_value_best_line_variations_and_unrated_leaves() {
    let run = yomi(&["eval", "-"], "(;(;B[dd]V[1])(;B[dc](;W[ce]V[4])(;W[ed])))");
    let expected = "-
  19x19, 5 nodes, 3 leaves, 1 unrated
  Value: +4 (provisional)
  Bounds: +1 to +4; 1 leaf can change the value
  Best line: B D17, W C15
  Variations:
    B D16        +1
    B D17        +4  best, 1 unrated
  Unrated leaves:
    B D17, W E16
";
    assert_eq!(run.out, expected);
}

#[test]
fn a_bad_file_is_named_with_its_place_and_the_others_are_still_printed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.sgf"), "\n\n  <html>").unwrap();
    let run =
        yomi_in(folder.path(), &["eval", "bad.sgf", "-", "missing.sgf", "--json"], RATED.repeat(2));
    assert_eq!((run.status, run.json().as_array().unwrap().len()), (1, 2));
    let cause = "bad.sgf: line 3, column 3: this is not a game record";
    assert!(run.err.contains(cause), "{}", run.err);
    assert!(run.err.contains("missing.sgf: "));
}

#[test]
fn sort_and_convert_work_on_files_and_streams() {
    let flat = |text: &str| text.replace('\n', "").replace("CA[UTF-8]", "");
    assert_eq!(flat(&yomi(&["convert", "-", "-o", "-"], RATED).out), RATED);
    assert_eq!(flat(&yomi(&["sort", "-", "-o", "-", "--keep-main-line"], RATED).out), RATED);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), RATED).unwrap();
    assert_eq!(yomi_in(folder.path(), &["sort", "a.sgf", "-o", "a.sgf"], "").status, 0);
    let saved = flat(&fs::read_to_string(folder.path().join("a.sgf")).unwrap());
    assert_eq!(saved, "(;KM[6.5]PB[Ada](;B[dc];W[ce]V[2])(;B[dd](;W[cd]V[-1])(;W[cc]V[3])))");
}

#[test]
fn a_bad_call_exits_with_2() {
    for arguments in [&["eval"][..], &["sort", "a.sgf"], &["--nonsense"]] {
        assert_eq!(yomi(arguments, "").status, 2, "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_subcommands_are_named() {
    let run = yomi(&[], "");
    assert_eq!(run.status, 2);
    let cause = "cannot open the window";
    assert!(run.err.contains(cause) && run.err.contains("eval, sort, convert"), "{}", run.err);
}

#[test]
fn export_follows_the_ending_and_never_touches_its_source() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), RATED).unwrap();
    let export = |name: &str| {
        yomi_in(folder.path(), &["export", "a.sgf", "-o", name, "--subtree", "d16"], "").status
    };
    for (name, start) in
        [("b.sgf", "(;"), ("b.svg", "<svg"), ("b.TXT", "$$W"), ("b.html", "<!DOCTYPE")]
    {
        assert_eq!(export(name), 0);
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start));
    }
    assert_eq!([export("a.sgf"), export("b.doc")], [1, 2]);
    assert_eq!(fs::read_to_string(folder.path().join("a.sgf")).unwrap(), RATED);
}

#[test]
fn merge_reports_conflicts_and_completions_know_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sgf"), RATED).unwrap();
    let arguments = ["merge", "a.sgf", "-", "-o", "-"];
    let run = yomi_in(folder.path(), &arguments, "(;;B[dc](;W[ce]V[7])(;W[aa]))");
    let is_merged =
        run.out.contains("(;W[ce]V[2])\n(;W[aa])") && run.err.contains("kept +2, not +7");
    assert!(is_merged, "{}{}", run.out, run.err);
    assert!(yomi(&["completions", "bash"], "").out.contains("merge"));
}

#[test]
fn marks_scales_transpositions_and_problems() {
    let problem = "(;(;B[aa]C[Correct])(;B[bb];W[cc])(;B[dd]))";
    let open = |arguments: &[&str], sgf: &str| {
        yomi(&[&["eval", "-", "--json"], arguments].concat(), sgf).json()[0]["open_leaves"].clone()
    };
    let rated = yomi(&["rate", "-", "--from", "marks", "-o", "-"], problem).out;
    assert_eq!([open(&[], &rated), open(&["--scale=-9:9"], &rated), open(&[], problem)], [0, 1, 3]);
    assert_eq!(
        [
            open(&[], "(;(;B[aa]V[1])(;B[aa]))"),
            open(&["--transpositions"], "(;(;B[aa]V[1])(;B[aa]))")
        ],
        [1, 0]
    );
    assert!(yomi(&["export", "-", "--problem", "-o", "-"], &rated).out.contains("Correct\nRIGHT"));
    let call = ["rate", "-", "--from", "marks", "--engine", "builtin", "-o", "-"];
    assert_eq!([yomi(&call, "").status, yomi(&["eval", "-", "--scale=2:1"], "").status], [2, 2]);
}
