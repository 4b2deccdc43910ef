//! A second try at proving a kill, in a narrower region.
//!
//! A proof of life ends at two eyes, but a proof of death must answer every move in the region, so
//! each empty point outside the group nearly doubles its cost. The narrower region may leave out a
//! defence, so its proof is taken only if the wider search expects the same move to kill.

use super::groups::ChainMap;
use super::region::Reach;
use crate::solver::fate_search::FateBound;
use crate::solver::game::state::Side;
use crate::solver::problem::{Fate, Points, Problem, Stake};
use crate::solver::reading::Reading;
use crate::solver::search::SearchSlice;
use crate::solver::search::table::TableEntry;

const REACH: Reach = Reach(4);
const KILL: FateBound = FateBound(Fate::Dead);
/// A chain with at most this many liberties keeps the points this near to them.
const WEAK_CHAIN: usize = 3;
const ROOM_TO_RUN: u8 = 2;
/// A region that saves fewer empty points than this is not worth a search of its own.
const LEAST_SAVING: usize = 2;
/// Each growth of the region ends a search, so the budget is given out in parts.
const PARTS: u32 = 4;
/// The wider search agrees once it has spent this many positions on the move, and gives it this
/// chance.
const AGREEMENT_WORK: u32 = 30_000;
const AGREEMENT_CHANCE: f32 = 0.6;

#[derive(Clone)]
pub struct NarrowProof {
    reading: Reading,
}

pub enum Narrowing {
    Open(NarrowProof),
    Proven(Reading),
    Abandoned,
}

/// The points of the region around the weak attacking chains that touch the group. Without them the
/// attacker would win every capturing race.
fn race_points(Problem { board, target, .. }: &Problem) -> Points {
    let (size, mut chains) = (board.size(), board.chains());
    let beside = size.border(&target.stones);
    chains.retain(|chain| {
        chain.stones.len() > 1
            && chain.liberties.len() <= WEAK_CHAIN
            && chain.stones.iter().any(|stone| beside.contains(stone))
    });
    let liberties = chains.iter().flat_map(|chain| &chain.liberties);
    let near = liberties.flat_map(|&liberty| size.within(liberty, ROOM_TO_RUN));
    near.filter(|point| target.region.contains(point)).collect()
}

impl NarrowProof {
    /// `None` unless the player to move is to kill a group.
    pub fn of(wide: &Problem) -> Option<NarrowProof> {
        let Problem { board, target, .. } = wide;
        if wide.is_defenders_turn() || target.stake != Stake::Life {
            return None;
        }
        let chain_map = ChainMap::of(board);
        let mut target = chain_map.target(&target.stones, target.stake, REACH)?;
        target.region = chain_map.tidy(&target.region | &race_points(wide), &target.stones);
        let mut reading = Reading::of(wide.situation().with(target)).ok()?;
        reading.growth = 1;
        Some(NarrowProof { reading })
    }

    /// Searches about `budget` positions: for the proof, and then for the agreement of `wide`.
    pub fn advance(
        mut self,
        wide: &Reading,
        budget: u32,
        mut run_slice: impl FnMut(SearchSlice) -> TableEntry,
    ) -> Narrowing {
        let narrow = &mut self.reading;
        for _ in 0..PARTS {
            if narrow.problem.empty_points() + LEAST_SAVING > wide.problem.empty_points() {
                return Narrowing::Abandoned;
            } else if !narrow.is_finished(&[KILL]) {
                narrow.advance(budget / PARTS, &[KILL], &mut run_slice);
            }
        }
        if !narrow.is_finished(&[KILL]) {
            return Narrowing::Open(self);
        }
        let kills =
            narrow.is_proven(&[KILL]) && narrow.search.proven_winner(KILL) == Some(Side::Attacker);
        let point = narrow.search.winning_move(KILL).filter(|_| kills);
        let Some(Reading { search: mut after, .. }) = point.and_then(|point| wide.after(point))
        else {
            return Narrowing::Abandoned;
        };
        after.advance(budget.min(AGREEMENT_WORK), &[KILL], run_slice);
        let is_likely = after.chance(KILL).is_some_and(|chance| chance > AGREEMENT_CHANCE);
        match after.proven_winner(KILL) {
            Some(Side::Attacker) => Narrowing::Proven(self.reading),
            Some(Side::Defender) => Narrowing::Abandoned,
            None if is_likely && after.work() >= AGREEMENT_WORK => Narrowing::Proven(self.reading),
            None => Narrowing::Open(self),
        }
    }
}
