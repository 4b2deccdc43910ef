//! What a region's border may and may not do for a proof.

use super::*;
use crate::solver::target::groups::ChainMap;
use crate::solver::target::narrow_proof::{NarrowProof, Narrowing};
use crate::solver::target::region::Reach;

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

fn killing(rows: &[&str]) -> Reading {
    let mut problem = problem(rows, Color::Black);
    let chain_map = ChainMap::of(&problem.board);
    problem.target = chain_map.target(&problem.target.stones, Stake::Life, Reach(8)).unwrap();
    Reading::of(problem).unwrap()
}

#[test]
fn a_narrow_proof_is_taken_only_if_the_wider_search_agrees() {
    let dead = killing(&["...@X", "@@@@X", ".XXXX", "X"]);
    let alive = killing(&["...@.@X", "@@@@@@X", ".XXXXXX", "X"]);
    let outcome = |wide: &Reading| {
        let (solver, progress) = (small_solver(), Default::default());
        // The wider region gets some idle points, so that narrowing it is worthwhile.
        let mut wide = wide.problem.clone();
        wide.target.region.extend((10..14).map(|x| Point::new(x, 0)));
        let proof = NarrowProof::of(&dead.problem).unwrap();
        proof.advance(&Reading::of(wide).unwrap(), 8000, |slice| {
            solver.run_alone(slice, &TimeBudget::new(AMPLE, &progress))
        })
    };
    let Narrowing::Proven(narrow) = outcome(&dead) else { panic!("the kill is not proven") };
    assert_eq!(narrow.verdict().best, Some(Point::new(1, 0)));
    assert!(matches!(outcome(&alive), Narrowing::Abandoned));
}
