//! An engine's advice chooses among the moves that work, and never decides whether one works.

use super::*;
use crate::go::Goal;

fn advised_move(rows: &[&str], advised_for: Color, name: &str) -> String {
    let (size, progress) = (BoardSize::STANDARD, Default::default());
    let situation =
        Situation { board: board_from(rows, size), turn: Color::Black, bent_four: BentFour::Dead };
    let visits = [(size.point_named(name).unwrap(), 100)].into();
    let advice = MoveShares::new(Situation { turn: advised_for, ..situation.clone() }, visits);
    let hints = Hints { goal: Some(Goal::Live), ..Hints::default() };
    let solver = small_solver().advised(Some(advice));
    let solved = solver.propose(&situation, &hints, &TimeBudget::new(AMPLE, &progress)).unwrap();
    assert!(solved.verdict.is_proven);
    size.point_name(solved.verdict.best.unwrap())
}

#[test]
fn wrong_advice_changes_no_proof() {
    assert_eq!(advised_move(&["...XO", "XXXXO", "OOOOO"], Color::Black, "A19"), "B19");
}

#[test]
fn advice_chooses_among_equal_moves_in_its_own_situation_alone() {
    let bulky_five = ["OX...XO", "OX..XXO", "OXXXXOO", "OOOOOO"];
    let chosen =
        |advised_for| ["C19", "D18"].map(|name| advised_move(&bulky_five, advised_for, name));
    assert_eq!(chosen(Color::Black), ["C19", "D18"]);
    let [first, second] = chosen(Color::White);
    assert_eq!(first, second);
}
