//! The stones on the board, and what a move does to them.

use super::PointSet;
use crate::go::{Board, ByColor, Color, Point, SuicideRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones {
    pub of: ByColor<PointSet>,
    pub empty: PointSet,
    /// Where a ko was just taken.
    pub ko: Option<Point>,
}

impl Stones {
    /// The board must be no larger than 19x19.
    pub fn on(board: &Board) -> Stones {
        let holding = |stone: Option<Color>| {
            board.size().region().points().filter(|&point| board.stone(point) == stone).collect()
        };
        let of = ByColor::from_fn(|color| holding(Some(color)));
        Stones { of, empty: holding(None), ko: board.ko.map(|ban| ban.point) }
    }

    pub fn liberties(&self, chain: PointSet) -> PointSet {
        chain.dilated() & self.empty
    }

    /// The chains of `color` that touch `points` and have one liberty.
    pub fn in_atari_beside(
        &self,
        color: Color,
        points: PointSet,
    ) -> impl Iterator<Item = PointSet> {
        self.of[color].parts_at(points.dilated()).filter(|&chain| self.liberties(chain).len() == 1)
    }

    /// The stones after a move on an empty point, be it legal or not.
    pub fn with(mut self, color: Color, point: Point) -> Stones {
        let stone = PointSet::of(point);
        let opponent = color.opponent();
        self.of[color] |= stone;
        self.empty = self.empty - stone;
        let neighbors = self.of[opponent].parts_at(stone.dilated());
        let captured = neighbors
            .filter(|&chain| self.liberties(chain).is_empty())
            .fold(PointSet::default(), |all, chain| all | chain);
        self.remove(opponent, captured);
        let chain = self.of[color].connected_to(stone);
        let liberties = self.liberties(chain);
        let is_ko = chain == stone && liberties == captured && captured.len() == 1;
        self.ko = captured.first().filter(|_| is_ko);
        if liberties.is_empty() {
            self.remove(color, chain);
        }
        self
    }

    /// The same, unless the simple ko rule or the suicide rule forbids the move.
    pub fn after(self, color: Color, point: Point, suicide: SuicideRule) -> Option<Stones> {
        let after = self.with(color, point);
        let is_suicide = !after.of[color].contains(point);
        let is_allowed = suicide == SuicideRule::GroupsAllowed && after.of != self.of;
        (self.ko != Some(point) && (!is_suicide || is_allowed)).then_some(after)
    }

    fn remove(&mut self, color: Color, stones: PointSet) {
        self.of[color] = self.of[color] - stones;
        self.empty |= stones;
    }
}
