//! The state of each chain at the end of a game.

use std::time::Duration;

use crate::engine::DeadStones;
use crate::go::{Board, Chain, Color, Ownership, Point, stones_in_seki};
use crate::solver::{BentFour, Fate, Problem, Solver, Stake, Target, TimeBudget};
use crate::task::Progress;

/// The time for all the chains that might be in seki. Each takes a tiny part of it.
const SEKI_TIME: Duration = Duration::from_secs(5);
/// A chain whose ownership lies nearer to zero may live or die.
const DOUBTFUL: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Alive,
    Seki,
    Dead,
}

pub struct Judged {
    pub chain: Chain,
    pub status: Status,
}

/// A short chain's fight with the short chains that share its liberties, if an enemy is among them.
fn standoff(chain: &Chain, chains: &[Chain]) -> Option<Target> {
    let is_short = |chain: &&Chain| (2..=4).contains(&chain.liberties.len());
    let shares_liberty =
        |other: &&Chain| other.liberties.iter().any(|point| chain.liberties.contains(point));
    let involved: Vec<&Chain> = chains.iter().filter(is_short).filter(shares_liberty).collect();
    let points = involved.iter().flat_map(|other| other.stones.iter().chain(&other.liberties));
    let region = points.copied().collect();
    let is_standoff = is_short(&chain) && involved.iter().any(|other| other.color != chain.color);
    is_standoff.then(|| Target {
        defender: chain.color,
        stake: Stake::Life,
        stones: chain.stones.iter().copied().collect(),
        region,
    })
}

pub fn judge_chains(board: &Board, dead: &[Point]) -> Vec<Judged> {
    let in_seki = stones_in_seki(board, dead);
    let judged = |chain: Chain| {
        let status = match chain.stones[0] {
            stone if dead.contains(&stone) => Status::Dead,
            stone if in_seki.contains(&stone) => Status::Seki,
            _ => Status::Alive,
        };
        Judged { chain, status }
    };
    board.chains().into_iter().map(judged).collect()
}

/// Judges them without a network, by random play.
pub fn dead_stones(board: &Board) -> Vec<Point> {
    guess_dead_stones(board).dead
}

pub fn guess_dead_stones(board: &Board) -> DeadStones {
    let ownership = Ownership::of(board);
    let chains = board.chains();
    let dead = ownership.dead_stones(board);
    let solver = Solver::for_time(Duration::ZERO);
    let progress = Progress::default();
    let time_budget = TimeBudget::new(SEKI_TIME, &progress);
    // Random play breaks a seki, so the solver looks at each standoff.
    let is_in_seki = |chain: &Chain| {
        let is_seki_for = |turn: Color, target: &Target| {
            let (board, target) = (board.clone(), target.clone());
            let problem = Problem { board, turn, bent_four: BentFour::Dead, target };
            solver.fate_within_region(&problem, &time_budget) == Some(Fate::Seki)
        };
        standoff(chain, &chains)
            .is_some_and(|target| Color::BOTH.into_iter().all(|turn| is_seki_for(turn, &target)))
    };
    let is_dead = |chain: &&Chain| dead.contains(&chain.stones[0]) && !is_in_seki(chain);
    let is_doubtful = |chain: &&Chain| ownership.kept(chain).abs() < DOUBTFUL;
    DeadStones {
        dead: chains.iter().filter(is_dead).flat_map(|chain| chain.stones.clone()).collect(),
        unsure: chains.iter().filter(is_doubtful).map(|chain| chain.stones[0]).collect(),
    }
}
