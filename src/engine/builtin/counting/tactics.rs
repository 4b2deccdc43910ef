//! What the solver adds to a count: which stones need a connection, and which need none.

use std::cmp::Reverse;
use std::time::Duration;

use crate::engine::DeadStones;
use crate::go::{Board, Chain, Color, EndPosition, Move, Point};
use crate::solver::{EndgameQuestion, Points, Solver, Stake, TimeBudget};
use crate::task::{Cancelled, Progress};

/// No playout goes on for longer, whatever ko there is.
pub const MOST_MOVES: usize = 100;
/// A chain with more liberties is not read.
const FEW_LIBERTIES: usize = 3;
/// How far a move's effect on other chains is looked for.
const NEAR: u8 = 2;
/// Only a safeguard, since each reading has a budget of positions.
const TIME: Duration = Duration::from_secs(60);

pub struct Tactics<'a> {
    solver: Solver,
    time_budget: TimeBudget<'a>,
    progress: &'a Progress,
}

fn is_snapback(board: &Board, chain: &Chain) -> bool {
    let ([_], &[liberty]) = (&chain.stones[..], &chain.liberties[..]) else { return false };
    let mut after = board.clone();
    after.execute(Move::at(chain.color.opponent(), liberty));
    after.last_liberty(liberty).is_some() && after.chain(liberty).len() > 1
}

/// `None` for an illegal move.
fn after(end: &EndPosition, color: Color, point: Point) -> Option<EndPosition> {
    let mut after = end.clone();
    after.board.ko = None;
    after.board.check(Move::at(color, point)).ok()?;
    after.play(Move::at(color, point));
    after.board.stone(point).map(|_| after)
}

/// `None` if one of the moves has become illegal.
fn replayed(start: &EndPosition, moves: &[Move]) -> Option<EndPosition> {
    let play = |end: EndPosition, played: &Move| after(&end, played.color, played.vertex.point()?);
    moves.iter().try_fold(start.clone(), play)
}

/// The living chains of `color` that are short of liberties and touch a border.
fn exposed_chains(end: &EndPosition, color: Color) -> Vec<Chain> {
    let (mut chains, owners, size) = (end.board.chains(), end.owners(), end.board.size());
    chains.retain(|chain| {
        let mut beside = chain.stones.iter().flat_map(|&stone| size.neighbors(stone));
        chain.color == color
            && chain.liberties.len() <= FEW_LIBERTIES
            && !end.dead.contains(&chain.stones[0])
            && beside.any(|point| owners[point] != Some(color))
            && !is_snapback(&end.board, chain)
    });
    chains
}

impl<'a> Tactics<'a> {
    pub fn new(progress: &'a Progress) -> Tactics<'a> {
        let time_budget = TimeBudget::silent(TIME, progress);
        Tactics { solver: Solver::for_time(Duration::ZERO), time_budget, progress }
    }

    fn can_be_taken(&self, board: &Board, chain: &Chain) -> bool {
        let (stones, turn) = (chain.stones.iter().copied().collect(), chain.color.opponent());
        let question = EndgameQuestion { board, stones, stake: Stake::EveryStone, turn };
        chain.liberties.len() == 1 || self.solver.attacker_succeeds(question, &self.time_budget)
    }

    /// The chains of `color` near `points` that the opponent could take by moving first.
    fn threatened_near(&self, end: &EndPosition, color: Color, points: &[Point]) -> Vec<Chain> {
        let is_near = |own: &Point| points.iter().any(|&point| own.distance(point) <= NEAR);
        let mut chains = exposed_chains(end, color);
        chains.retain(|chain| {
            chain.stones.iter().chain(&chain.liberties).any(is_near)
                && self.can_be_taken(&end.board, chain)
        });
        chains
    }

    /// The move that saves the chain and leaves the fewest others in danger, if possible on a dame.
    fn defence(&self, end: &EndPosition, chain: &Chain) -> Option<Point> {
        let size = end.board.size();
        let owners = end.owners();
        let color = chain.color;
        let beside = chain.stones.iter().flat_map(|&stone| size.neighbors(stone));
        let attackers = beside.filter(|&point| end.board.stone(point) == Some(color.opponent()));
        let counterattacks = (attackers.map(|stone| end.board.liberties(stone)))
            .filter(|liberties| liberties.len() <= FEW_LIBERTIES);
        let near = chain.liberties.iter().flat_map(|&liberty| size.within(liberty, NEAR));
        let candidates: Points = near.chain(counterattacks.flatten()).collect();
        let rated = candidates.into_iter().filter_map(|point| {
            (owners[point] != Some(color.opponent())).then_some(())?;
            let after = after(end, color, point)?;
            let left = self.threatened_near(&after, color, &chain.stones);
            let is_left = |stone: Point| left.iter().any(|it| it.stones.contains(&stone));
            let liberties = Reverse(after.board.liberties(chain.stones[0]).len());
            let flaws = (left.len(), owners[point] == Some(color), liberties);
            (!is_left(chain.stones[0]) && !is_left(point)).then_some((flaws, point))
        });
        rated.min().map(|(_, point)| point)
    }

    /// A dame that puts no stones of the player in danger. Those that take liberties come first.
    fn safe_dame(&self, end: &EndPosition, color: Color, doubtful: &[Point]) -> Option<Point> {
        let (board, mut dame) = (&end.board, end.dame());
        let stones_beside =
            |point| board.size().neighbors(point).filter(|&it| board.stone(it).is_some());
        let is_doubtful = |stone| board.chain(stone).iter().any(|it| doubtful.contains(it));
        dame.sort_by_key(|&point| stones_beside(point).map(|it| board.liberties(it).len()).min());
        dame.into_iter().find(|&point| {
            !end.takes_living_stones(Move::at(color, point))
                && !stones_beside(point).any(is_doubtful)
                && after(end, color, point)
                    .is_some_and(|after| self.threatened_near(&after, color, &[point]).is_empty())
        })
    }

    /// Plays the game out without a network. A chain that no move saves is added to `doubtful`.
    pub fn play_out(
        &self,
        start: &EndPosition,
        mut turn: Color,
        doubtful: &mut Vec<Point>,
    ) -> Result<Vec<Move>, Cancelled> {
        let mut end = start.clone();
        let mut moves = Vec::new();
        let mut passes = 0;
        let mut hopeless = Vec::new();
        while passes < 2 && moves.len() < MOST_MOVES {
            self.progress.check()?;
            let mut chains = exposed_chains(&end, turn);
            chains.retain(|chain| !chain.stones.iter().any(|stone| hopeless.contains(stone)));
            chains.sort_by_key(|chain| Reverse(chain.stones.len()));
            let point = match chains.iter().find(|chain| self.can_be_taken(&end.board, chain)) {
                None => self.safe_dame(&end, turn, &hopeless),
                Some(chain) => {
                    let Some(point) = self.defence(&end, chain) else {
                        hopeless.push(chain.stones[0]);
                        continue;
                    };
                    Some(point)
                }
            };
            passes = if point.is_none() { passes + 1 } else { 0 };
            if let Some(point) = point {
                end.play(Move::at(turn, point));
                moves.push(Move::at(turn, point));
            }
            turn = turn.opponent();
        }
        hopeless.retain(|&stone| start.board.stone(stone).is_some() && !doubtful.contains(&stone));
        doubtful.extend(hopeless);
        self.drop_needless(start, &mut moves);
        Ok(moves)
    }

    /// A network leaves a last ko or atari open, since its own rules settle those after the passes.
    pub fn connect_ataris(&self, start: &EndPosition, moves: &mut Vec<Move>) {
        let Some(mut end) = replayed(start, moves) else { return };
        for color in Color::BOTH {
            for Chain { stones, .. } in exposed_chains(&end, color) {
                let (liberties, stones) =
                    (end.board.liberties(stones[0]), end.board.chain(stones[0]));
                let chain = Chain { color, stones, liberties };
                if chain.liberties.len() == 1
                    && let Some(point) = self.defence(&end, &chain)
                {
                    end.play(Move::at(color, point));
                    moves.push(Move::at(color, point));
                }
            }
        }
    }

    /// Takes back each move inside a player's own territory without which nothing could be taken.
    pub fn drop_needless(&self, start: &EndPosition, moves: &mut Vec<Move>) {
        for index in (0..moves.len()).rev() {
            let mut others = moves.clone();
            let Move { color, vertex } = others.remove(index);
            let Some((point, without)) = vertex.point().zip(replayed(start, &others)) else {
                continue;
            };
            if without.board.stone(point).is_none()
                && without.owners()[point] == Some(color)
                && without.board.all_have_liberties()
                && self.threatened_near(&without, color, &[point]).is_empty()
            {
                *moves = others;
            }
        }
    }

    /// Bent four in the corner looks like a seki, since the attacker may wait to start its ko.
    pub fn mark_bent_fours(&self, board: &Board, judged: &mut DeadStones) {
        let size = board.size();
        let is_corner = |point: &Point| size.neighbors(*point).count() == 2;
        for inside in board.chains() {
            let mut points = inside.stones.iter().chain(&inside.liberties);
            if inside.stones.len() != 3 || inside.liberties.len() > 2 || !points.any(is_corner) {
                continue;
            }
            let defender = inside.color.opponent();
            let around = inside.stones.iter().chain(&inside.liberties);
            let stones: Points = (around.flat_map(|&point| size.neighbors(point)))
                .filter(|&point| board.stone(point) == Some(defender))
                .flat_map(|point| board.chain(point))
                .collect();
            let question = EndgameQuestion {
                board,
                stones: stones.clone(),
                stake: Stake::Life,
                turn: defender,
            };
            if self.solver.attacker_succeeds(question, &self.time_budget) {
                let is_other = |it: &Point| !stones.contains(it) && !inside.stones.contains(it);
                judged.unsure.retain(is_other);
                judged.dead.retain(is_other);
                judged.dead.extend(stones);
            }
        }
    }
}
