//! Judging the life of a group, in the ways that engines share.
//!
//! The scale is +2 Black succeeds, +1 a ko that Black takes first, 0 seki, and so on for White.

use std::time::Duration;

use super::frame::framed;
use super::{Engine, EngineError, EnginePosition, Scope};
use crate::engine::Inability;
use crate::go::{Color, Point, line_moves, stones_in_seki};
use crate::record::Position;
use crate::record::tree::{NodeId, Tree};
use crate::solver::variations::{AnchoredTarget, situation_at};
use crate::solver::{Hints, Solver, TimeBudget, Unsolvable, group_at};
use crate::study::LeafVerdict;
use crate::study::rating::Rating;
use crate::task::Progress;

const SURE_OWNERSHIP: f32 = 0.5;

/// Does the group that has a stone at `stone` in the position of `top` live?
#[derive(Clone, Copy)]
pub struct GroupQuestion<'a> {
    pub tree: &'a Tree,
    pub top: NodeId,
    pub stone: Point,
    /// What a proof may take: once for choosing the region, and then at each node.
    pub proof_time: Duration,
}

/// Answers a [`GroupQuestion`] at one node after another.
pub type GroupJudge<'a> = Box<dyn FnMut(NodeId) -> Result<LeafVerdict, EngineError> + 'a>;

/// The stones of the question's chain that are still on the board.
pub(super) struct Survivors {
    pub defender: Color,
    /// Never empty.
    pub stones: Vec<Point>,
}

pub(super) fn in_favor_of(color: Color, steps: i8) -> Rating {
    Rating::whole(if color == Color::Black { steps } else { -steps })
}

/// Judges by the solver's proofs.
pub(super) fn by_proof<'a>(
    GroupQuestion { tree, top, stone, proof_time }: GroupQuestion<'a>,
    progress: &'a Progress,
) -> Result<GroupJudge<'a>, EngineError> {
    let solver = Solver::for_time(proof_time);
    let situation = situation_at(tree, top);
    let hints = Hints::about(group_at(&situation.board, stone)?);
    let solved = solver.propose(&situation, &hints, &TimeBudget::silent(proof_time, progress))?;
    let anchored = AnchoredTarget { top, target: solved.problem.target };
    Ok(Box::new(move |node| {
        Ok(anchored.prove(&solver, tree, node, &TimeBudget::silent(proof_time, progress)))
    }))
}

/// Judges by an engine's `estimate`. Where the chain has been captured, the attacker has succeeded.
pub(super) fn by_estimate<'a>(
    GroupQuestion { tree, top, stone, .. }: GroupQuestion<'a>,
    mut estimate: impl FnMut(&EnginePosition, &Survivors) -> Result<Rating, EngineError> + 'a,
) -> Result<GroupJudge<'a>, EngineError> {
    let start = Position::at(tree, top).board;
    let (defender, chain) = (start.stone(stone).ok_or(Unsolvable::NoStone)?, start.chain(stone));
    Ok(Box::new(move |node| {
        let position = EnginePosition::at(tree, node);
        let mut stones = chain.clone();
        stones.retain(|&point| position.board().stone(point) == Some(defender));
        if stones.is_empty() {
            return Ok(LeafVerdict::Rated(in_favor_of(defender.opponent(), 2).into()));
        }
        estimate(&position, &Survivors { defender, stones }).map(|it| LeafVerdict::Rated(it.into()))
    }))
}

/// An estimate from who owns the stones. On a bare board the engine would play in an empty corner,
/// so the problem is framed, with the ko threats for each side in turn. A fate that depends on the
/// threats is a ko.
pub(super) fn from_ownership(
    engine: &mut dyn Engine,
    position: &EnginePosition,
    &Survivors { defender, stones: ref group }: &Survivors,
    progress: &Progress,
) -> Result<Rating, EngineError> {
    let size = position.board().size();
    let mut black_shares = Vec::new();
    let mut is_seki = true;
    let mut ko_taker = position.board().ko.map(|ban| ban.banned.opponent());
    for threats_for in Color::BOTH {
        let board =
            framed(position, defender, Some(threats_for)).unwrap_or_else(|| position.clone());
        let analysis = engine.analyze(&board, &Scope::default(), progress)?;
        let shares: Option<f32> =
            group.iter().map(|&point| analysis.owner_share(point, size)).sum();
        black_shares
            .push(shares.ok_or(EngineError::Unable(Inability::Ownership))? / group.len() as f32);
        let is_dead = |&stone: &Point| {
            let share = analysis.owner_share(stone, size).unwrap_or(0.0);
            board
                .board()
                .stone(stone)
                .is_some_and(|color| share * (color.sign() as f32) < -SURE_OWNERSHIP)
        };
        let dead = Vec::from_iter(board.board().occupied_points().filter(is_dead));
        is_seki &= stones_in_seki(board.board(), &dead).contains(&group[0]);
        let line = analysis.candidates.first().map_or(&[][..], |best| &best.line);
        let mut ahead = board.board().clone();
        ko_taker = ko_taker.or(line_moves(board.board(), board.turn, line).into_iter().find_map(
            |played| {
                ahead.execute(played);
                ahead.ko.map(|_| played.color)
            },
        ));
    }
    let is_kept = black_shares.iter().all(|share| share * defender.sign() as f32 > SURE_OWNERSHIP);
    Ok(if is_kept && is_seki {
        in_favor_of(defender, 0)
    } else if black_shares.iter().all(|&share| share > SURE_OWNERSHIP) {
        in_favor_of(Color::Black, 2)
    } else if black_shares.iter().all(|&share| share < -SURE_OWNERSHIP) {
        in_favor_of(Color::White, 2)
    } else {
        let leader =
            if black_shares.iter().sum::<f32>() > 0.0 { Color::Black } else { Color::White };
        in_favor_of(ko_taker.unwrap_or(leader), 1)
    })
}
