use super::{BoardSize, Color};

/// An intersection, counted from zero at the upper left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

const SGF_LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) fn sgf_letter(coordinate: u8) -> char {
    char::from(SGF_LETTERS[usize::from(coordinate) % SGF_LETTERS.len()])
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Point {
        Point { x, y }
    }

    /// The Manhattan distance: the number of steps along the lines.
    pub fn distance(self, other: Point) -> u8 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The Chebyshev distance: the number of lines in the direction in which they are further apart.
    pub fn lines_apart(self, other: Point) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub fn from_sgf(letters: &str) -> Option<Point> {
        let coordinate = |letter: u8| match letter {
            b'a'..=b'z' => Some(letter - b'a'),
            b'A'..=b'Z' => Some(letter - b'A' + 26),
            _ => None,
        };
        match *letters.as_bytes() {
            [x, y] => Some(Point::new(coordinate(x)?, coordinate(y)?)),
            _ => None,
        }
    }

    pub fn to_sgf(self) -> String {
        [sgf_letter(self.x), sgf_letter(self.y)].iter().collect()
    }
}

/// Moves a point by an offset, which is a point counted from the upper left of some region.
impl std::ops::Add for Point {
    type Output = Point;

    fn add(self, offset: Point) -> Point {
        Point::new(self.x + offset.x, self.y + offset.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Point;

    fn sub(self, offset: Point) -> Point {
        Point::new(self.x - offset.x, self.y - offset.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vertex {
    At(Point),
    Pass,
}

impl From<Option<Point>> for Vertex {
    fn from(point: Option<Point>) -> Vertex {
        point.map_or(Vertex::Pass, Vertex::At)
    }
}

impl Vertex {
    pub fn named(word: &str, size: BoardSize) -> Option<Vertex> {
        if word.eq_ignore_ascii_case("pass") {
            Some(Vertex::Pass)
        } else {
            size.point_named(word).map(Vertex::At)
        }
    }

    pub fn point(self) -> Option<Point> {
        match self {
            Vertex::At(point) => Some(point),
            Vertex::Pass => None,
        }
    }

    pub fn name(self, size: BoardSize) -> String {
        self.point().map_or_else(|| "pass".to_owned(), |point| size.point_name(point))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub color: Color,
    pub vertex: Vertex,
}

impl Move {
    pub fn at(color: Color, point: Point) -> Move {
        Move { color, vertex: Vertex::At(point) }
    }

    /// Such as `B D17` or `W pass`.
    pub fn name(self, size: BoardSize) -> String {
        [self.color.letter(), " ", &self.vertex.name(size)].concat()
    }
}

/// A rectangle of points, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub min: Point,
    pub max: Point,
}

impl Region {
    pub fn of(point: Point) -> Region {
        Region { min: point, max: point }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Region> {
        points.into_iter().map(Region::of).reduce(Region::union)
    }

    pub fn union(self, other: Region) -> Region {
        let min = Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        Region { min, max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)) }
    }

    pub fn encloses(self, other: Region) -> bool {
        self.union(other) == self
    }

    pub fn width(self) -> u8 {
        self.max.x - self.min.x + 1
    }

    pub fn height(self) -> u8 {
        self.max.y - self.min.y + 1
    }

    pub fn area(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Row by row from the upper left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Point::new(x, y)))
    }
}
