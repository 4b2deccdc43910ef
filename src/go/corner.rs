use super::{BoardSize, Point, Region};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Corner {
    UpperLeft,
    /// Where diagrams of joseki usually stand.
    #[default]
    UpperRight,
    LowerLeft,
    LowerRight,
}

impl Corner {
    pub const ALL: [Corner; 4] =
        [Corner::UpperLeft, Corner::UpperRight, Corner::LowerLeft, Corner::LowerRight];

    /// The one that the points are nearest to, taken together.
    pub fn nearest(points: &[Point], size: BoardSize) -> Option<Corner> {
        let distance = |corner: &Corner| {
            let tip = corner.point(Point::new(0, 0), size);
            points.iter().map(|point| usize::from(point.distance(tip))).sum::<usize>()
        };
        Corner::ALL.into_iter().min_by_key(distance).filter(|_| !points.is_empty())
    }

    /// The point that lies in this corner as `in_upper_left` does in that one.
    pub fn point(self, in_upper_left: Point, size: BoardSize) -> Point {
        let Point { x, y } = in_upper_left;
        let is_left = matches!(self, Corner::UpperLeft | Corner::LowerLeft);
        let is_upper = matches!(self, Corner::UpperLeft | Corner::UpperRight);
        Point::new(
            if is_left { x } else { size.width() - 1 - x },
            if is_upper { y } else { size.height() - 1 - y },
        )
    }

    /// The points within `lines` of both edges.
    pub fn square(self, lines: u8, size: BoardSize) -> Region {
        let inner = Point::new(lines.min(size.width()) - 1, lines.min(size.height()) - 1);
        Region::of(self.point(Point::new(0, 0), size)).union(Region::of(self.point(inner, size)))
    }

    /// The corner across the top or the bottom side.
    pub fn beside(self) -> Corner {
        match self {
            Corner::UpperLeft => Corner::UpperRight,
            Corner::UpperRight => Corner::UpperLeft,
            Corner::LowerLeft => Corner::LowerRight,
            Corner::LowerRight => Corner::LowerLeft,
        }
    }

    pub fn opposite(self) -> Corner {
        match self {
            Corner::UpperLeft => Corner::LowerRight,
            Corner::UpperRight => Corner::LowerLeft,
            Corner::LowerLeft => Corner::UpperRight,
            Corner::LowerRight => Corner::UpperLeft,
        }
    }
}
