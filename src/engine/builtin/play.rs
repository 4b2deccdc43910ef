//! The network's move in a game, and its judgement of dead stones at the end.

use fastrand::Rng;

use super::searcher::{Budget, Listener, Searcher};
use crate::engine::level::Attention;
use crate::engine::{DeadStones, EngineError, EnginePosition, Level};
use crate::go::{Board, Color, EndPosition, Symmetry, Vertex};
use crate::neural::{Prior, Report};
use crate::task::Progress;

const VISITS_FOR_DEAD_STONES: u32 = 200;
/// The weaker levels search only to end a game properly.
const VISITS_FOR_PASSING: u32 = 16;
/// Ownership from which a point's owner is beyond doubt.
const SETTLED: f32 = 0.9;
/// A chain whose ownership lies nearer to zero may live or die.
const DOUBTFUL: f32 = 0.7;
/// In the opening, any move that loses less than this many points may be played, for variety.
const OPENING_MARGIN: f32 = 0.25;

fn dead_by_ownership(board: &Board, ownership: &[f32]) -> DeadStones {
    let mut judged = DeadStones::default();
    for chain in board.chains() {
        let black_share: f32 =
            chain.stones.iter().map(|&stone| ownership[board.size().index(stone)]).sum();
        let own_share = chain.color.sign() as f32 * black_share / chain.stones.len() as f32;
        judged.unsure.extend(chain.stones.first().filter(|_| own_share.abs() < DOUBTFUL));
        judged.dead.extend(chain.stones.iter().filter(|_| own_share < 0.0));
    }
    judged
}

/// Whether counting now gives every point to the player who would get it by playing on.
fn is_finished(position: &EnginePosition, ownership: &[f32]) -> bool {
    let (board, size) = (position.board(), position.board().size());
    let DeadStones { dead, unsure } = dead_by_ownership(board, ownership);
    let owners = EndPosition { board: board.clone(), dead }.owners();
    let mut dame_worth = 0.0;
    let agrees = size.region().points().all(|point| {
        let (owner, expected) = (owners[point], ownership[size.index(point)]);
        dame_worth += if owner.is_none() { expected } else { 0.0 };
        (owner.map_or(0.0, Color::sign) as f32 - expected).abs() < 0.5
    });
    agrees && unsure.is_empty() && dame_worth.abs() < 0.5
}

fn has_opponent_passed(position: &EnginePosition) -> bool {
    position
        .moves
        .last()
        .is_some_and(|last| last.vertex == Vertex::Pass && last.color != position.turn)
}

fn best_or_equal(position: &EnginePosition, report: &Report, random: &mut Rng) -> Vertex {
    let Some(best) = report.moves.first() else { return Vertex::Pass };
    let board = position.board();
    let is_opening = board.stones().count() < board.size().area().isqrt() / 2;
    let equals = report.moves.iter().filter(|other| {
        let loss = position.turn.sign() as f32 * (best.values.lead - other.values.lead);
        other.vertex == best.vertex
            || (is_opening && loss < OPENING_MARGIN && 3 * other.visits >= best.visits)
    });
    random.choice(Vec::from_iter(equals)).unwrap_or(best).vertex
}

impl Searcher {
    pub fn dead_stones(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<DeadStones, EngineError> {
        let budget = Budget::of_visits(VISITS_FOR_DEAD_STONES);
        let report = self.search(position, Vec::new(), budget, progress, None)?;
        Ok(dead_by_ownership(position.board(), &report.ownership))
    }

    pub fn choose_move(
        &mut self,
        position: &EnginePosition,
        level: Level,
        mut budget: Budget,
        progress: &Progress,
        listener: Option<Listener>,
    ) -> Result<Vertex, EngineError> {
        let random = &mut Rng::new();
        if let Some(attention) = level.attention() {
            budget.visits = VISITS_FOR_PASSING;
            if !has_opponent_passed(position)
                && let noticed @ Vertex::At(_) = self.noticed_move(position, attention, random)?
            {
                return Ok(noticed);
            }
        }
        let report = self.search(position, Vec::new(), budget, progress, listener)?;
        // The network would first capture the dead stones, which people only do if the rules say so.
        if !position.conditions.rules.requires_capturing_dead_stones()
            && has_opponent_passed(position)
            && is_finished(position, &report.ownership)
        {
            return Ok(Vertex::Pass);
        }
        Ok(best_or_equal(position, &report, random))
    }

    fn noticed_move(
        &mut self,
        position: &EnginePosition,
        attention: Attention,
        random: &mut Rng,
    ) -> Result<Vertex, EngineError> {
        let size = position.board().size();
        let symmetry = random.choice(Vec::from_iter(Symmetry::all(size))).unwrap_or_default();
        let evaluation = self.glance(position, symmetry)?;
        let mut legal =
            evaluation.policy.iter().filter(|prior| position.check(prior.vertex).is_ok());
        let Some(first @ &Prior { vertex: Vertex::At(_), probability }) = legal.next() else {
            return Ok(Vertex::Pass);
        };
        if probability >= attention.obvious || random.f32() < attention.share {
            return Ok(first.vertex);
        }
        // Even the weakest player does not fill settled territory, or the eyes of a living group.
        let is_open = |prior: &&Prior| {
            prior.vertex.point().is_some_and(|point| {
                evaluation.ownership[size.index(point)].abs() < SETTLED
                    && !position.board().is_eye(point, position.turn)
            })
        };
        Ok(legal.filter(is_open).find(|_| random.f32() < attention.share).unwrap_or(first).vertex)
    }
}
