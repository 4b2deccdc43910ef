//! The network's move in a game, and its judgement of dead stones at the end.

use fastrand::Rng;

use super::resigning::Outlook;
use super::searcher::{Budget, Listener, Searcher};
use crate::engine::level::Oversight;
use crate::engine::{Choice, DeadStones, EngineError, EnginePosition, Level};
use crate::go::{Board, Color, EndPosition, Symmetry, Vertex};
use crate::neural::{Inference, Prior, Report};
use crate::task::Progress;

const VISITS_FOR_DEAD_STONES: u32 = 200;
/// A pace in visits a second.
const FAST_PACE: f64 = 384.0;
/// The weaker levels search only to end a game properly.
const VISITS_FOR_PASSING: u32 = 16;
/// Ownership from which a point's owner is beyond doubt.
const SETTLED: f32 = 0.9;
/// A chain whose ownership lies nearer to zero may live or die.
const DOUBTFUL: f32 = 0.7;
/// In the opening, any move that loses less than this many points may be played, for variety.
const OPENING_MARGIN: f32 = 0.25;

/// How it plays a game.
#[derive(Clone, Copy)]
pub struct PlayStyle {
    pub level: Level,
    pub may_resign: bool,
}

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
        let owner = owners[point];
        let expected = ownership[size.index(point)];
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
    /// `visits` are for a fast network. A slow one sees more in each, and gets fewer.
    pub(super) fn budget_for_counting(&self, visits: u32, position: &EnginePosition) -> Budget {
        let affordable =
            self.pace(position.board().size()).visits_in(f64::from(visits) / FAST_PACE);
        Budget::of_visits(affordable.clamp(visits / 4, visits))
    }

    pub fn dead_stones(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<DeadStones, EngineError> {
        let budget = self.budget_for_counting(VISITS_FOR_DEAD_STONES, position);
        let report = self.search(position, Vec::new(), budget, progress, None)?;
        Ok(dead_by_ownership(position.board(), &report.ownership))
    }

    pub fn choose_move(
        &mut self,
        position: &EnginePosition,
        PlayStyle { level, may_resign }: PlayStyle,
        mut budget: Budget,
        progress: &Progress,
        listener: Option<Listener>,
    ) -> Result<Choice, EngineError> {
        let random = &mut Rng::new();
        let has_passed = has_opponent_passed(position);
        let would_resign = |outlook: Outlook| may_resign && outlook.is_hopeless(position, level);
        if let Some(attention) = level.attention() {
            budget.visits = VISITS_FOR_PASSING;
            let symmetries = Vec::from_iter(Symmetry::all(position.board().size()));
            let glance = self.glance(position, random.choice(symmetries).unwrap_or_default())?;
            let Inference { wins, lead, ownership, .. } = &glance;
            if !has_passed
                && !would_resign(Outlook { winrate: wins.black, lead: *lead, ownership })
                && let noticed @ Vertex::At(_) = noticed_move(position, &glance, attention, random)
            {
                return Ok(Choice::Play(noticed));
            }
        }
        let report = self.search(position, Vec::new(), budget, progress, listener)?;
        let (worth, ownership) = (report.worth(), &report.ownership);
        // The network would first capture the dead stones, which people only do if the rules say so.
        if !position.conditions.rules.requires_capturing_dead_stones()
            && has_passed
            && is_finished(position, ownership)
        {
            return Ok(Choice::Play(Vertex::Pass));
        }
        Ok(match best_or_equal(position, &report, random) {
            Vertex::At(_)
                if !has_passed
                    && would_resign(Outlook {
                        winrate: worth.winrate(),
                        lead: worth.lead,
                        ownership,
                    }) =>
            {
                Choice::Resign
            }
            vertex => Choice::Play(vertex),
        })
    }
}

fn noticed_move(
    position: &EnginePosition,
    evaluation: &Inference,
    attention: Oversight,
    random: &mut Rng,
) -> Vertex {
    let size = position.board().size();
    let mut legal = evaluation.policy.iter().filter(|prior| position.check(prior.vertex).is_ok());
    let Some(first @ &Prior { vertex: Vertex::At(_), probability, .. }) = legal.next() else {
        return Vertex::Pass;
    };
    if probability >= attention.obvious || random.f32() < attention.share {
        return first.vertex;
    }
    // Even the weakest player does not fill settled territory, or the eyes of a living group.
    let is_open = |prior: &&Prior| {
        prior.vertex.point().is_some_and(|point| {
            evaluation.ownership[size.index(point)].abs() < SETTLED
                && !position.board().is_eye(point, position.turn)
        })
    };
    legal.filter(is_open).find(|_| random.f32() < attention.share).unwrap_or(first).vertex
}
