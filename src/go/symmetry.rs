use super::{Board, BoardSize, Corner, Move, Point, Region, Vertex};

/// One way to turn or mirror a board onto itself. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    /// Comes before the flips.
    pub transpose: bool,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Symmetry {
    /// The symmetries of a board, the identity first: eight if it is square, and otherwise four.
    pub fn all(size: BoardSize) -> impl Iterator<Item = Symmetry> {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(|bits| Symmetry {
            flip_x: bits & 1 != 0,
            flip_y: bits & 2 != 0,
            transpose: bits & 4 != 0,
        })
    }

    pub fn apply(self, point: Point, size: BoardSize) -> Point {
        let Point { x, y } = if self.transpose { Point::new(point.y, point.x) } else { point };
        Point::new(
            if self.flip_x { size.width() - 1 - x } else { x },
            if self.flip_y { size.height() - 1 - y } else { y },
        )
    }

    /// Those that leave the stones and the ko as they are, the identity first.
    pub fn keeping(board: &Board) -> impl Iterator<Item = Symmetry> {
        Symmetry::all(board.size()).filter(|symmetry| {
            board.ko.is_none_or(|ban| symmetry.apply(ban.point, board.size()) == ban.point)
                && board.turned(*symmetry).has_same_stones(board)
        })
    }

    /// Those that take one corner to another: two on a square board, which are mirror images.
    pub fn between(from: Corner, to: Corner, size: BoardSize) -> impl Iterator<Item = Symmetry> {
        let [from, to] = [from, to].map(|corner| corner.point(Point::new(0, 0), size));
        Symmetry::all(size).filter(move |symmetry| symmetry.apply(from, size) == to)
    }

    pub fn apply_to_vertex(self, vertex: Vertex, size: BoardSize) -> Vertex {
        vertex.point().map(|point| self.apply(point, size)).into()
    }

    pub fn apply_to_move(self, played: Move, size: BoardSize) -> Move {
        Move { vertex: self.apply_to_vertex(played.vertex, size), ..played }
    }

    pub fn apply_to_region(self, Region { min, max }: Region, size: BoardSize) -> Region {
        Region::of(self.apply(min, size)).union(Region::of(self.apply(max, size)))
    }

    /// This one first, and `next` after it.
    pub fn then(self, next: Symmetry) -> Symmetry {
        let [flip_x, flip_y] =
            if next.transpose { [self.flip_y, self.flip_x] } else { [self.flip_x, self.flip_y] };
        let transpose = self.transpose != next.transpose;
        Symmetry { transpose, flip_x: flip_x != next.flip_x, flip_y: flip_y != next.flip_y }
    }

    pub fn inverse(self) -> Symmetry {
        if self.transpose {
            Symmetry { flip_x: self.flip_y, flip_y: self.flip_x, ..self }
        } else {
            self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_symmetries_in_a_row_are_one() {
        let (size, point) = (BoardSize::STANDARD, Point::new(2, 5));
        for first in Symmetry::all(size) {
            for next in Symmetry::all(size) {
                let in_turn = next.apply(first.apply(point, size), size);
                assert_eq!(first.then(next).apply(point, size), in_turn);
            }
        }
    }
}
