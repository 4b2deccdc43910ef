mod advice;
mod borders;
mod exhaustive;
mod questions;
mod shortcuts;
mod textbook;

use super::*;
use crate::go::{BoardSize, Color, Move};
use crate::testing::board_from;

/// Far more than any test needs, so that none depends on the machine's speed.
const AMPLE: Duration = Duration::from_secs(600);

fn small_solver() -> Solver {
    Solver::for_time(Duration::from_secs(1))
}

fn find(rows: &[&str], wanted: &str) -> Points {
    let signs = (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, sign)| (Point::new(x, y), sign)));
    signs.filter(|(_, sign)| wanted.contains(*sign)).map(|(point, _)| point).collect()
}

/// `@` is White's group. The region is its stones and the points shown as `.` or a small letter;
/// `-` is outside.
pub(super) fn problem(rows: &[&str], turn: Color) -> Problem {
    let region = find(rows, "@.abcOX");
    let target =
        Target { defender: Color::White, stake: Stake::Life, stones: find(rows, "@"), region };
    let board = board_from(rows, BoardSize::STANDARD);
    Problem { board, turn, bent_four: BentFour::Dead, target }
}

fn solved(problem: Problem) -> Verdict {
    let verdict = small_solver()
        .examine(problem, &TimeBudget::new(AMPLE, &Default::default()))
        .unwrap()
        .verdict;
    assert!(verdict.is_proven);
    verdict
}

#[test]
fn no_stone_is_safe_for_standing_at_the_border() {
    // The region ends where White could crawl on, but only into a pocket.
    let pocket = problem(&["XXX-XX", "@@@a-X", "XXX-XX", "XXXXX-"], Color::White);
    let within =
        small_solver().fate_within_region(&pocket, &TimeBudget::new(AMPLE, &Default::default()));
    assert_eq!((within, solved(pocket).fate), (Some(Fate::Alive), Fate::Dead));
}

#[test]
fn problems_that_cannot_be_searched_say_why() {
    let progress = Default::default();
    let time_budget = TimeBudget::new(AMPLE, &progress);
    assert_eq!(
        small_solver().solve(&problem(&["@X", "X"], Color::Black), &time_budget),
        Err(Unsolvable::NoLiberties)
    );
    let empty = problem(&[], Color::Black).situation();
    let expected = Err(Unsolvable::NoGroup);
    assert_eq!(small_solver().propose(&empty, &Hints::default(), &time_budget), expected);
}

#[test]
fn a_cancelled_search_gives_an_unproven_guess() {
    let progress = crate::task::Progress::default();
    progress.cancel();
    let situation =
        problem(&["....OX", "...OX", "...OX", "OOOOX", "XXXX"], Color::Black).situation();
    let solved = small_solver()
        .propose(&situation, &Hints::default(), &TimeBudget::new(AMPLE, &progress))
        .unwrap();
    assert!(!solved.verdict.is_proven && solved.proof_status().starts_with("Unproven"));
    assert!(solved.moves.is_empty() && solved.sentence().starts_with("Probably"));
}

#[test]
fn a_tiny_table_changes_no_answer() {
    let solver = Solver { table: ProofTable::of_bytes(16 << 10), ..small_solver() };
    let six = problem(&["...@X", "...@X", "@@@@X", ".XXXX", "XX---"], Color::Black);
    let verdict = solver.solve(&six, &TimeBudget::new(AMPLE, &Default::default())).unwrap();
    assert_eq!((verdict.fate, verdict.is_proven), (solved(six).fate, true));
}

#[test]
fn the_proposal_is_the_enclosed_group_whoever_moves_and_wherever_it_is() {
    for (rows, fates) in [
        (&["...OX", "OOOOX", "XXXXX"][..], [Fate::Dead, Fate::Alive]),
        (&["....OX", "OOOOOX", "XXXXXX"], [Fate::Alive, Fate::Alive]),
        (&["..OX", "..OX", "OOOX", "XXXX"], [Fate::Dead, Fate::Dead]),
    ] {
        let upright = board_from(rows, BoardSize::STANDARD);
        for (symmetry, (turn, fate)) in
            crate::go::Symmetry::all(upright.size()).skip(5).zip(Color::BOTH.into_iter().zip(fates))
        {
            let board = upright.turned(symmetry);
            let situation = Situation { board: board.clone(), turn, bent_four: BentFour::Dead };
            let solved = small_solver()
                .propose(
                    &situation,
                    &Hints::default(),
                    &TimeBudget::new(AMPLE, &Default::default()),
                )
                .unwrap();
            let white: Points = board
                .size()
                .region()
                .points()
                .filter(|&point| board.stone(point) == Some(Color::White))
                .collect();
            let found = (solved.problem.target.stones, solved.verdict.fate);
            assert_eq!(found, (white, fate), "{rows:?} {turn}");
        }
    }
}
