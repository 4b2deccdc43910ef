//! What a region's border may and may not do for a proof.

use super::*;

#[test]
fn the_defender_gets_to_the_border_only_by_extending() {
    let reading = Reading::of(problem(&["@@a.b-", "XXXXXX"], Color::White)).unwrap();
    let offers_border = |reading: &Reading| {
        let border = reading.search.local_board.cell(Point::new(4, 0));
        reading.position().moves.iter().any(|placed| placed.play.cell == border)
    };
    let beside_it = reading.after(Point::new(3, 0)).unwrap();
    assert!(!offers_border(&reading) && offers_border(&beside_it));
    assert!(offers_border(&beside_it.after_pass()));
}

#[test]
fn a_proof_does_not_carry_over_to_where_a_ladder_catches_its_stone_at_the_border() {
    // Black's two stones get out at `b`, unless White has taken their liberty at `a`.
    let rows = [".X.@XaO", "..@@Xb-", "@@@XO--", "XXXXO--"];
    let start = Reading::of(problem(&rows, Color::White)).unwrap();
    let (solver, progress) = (Solver::repeatable(100_000), Default::default());
    let fates = [start.after_pass(), start.after(Point::new(5, 0)).unwrap()].map(|mut reading| {
        solver.read(&mut reading, FateBound::CAPTURE_BOUNDS, &TimeBudget::new(AMPLE, &progress));
        reading.verdict().fate
    });
    assert_eq!(fates, [Fate::Dead, Fate::Alive]);
}
