//! `yomi nngs` with a scripted server. The engine is a shell script.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::scripted_server::{BEGIN_AS_BLACK, CHALLENGE, GUEST_LOGIN, SETTINGS, ScriptedServer};
use crate::{Run, command_in, run, yomi, yomi_in};

/// It always plays C3, dies when it is told of A1, and writes down its environment.
const ENGINE: &str = "env > environment; while read -r command first second; do case $command in\n\
    list_commands) printf '= estimate_score\\n\\n';;\nestimate_score) printf '= B+1\\n\\n';;\n\
    genmove) printf '= C3\\n\\n';;\n'') ;;\n\
    *) [ \"$second\" = A1 ] && exit 3; printf '= \\n\\n';;\nesac; done";
const FIRST_MOVE: &str = "> c3\n15   0(B): C3";
const WHITE_RESIGNS: &str = "9 {Game 7: bob vs yomi : White resigns.}";
const QUIT: &str = "> quit";
const ASK_BOB: &str = "--opponent bob --size 5 --minutes 5";

fn nngs(folder: &Path, options: &str, script: &[&str]) -> Run {
    fs::write(folder.join("engine.sh"), ENGINE).unwrap();
    let server = ScriptedServer::start(script);
    let mut command = command_in(folder);
    command.env("YOMI_NNGS_PASSWORD", "hunter2").args(["nngs", &server.address, "--user", "yomi"]);
    command.args(["--engine", "sh engine.sh", "-o", "games.sgf"]);
    let run = run(command, &Vec::from_iter(options.split_whitespace()), "");
    server.finish();
    run
}

#[test]
fn games_are_played_with_a_password_that_is_shown_nowhere_and_can_be_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let login = "~ Login: \n> yomi\n~ Password: \n> hunter2\n~ #> ";
    let game = [CHALLENGE, BEGIN_AS_BLACK, FIRST_MOVE, WHITE_RESIGNS].join("\n");
    let script = [login, SETTINGS, &game, &game, QUIT];
    let played = nngs(folder.path(), &format!("{ASK_BOB} --games 2"), &script);
    assert_eq!((played.status, played.err.matches("B+R after 1 move.").count()), (0, 2));
    let written =
        ["games.sgf", "environment"].map(|name| fs::read_to_string(folder.path().join(name)));
    let shown = written.map(Result::unwrap).concat() + &played.out + &played.err;
    assert!(!shown.contains("hunter2"));

    let call = ["review", "games.sgf", "--engine", "sh engine.sh", "--json"];
    let games = yomi_in(folder.path(), &call, "").json();
    assert_eq!(games[1]["result"], "B+R");
    assert_eq!(games[1]["white"]["name"], "bob");
}

#[test]
fn away_from_a_terminal_any_request_is_accepted_and_an_adjourned_game_does_not_stop_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let request = "9 Use <match bob B 5 5 0> or <decline bob> to respond.\n> match bob B 5 5 0";
    let begin = [request, BEGIN_AS_BLACK, FIRST_MOVE].join("\n");
    let left = "9 {Game 7: bob vs yomi : has adjourned.}";
    let script = [GUEST_LOGIN, SETTINGS, &begin, left, &begin, WHITE_RESIGNS, QUIT];
    let played = nngs(folder.path(), "--games 2", &script);
    assert!(played.status == 1 && played.err.contains("bob left"), "{}", played.err);
    let record = fs::read_to_string(folder.path().join("games.sgf")).unwrap();
    assert!(record.contains("RE[Void]") && record.contains("RE[B+R]"), "{record}");
    assert!(record.contains("GC[An engine without a name played Black.]"), "{record}");
}

#[test]
fn each_fault_ends_with_its_cause_and_status_1_and_keeps_the_moves() {
    let logged_in = |rest: &[&str]| [&[GUEST_LOGIN, SETTINGS], rest].concat().join("\n");
    let in_game = |rest: &str| logged_in(&[CHALLENGE, BEGIN_AS_BLACK, FIRST_MOVE, rest]);
    let deadly_move = "15   1(W): A1\n> status\n22 bob NR 0 9 -1 T 6.5 0\n22 yomi NR 0 9 -1 T 6.5 0
        board 22221 22222 22022 22222 22222\n> quit";
    for (script, cause) in [
        (
            "~ Login: \n> yomi\nGo \u{1b}[31maway.\n~ Login: ".to_owned(),
            "the server refused the login: \"Go [31maway.\"",
        ),
        (logged_in(&["> stats bob", QUIT]), "no player named bob is logged in"),
        (
            logged_in(&[CHALLENGE, "9 bob declines your request for a match.", QUIT]),
            "bob declined the match",
        ),
        (in_game(""), "the connection to the server was lost"),
        (in_game("mute\n> quit"), "the server gave no answer in 5 seconds"),
        (in_game(deadly_move), "the engine has ended (exit status: 3)"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = nngs(folder.path(), &format!("{ASK_BOB} --timeout 5"), &[&script]);
        assert!(run.status == 1 && run.err.ends_with(&format!("yomi: {cause}\n")), "{}", run.err);
        let record = fs::read_to_string(folder.path().join("games.sgf")).ok();
        let has_move = record.map(|sgf| sgf.contains(";B[cc]"));
        assert_eq!(has_move, script.contains("> c3").then_some(true));
    }
}

#[test]
fn a_bad_call_or_output_is_found_before_any_connection() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    for (options, status, cause) in [
        ("--user yomi -o -", 2, "OUT must be a file"),
        ("--user yomi;quit -o a.sgf", 2, "a name begins with a letter"),
        ("--user yomi --opponent Yomi -o a.sgf", 2, "must differ"),
        ("--user yomi -o no/such/a.sgf", 1, "cannot be written"),
    ] {
        let run =
            yomi(&Vec::from_iter(["nngs", &address].into_iter().chain(options.split(' '))), "");
        assert!(run.status == status && run.err.contains(cause), "{}", run.err);
    }
    assert!(listener.accept().is_err());
}
