//! What a playing engine thinks of a position's first moves. It steers the choice of the question,
//! the order of the moves and the guesses, and no proof depends on it.

use std::collections::BTreeMap;

use super::problem::Situation;
use crate::go::Point;

/// A move that the engine has overlooked counts as if it had this share, since a problem's answer
/// is often one that a player overlooks.
const LEAST_SHARE: f32 = 0.02;

/// Each move's share of the engine's attention.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveShares {
    pub(super) situation: Situation,
    shares: BTreeMap<Point, f32>,
}

impl MoveShares {
    pub fn new(situation: Situation, visits: BTreeMap<Point, u32>) -> MoveShares {
        let total = visits.values().map(|&count| count as f32).sum::<f32>().max(1.0);
        let shares = visits.into_iter().map(|(point, count)| (point, count as f32 / total));
        MoveShares { situation, shares: shares.collect() }
    }

    pub fn share(&self, point: Point) -> f32 {
        self.shares.get(&point).copied().unwrap_or(0.0)
    }

    /// How much the advice speaks for a move. It is never zero.
    pub(super) fn weight(&self, point: Point) -> f32 {
        self.share(point) + LEAST_SHARE
    }
}
