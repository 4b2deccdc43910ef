use std::io::{BufReader, Write};

use super::tests::{output_of, player};
use super::*;
use crate::neural::testing::tiny_network_file;
use crate::neural::{Arithmetic, Evaluator, Precision};
use crate::testing::{read, read_network_for, tiny_evaluator};

fn with_network(book: Book) -> Persona {
    player(book, Some(Searcher::new(tiny_evaluator())))
}

fn output(script: &str) -> String {
    output_of(with_network(Book::default()), script.as_bytes())
}

/// The word after each `key`.
fn values<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    let words = Vec::from_iter(text.split_whitespace());
    words.windows(2).filter(|pair| pair[0] == key).map(|pair| pair[1]).collect()
}

fn number(text: &str, key: &str) -> f64 {
    values(text, key)[0].parse().unwrap()
}

/// The first report of an analysis on 5x5, which is then ended by the next command.
fn first_report(command: &str) -> String {
    let ((input, mut commands), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let player = with_network(Book::default());
    let server =
        std::thread::spawn(move || serve(BufReader::new(input), output, player, Rules::default()));
    writeln!(commands, "boardsize 5\nplay b B3\n7 {command}").unwrap();
    let mut lines = BufReader::new(replies).lines().map(Result::unwrap).skip(4);
    assert_eq!(lines.next().unwrap(), "=7");
    let report = lines.next().unwrap();
    writeln!(commands, "8 quit").unwrap();
    assert_eq!(Vec::from_iter(lines.skip_while(|line| line.starts_with("info "))), ["", "=8 ", ""]);
    server.join().unwrap().unwrap();
    report
}

#[test]
fn the_raw_output_is_what_katago_gives_for_the_same_network() {
    let script = b"rectangular_boardsize 5 4\nkata-set-rules chinese\nkomi 6.5\n\
                   play b B2\nplay w B1\nplay b C1\nkata-raw-nn 3";
    let keys = ["whiteWin", "noResult", "whiteLead", "policy", "policyPass", "whiteOwnership"];
    for (version, katagos) in [
        (8, [0.370480, 0.322076, 2.100, 0.054998, 0.077451, -0.166863]),
        (16, [0.331933, 0.315337, 0.815, 0.054764, 0.040298, 0.058098]),
    ] {
        let exact = Arithmetic { precision: Precision::Bits32, ..Arithmetic::default() };
        let network = read_network_for(exact, &tiny_network_file(version, true)).unwrap();
        let searcher = Searcher::new(Evaluator::new(network).unwrap());
        let reply = output_of(player(Book::default(), Some(searcher)), script);
        for (key, katagos) in keys.into_iter().zip(katagos) {
            assert!((number(&reply, key) - katagos).abs() < 1e-5, "{key} in {reply}");
        }
        assert_eq!(reply.matches("NAN").count(), 3);
    }
}

#[test]
fn an_analysis_reports_until_the_next_command() {
    let report = first_report("kata-analyze interval 1 maxmoves 2 ownership true rootInfo true");
    assert!(report.starts_with("info move ") && values(&report, "order").len() <= 2, "{report}");
    assert_eq!(values(&report, "pv"), values(&report, "move"));
    assert!((0.0..=1.0).contains(&number(&report, "winrate")));
    assert_eq!(report.split_once(" ownership ").unwrap().1.split(' ').count(), 25);

    let report = first_report("lz-analyze w 1 allow w A1,pass 1");
    assert!(values(&report, "move").iter().all(|name| ["A1", "pass"].contains(name)), "{report}");
    assert!(values(&report, "winrate")[0].parse::<u32>().is_ok_and(|rate| rate <= 10_000));
}

#[test]
fn the_figures_are_for_the_player_to_move() {
    // The komi is more than the board, so White wins every count.
    let eyes = "boardsize 5\nkata-set-rules tromp-taylor\nkomi 40\nkata-set-param maxVisits 400\n";
    let black = "B1 B2 B3 B4 B5 A2 A4".split(' ').map(|vertex| format!("play b {vertex}\n"));
    let game = eyes.to_owned() + &String::from_iter(black);
    for (color, sign) in [("b", -1.0), ("w", 1.0)] {
        let reply = output(&format!("{game}kata-genmove_analyze {color} 1000"));
        let passing = reply.split("info ").find(|info| info.starts_with("move pass")).unwrap();
        assert!(sign * number(passing, "scoreLead") > 0.0, "{passing}");
        assert_eq!(values(&reply, "play").len(), 1);
    }
}

#[test]
fn a_search_is_kept_until_the_cache_is_cleared() {
    let visits = |between: &str| {
        let first = "boardsize 5\nplay b A2\nkata-set-param maxVisits 90\nreg_genmove w";
        let again = "kata-set-param maxVisits 10\nkata-genmove_analyze w rootInfo true";
        let script = format!("{first}\n{between}\n{again}");
        number(output(&script).split("rootInfo").last().unwrap(), "visits")
    };
    assert_eq!([visits("stop"), visits("clear_cache")], [90.0, 10.0]);
}

#[test]
fn the_book_comes_before_the_network() {
    let book = Book::of(&read("(;SZ[9](;B[cc]V[1])(;B[ee]V[4]))").tree);
    let replies = output_of(with_network(book), b"boardsize 9\ngenmove b\nyomi-suggest w A1");
    assert_eq!(replies, "= \n\n= E5\n\n= A1 network\n\n");
}

#[test]
fn bad_requests_are_refused_and_a_large_board_does_without_the_network() {
    for request in [
        "kata-analyze interval soon",
        "kata-analyze colour b",
        "lz-analyze avoid b Z99 1",
        "kata-raw-nn 8",
        "kata-set-param maxVisits -1",
        "kata-set-param playoutDoublingAdvantage 1",
    ] {
        assert!(output(request).starts_with('?'), "{request}");
    }
    let replies = output("boardsize 21\ntime_settings 0 0 0\nkata-analyze 10\nyomi-suggest b");
    assert!(replies.contains("19x19") && replies.ends_with(" rules\n\n"), "{replies}");
}

#[test]
fn parameters_are_read_back_and_no_limit_on_the_visits_leaves_the_usual_ones() {
    let replies = output(
        "kata-set-param maxVisits 7\nkata-get-param maxVisits\n\
         kata-set-param maxVisits 1125899906842624\nkata-get-param maxVisits\n\
         kata-set-param maxTime 2.5\nkata-get-param maxTime\n\
         kata-set-param playoutDoublingAdvantage 0\nkata-set-param playoutDoublingAdvantage 1\n\
         kata-get-param nonsense",
    );
    let refusals = ["? only maxVisits and maxTime can be changed", "? unknown parameter"];
    let expected = [&["=", "= 7", "=", "= 30", "=", "= 2.5", "="][..], &refusals].concat();
    assert_eq!(Vec::from_iter(replies.split_terminator("\n\n").map(str::trim_end)), expected);
}
