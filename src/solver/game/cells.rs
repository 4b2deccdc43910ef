//! Bitboards over the rectangle that holds a problem.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A point of the rectangle, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    pub const COUNT: usize = u128::BITS as usize;

    pub fn index(self) -> usize {
        usize::from(self.0) % Cell::COUNT
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub u128);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells(u128::MAX);

    pub fn of(cell: Cell) -> Cells {
        Cells(1 << cell.index())
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_single(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The number of cells, or two if there are more.
    pub fn count_to_two(self) -> usize {
        usize::from(self.0 != 0) + usize::from(self.0 & self.0.wrapping_sub(1) != 0)
    }

    pub fn has(self, cell: Cell) -> bool {
        self.meets(Cells::of(cell))
    }

    pub fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    pub fn covers(self, other: Cells) -> bool {
        (other - self).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    pub fn only_first(self) -> Cells {
        Cells(self.0 & self.0.wrapping_neg())
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells.into_iter().fold(Cells::NONE, |all, cell| all | Cells::of(cell))
    }
}

macro_rules! set_operator {
    ($pure:ident, $name:ident, $assigning:ident, $assign:ident, $bits:expr) => {
        impl $pure for Cells {
            type Output = Cells;
            fn $name(self, other: Cells) -> Cells {
                Cells($bits(self.0, other.0))
            }
        }

        impl $assigning for Cells {
            fn $assign(&mut self, other: Cells) {
                *self = self.$name(other);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign, u128::bitand);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign, u128::bitor);
set_operator!(Sub, sub, SubAssign, sub_assign, |kept: u128, removed: u128| kept & !removed);

/// The shape of the rectangle. Results may hold cells below its last row, so callers mask them.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Grid {
    pub width: u8,
    first_column: Cells,
    last_column: Cells,
}

impl Grid {
    pub fn new(width: u8) -> Grid {
        let column = |x: u8| (x..Cell::COUNT as u8).step_by(width.into()).map(Cell).collect();
        Grid { width, first_column: column(0), last_column: column(width - 1) }
    }

    fn sideways(&self, cells: Cells) -> [Cells; 2] {
        [Cells((cells - self.first_column).0 >> 1), Cells((cells - self.last_column).0 << 1)]
    }

    fn up_and_down(&self, cells: Cells) -> [Cells; 2] {
        // No board is 64 wide. The remainder tells the compiler so, which saves a branch in each
        // shift.
        let row = self.width % 64;
        [Cells(cells.0 >> row), Cells(cells.0 << row)]
    }

    /// The cells that are adjacent to any of `cells`.
    pub fn around(&self, cells: Cells) -> Cells {
        let ([left, right], [up, down]) = (self.sideways(cells), self.up_and_down(cells));
        left | right | up | down
    }

    /// Those of `cells` whose right neighbour is among them, and those whose lower one is.
    pub fn with_next(&self, cells: Cells) -> [Cells; 2] {
        [self.sideways(cells)[0] & cells, self.up_and_down(cells)[0] & cells]
    }

    /// Those of `cells` that lie between two others in a line, and those at which they bend.
    pub fn straight_and_bent(&self, cells: Cells) -> [Cells; 2] {
        let ([left, right], [up, down]) = (self.sideways(cells), self.up_and_down(cells));
        [cells & ((left & right) | (up & down)), cells & (left | right) & (up | down)]
    }

    pub fn diagonals(&self, cells: Cells) -> [Cells; 4] {
        let [[a, b], [c, d]] = self.sideways(cells).map(|moved| self.up_and_down(moved));
        [a, b, c, d]
    }

    /// The part of `within` that is connected to `seeds`.
    pub fn flood(&self, seeds: Cells, within: Cells) -> Cells {
        let mut reached = seeds & within;
        loop {
            let grown = reached | (self.around(reached) & within);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// Whether `space` is at most one cell, or two that touch.
    pub fn is_one_eye_at_most(&self, space: Cells) -> bool {
        let (first, rest) = (space.only_first(), space - space.only_first());
        rest.is_empty() || (rest.is_single() && self.around(first).meets(rest))
    }

    /// The cells of `within` that are at least as few steps from `near` as from `far`.
    pub fn nearer(&self, mut near: Cells, mut far: Cells, within: Cells) -> Cells {
        loop {
            let grown = near | (self.around(near) & (within - far));
            if grown == near {
                return near;
            }
            near = grown;
            far |= self.around(far) & (within - near);
        }
    }

    pub fn components(&self, mut cells: Cells) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let component = self.flood(Cells::of(cells.first()?), cells);
            cells -= component;
            Some(component)
        })
    }
}
