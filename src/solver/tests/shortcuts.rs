//! The search with its zones, patterns and static cut-offs against the same search without them, on
//! problems too large for exhaustive analysis.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::go::{Board, BoardSize, Color, Move, Point, SuicideRule};
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::game::border::Exits;
use crate::solver::game::local_board::LocalBoard;
use crate::solver::network::{Apprentice, OrderingNetwork};
use crate::solver::problem::{BentFour, Fate, Points, Problem, Stake, Target};
use crate::solver::search::table::ProofTable;

/// The points that can change.
const PLAYABLE: RangeInclusive<usize> = 12..=20;
/// With more empty points the search without shortcuts takes too long for a test.
const EMPTY: RangeInclusive<usize> = 6..=8;
const BUDGET: u32 = 2000;
const SEEDS: u64 = 40;

/// A ragged white ring around some space on the edge, in a ragged black ring on an open board.
fn random_problem(random: &mut Rng) -> Option<Problem> {
    let size = BoardSize::new(11, 8)?;
    let mut board = Board::new(size, SuicideRule::Forbidden);
    let mut region = Points::from([Point::new(random.u8(0..5), 0)]);
    (0..random.usize(4..10)).for_each(|_| {
        region.extend(random.choice(size.border(&region)).filter(|point| point.y < 3))
    });
    let mut scatter = |points: &Points, black: u8, white: u8| {
        for &point in points {
            let roll = random.u8(..100);
            let color = if roll < black { Color::Black } else { Color::White };
            board.set_up(point, (roll < black + white).then_some(color));
        }
    };
    let ring = size.border(&region);
    scatter(&region, 18, 10);
    scatter(&ring, 7, 75);
    region.extend(&ring);
    scatter(&size.border(&region), 88, 3);
    let stakes = [Stake::Life, Stake::Life, Stake::EveryStone, Stake::Connection];
    let stones = ring.into_iter().filter(|&point| board.stone(point) == Some(Color::White));
    let stones: Points = stones.flat_map(|stone| board.chain(stone)).collect();
    let target = Target { defender: Color::White, stake: random.choice(stakes)?, stones, region };
    let bent_four = random.choice([BentFour::Dead, BentFour::PlayedOut])?;
    let problem = Problem { board, turn: random.choice(Color::BOTH)?, bent_four, target };
    let playable = LocalBoard::of(&problem, Exits::All).ok()?.playable.len();
    (PLAYABLE.contains(&playable) && EMPTY.contains(&problem.empty_points())).then_some(problem)
}

/// `None` if it is not decided within the budget.
fn searched(problem: &Problem, has_shortcuts: bool) -> Option<FateSearch> {
    let mut local_board = LocalBoard::of(problem, Exits::All).unwrap();
    local_board.has_shortcuts = has_shortcuts;
    let (mut search, table) = (FateSearch::on(local_board), ProofTable::of_bytes(1 << 20));
    let mut apprentice = Apprentice::of(OrderingNetwork::trained());
    for bound in FateBound::ALL {
        search.advance(BUDGET, &[bound], |slice| {
            slice.run(&table, &mut apprentice, false, &|_| false)
        });
    }
    search.is_decided().then_some(search)
}

#[test]
fn zones_and_cut_offs_change_no_fate_and_no_move() {
    let (mut fates, mut compared) = (BTreeSet::new(), 0);
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        // Kos and sekis are rare by chance, and are where zones go wrong most easily.
        let is_wanted =
            |fate: Fate| !seed.is_multiple_of(20) || !matches!(fate, Fate::Alive | Fate::Dead);
        let is_fight = |problem: &Problem| {
            searched(problem, true).is_some_and(|it| it.work() > 20 && is_wanted(it.fate()))
        };
        let problems = std::iter::repeat_with(|| random_problem(random));
        let problem = problems.flatten().find(is_fight).unwrap();
        let (Some(quick), Some(plain)) = (searched(&problem, true), searched(&problem, false))
        else {
            continue;
        };
        let picture = problem.board.diagram(problem.board.size().region(), |_| None);
        let context = format!(
            "{} to move\n{picture}\n{:?} {:?}",
            problem.turn, problem.bent_four, problem.target
        );
        assert_eq!(quick.fate(), plain.fate(), "{context}");
        let after = quick.best().map(|point| problem.after(Move::at(problem.turn, point)));
        if let Some(after) = after.and_then(|after| searched(&after, false)) {
            assert_eq!(after.fate(), plain.fate(), "{:?} {context}", quick.best());
        }
        fates.insert(plain.fate());
        compared += 1;
    }
    assert!(compared >= SEEDS / 2, "only {compared} problems were decided both ways");
    assert!(fates.contains(&Fate::Alive) && fates.contains(&Fate::Dead) && fates.len() >= 3);
}
