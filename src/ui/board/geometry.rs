//! Where the points of a board fall on the screen.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::go::{BoardSize, Point, Region, Vertex};

pub struct Geometry {
    pub size: BoardSize,
    pub region: Region,
    pub wood: Rect,
    /// From line to line, a whole number of pixels so that the grid is even.
    pub spacing: f32,
    /// The room for coordinates outside the outermost stones; zero if there are none.
    pub label_band: f32,
    first_point: Pos2,
}

impl Geometry {
    pub fn fit(
        space: Rect,
        size: BoardSize,
        region: Region,
        coordinates: bool,
        pixels_per_point: f32,
    ) -> Geometry {
        let lines = vec2(region.width().into(), region.height().into());
        let rough = (space.size() / (lines + Vec2::splat(1.4))).min_elem().max(1.0);
        let label_band = if coordinates { (rough * 0.62).clamp(13.0, 24.0) } else { 0.0 };
        let rim = Vec2::splat(2.0 * label_band.max(6.0));
        let to_pixels = |length: f32| (length * pixels_per_point).floor() / pixels_per_point;
        let spacing = to_pixels(((space.size() - rim) / lines).min_elem()).max(1.0);
        // What rounding took from the grid goes to the wood around it.
        let slack = (space.size() - rim - lines * spacing).min_elem().max(0.0);
        let wood =
            Rect::from_center_size(space.center(), lines * spacing + rim + Vec2::splat(slack));
        let first = space.center() - (lines - Vec2::splat(1.0)) * spacing / 2.0;
        let half_pixel = Vec2::splat(0.5 / pixels_per_point);
        let first_point = Pos2::new(to_pixels(first.x), to_pixels(first.y)) + half_pixel;
        Geometry { size, region, wood, spacing, label_band, first_point }
    }

    pub fn center(&self, point: Point) -> Pos2 {
        let steps = |point: Point| vec2(point.x.into(), point.y.into());
        self.first_point + (steps(point) - steps(self.region.min)) * self.spacing
    }

    /// `None` for a pass, and for a point outside the view.
    pub fn visible(&self, vertex: Vertex) -> Option<Point> {
        vertex.point().filter(|&point| self.region.contains(point))
    }

    pub fn point_at(&self, position: Pos2) -> Option<Point> {
        let steps = ((position - self.first_point) / self.spacing).round();
        let coordinate = |first: u8, steps: f32| {
            u8::try_from(i32::from(first).saturating_add(steps as i32)).ok()
        };
        let x = coordinate(self.region.min.x, steps.x)?;
        let point = Point::new(x, coordinate(self.region.min.y, steps.y)?);
        self.region.contains(point).then_some(point)
    }

    /// The squares around the visible points.
    pub fn playing_area(&self) -> Rect {
        Rect::from_two_pos(self.center(self.region.min), self.center(self.region.max))
            .expand(self.spacing / 2.0)
    }

    pub fn stone_radius(&self) -> f32 {
        self.spacing * 0.485
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_is_found_again_and_lies_on_the_wood() {
        let space = Rect::from_min_size(Pos2::new(13.0, 47.5), vec2(611.0, 498.0));
        let size = BoardSize::new(52, 19).unwrap();
        for region in [size.region(), Region { min: Point::new(44, 3), max: Point::new(51, 9) }] {
            let geometry = Geometry::fit(space, size, region, true, 1.25);
            assert!(space.expand(0.01).contains_rect(geometry.wood));
            assert!(geometry.wood.contains_rect(geometry.playing_area()));
            for point in region.points() {
                let near = geometry.center(point) + Vec2::splat(geometry.spacing * 0.4);
                assert_eq!(geometry.point_at(near), Some(point));
            }
            assert_eq!(geometry.point_at(geometry.wood.min), None);
        }
    }
}
