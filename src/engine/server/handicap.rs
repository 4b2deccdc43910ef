//! The three ways to place handicap stones. None of them can be undone.

use super::GtpFailure;
use super::game::GtpGame;
use crate::go::{BoardSize, Color, Point, Vertex};

/// The protocol's places. Its third stone is in the upper left, opposite SGF's.
fn fixed_points(size: BoardSize, count: u32) -> Vec<Point> {
    let count = u8::try_from(count).unwrap_or(0);
    let points = size.handicap_points_on(|side| if side >= 13 { 4 } else { 3 }, count);
    points
        .into_iter()
        .map(|Point { x, y }| Point::new(size.width() - 1 - x, size.height() - 1 - y))
        .collect()
}

impl GtpGame {
    fn has_room_for(&self, count: usize) -> bool {
        (2..self.board.size().area()).contains(&count)
    }

    fn require_empty(&self) -> Result<(), GtpFailure> {
        if self.board.is_empty() { Ok(()) } else { Err(GtpFailure::BoardNotEmpty) }
    }

    fn place(&mut self, points: Vec<Point>) -> Vec<Point> {
        points.iter().for_each(|&point| self.board.set_up(point, Some(Color::Black)));
        *self = GtpGame::starting_from(self.board.clone(), points.len() as u32);
        points
    }

    pub fn place_fixed(&mut self, count: u32) -> Result<Vec<Point>, GtpFailure> {
        self.require_empty()?;
        let points = fixed_points(self.board.size(), count);
        if points.is_empty() { Err(GtpFailure::StoneCount) } else { Ok(self.place(points)) }
    }

    /// The fixed places first, then each stone as far from the others and the edge as it can be.
    pub fn place_freely(&mut self, count: u32) -> Result<Vec<Point>, GtpFailure> {
        self.require_empty()?;
        if !self.has_room_for(count as usize) {
            return Err(GtpFailure::StoneCount);
        }
        let size = self.board.size();
        let mut points = fixed_points(size, count.min(size.max_handicap().into()));
        while points.len() < count as usize {
            let room = |point: &Point| {
                points
                    .iter()
                    .map(|stone| stone.distance(*point))
                    .fold(2 * size.line(*point) - 1, u8::min)
            };
            let roomiest = size.region().points().max_by_key(room);
            points.extend(roomiest);
        }
        Ok(self.place(points))
    }

    pub fn place_given(&mut self, vertices: &[Vertex]) -> Result<(), GtpFailure> {
        self.require_empty()?;
        let mut points: Vec<Point> = vertices.iter().filter_map(|vertex| vertex.point()).collect();
        points.sort();
        points.dedup();
        if points.len() != vertices.len() || !self.has_room_for(points.len()) {
            return Err(GtpFailure::VertexList);
        }
        self.place(points);
        Ok(())
    }
}
