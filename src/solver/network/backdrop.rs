//! What the network sees of the points around a move, apart from the stones that can change.

use crate::go::{Board, Color, Point, Region};
use crate::solver::game::cells::Cell;

/// What a point holds, as a number. The constants below name each kind, or the first of a range of
/// kinds.
pub type PointKind = u8;
pub const OFF_BOARD: PointKind = 0;
pub const OUTSIDE: PointKind = 1;
/// The attacker's, the defender's, and those in question.
pub const SAFE: PointKind = 2;
pub const CHAINS: PointKind = SAFE + 3;
pub const EMPTIES: PointKind = CHAINS + 54;
pub const POINT_KINDS: usize = EMPTIES as usize + 10;

/// A move's patch is the points within this many steps of it.
const PATCH_RADIUS: usize = 2;
pub const PATCH_POINTS: usize = 13;

/// The kind of each point at the start, over a local board's rectangle and a margin for the
/// patches. Each position's own stones are painted over a copy of it.
pub struct Backdrop {
    pub(super) point_kinds: Vec<PointKind>,
    /// The index of each cell in `point_kinds`.
    places: [u16; Cell::COUNT],
    /// The index of each point of a patch, relative to its middle.
    offsets: [i16; PATCH_POINTS],
}

impl Backdrop {
    pub fn of(board: &Board, frame: Region, defender: Color) -> Backdrop {
        let width = usize::from(frame.width());
        let stride = width + 2 * PATCH_RADIUS;
        let point_kind = |place: usize| {
            let shifted =
                |start: u8, step: usize| (start + step as u8).wrapping_sub(PATCH_RADIUS as u8);
            let x = shifted(frame.min.x, place % stride);
            let point = Point::new(x, shifted(frame.min.y, place / stride));
            match board.stone(point) {
                Some(color) => SAFE + PointKind::from(color == defender),
                None if board.size().contains(point) => OUTSIDE,
                None => OFF_BOARD,
            }
        };
        let radius = PATCH_RADIUS as i16;
        let mut patch = (-radius..=radius).flat_map(|down| {
            let across = radius - down.abs();
            (-across..=across).map(move |across| down * stride as i16 + across)
        });
        Backdrop {
            point_kinds: (0..stride * (usize::from(frame.height()) + 2 * PATCH_RADIUS))
                .map(point_kind)
                .collect(),
            places: std::array::from_fn(|cell| {
                ((cell / width + PATCH_RADIUS) * stride + cell % width + PATCH_RADIUS) as u16
            }),
            offsets: std::array::from_fn(|_| patch.next().unwrap_or_default()),
        }
    }

    #[inline(always)]
    pub(super) fn place(&self, cell: Cell) -> usize {
        self.places[cell.index()].into()
    }

    /// The place of one point of the patch around `cell`.
    #[inline(always)]
    pub(super) fn patch_place(&self, cell: Cell, index: usize) -> usize {
        self.place(cell).wrapping_add_signed(self.offsets[index].into())
    }
}
