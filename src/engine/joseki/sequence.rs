//! Playing a joseki out until it is locally finished.
//!
//! Each move rests on a short search, and over a dozen moves one of those is likely to be wrong. So
//! this is a best-first minimax search (R. Korf and D. Chickering, 1996): when a position turns out
//! worse than a player expected, the line goes back to that player's last better choice.

use super::replies::Reply;
use super::{JosekiPosition, LevelRater};
use crate::engine::EngineError;
use crate::go::{Move, Point, Region, Vertex};
use crate::record::PositionKey;
use crate::study::rating::EngineRating;

/// An alternative that has not ended by then is a fight, and no joseki.
const MOST_MOVES: usize = 16;
/// The best line and a main answer cannot be dropped, and so get longer to come to their end.
const MOST_MOVES_OF_MAIN_LINE: usize = 32;
/// A line goes back only for a gain that the engine's error does not explain.
pub const LEAST_REGRET: f64 = 1.0;
/// With this many stones in the corner a joseki is over as soon as the engine would leave it in one
/// of its surroundings. Before that it must want to in both.
const MANY_STONES: usize = 10;

/// One move of a sequence, and the others that the engine considered in its place.
pub struct Step {
    /// The position before the move.
    position: JosekiPosition,
    /// The replies with their first looks. A move that was taken back may have failed only by a
    /// slip further down its line, which is no reason to keep it out of a tree.
    pub replies: Vec<Reply>,
    /// Of each reply, by the line that has followed it, if any has.
    values: Vec<f64>,
    chosen: usize,
}

impl Step {
    fn new(position: JosekiPosition, replies: Vec<Reply>) -> Step {
        let values = replies.iter().map(|reply| reply.value).collect();
        Step { position, replies, values, chosen: 0 }
    }

    pub fn point(&self) -> Point {
        self.replies[self.chosen].point
    }

    pub fn played(&self) -> Move {
        Move::at(self.position.turn(), self.point())
    }

    /// What the line that follows has shown the move to be worth.
    pub fn value(&self) -> f64 {
        self.values[self.chosen]
    }

    pub fn result(&self) -> JosekiPosition {
        self.position.after(Vertex::At(self.point()))
    }

    /// Notes what the chosen move has led to, and chooses another if that is clearly better.
    fn regrets(&mut self, value: f64) -> bool {
        self.values[self.chosen] = value;
        let gain = |&index: &usize| (self.values[index] - value) * self.position.turn().sign();
        let better = (0..self.replies.len()).find(|index| gain(index) >= LEAST_REGRET);
        self.chosen = better.unwrap_or(self.chosen);
        better.is_some()
    }
}

pub struct JosekiLine {
    pub steps: Vec<Step>,
    pub end: End,
}

#[derive(Clone, Copy)]
pub enum End {
    Finished(EngineRating),
    /// It was broken off.
    Fight,
    /// It has reached a position that is known already.
    Transposition,
}

/// How a sequence begins.
#[derive(Clone, Copy)]
pub enum Opener {
    /// It may be finished already.
    AsItStands,
    /// With the best move in the region, however much the engine would like to play elsewhere.
    BestMove,
    With(Reply),
    /// One of the likeliest moves in the position that the user has asked about.
    MainAnswer(Reply),
}

/// Backs a value up. Returns whether the line has gone back to another move.
fn back_up(steps: &mut Vec<Step>, value: f64) -> bool {
    let regretted = steps.iter_mut().rposition(|step| step.regrets(value));
    regretted.inspect(|index| steps.truncate(index + 1)).is_some()
}

pub fn play_out(
    rater: &mut LevelRater,
    from: &JosekiPosition,
    start: Opener,
    region: Region,
    is_known: impl Fn(PositionKey) -> bool,
) -> Result<JosekiLine, EngineError> {
    let end_of = |steps: &[Step]| steps.last().map_or_else(|| from.clone(), Step::result);
    let mut steps = match start {
        Opener::With(reply) | Opener::MainAnswer(reply) => {
            vec![Step::new(from.clone(), vec![reply])]
        }
        Opener::AsItStands | Opener::BestMove => Vec::new(),
    };
    let most_moves =
        if matches!(start, Opener::With(_)) { MOST_MOVES } else { MOST_MOVES_OF_MAIN_LINE };
    // As many positions again may be spent on moves that are taken back.
    for _ in 0..2 * most_moves {
        let position = end_of(&steps);
        if !steps.is_empty() && is_known(position.key()) {
            return Ok(JosekiLine { steps, end: End::Transposition });
        }
        let glance = rater.glance(&position, region)?;
        if back_up(&mut steps, glance.value) {
            continue;
        }
        let stones = position.board().occupied_points().filter(|&it| region.contains(it)).count();
        let is_finished = match start {
            Opener::BestMove if steps.is_empty() => false,
            _ if stones >= MANY_STONES => glance.may_tenuki,
            _ => glance.prefers_tenuki,
        };
        if !is_finished && steps.len() >= most_moves {
            break;
        }
        let replies =
            if is_finished { Vec::new() } else { rater.replies(&position, region, &[])? };
        if !replies.is_empty() {
            steps.push(Step::new(position, replies));
            continue;
        }
        let rating = rater.rate(&position)?;
        if !back_up(&mut steps, rating.value.for_black()) {
            return Ok(JosekiLine { steps, end: End::Finished(rating) });
        }
    }
    Ok(JosekiLine { steps, end: End::Fight })
}
