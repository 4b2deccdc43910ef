//! The goals, the choice of the question, and the whole answer in words.

use super::*;
use crate::go::{Board, Goal};
use crate::solver::target::questions::Agenda;

fn situation(rows: &[&str]) -> Situation {
    let board = board_from(rows, BoardSize::STANDARD);
    Situation { board, turn: Color::Black, bent_four: BentFour::Dead }
}

fn answer(situation: &Situation, hints: &Hints) -> Solved {
    small_solver().propose(situation, hints, &TimeBudget::new(AMPLE, &Default::default())).unwrap()
}

fn asking(goal: Goal, board: &Board, names: &[&str]) -> Hints {
    let stones = names.iter().flat_map(|name| {
        stones_at(board, board.size().point_named(name).unwrap(), Some(goal)).unwrap()
    });
    Hints { goal: Some(goal), ..Hints::about(stones.collect()) }
}

/// In alphabetical order.
fn working_moves(solved: &Solved) -> Vec<String> {
    let names = solved.moves.iter().map(|working| BoardSize::STANDARD.point_name(working.point));
    Vec::from_iter(std::collections::BTreeSet::from_iter(names))
}

#[track_caller]
fn check(rows: &[&str], goal: Goal, stones: &[&str], sentences: &str) -> Solved {
    let situation = situation(rows);
    let solved = answer(&situation, &asking(goal, &situation.board, stones));
    assert_eq!(format!("{} {}", solved.problem.question(), solved.sentence()), sentences);
    assert!(solved.verdict.is_proven && solved.unread_moves.is_empty());
    solved
}

#[test]
fn a_verdict_says_how_the_group_lives() {
    let three = ["...XO", "XXXXO", "OOOOO"];
    let words = "Can Black's group at D19 live? Black lives with B19, by two eyes.";
    let solved = check(&three, Goal::Live, &[], words);
    assert_eq!(solved.remarks(), ["It is the only move that works."]);
    let seki = ["XO.X.X.OX", "XOOOOOOOX", "XXXXXXXXX"];
    let words = "Can Black kill White's group at B19? Black makes it a seki with E19.";
    check(&seki, Goal::Kill, &[], words);
    let beside_friends = ["OXXX.X", "OOOOOX", "...OOX", "..XXXX"];
    let words = "Can Black's group at B19 live? Black lives with E19, by connecting.";
    check(&beside_friends, Goal::Live, &["B19"], words);
}

#[test]
fn joining_a_lone_stone_in_the_centre_is_only_an_escape() {
    let how = |last_rows: [&str; 2]| {
        let rows = [&[".", ".", ".", "..OOO", "..OXO", "..OXO", "..OXO", "..O.O"][..], &last_rows];
        let situation = situation(&rows.concat());
        let solved = answer(&situation, &asking(Goal::Live, &situation.board, &["D15"]));
        (solved.how(), solved.verdict.is_proven)
    };
    assert_eq!(how(["...X", "."]), (Some("escaping"), false));
    assert_eq!(how([".XXXXX", ".XXXXX"]), (Some("connecting"), true));
}

#[test]
fn escaping_is_not_living() {
    let rows = [".", ".", ".", "..OOO", "..OXO", "..OXO", "..OXO"];
    let words = "Can Black's group at D15 live? Black escapes with D12, but that is not yet life.";
    let situation = situation(&rows);
    let solved = answer(&situation, &asking(Goal::Live, &situation.board, &["D15"]));
    assert_eq!(format!("{} {}", solved.question(), solved.sentence()), words);
    assert_eq!((solved.how(), solved.verdict.is_proven), (Some("escaping"), false));
    let proof = small_solver().prove(&solved.problem, &TimeBudget::new(AMPLE, &Default::default()));
    assert_eq!(proof, Ok(None));
}

#[test]
fn every_move_that_works_is_listed_and_a_ko_is_not_among_them() {
    let solved =
        answer(&situation(&["OX...XO", "OX..XXO", "OXXXXOO", "OOOOOO"]), &Hints::default());
    assert_eq!(working_moves(&solved), ["C19", "D18", "D19"]);
    assert!(solved.remarks()[0].starts_with("There are several answers"));
    let six = answer(&situation(&["...OX", "...OX", "OOOOX", "XXXXX"]), &Hints::default());
    let ko = BoardSize::STANDARD.point_named("B19").unwrap();
    let expected = (vec!["B18".to_owned()], true);
    assert_eq!((working_moves(&six), six.lesser_moves.contains(&ko)), expected);
}

#[test]
fn a_move_that_keeps_every_stone_ranks_above_one_that_gives_some_up() {
    // E19 also joins the two stones beyond it. B19 lives as well, but lets White take them.
    let situation = situation(&[".....XXO", "XXXXXOOO", "OOOOOO"]);
    let solved = answer(&situation, &asking(Goal::Live, &situation.board, &["B18"]));
    let keeps_tail =
        Vec::from_iter(solved.moves.iter().map(|it| it.saved.contains(&Point::new(6, 0))));
    assert!(keeps_tail[0] && keeps_tail.contains(&false), "{:?}", solved.moves);
}

/// A white stone at K10 with two liberties, and the given further stones.
fn cutting_stone(black: &[&str], white: &[&str]) -> Problem {
    let mut situation = situation(&[]);
    for (color, names) in [
        (Color::Black, [black, &["K11", "J10"]].concat()),
        (Color::White, [white, &["K10"]].concat()),
    ] {
        for name in names {
            situation.board.set_up(BoardSize::STANDARD.point_named(name).unwrap(), Some(color));
        }
    }
    let (stone, size) = (Point::new(9, 9), BoardSize::STANDARD);
    let region = size.within(stone, 3).collect();
    let target =
        Target { defender: Color::White, stake: Stake::AnyStone, stones: [stone].into(), region };
    situation.with(target)
}

fn fate_after(problem: &Problem, name: &str) -> Fate {
    let after =
        problem.after(Move::at(problem.turn, BoardSize::STANDARD.point_named(name).unwrap()));
    let verdict =
        small_solver().solve(&after, &TimeBudget::new(AMPLE, &Default::default())).unwrap();
    assert!(verdict.is_proven);
    verdict.fate
}

#[test]
fn a_ladder_is_read_across_the_board_and_a_breaker_is_seen() {
    assert_eq!(fate_after(&cutting_stone(&["L11"], &[]), "K9"), Fate::Dead);
    assert_eq!(fate_after(&cutting_stone(&["L11"], &["Q4", "Q5"]), "K9"), Fate::Alive);
}

#[test]
fn a_net_captures_where_the_ladder_fails() {
    assert_eq!(fate_after(&cutting_stone(&["L11", "J9"], &["Q4", "Q5", "P4"]), "L9"), Fate::Dead);
}

#[test]
fn stones_are_connected_and_cut() {
    let rows = [".XO.OX.", ".XOOOX.", ".XX.XX.", ".XOOOX.", ".XO.OX."];
    let board = board_from(&rows, BoardSize::new(7, 5).unwrap());
    for (turn, goal, sentences) in [
        (Color::Black, Goal::Connect, "Can Black connect B5 and F5? Black connects with D3."),
        (
            Color::White,
            Goal::Cut,
            "Can White cut Black's stones at B5 and F5 apart? White cuts with D3.",
        ),
    ] {
        let situation = Situation { board: board.clone(), turn, bent_four: BentFour::Dead };
        let solved = answer(&situation, &asking(goal, &board, &["B3", "F3"]));
        assert_eq!(format!("{} {}", solved.problem.question(), solved.sentence()), sentences);
    }
}

#[test]
fn a_direct_ko_is_told_from_an_approach_ko() {
    let direct = ["...OX", ".OOOX", "OOXXX", "XXX"];
    assert_eq!(answer(&situation(&direct), &Hints::default()).how(), Some("direct ko"));
    // Black takes this ko first, but must fill the outside liberty before White is in atari.
    let six = ["...OXX", "...OXX", "OOOOXX", "X.OXX", "XXXX"];
    assert_eq!(answer(&situation(&six), &Hints::default()).how(), Some("approach ko"));
}

#[test]
fn bent_four_follows_the_rules() {
    let mut situation = situation(&["XXX.OX", ".OOOOX", "OOXXXX", "XXX"]);
    let hints = asking(Goal::Kill, &situation.board, &["E19"]);
    for (bent_four, fate) in
        [(BentFour::Dead, Fate::Dead), (BentFour::PlayedOut, Fate::KoAttackerFirst)]
    {
        situation.bent_four = bent_four;
        let solved = answer(&situation, &hints);
        assert_eq!((solved.verdict.fate, solved.how()), (fate, Some("bent four")));
    }
}

#[test]
fn a_false_eye_is_no_ko_under_area_rules() {
    let situation =
        Situation { bent_four: BentFour::PlayedOut, ..situation(&[".O.OX", "OOOXX", "XXXX"]) };
    let hints = asking(Goal::Kill, &situation.board, &["B19"]);
    assert_eq!(answer(&situation, &hints).verdict.fate, Fate::Dead);
}

#[test]
fn a_question_of_the_solvers_own_to_which_no_move_matters_is_called_that() {
    let settled = situation(&[
        ".O.OX", "OOOOX", "XXXXX", ".", ".", "OOO", "XXO", ".XO", "XXO", ".XO", "XXO", "OOO",
    ]);
    let proposed = answer(&settled, &Hints::default());
    assert!(proposed.remarks()[0].starts_with("The solver found no stones"), "{proposed:?}");
    let asked = answer(&settled, &asking(Goal::Kill, &settled.board, &["B19"]));
    assert_eq!(asked.remarks(), [""; 0]);
}

#[test]
fn a_group_is_not_all_there_is_to_ask_about_if_a_stone_of_its_colour_stands_outside() {
    let is_lone = |last_row: &str| {
        let rows = ["", ".X.XXO", ".X.XO.O", ".OXXO", last_row];
        Agenda::of(&situation(&rows), &Hints::default()).unwrap().lone_group.is_some()
    };
    assert_eq!([".OOO", ".OOOX"].map(is_lone), [true, false]);
}

#[test]
fn a_goal_that_fits_no_stones_says_why() {
    let situation = situation(&["...OX", "OOOOX", "XXXXX"]);
    let refusal = |hints: Hints| {
        small_solver()
            .propose(&situation, &hints, &TimeBudget::new(AMPLE, &Default::default()))
            .unwrap_err()
    };
    let hints = asking(Goal::Live, &situation.board, &["D19"]);
    assert_eq!(refusal(hints), Unsolvable::WrongColor(Color::Black));
    assert_eq!(refusal(asking(Goal::Cut, &situation.board, &[])), Unsolvable::NoPair);
}

#[test]
fn a_group_too_large_for_the_bitboards_gets_an_unproven_answer() {
    let mut rows = vec!["...OX", "OOOOX"];
    rows.extend(["OXXXX"; 15]);
    rows.extend(["OXXXXXXXXXXXXX", "OOOOOOOOOOOOOX"]);
    let situation = situation(&rows);
    let solved = answer(&situation, &asking(Goal::Kill, &situation.board, &["A18"]));
    assert_eq!((solved.verdict.fate, solved.verdict.best), (Fate::Dead, Some(Point::new(1, 0))));
    assert!(!solved.verdict.is_proven && solved.proof_status().contains("only a part"));
}
