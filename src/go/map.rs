use std::ops::{Index, IndexMut};

use super::{BoardSize, Point};

/// A value for each point of a board.
#[derive(Clone, Debug)]
pub struct PointMap<T> {
    size: BoardSize,
    values: Vec<T>,
}

impl<T: Clone> PointMap<T> {
    pub fn filled(size: BoardSize, value: T) -> PointMap<T> {
        PointMap { size, values: vec![value; size.area()] }
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;
    fn index(&self, point: Point) -> &T {
        &self.values[self.size.index(point)]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.values[self.size.index(point)]
    }
}
