//! The sieve for a pattern that slides along a side or over the board.
//!
//! A match needs a moment by which each of the pattern's stones has been played, and at which each of
//! its empty points has no lasting stone yet. So the latest of the first times must not exceed the
//! earliest of the second. That test reads neighbouring bytes for neighbouring places, and so runs on
//! 64 places at once.

use fearless_simd::{Level, dispatch};

use crate::go::{BoardSize, ByColor, Color};
use crate::library::change::{CELLS, Change, Kind};
use crate::library::search::pattern::{Alignment, Image};

const LANES: usize = 64;
/// A time is the index of a change. Later ones count as this one, which only lets more through.
const LATEST: u8 = 254;
const NEVER: u8 = 255;

/// A time for each cell, with room for the last lanes.
type Plane = [u8; CELLS + LANES];

struct Times {
    /// When a stone of each colour first stood there.
    first_stone: [Plane; 2],
    /// The last time before its lasting stone. The first plane takes the other changes, which spares
    /// a branch.
    last_empty: [Plane; 2],
}

/// The test for one image. Its points are given as cells counted from its origin.
struct Test {
    stones: ByColor<Vec<usize>>,
    empty_points: Vec<usize>,
    runs: Vec<CellRun>,
}

/// [`LANES`] consecutive cells.
struct CellRun {
    first_cell: usize,
    /// [`NEVER`] where the image's origin may not lie, and otherwise zero.
    earliest: [u8; LANES],
}

pub struct SlidingSieve {
    size: BoardSize,
    tests: Vec<Test>,
    times: Box<Times>,
}

impl Test {
    fn of(image: &Image, size: BoardSize) -> Test {
        let is_empty = |point: &_| image.stones.iter().all(|stone| stone.offset != *point);
        let is_origin = |cell| size.point_at(cell).is_some_and(|it| image.origins.contains(it));
        let run = |first_cell| CellRun {
            first_cell,
            earliest: std::array::from_fn(
                |lane| if is_origin(first_cell + lane) { 0 } else { NEVER },
            ),
        };
        let cells = size.index(image.origins.min)..=size.index(image.origins.max);
        Test {
            stones: ByColor::from_fn(|color| {
                let own = image.stones.iter().filter(|stone| stone.color == color);
                own.map(|stone| size.index(stone.offset)).collect()
            }),
            empty_points: image
                .shape
                .region()
                .points()
                .filter(is_empty)
                .map(|it| size.index(it))
                .collect(),
            runs: cells.step_by(LANES).map(run).collect(),
        }
    }
}

impl SlidingSieve {
    pub fn new(images: &[Image], size: BoardSize) -> SlidingSieve {
        let times = Box::new(Times { first_stone: [[NEVER; _]; 2], last_empty: [[LATEST; _]; 2] });
        let tests = images.iter().map(|image| Test::of(image, size)).collect();
        SlidingSieve { size, tests, times }
    }

    pub fn find_candidates(&mut self, changes: &[Change], candidates: &mut Vec<Alignment>) {
        let (Times { first_stone, last_empty }, area) = (&mut *self.times, self.size.area());
        first_stone.iter_mut().for_each(|plane| plane[..area].fill(NEVER));
        last_empty[1][..area].fill(LATEST);
        // Backwards, so that a point's first stone overwrites its removal and all later ones.
        for (index, change) in changes.iter().enumerate().rev() {
            let time = |index: usize| index.min(LATEST.into()) as u8;
            first_stone[change.color() as usize][change.cell()] = time(index + 1);
            last_empty[usize::from(change.is(Kind::LastingMove))][change.cell()] = time(index);
        }
        candidates.clear();
        dispatch!(Level::new(), _ => run_tests(&self.tests, &self.times, self.size, candidates));
    }
}

#[inline(always)]
fn lanes(plane: &Plane, first_cell: usize) -> &[u8] {
    &plane[first_cell % CELLS..][..LANES]
}

#[inline(always)]
fn run_tests(tests: &[Test], times: &Times, size: BoardSize, candidates: &mut Vec<Alignment>) {
    for (image, test) in tests.iter().enumerate() {
        for &CellRun { first_cell, mut earliest } in &test.runs {
            for color in Color::BOTH {
                for &cell in &test.stones[color] {
                    let played = lanes(&times.first_stone[color as usize], first_cell + cell);
                    (0..LANES).for_each(|lane| earliest[lane] = earliest[lane].max(played[lane]));
                }
            }
            if (0..LANES).fold(true, |all, lane| all & (earliest[lane] == NEVER)) {
                continue;
            }
            let mut latest = [LATEST; LANES];
            for &cell in &test.empty_points {
                let empty = lanes(&times.last_empty[1], first_cell + cell);
                (0..LANES).for_each(|lane| latest[lane] = latest[lane].min(empty[lane]));
            }
            if (0..LANES).fold(false, |any, lane| any | (earliest[lane] <= latest[lane])) {
                let mut passing = (0..LANES).fold(0_u64, |mask, lane| {
                    mask | u64::from(earliest[lane] <= latest[lane]) << lane
                });
                while passing != 0 {
                    let origin = size.point_at(first_cell + passing.trailing_zeros() as usize);
                    candidates.extend(origin.map(|origin| Alignment { image, origin }));
                    passing &= passing - 1;
                }
            }
        }
    }
}
