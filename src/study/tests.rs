use std::sync::Arc;

use super::drill::*;
use super::*;
use crate::go::{Color, Move, Point};
use crate::study::rating::{Evaluation, Rating};
use crate::testing::{imported, read};

#[test]
fn values_come_from_comments() {
    assert_eq!(
        imported(
            "(;(;C[b+3])(;C[ W+2.5, thick])(;C[B+R])(;C[B3 is bad])(;C[see b+1]))",
            RatingSource::Comments
        ),
        "3 -2.5 ? ? ?"
    );
}

#[test]
fn an_import_says_what_it_rated_what_it_left_and_why() {
    let report = |sgf, source| Import::of(&read(sgf).tree, source).report();
    assert_eq!(
        report(
            "(;AB[aa]AW[bb](;B[cc]C[Correct])(;B[dd]C[Ko.])(;B[ee])(;B[ff]V[0]))",
            RatingSource::Marks
        ),
        "Rated 2 leaves from the marks, 1 as ko. Left 1 leaf unrated: the author marks the line neither right nor wrong. 1 leaf had a rating already."
    );
    assert_eq!(
        report("(;(;B[aa]SBKV[40])(;B[bb]KT[a][b][c]))", RatingSource::Analysis),
        "Nothing was rated from stored analysis. Left 1 leaf unrated: the analysis there has a win rate but no score. Left 1 leaf unrated: KaTrain's analysis there is damaged or too large to unpack."
    );
}

fn attempt(sgf: &str, schedule: &Schedule, moves: &[&str]) -> Attempt {
    let tree = read(sgf).tree;
    let start = tree.games().next().unwrap();
    let problem =
        Problem { evaluation: Arc::new(Evaluation::of(&tree)), tree, start, name: "a".to_owned() };
    let mut attempt = Attempt::start(problem, None, schedule);
    moves.iter().for_each(|letters| _ = attempt.play(black(letters), schedule));
    attempt
}

fn black(letters: &str) -> Move {
    Move::at(Color::Black, Point::from_sgf(letters).unwrap())
}

fn reached(attempt: &Attempt) -> &str {
    attempt.problem.tree.properties(attempt.node).text()
}

const PROBLEM: &str = "(;(;B[aa](;W[ba];B[ca]V[3])(;W[bb];B[cb]V[2])(;W[bc]V[9]))(;B[dd]V[2])(;B[ee];W[ff]V[-1])(;B[gg]))";

#[test]
fn moves_are_accepted_refuted_or_unknown() {
    let schedule = Schedule::default();
    let outcome = |moves| attempt(PROBLEM, &schedule, moves).outcome;
    assert_eq!(
        [outcome(&["dd"]), outcome(&["aa", "cb"]), outcome(&["jk", "dd"])],
        [const { Outcome::Solved }; 3]
    );
    assert_eq!(
        outcome(&["ee"]),
        Outcome::Mistake {
            best: Rating::whole(2),
            reached: Rating::whole(-1),
            better: black("aa")
        }
    );
    assert_eq!(reached(&attempt(PROBLEM, &schedule, &["ee"])), "W[ff]V[-1]");
    assert_eq!(outcome(&["jk"]), Outcome::Unknown { played: black("jk"), is_in_tree: false });
    assert_eq!(outcome(&["gg"]), Outcome::Unknown { played: black("gg"), is_in_tree: true });
}

#[test]
fn the_strongest_reply_comes_first_then_each_other_test_and_a_missed_one_sooner() {
    let mut schedule = Schedule::default();
    let replies = [true, false, true, true].map(|is_success| {
        let tried = attempt(PROBLEM, &schedule, &["aa"]);
        schedule.record(&tried.keys, is_success);
        reached(&tried).to_owned()
    });
    assert_eq!(replies, ["W[bb]", "W[ba]", "W[ba]", "W[bb]"]);
}

#[test]
fn a_plain_record_is_guess_the_move() {
    let tried = attempt("(;;B[aa];W[bb];B[cc];W[dd];B[ee])", &Schedule::default(), &["aa", "jk"]);
    assert_eq!((tried.hits, tried.guesses, reached(&tried)), (1, 2, "W[dd]"));
    assert_eq!(tried.outcome, Outcome::Differed { recorded: black("cc") });
}
