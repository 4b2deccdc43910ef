//! What the index keeps of a game: each stone that comes or goes, in two bytes.

use crate::go::{BoardSize, Color, Move, Point, Vertex};

/// A change's cell is the [`BoardSize::index`] of its point, or one of the two numbers below.
pub const CELLS: usize = 1 << 12;
pub const PASS: usize = CELLS - 1;
pub const NOWHERE: usize = CELLS - 2;
pub const CODES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A pass, or a stone that stays to the end of the game.
    LastingMove,
    /// A stone that is removed later.
    CapturedMove,
    /// Begins the additions and removals of a setup node.
    Setup,
    Addition,
    Removal,
}

/// Three bits for the kind, one for the colour and twelve for the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Change(u16);

impl Change {
    pub fn new(kind: Kind, color: Color, cell: usize) -> Change {
        Change((kind as u16) << 13 | (color as u16) << 12 | cell as u16)
    }

    /// A number below [`CODES`], for tables with a row for each change.
    pub fn code(self) -> usize {
        self.0.into()
    }

    pub fn cell(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn color(self) -> Color {
        if self.0 & 1 << 12 == 0 { Color::Black } else { Color::White }
    }

    pub fn is(self, kind: Kind) -> bool {
        self.0 >> 13 == kind as u16
    }

    pub fn is_move(self) -> bool {
        self.0 >> 13 <= Kind::CapturedMove as u16
    }

    /// Whether the changes before it make up a position of the game, as half a capture does not.
    pub fn begins_node(self) -> bool {
        self.0 >> 13 <= Kind::Setup as u16
    }

    pub fn point(self, size: BoardSize) -> Option<Point> {
        size.point_at(self.cell())
    }

    pub fn as_move(self, size: BoardSize) -> Option<Move> {
        self.is_move().then(|| Move { color: self.color(), vertex: Vertex::from(self.point(size)) })
    }
}
