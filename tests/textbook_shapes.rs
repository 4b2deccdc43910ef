//! The small part of the solver's benchmark that `.ci/run` keeps to: the standard shapes, with
//! either side to play and no word of what is asked. Its budget is of positions, and a seed turns
//! the boards and swaps the colours.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../benches/solver/scoring.rs"]
mod scoring;

use std::path::{Path, PathBuf};

use scoring::{Allowance, Candidate, is_same_question};
use yomi::internals::{
    BentFour, Board, BoardSize, Color, Fate, Hints, Point, Situation, SuicideRule, Symmetry,
};

/// About what two cores search in the default time.
const POSITIONS: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Status {
    Alive,
    Ko,
    Dead,
}

use Status::{Alive, Dead, Ko};

/// `O` defends. The statuses are with the attacker first and with the defender first.
const SHAPES: [(&str, &[&str], [Status; 2]); 17] = [
    ("L", &["", "...OX", ".OOOX", ".XXXX"], [Dead, Dead]),
    ("first L+1", &["", "...OOX", ".OOOXX", ".XXXX"], [Dead, Alive]),
    ("second L+1", &["", "...OX", ".OOOX", ".OXXX", ".XX"], [Dead, Alive]),
    ("L+2", &["", "...OOX", ".OOOXX", ".OXXX", ".XX"], [Alive, Alive]),
    ("J", &["", "..OOX", "..OXX", ".OOX", ".XXX"], [Dead, Alive]),
    ("door", &["", "....XO..OX", "....XOOOOX", "....XXXXXX"], [Dead, Dead]),
    ("tripod", &["", "...O", ".OOXXXX", "..XX", "..X", "..X", "..X"], [Alive, Alive]),
    ("short notcher", &["", "....XOO.OX", "....XXOOOX", ".....XXXXX"], [Dead, Dead]),
    ("notcher", &["", "...XOO.OOX", "...XXOOOXX", "....XXXXX"], [Dead, Alive]),
    ("long notcher", &["", "...XOOO.OOOX", "...XXXOOOXXX", ".....XXXXX"], [Alive, Alive]),
    ("three-space notcher", &["", "....XO...OX", "....XOOOOOX", "....XXXXXXX"], [Dead, Alive]),
    ("comb", &["....XO...OX", "....XO...OX", "....X.OOO.X", "....XXXXXXX"], [Alive, Alive]),
    ("carpenter's square", &["", "...OX", "...OX", ".OOOX", ".XXXX"], [Ko, Alive]),
    ("bent four", &["XXX.OX", ".OOOOX", "OOXXXX", "XXX"], [Dead, Dead]),
    ("rectangular six", &["...OX", "...OX", "OOOOX", "XXXXX"], [Dead, Alive]),
    ("six with a liberty", &["...OX", "...OX", "OOOOX", ".XXXX", "XX"], [Ko, Alive]),
    ("six with two liberties", &["...OX", "...OX", "OOOOX", "..XXX", "XXX"], [Alive, Alive]),
];

fn board_of(rows: &[&str], defender: Color, symmetry: Symmetry) -> Board {
    let mut board = Board::new(BoardSize::STANDARD, SuicideRule::Forbidden);
    for (y, row) in (0..).zip(rows) {
        for (x, sign) in (0..).zip(row.chars()).filter(|(_, sign)| *sign != '.') {
            let color = if sign == 'O' { defender } else { defender.opponent() };
            board.set_up(Point::new(x, y), Some(color));
        }
    }
    board.turned(symmetry)
}

/// A line for each shape that is misjudged, or about which something else is asked.
fn faults(network: Option<&Path>) -> Vec<String> {
    let mut candidate = Candidate::new(Allowance::Positions(POSITIONS), network);
    let (mut random, mut faults) = (fastrand::Rng::with_seed(1), Vec::new());
    for (name, rows, statuses) in SHAPES {
        let defender = random.choice(Color::BOTH).unwrap();
        let symmetry = random.choice(Vec::from_iter(Symmetry::all(BoardSize::STANDARD))).unwrap();
        let board = board_of(rows, defender, symmetry);
        for (turn, status) in [defender.opponent(), defender].into_iter().zip(statuses) {
            let situation = Situation { board: board.clone(), turn, bent_four: BentFour::Dead };
            let solved = candidate.answer(&situation, &Hints::default()).unwrap();
            let mut question = solved.problem.clone();
            let group = board.occupied_points().filter(|&it| board.stone(it) == Some(defender));
            (question.target.defender, question.target.stones) = (defender, group.collect());
            let found = match solved.verdict.fate {
                Fate::Alive | Fate::Seki => Alive,
                Fate::KoAttackerFirst | Fate::KoDefenderFirst => Ko,
                Fate::Dead => Dead,
            };
            let said =
                format!("{} {} {}", solved.question(), solved.sentence(), solved.proof_status());
            println!("{name}: {said}");
            if solved.problem.target.defender != defender || !is_same_question(&solved, &question) {
                faults.push(format!("{name} gets another question: {said}"));
            } else if found != status {
                faults.push(format!("{name} is {status:?} with {turn} to play: {said}"));
            }
        }
    }
    faults
}

#[test]
#[ignore = "too slow with the checks of a debug build"]
fn every_shape_is_right_without_a_network() {
    assert_eq!(faults(None), [""; 0]);
}

#[test]
#[ignore = "needs the strong network"]
fn every_shape_is_right_with_the_strong_network() {
    let folder = std::env::var_os("TRANSFORMERS").expect("TRANSFORMERS names the network's folder");
    assert_eq!(faults(Some(&PathBuf::from(folder).join("b10c384h6nbttflrs.bin.gz"))), [""; 0]);
}
