use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::date;

use super::*;
use crate::go::{Color, Move, Point};
use crate::study::rating::{Evaluation, Rating};
use crate::testing::first_game;

fn problem(sgf: &str) -> Exercise {
    let (tree, start) = first_game(sgf);
    Exercise { evaluation: Arc::new(Evaluation::of(&tree)), tree, start }
}

fn attempt(sgf: &str, schedule: &Schedule, moves: &[&str]) -> Attempt {
    let mut attempt = Attempt::start(problem(sgf), None, schedule);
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
        Outcome::Mistake { best: Rating::whole(2), reached: Rating::whole(-1) }
    );
    assert_eq!(reached(&attempt(PROBLEM, &schedule, &["ee"])), "W[ff]V[-1]");
    assert_eq!(outcome(&["jk"]), Outcome::Unknown { played: black("jk"), is_in_tree: false });
    assert_eq!(outcome(&["gg"]), Outcome::Unknown { played: black("gg"), is_in_tree: true });
}

#[test]
fn the_strongest_reply_comes_first_then_each_other_test_and_a_missed_one_sooner() {
    let mut schedule = Schedule::default();
    let replies = [Recall::Good, Recall::Again, Recall::Good, Recall::Good].map(|recall| {
        let tried = attempt(PROBLEM, &schedule, &["aa"]);
        schedule.record(&tried.replies, recall, today());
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

#[test]
fn a_problem_without_marks_keeps_its_answer_at_a_miss() {
    let unmarked =
        |moves| attempt("(;AB[aa]AW[bb];B[cc];W[dd];B[ee])", &Schedule::default(), moves);
    let missed = unmarked(&["jk"]);
    assert_eq!(missed.outcome, Outcome::Unknown { played: black("jk"), is_in_tree: false });
    assert_eq!(missed.node, missed.problem.start);
    let found = unmarked(&["jk", "cc", "ee"]);
    assert_eq!((found.recall(), found.outcome), (Recall::Hard, Outcome::Solved));
}

#[test]
fn a_key_follows_the_position_and_tells_games_apart() {
    let key = |sgf: &str| problem(sgf).key();
    let original = key("(;AB[aa]AW[ba]PL[B];B[ca]C[Correct])");
    assert_eq!(original, key("(;GN[Turned]AB[ss]AW[sr]PL[B](;B[sq]C[Correct])(;B[rr]C[New]))"));
    assert_ne!(original, key("(;AB[aa]AW[ba]PL[W];W[ca])"));
    assert_ne!(key("(;;B[pd];W[dp];B[pq])"), key("(;;B[pd];W[dp];B[qp])"));
    let expected = "\"a0f7750f368258d7\"";
    assert_eq!(serde_json::to_string(&original).unwrap(), expected, "keys are stored");
}

#[test]
fn reviews_fall_due_by_days_and_ever_later_until_a_miss() {
    let (key, mut schedule, mut day) =
        (problem(PROBLEM).key(), Schedule::default(), date(2026, 3, 1));
    assert_eq!(schedule.state(&key, day), ProblemState::New);
    let mut wait_after = |recall| {
        schedule.record(std::slice::from_ref(&key), recall, day);
        let ProblemState::Solved { due } = schedule.state(&key, day) else { return 0 };
        assert_eq!(schedule.state(&key, due - 1.day()), ProblemState::Solved { due });
        assert_eq!(schedule.state(&key, due), ProblemState::Due);
        (due - std::mem::replace(&mut day, due)).get_days()
    };
    let [good, again] = [Recall::Good, Recall::Again];
    let waits = [good, good, good, again, good].map(&mut wait_after);
    assert_eq!(waits[..4], [2, 11, 46, 0]);
    assert!((1..11).contains(&waits[4]), "{waits:?}");
}

#[test]
fn each_student_has_their_own_progress() {
    let (key, mut students) = (problem(PROBLEM).key(), Students::default());
    let state = |students: &Students| students.current().schedule.state(&key, today());
    students.current_mut().schedule.record(std::slice::from_ref(&key), Recall::Again, today());
    students.choose(" Fern ").unwrap();
    assert_eq!((students.current().name.as_str(), state(&students)), ("Fern", ProblemState::New));
    assert_eq!(students.rename_current("me"), Err(NameError::Taken("me".to_owned())));
    assert_eq!(students.choose(" "), Err(NameError::Blank));
    let mut read_back: Students =
        serde_json::from_str(&serde_json::to_string(&students).unwrap()).unwrap();
    assert_eq!(read_back, students);
    read_back.choose("ME").unwrap();
    assert_eq!((read_back.all().len(), state(&read_back)), (2, ProblemState::Missed));
}

#[test]
fn joseki_trees_with_the_same_first_fork_have_their_own_progress() {
    let key = |reply| problem(&format!("(;;B[pd](;W[qf];B[{reply}]V[0])(;W[qc]V[1]))")).key();
    assert_ne!(key("nc"), key("qh"));
}

#[test]
fn a_card_dated_in_the_future_is_due() {
    let (key, mut schedule) = (problem(PROBLEM).key(), Schedule::default());
    schedule.record(std::slice::from_ref(&key), Recall::Good, date(2090, 1, 1));
    assert_eq!(schedule.state(&key, date(2026, 3, 1)), ProblemState::Due);
}
