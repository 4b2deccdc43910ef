//! `yomi network`, and the built-in engine with a network: a tiny one, and real ones in CI.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::Path;

use crate::tiny_network::{gzipped, tiny_network_file};
use crate::{B10, Run, TRANSFORMER, command_in, katago_prefix, transformers, yomi, yomi_in};

const GAME: &str = "(;SZ[5];B[bb];W[dc](;B[cd])(;B[dd]))";

fn folder_with_network() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tiny.bin.gz"), gzipped(&tiny_network_file(8, true))).unwrap();
    folder
}

/// Runs `yomi network download` against a server on loopback that sends `body`.
fn download(folder: &Path, body: Vec<u8>) -> std::process::Output {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mirror = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        BufReader::new(&client).lines().map_while(Result::ok).find(String::is_empty);
        write!(client, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
        client.write_all(&body).unwrap();
    });
    let mut command = command_in(folder);
    command.args(["network", "download"]).env("YOMI_NETWORK_MIRROR", mirror).output().unwrap()
}

#[test]
fn without_a_network_a_review_says_how_to_get_one_and_a_suggestion_still_comes() {
    for call in ["review", "rate"] {
        let run = yomi(&[call, "-", "-o", "-"], GAME);
        assert!(run.status == 1 && run.err.contains("yomi network download"), "{}", run.err);
    }
    assert_eq!(yomi(&["suggest", "-", "--json"], GAME).json()["source"], "rules");
}

#[test]
fn a_named_network_serves_every_subcommand_that_takes_an_engine() {
    let folder = folder_with_network();
    let run = |call: &[&str], input| {
        yomi_in(
            folder.path(),
            &[call, &["--network", "tiny.bin.gz", "--visits", "4"]].concat(),
            input,
        )
    };
    assert_eq!(run(&["review", "-", "-o", "-"], GAME).out.matches("SBKS[").count(), 4);
    assert_eq!(run(&["rate", "-", "-o", "-"], GAME).out.matches("YE[").count(), 2);
    let suggestion = run(&["suggest", "-", "--json"], GAME).json();
    assert!(suggestion["score"].is_number() && suggestion["source"] == "network", "{suggestion}");
    assert!(
        run(&["match", "--size", "3", "--level", "strong", "-o", "-"], "").out.contains("PB[Yomi")
    );
    assert_eq!(run(&["gtp"], "known_command kata-analyze").out, "= true\n\n");
    assert_eq!(run(&["suggest", "-", "--engine", "some-engine"], GAME).status, 2);
}

#[test]
fn a_network_that_knows_nothing_cannot_mislead_the_solver() {
    let (folder, straight_three) =
        (folder_with_network(), "(;PL[B]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea])");
    let solve = |network| {
        yomi_in(folder.path(), &["solve", "-", "--json", "--network", network], straight_three)
    };
    let answer = solve("tiny.bin.gz").json();
    assert!(answer["proven"] == true && answer["move"] == "B B19", "{answer}");
    let refused = solve("missing.bin.gz");
    assert!(refused.status != 0 && refused.err.contains("missing.bin.gz"), "{}", refused.err);
}

#[cfg(target_os = "linux")]
#[test]
fn an_installed_network_is_used_until_it_is_removed() {
    let folder = folder_with_network();
    let run = |call: &[&str]| yomi_in(folder.path(), call, GAME);
    assert_eq!(run(&["network", "install", "tiny.bin.gz"]).status, 0);
    fs::write(folder.path().join("tiny.bin.gz"), gzipped(b"tiny 8 22 19 trunk")).unwrap();
    for call in
        [&["network", "install", "tiny.bin.gz"][..], &["suggest", "-", "--network", "tiny.bin.gz"]]
    {
        let refused = run(call);
        assert!(refused.status == 1 && refused.err.contains("ends too early"), "{}", refused.err);
    }
    assert!(
        run(&["network"]).out.lines().any(|line| line.contains("tiny") && line.ends_with("in use"))
    );
    assert_eq!(run(&["review", "-", "--visits", "2", "-o", "-"]).status, 0);
    assert_eq!(run(&["network", "remove", "tiny.bin.gz"]).status, 0);
    assert_eq!(run(&["review", "-", "-o", "-"]).status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_download_with_the_wrong_checksum_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = download(folder.path(), gzipped(&tiny_network_file(8, true)));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("checksum"), "{said}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs KataGo's networks"]
fn the_transformer_is_downloaded_and_then_finds_a_blunder() {
    let folder = tempfile::tempdir().unwrap();
    let network = fs::read(transformers().join(TRANSFORMER)).unwrap();
    assert!(download(folder.path(), network).status.success());
    let game = "(;SZ[9]KM[6.5];B[ee];W[ia];B[eg])";
    let run = yomi_in(folder.path(), &["review", "-", "--visits", "8", "-o", "-"], game);
    let blunder = run.out.split(';').find(|node| node.contains("BM[")).expect(&run.out);
    assert!(blunder.starts_with("W[ia]") && run.out.contains("(strong network)"), "{}", run.out);
}

fn b10(call: &[&str], input: &str) -> Run {
    let network = katago_prefix().join(B10);
    yomi(&[call, &["--network", network.to_str().unwrap()]].concat(), input)
}

/// The commands that set up these rows of a 9x9 board.
fn set_up(rules: &str, rows: [&str; 9]) -> String {
    let mut script = format!("boardsize 9\nkomi 0.5\nkata-set-rules {rules}\n");
    for (row, number) in rows.into_iter().zip((1..=9).rev()) {
        for (sign, column) in row.chars().zip("ABCDEFGHJ".chars()).filter(|(sign, _)| *sign != '.')
        {
            script += &format!("play {} {column}{number}\n", if sign == 'X' { 'b' } else { 'w' });
        }
    }
    script
}

#[test]
#[ignore = "needs KataGo's networks"]
fn b10_counts_a_finished_game_and_passes_only_once_the_border_is_closed() {
    let mut rows = [
        ".O.XXO...",
        "OOXXOO.X.",
        "XXX.XO...",
        "...XXOO..",
        "..X.XXO..",
        "....XOO..",
        "..X.XO...",
        "....XO.O.",
        "....XO...",
    ];
    let last_replies = |rules, rows, commands: &str| {
        let out = b10(&["gtp", "--visits", "30"], &(set_up(rules, rows) + commands)).out;
        Vec::from_iter(out.split_whitespace().filter(|word| *word != "=")).join(" ")
    };
    for rules in ["japanese", "chinese"] {
        let replies = last_replies(rules, rows, "play w pass\ngenmove b\nfinal_status_list dead");
        let mut words = Vec::from_iter(replies.split(' '));
        words.sort();
        assert_eq!(words, ["A8", "B8", "B9", "H8", "pass"], "{rules}");
    }
    rows[8] = ".....O...";
    assert_eq!(last_replies("japanese", rows, "play w pass\ngenmove b"), "E1");
}

#[test]
#[ignore = "needs KataGo's networks"]
fn it_resigns_a_lost_game_unless_it_must_play_on() {
    let rows = [
        ".........",
        "..X...X..",
        ".X..X..X.",
        "..X...X..",
        ".X..X..X.",
        "..X...X..",
        "XXXXXXXX.",
        "OOOOOO.X.",
        ".O.O.O.X.",
    ];
    let answer = |flags: &[&str], command: &str| {
        let call = [&["gtp", "--visits", "8"], flags].concat();
        b10(&call, &(set_up("chinese", rows) + command)).out.ends_with("= resign\n\n")
    };
    assert!(answer(&[], "genmove w") && answer(&["--level", "weak"], "genmove w"));
    assert!(!answer(&[], "genmove b") && !answer(&["--no-resign"], "genmove w"));
    assert!(!answer(&[], "reg_genmove w") && !answer(&[], "kgs-genmove_cleanup w"));
}

#[test]
#[ignore = "needs KataGo's networks"]
fn yomi_gtp_can_be_attached_as_katago_is() {
    let (program, network) = (env!("CARGO_BIN_EXE_yomi"), katago_prefix().join(B10));
    let engine = format!("{program:?} gtp --network {network:?}");
    let won = "(;SZ[9]KM[6.5]AB[cc][gc][cg][gg][ee]AW[ai]PL[W])";
    let attached =
        yomi(&["suggest", "-", "--json", "--visits", "8", "--engine", &engine], won).json();
    let built_in = b10(&["suggest", "-", "--json", "--visits", "8"], won).json();
    for suggestion in [attached, built_in] {
        assert!(suggestion["score"].as_f64().is_some_and(|lead| lead > 15.0), "{suggestion}");
    }
}
