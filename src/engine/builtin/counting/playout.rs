//! The network plays the last moves of a game for both sides.

use super::tactics::{MOST_MOVES, Tactics};
use crate::engine::builtin::Searcher;
use crate::engine::{EngineError, EnginePosition};
use crate::go::{EndPosition, Move, Point, Scoring, Settlement, Vertex};
use crate::neural::Avoid;
use crate::task::Progress;

/// The visits for the lead that the network expects.
const VISITS_FOR_LEAD: u32 = 200;
/// The visits for each move of one playout after another. They differ so that the playouts do.
const VISITS: [u32; 5] = [32, 64, 96, 24, 160];
/// A playout whose count is this near to the expected lead needs no second.
const AS_EXPECTED: f64 = 0.45;
/// So many playouts with one count overrule the expected lead.
const MAJORITY: usize = 3;
/// In a playout whose count is further from the expected lead, a player has blundered.
const ASTRAY: f64 = 4.0;
/// A game is unfinished while more than one point in so many has no likely owner.
const POINTS_PER_UNDECIDED: usize = 7;
const DECIDED: f32 = 0.5;

struct Playout {
    moves: Vec<Move>,
    /// Its count less the expected lead.
    surprise: f64,
}

/// `None` for an unfinished game. A single playout often slips by a point, and so does the network's
/// estimate, so the game is played out until enough of them agree.
pub fn play_out(
    searcher: &mut Searcher,
    tactics: &Tactics,
    position: &EnginePosition,
    start: &EndPosition,
    progress: &Progress,
) -> Result<Option<Vec<Move>>, EngineError> {
    let size = start.board.size();
    let budget = searcher.budget_for_counting(VISITS_FOR_LEAD, position);
    let opinion = searcher.search(position, Vec::new(), budget, progress, None)?;
    let is_undecided = |&point: &Point| {
        start.board.stone(point).is_none() && opinion.ownership[size.index(point)].abs() < DECIDED
    };
    let undecided = size.region().points().filter(is_undecided).count();
    if undecided > (size.area() / POINTS_PER_UNDECIDED).max(size.area().isqrt()) {
        return Ok(None);
    }
    // A network that is far ahead or behind does not care for a point more or less.
    let mut even = position.clone();
    even.conditions.komi = (position.conditions.komi + f64::from(opinion.mean.lead)).round();
    let lead_when_even = searcher.search(&even, Vec::new(), budget, progress, None)?.mean.lead;
    let expected = even.conditions.komi + f64::from(lead_when_even) - position.conditions.komi;

    let mut playouts: Vec<Playout> = Vec::new();
    let votes = |playouts: &[Playout], surprise: f64| {
        playouts.iter().filter(|it| it.surprise == surprise && surprise.abs() < ASTRAY).count()
    };
    for visits in VISITS {
        let mut moves = play_to_the_end(searcher, even.clone(), start, visits, progress)?;
        tactics.connect_ataris(start, &mut moves);
        let settlement = Settlement { moves, ..Settlement::of_dead(start.dead.clone()) };
        let surprise = position.count(&settlement) - expected;
        if surprise.abs() < AS_EXPECTED {
            return Ok(Some(settlement.moves));
        }
        playouts.push(Playout { moves: settlement.moves, surprise });
        if votes(&playouts, surprise) == MAJORITY {
            break;
        }
        // Under area scoring it matters who gets the last dame.
        if position.conditions.rules.scoring == Scoring::Territory {
            even.turn = even.turn.opponent();
        }
    }
    let best = playouts.iter().max_by(|a, b| {
        let by_votes = votes(&playouts, a.surprise).cmp(&votes(&playouts, b.surprise));
        by_votes.then(b.surprise.abs().total_cmp(&a.surprise.abs()))
    });
    Ok(best.map(|playout| playout.moves.clone()))
}

fn play_to_the_end(
    searcher: &mut Searcher,
    mut position: EnginePosition,
    start: &EndPosition,
    visits: u32,
    progress: &Progress,
) -> Result<Vec<Move>, EngineError> {
    let mut end = start.clone();
    let mut moves = Vec::new();
    let mut passes = 0;
    let is_by_area = position.conditions.rules.scoring == Scoring::Area;
    while passes < 2 && moves.len() < MOST_MOVES && !(is_by_area && end.dame().is_empty()) {
        let owners = end.owners();
        let turn = position.turn;
        // The players have agreed on the borders, so nobody tries their luck behind one.
        let invasions = end.board.size().region().points().filter(|&point| {
            end.board.stone(point).is_none()
                && owners[point] == Some(turn.opponent())
                && !end.takes_living_stones(Move::at(turn, point))
        });
        let avoid = vec![Avoid::of(turn, 1, invasions.map(Vertex::At))];
        let budget = searcher.budget_for_counting(visits, &position);
        let report = searcher.search(&position, avoid, budget, progress, None)?;
        let best = report.moves.first();
        let played = Move { color: turn, vertex: best.map_or(Vertex::Pass, |best| best.vertex) };
        position.play(played);
        end.play(played);
        passes = if played.vertex == Vertex::Pass { passes + 1 } else { 0 };
        moves.extend(Some(played).filter(|_| passes == 0));
        let lead = best.map_or(0.0, |best| f64::from(best.values.lead));
        position.conditions.komi += if lead.abs() > 0.8 { lead.round() } else { 0.0 };
    }
    Ok(moves)
}
