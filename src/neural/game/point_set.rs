use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::go::Point;

/// The lines of the largest board that the networks know.
pub const MAX_SIDE: usize = 19;
const ROW: u32 = (1 << MAX_SIDE) - 1;

/// Points of a board up to 19x19, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u32; MAX_SIDE]);

impl PointSet {
    pub fn of(point: Point) -> PointSet {
        PointSet::from_iter([point])
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.y)] >> point.x & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; MAX_SIDE]
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn meets(&self, other: PointSet) -> bool {
        !(*self & other).is_empty()
    }

    pub fn first(&self) -> Option<Point> {
        let y = self.0.iter().position(|&row| row != 0)?;
        Some(Point::new(self.0[y].trailing_zeros() as u8, y as u8))
    }

    pub fn pop(&mut self) -> Option<Point> {
        self.first().inspect(|point| self.0[usize::from(point.y)] ^= 1 << point.x)
    }

    /// Row by row.
    pub fn points(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || self.pop())
    }

    /// These points and those beside them, which may lie off a smaller board.
    pub fn dilated(&self) -> PointSet {
        let mut rows = self.0.map(|row| (row | row << 1 | row >> 1) & ROW);
        for y in 1..MAX_SIDE {
            rows[y] |= self.0[y - 1];
            rows[y - 1] |= self.0[y];
        }
        PointSet(rows)
    }

    /// The points of this set that are connected, within it, to one of the `seeds`.
    pub fn connected_to(&self, seeds: PointSet) -> PointSet {
        let mut reached = seeds & *self;
        loop {
            let grown = reached.dilated() & *self;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The connected parts of this set that hold one of the `seeds`.
    pub fn parts_at(self, seeds: PointSet) -> impl Iterator<Item = PointSet> {
        let mut seeds = seeds & self;
        std::iter::from_fn(move || {
            let part = self.connected_to(PointSet::of(seeds.first()?));
            seeds = seeds - part;
            Some(part)
        })
    }

    pub fn parts(self) -> impl Iterator<Item = PointSet> {
        self.parts_at(self)
    }

    fn combined(mut self, other: PointSet, combine: impl Fn(u32, u32) -> u32) -> PointSet {
        self.0.iter_mut().zip(other.0).for_each(|(row, other)| *row = combine(*row, other));
        self
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        points.into_iter().for_each(|point| set.0[usize::from(point.y)] |= 1 << point.x);
        set
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;
    fn bitand(self, other: PointSet) -> PointSet {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for PointSet {
    type Output = PointSet;
    fn bitor(self, other: PointSet) -> PointSet {
        self.combined(other, |a, b| a | b)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: PointSet) {
        *self = *self | other;
    }
}

impl Sub for PointSet {
    type Output = PointSet;
    fn sub(self, other: PointSet) -> PointSet {
        self.combined(other, |a, b| a & !b)
    }
}
