//! The known answers, each with Black first and with White first.

use super::*;
use Fate::{Alive, Dead, KoAttackerFirst, KoDefenderFirst, Seki};

/// Where the first move matters, Black's must be at an `a` or a `c`, and White's at a `b` or a `c`,
/// if the diagram has any.
#[track_caller]
fn check(rows: &[&str], fates: [Fate; 2]) {
    for ((turn, fate), marks) in Color::BOTH.into_iter().zip(fates).zip(["ac", "bc"]) {
        let (verdict, right) = (solved(problem(rows, turn)), find(rows, marks));
        assert_eq!(verdict.fate, fate, "{turn} first");
        assert_eq!(verdict.best.is_some(), fates[0] != fates[1], "{turn} first");
        let is_right = right.is_empty() || verdict.best.is_some_and(|point| right.contains(&point));
        assert!(is_right, "{turn} plays {:?}", verdict.best);
    }
}

#[test]
fn three_points_live_or_die_by_the_middle_one() {
    check(&["X@.c.@X", "X@@@@@X", "XXXXXXX"], [Dead, Alive]);
    check(&["X@c.@X", "X@.@@X", "X@@@XX", "XXXXX-"], [Dead, Alive]);
    check(&["c.@X", ".@@X", "@@XX", "XXX-"], [Dead, Alive]);
}

#[test]
fn straight_and_bent_four_live() {
    check(&["X@....@X", "X@@@@@@X", "XXXXXXXX"], [Alive, Alive]);
    check(&["X@...@X", "X@.@@@X", "X@@@XXX", "XXXXX--"], [Alive, Alive]);
}

#[test]
fn square_four_is_dead() {
    check(&["X@..@X", "X@..@X", "X@@@@X", "XXXXXX"], [Dead, Dead]);
}

#[test]
fn bulky_five_has_one_vital_point() {
    check(&["X@bc.@X", "X@.b@@X", "X@@@@XX", "XXXXXX-"], [Dead, Alive]);
}

#[test]
fn rectangular_six_in_the_corner_depends_on_its_outside_liberties() {
    check(&["...@X", ".a.@X", "@@@@X", "XXXXX"], [Dead, Alive]);
    check(&[".a.@X", "...@X", "@@@@X", ".XXXX", "XX---"], [KoAttackerFirst, Alive]);
    check(&["...@X", "...@X", "@@@@X", "..XXX", "XXX--"], [Alive, Alive]);
}

#[test]
fn the_l_group_is_dead_and_one_more_leg_lives_with_the_move() {
    check(&["......X", "...@XXX", ".@@@XX-", ".XXXX--", ".X-----", "XX-----"], [Dead, Dead]);
    check(&["...@..X", "...@XXX", ".@@@XX-", ".XXXX--", ".X-----", "XX-----"], [Dead, Alive]);
    check(&["......X", "...@XXX", "@@@@XX-", ".XXXX--", ".X-----", "XX-----"], [Dead, Alive]);
}

#[test]
fn a_seki_stands() {
    check(&["X@.XXX.@X", "X@@@@@@@X", "XXXXXXXXX"], [Seki, Seki]);
    check(&["X@.XcX.@X", "X@@@@@@@X", "XXXXXXXXX"], [Seki, Alive]);
}

#[test]
fn an_empty_bent_four_in_the_corner_is_a_ko_that_black_takes_first() {
    check(&[".a.@X", ".@@@X", "@@XXX", "XXX--"], [KoAttackerFirst, Alive]);
}

#[test]
fn bent_four_in_the_corner_is_dead_as_black_can_wait_with_the_ko() {
    check(&["XXX.@X", ".@@@@X", "@@XXXX", "XXX---"], [Dead, Dead]);
}

#[test]
fn a_ko_is_the_first_takers() {
    let rows = ["bXa@X", "X@@@X", "@@XXX", "XXX--"];
    check(&rows, [Dead, KoDefenderFirst]);
    let mut just_taken = problem(&rows, Color::White);
    just_taken.board.ko = Some(crate::go::KoBan { point: Point::new(0, 0), banned: Color::White });
    let verdict = solved(just_taken);
    assert_eq!((verdict.fate, verdict.best), (KoAttackerFirst, None));
}

#[test]
fn two_kos_that_go_round_for_ever_are_a_seki_whoever_has_the_threats() {
    // Each side has one eye, and takes the other ko when it loses the first.
    let rows = [".XX.X@.@X", "XXXX@@@@X", "OX@@@XXXX", ".@@XXX---", "@@XX-----", "XXX------"];
    check(&rows, [Seki, Seki]);
}

#[test]
fn a_throw_in_makes_an_eye_false() {
    check(&[".@.c@.X", "@@@@XXX", "XXXXX--"], [Dead, Alive]);
}

#[test]
fn white_lives_under_the_stones() {
    let before = problem(&[".@@.@@X", "@@XX@@X", ".@@@XXX", "XXXXX--"], Color::Black);
    let captured = before.after(Move::at(Color::Black, Point::new(3, 0)));
    assert_eq!(captured.board.captures.black, 4);
    let verdict = solved(captured);
    assert_eq!((verdict.fate, verdict.best), (Alive, Some(Point::new(4, 1))));
}
