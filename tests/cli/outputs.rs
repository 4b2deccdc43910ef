//! Every subcommand that writes, with its output set to each of its inputs and to an unrelated file.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{call, folder_with_network, yomi};

/// Each file has a word of its own in each game, by which a loss is noticed.
const FILES: [(&str, &str); 6] = [
    ("tree.sgf", "(;SZ[7]KM[0]C[first](;B[bb];W[cb])(;B[cc]V[1]))(;SZ[7]KM[0]C[second];B[bc])"),
    ("game.sgf", "(;SZ[7]KM[0]C[played];B[ff];W[fe])"),
    ("other.sgf", "(;SZ[7]KM[0]GN[Another]C[merged];B[dd])(;SZ[5]KM[0]C[misfit];B[aa])"),
    ("problem.sgf", "(;SZ[7]AW[da][ab:db]AB[ea:ec][ac:dc]C[Black to kill])"),
    ("unrelated.sgf", "(;KM[0]C[unrelated])"),
    ("out/tree.sgf", "(;KM[0]C[notes])"),
];
const NETWORK: &str = "--network tiny.bin.gz --visits 2";

/// A call without its output, the inputs that it may replace, and those that it may not.
type Row = (&'static str, &'static [&'static str], &'static [&'static str]);

const WRITERS: [Row; 15] = [
    ("sort tree.sgf", &["tree.sgf"], &[]),
    ("convert tree.sgf", &["tree.sgf"], &[]),
    ("rate tree.sgf NETWORK", &["tree.sgf"], &["tiny.bin.gz"]),
    ("rate tree.sgf --from comments", &["tree.sgf"], &[]),
    ("rate tree.sgf --joseki --against game.sgf NETWORK", &[], &["tree.sgf", "game.sgf"]),
    ("grow tree.sgf --leaves 2 NETWORK", &["tree.sgf"], &["tiny.bin.gz"]),
    ("scan tree.sgf NETWORK", &["tree.sgf"], &["tiny.bin.gz"]),
    ("review tree.sgf NETWORK", &["tree.sgf"], &["tiny.bin.gz"]),
    ("solve problem.sgf", &["problem.sgf"], &[]),
    ("match --size 3 NETWORK", &[], &["tiny.bin.gz"]),
    ("export tree.sgf", &[], &["tree.sgf"]),
    ("export tree.sgf game.sgf --layout figures --format html", &[], &["tree.sgf", "game.sgf"]),
    ("export out --layout figures --format html", &[], &["out/tree.sgf"]),
    ("merge tree.sgf other.sgf", &["tree.sgf"], &["other.sgf"]),
    ("merge game.sgf tree.sgf other.sgf", &["game.sgf", "tree.sgf"], &["other.sgf"]),
];
/// `nngs` adds to its file, which is tested with a server. The others take no output.
const OTHERS: [&str; 10] = [
    "eval",
    "check",
    "suggest",
    "gtp",
    "network",
    "library",
    "completions",
    "help",
    "nngs",
    "manual",
];

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let names = FILES.iter().map(|(name, _)| *name).chain(["tiny.bin.gz"]);
    names.map(|name| (name.into(), fs::read(folder.join(name)).unwrap())).collect()
}

fn comments(sgf: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(sgf);
    text.split("C[").skip(1).filter_map(|rest| Some(rest.split_once(']')?.0.to_owned())).collect()
}

#[test]
fn the_table_has_every_subcommand() {
    let help = yomi(&["--help"], "").out;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()));
    assert!(names.contains(&"sort"), "{help}");
    for name in names {
        let is_writer = WRITERS.iter().any(|row| row.0.starts_with(name));
        let has_output = name != "help" && yomi(&[name, "--help"], "").out.contains("--output");
        assert!(is_writer || OTHERS.contains(&name), "{name}");
        assert_eq!(has_output, is_writer || ["nngs", "manual"].contains(&name), "{name}");
    }
}

#[test]
fn only_the_named_file_is_replaced_and_no_input_by_less() {
    for (words, replaceable, protected) in WRITERS {
        for output in replaceable.iter().chain(protected).chain(&["unrelated.sgf"]) {
            let folder = folder_with_network(&FILES);
            let mut before = contents(folder.path());
            // Another spelling of the path is the same file.
            let words = format!("{} -o out/../{output}", words.replace("NETWORK", NETWORK));
            let run = call(folder.path(), &words);
            let mut after = contents(folder.path());
            assert_eq!(run.status != 0, protected.contains(output), "{words}: {}", run.err);
            if run.status == 0 {
                let [old, new] = [&mut before, &mut after].map(|it| it.remove(Path::new(output)));
                let (old, new) = (old.unwrap(), String::from_utf8(new.unwrap()).unwrap());
                let is_kept = comments(&old).iter().all(|comment| new.contains(comment));
                assert_eq!(is_kept, replaceable.contains(output), "{words}: {new}");
            }
            assert!(before == after, "{words} has changed a file that it must not");
        }
    }
}

#[test]
fn a_review_into_a_folder_replaces_neither_an_input_nor_an_earlier_copy() {
    for (out_dir, copies) in
        [("out", ["out/tree.2.sgf", "out/tree.3.sgf"]), (".", ["tree.2.sgf", "tree.3.sgf"])]
    {
        let folder = folder_with_network(&FILES);
        let before = contents(folder.path());
        for copy in copies {
            let run =
                call(folder.path(), &format!("review tree.sgf --out-dir {out_dir} {NETWORK}"));
            let written = folder.path().join(copy);
            assert!(fs::read_to_string(written).unwrap().contains("YR["), "{}", run.err);
            fs::write(folder.path().join(copy), "(;C[my notes])").unwrap();
        }
        assert_eq!(fs::read(folder.path().join(copies[0])).unwrap(), b"(;C[my notes])");
        assert!(before == contents(folder.path()));
    }
}

#[test]
fn the_manual_replaces_no_page_of_the_users() {
    let folder = folder_with_network(&[("site/index.html", "My club")]);
    assert_eq!(call(folder.path(), "manual -o site").status, 1);
    assert_eq!(fs::read(folder.path().join("site/index.html")).unwrap(), b"My club");
    assert_eq!([(); 2].map(|()| call(folder.path(), "manual -o new").status), [0, 0]);
}
