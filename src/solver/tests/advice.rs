//! The network proposes and the search proves. A scripted adviser stands in for the network.

use super::*;
use crate::go::{Board, PointMap, Vertex};

/// It plays the first of `moves` that is free. With the move, Black seems to get the stones at
/// `gains`, until the reply is shown. Otherwise every stone stays its owner's.
#[derive(Clone)]
struct Scripted {
    moves: &'static [&'static str],
    gains: &'static [&'static str],
    /// What it thinks that the fight is worth after its own first choice, and after any other move.
    worths: [f32; 2],
    /// It still expects the gains after another move than its first choice.
    is_convinced: bool,
}

const TRUSTING: Scripted =
    Scripted { moves: &[], gains: &[], worths: [0.0; 2], is_convinced: true };

fn named(name: &str) -> Point {
    BoardSize::STANDARD.point_named(name).unwrap()
}

impl Adviser for Scripted {
    fn look(&mut self, enquiry: &Enquiry, time_budget: &TimeBudget) -> Option<Opinion> {
        time_budget.spend(100 * u64::from(enquiry.visits));
        let (start, now) = (&enquiry.start.board, enquiry.start.after(enquiry.line));
        let is_legal = |point: &Point| now.board.check(Move::at(now.turn, *point)).is_ok();
        let points = self.moves.iter().map(|name| named(name)).chain(enquiry.first_moves.clone());
        let point = { points }.find(is_legal)?;
        let first = enquiry.line.first().copied().unwrap_or(Vertex::At(point));
        let is_own = first == Vertex::At(named(self.moves[0]));
        let mut ownership = PointMap::filled(start.size(), 0.0);
        for stone in start.occupied_points() {
            ownership[stone] = start.stone(stone)?.sign() as f32;
        }
        if first != Vertex::Pass && if is_own { enquiry.line.len() < 2 } else { self.is_convinced }
        {
            let gained = self.gains.iter().flat_map(|name| start.chain(named(name)));
            gained.for_each(|stone| ownership[stone] = 1.0);
        }
        let worth_for_black = self.worths[usize::from(!is_own)];
        let best =
            AdvisedMove { point, share: 1.0, worth_for_black, line: vec![Vertex::At(point)] };
        Some(Opinion { best, others: Vec::new(), ownership, explored: Vec::new() })
    }
}

fn board(rows: &[&str]) -> Board {
    board_from(rows, BoardSize::STANDARD)
}

fn advised(board: Board, adviser: Scripted, hints: &Hints) -> Solved {
    let situation = Situation { board, turn: Color::Black, bent_four: BentFour::Dead };
    let (count, progress) = Default::default();
    let time_budget = TimeBudget::of_positions(100_000, &count, &progress);
    Solver::repeatable(100_000)
        .advised(Some(adviser))
        .propose(&situation, hints, &time_budget)
        .unwrap()
}

fn said(rows: &[&str], adviser: Scripted) -> String {
    let solved = advised(board(rows), adviser, &Hints::default());
    format!("{} {} {}", solved.question(), solved.sentence(), solved.proof_status())
}

/// Black's group lives with B19, and White's dies with B14.
const TWO_FIGHTS: [&str; 8] =
    ["...XO", "XXXXO", "OOOOO", "XXXXXX", "XOOOOOX", "XO...OX", "XOOOOOX", "XXXXXXX"];

#[test]
fn the_question_is_about_the_stones_that_change_hands() {
    let killing = Scripted { moves: &["D14"], gains: &["B14"], ..TRUSTING };
    let words =
        "Can Black kill White's group at B15? Black kills with D14. Proven for this region.";
    assert_eq!(said(&TWO_FIGHTS, killing), words);
}

#[test]
fn advice_chooses_among_the_moves_that_work() {
    let bulky_five = ["OX...XO", "OX..XXO", "OXXXXOO", "OOOOOO"];
    for moves in [&["C19"], &["D18"]] {
        let hints = Hints::about(group_at(&board(&bulky_five), named("B19")).unwrap());
        let solved = advised(board(&bulky_five), Scripted { moves, ..TRUSTING }, &hints);
        assert_eq!((solved.verdict.best, solved.doubt), (Some(named(moves[0])), None));
    }
}

const THREE: [&str; 3] = ["...OX", "OOOOX", "XXXXX"];

#[test]
fn a_proof_overrules_a_misreading_and_stands_aside_for_a_better_move() {
    let misreading = Scripted { moves: &["A19"], gains: &["A18"], ..TRUSTING };
    assert!(said(&THREE, misreading).contains("Black kills with B19. Proven"));
    let elsewhere = Scripted { moves: &["G17"], gains: &["A18"], worths: [30.0, 10.0], ..TRUSTING };
    let solved = advised(board(&THREE), elsewhere, &Hints::default());
    assert_eq!(
        (solved.sentence(), solved.doubt),
        ("Probably G17.".into(), Some(Doubt::NoQuestion))
    );
    assert!(solved.moves.is_empty() && solved.remarks()[0].ends_with("Black kills with B19."));
}

#[test]
fn a_proof_about_a_few_stones_stands_aside_for_any_better_move_and_one_about_a_group_does_not() {
    let elsewhere = Scripted { moves: &["K17"], worths: [11.0, 10.0], ..TRUSTING };
    let two_stones = ["", ".XX", "XOO.", ".XX"];
    let solved =
        advised(board(&two_stones), Scripted { gains: &["B17"], ..elsewhere }, &Hints::default());
    assert_eq!(solved.sentence(), "Probably K17.");
    assert!(solved.remarks()[0].contains("Black captures with"), "{:?}", solved.remarks());
    let words = said(&THREE, Scripted { gains: &["A18"], ..elsewhere });
    assert!(words.contains("Black kills with B19. Proven"), "{words}");
}

#[test]
fn a_proof_that_the_network_will_not_accept_is_withdrawn() {
    let stubborn = Scripted { moves: &["G17"], gains: &["A18"], is_convinced: false, ..TRUSTING };
    let solved = advised(board(&THREE), stubborn, &Hints::default());
    assert!(!solved.verdict.is_proven && solved.moves.is_empty(), "{solved:?}");
}

#[test]
fn a_resistance_beyond_the_region_widens_it() {
    // Within the region White is dead, but H19 takes the wall at E19 a move sooner.
    let rows = ["...OX...O", "OOOOXXXXO", "XXXXOOOOO", "...X"];
    let mut problem = problem(&rows, Color::Black);
    problem.target.stones = problem.board.chain(named("A18")).into_iter().collect();
    problem.target.region = &problem.target.stones | &["A19", "B19", "C19"].map(named).into();
    let narrow = problem.target.region.clone();
    let resisting = Scripted { moves: &["G17", "G19"], is_convinced: false, ..TRUSTING };
    let (count, progress) = Default::default();
    let time_budget = TimeBudget::of_positions(100_000, &count, &progress);
    let solver = Solver::repeatable(100_000).advised(Some(resisting));
    let region = solver.examine(problem, &time_budget).unwrap().problem.target.region;
    assert!(region.is_superset(&narrow) && region.contains(&named("G19")));
}

#[test]
fn where_nothing_changes_hands_the_answer_is_the_networks_move() {
    let quiet = [".", ".", "..X.O", "...X.O", "..X"];
    let words = said(&quiet, Scripted { moves: &["D17"], ..TRUSTING });
    assert!(
        words.starts_with("What is Black's best move here? Probably D17. An estimate"),
        "{words}"
    );
}

#[test]
fn a_plainly_safe_group_is_called_safe_at_once_and_a_weak_one_is_read() {
    // Black has the upper side and White the lower, and a white group floats between them.
    let mut rows = vec![""; 19];
    (rows[3], rows[4]) = ("XXXXXXXXXXXXXXXXXXX", ".......X...X");
    (rows[6], rows[8], rows[15]) = ("......X.OOO.X", ".......X.X.X", "OOOOOOOOOOOOOOOOOOO");
    let answer = |stone: &str, adviser: Option<Scripted>| {
        let hints = Hints::about(group_at(&board(&rows), named(stone)).unwrap());
        let situation =
            Situation { board: board(&rows), turn: Color::Black, bent_four: BentFour::Dead };
        let (count, progress) = Default::default();
        let time_budget = TimeBudget::of_positions(40_000, &count, &progress);
        let solver = Solver::repeatable(40_000).advised(adviser);
        let solved = solver.propose(&situation, &hints, &time_budget).unwrap();
        (solved.doubt == Some(Doubt::PlainlySafe), count.get() < 20_000)
    };
    assert_eq!(answer("A4", None), (true, true));
    assert_eq!(answer("A16", Some(Scripted { moves: &["K10"], ..TRUSTING })), (true, true));
    assert!(!answer("J13", None).0);
}
