use std::collections::BTreeSet;
use std::fmt;

use super::point::sgf_letter;
use super::{Point, Region, Vertex};

const GTP_COLUMNS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A size between 1x1 and 52x52.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardSize {
    width: u8,
    height: u8,
}

impl BoardSize {
    pub const MAX_SIDE: u8 = 52;
    pub const STANDARD: BoardSize = BoardSize { width: 19, height: 19 };

    pub const LARGEST_IN_GTP: BoardSize = BoardSize { width: 25, height: 25 };

    pub fn new(width: u8, height: u8) -> Option<BoardSize> {
        let sides = 1..=Self::MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(BoardSize { width, height })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    pub fn region(self) -> Region {
        Region { min: Point::new(0, 0), max: Point::new(self.width - 1, self.height - 1) }
    }

    /// Every point, and then the pass.
    pub fn vertices(self) -> impl Iterator<Item = Vertex> {
        self.region().points().map(Vertex::At).chain([Vertex::Pass])
    }

    /// The place of a point when all are listed row by row.
    pub fn index(self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.width) + usize::from(point.x)
    }

    /// The place of a vertex among [`BoardSize::vertices`], which end with the pass.
    pub fn vertex_index(self, vertex: Vertex) -> usize {
        vertex.point().map_or(self.area(), |point| self.index(point))
    }

    /// The point with this [`BoardSize::index`].
    pub fn point_at(self, index: usize) -> Option<Point> {
        let width = u32::from(self.width);
        (index < self.area())
            .then(|| Point::new((index as u32 % width) as u8, (index as u32 / width) as u8))
    }

    pub fn neighbors(self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        [
            Point::new(x.wrapping_sub(1), y),
            Point::new(x + 1, y),
            Point::new(x, y.wrapping_sub(1)),
            Point::new(x, y + 1),
        ]
        .into_iter()
        .filter(move |&point| self.contains(point))
    }

    pub fn diagonals(self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        let rows = move |x: u8| [y.wrapping_sub(1), y + 1].map(|y| Point::new(x, y));
        let columns = [x.wrapping_sub(1), x + 1].into_iter();
        columns.flat_map(rows).filter(move |&point| self.contains(point))
    }

    /// The points at most `steps` from `center`, itself included.
    pub fn within(self, center: Point, steps: u8) -> impl Iterator<Item = Point> {
        let min = Point::new(center.x.saturating_sub(steps), center.y.saturating_sub(steps));
        let square = Region { min, max: Point::new(center.x + steps, center.y + steps) };
        square
            .points()
            .filter(move |&point| self.contains(point) && point.distance(center) <= steps)
    }

    /// The points beside `points` that are not among them.
    pub fn border(self, points: &BTreeSet<Point>) -> BTreeSet<Point> {
        let beside = points.iter().flat_map(|&point| self.neighbors(point));
        beside.filter(|point| !points.contains(point)).collect()
    }

    /// The line that the point is on, counted from the nearest edge, which is line 1.
    pub fn line(self, Point { x, y }: Point) -> u8 {
        (x + 1).min(y + 1).min(self.width - x).min(self.height - y)
    }

    /// GTP has letters for 25 columns; wider boards go by their SGF letters.
    fn has_gtp_names(self) -> bool {
        usize::from(self.width) <= GTP_COLUMNS.len()
    }

    pub fn column_name(self, x: u8) -> char {
        match GTP_COLUMNS.get(usize::from(x)) {
            Some(&letter) if self.has_gtp_names() => char::from(letter),
            _ => sgf_letter(x),
        }
    }

    pub fn row_name(self, y: u8) -> String {
        if self.has_gtp_names() {
            self.height.saturating_sub(y).to_string()
        } else {
            sgf_letter(y).to_string()
        }
    }

    pub fn point_name(self, point: Point) -> String {
        let mut name = self.row_name(point.y);
        name.insert(0, self.column_name(point.x));
        name
    }

    pub fn point_named(self, name: &str) -> Option<Point> {
        if !self.has_gtp_names() {
            return Point::from_sgf(name).filter(|&point| self.contains(point));
        }
        let (column, row) = name.split_at_checked(1)?;
        let x = GTP_COLUMNS
            .iter()
            .position(|letter| column.as_bytes().eq_ignore_ascii_case(&[*letter]))?;
        let row: u8 = row.parse().ok().filter(|_| row.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(Point::new(x as u8, self.height.checked_sub(row)?))
            .filter(|&point| self.contains(point))
    }

    /// The most handicap stones that have a customary place on this board.
    pub fn max_handicap(self) -> u8 {
        let has_middle = |side: u8| side >= 9 && side % 2 == 1;
        if self.width.min(self.height) < 7 {
            0
        } else if has_middle(self.width) && has_middle(self.height) {
            9
        } else {
            4
        }
    }

    /// The customary places of `count` handicap stones; none if the board has no such places.
    pub fn handicap_points(self, count: u8) -> Vec<Point> {
        self.handicap_points_on(|side| if side >= 12 { 4 } else { 3 }, count)
    }

    /// The same, with the outer stones on the line that `line` gives for a side's length.
    pub fn handicap_points_on(self, line: impl Fn(u8) -> u8, count: u8) -> Vec<Point> {
        if !(2..=self.max_handicap()).contains(&count) {
            return Vec::new();
        }
        let lines = |side: u8| {
            let edge = line(side) - 1;
            [edge, side / 2, side - 1 - edge]
        };
        let [left, center, right] = lines(self.width);
        let [top, middle, bottom] = lines(self.height);
        let outer = [
            Point::new(right, top),
            Point::new(left, bottom),
            Point::new(right, bottom),
            Point::new(left, top),
            Point::new(left, middle),
            Point::new(right, middle),
            Point::new(center, top),
            Point::new(center, bottom),
        ];
        let uses_center = count >= 5 && count % 2 == 1;
        let mut points = outer[..usize::from(count - u8::from(uses_center))].to_vec();
        points.extend(uses_center.then_some(Point::new(center, middle)));
        points
    }

    pub fn star_points(self) -> Vec<Point> {
        let most = if self.width.min(self.height) >= 15 { 9 } else { 5 };
        self.handicap_points(self.max_handicap().min(most))
    }
}

impl Region {
    /// The region as a board of its own.
    pub fn size(self) -> BoardSize {
        BoardSize { width: self.width(), height: self.height() }
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(width: u8, height: u8) -> BoardSize {
        BoardSize::new(width, height).unwrap()
    }

    #[test]
    fn names_skip_i_and_turn_to_sgf_letters_past_25_columns() {
        assert_eq!(size(19, 19).point_name(Point::new(8, 0)), "J19");
        assert_eq!(size(7, 11).point_name(Point::new(3, 9)), "D2");
        assert_eq!(size(25, 25).point_name(Point::new(24, 24)), "Z1");
        assert_eq!(size(52, 52).point_name(Point::new(3, 51)), "dZ");
    }

    #[test]
    fn handicap_stones_take_the_customary_points() {
        let names = |size: BoardSize, count| {
            let points = size.handicap_points(count).into_iter();
            points.map(|point| size.point_name(point)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(names(size(19, 19), 3), "Q16 D4 Q4");
        assert_eq!(names(size(19, 19), 6), "Q16 D4 Q4 D16 D10 Q10");
        assert_eq!(names(size(9, 9), 5), "G7 C3 G3 C7 E5");
        assert_eq!(names(size(8, 8), 5), "");
    }
}
