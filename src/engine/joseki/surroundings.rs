//! The stones that stand in the other three corners while a joseki is rated.
//!
//! On an empty board an engine would rather take a corner than finish a joseki, and would blame the
//! last move of every line. Enclosed corners leave it only moves of about a joseki's size. They are
//! set up twice, in opposite colours, so that neither player is favoured, and so that every ladder
//! is good for Black once and for White once.

use crate::go::{BoardSize, Color, Corner, Move, Point};

/// On a smaller board the enclosures would take part in the joseki.
const LEAST_SIDE: u8 = 17;
const STAR_POINT: Point = Point::new(3, 3);
/// The knight's moves from the star point of the upper left corner.
const DOWN_THE_SIDE: Point = Point::new(2, 5);
const ALONG_THE_TOP: Point = Point::new(5, 2);
const SLIDE: Point = Point::new(3, 1);
const THREE_THREE: Point = Point::new(2, 2);
const EXTENSION: Point = Point::new(8, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// The joseki's.
    pub corner: Corner,
    /// The owner of the opposite corner, towards which ladders run.
    pub ladder_owner: Color,
}

impl Surroundings {
    pub fn fit(size: BoardSize) -> bool {
        size.width().min(size.height()) >= LEAST_SIDE
    }

    /// The stones of the opposite corner.
    pub fn ladder_breakers(self, size: BoardSize) -> Vec<Move> {
        let enclosure = [STAR_POINT, DOWN_THE_SIDE, ALONG_THE_TOP];
        stones_in(self.corner.opposite(), self.ladder_owner, &enclosure, size)
    }

    /// They are symmetric about the joseki's diagonal, so that mirror images rate alike. The two
    /// corners next to the joseki face away from it.
    pub fn stones(self, size: BoardSize) -> Vec<Move> {
        let Surroundings { corner, ladder_owner } = self;
        let mut stones = self.ladder_breakers(size);
        for (next, knight) in
            [(corner.beside(), DOWN_THE_SIDE), (corner.beside().opposite(), ALONG_THE_TOP)]
        {
            stones.extend(stones_in(next, ladder_owner.opponent(), &[STAR_POINT, knight], size));
        }
        stones
    }
}

/// The slide under the star point, after which neither player has a big move left in the corner.
pub fn finished_joseki(corner: Corner, owner: Color, size: BoardSize) -> Vec<Move> {
    [
        stones_in(corner, owner, &[STAR_POINT, DOWN_THE_SIDE, THREE_THREE], size),
        stones_in(corner, owner.opponent(), &[ALONG_THE_TOP, SLIDE, EXTENSION], size),
    ]
    .concat()
}

/// The `points` are given as in the upper left corner.
fn stones_in(corner: Corner, color: Color, points: &[Point], size: BoardSize) -> Vec<Move> {
    points.iter().map(|&point| Move::at(color, corner.point(point, size))).collect()
}
