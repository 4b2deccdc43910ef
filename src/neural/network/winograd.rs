//! 3x3 convolution by Winograd's F(5x5, 3x3), as in Lavin and Gray, "Fast Algorithms for
//! Convolutional Neural Networks" (2016).
//!
//! A tile of 5x5 points costs 49 multiplications for each pair of channels, where the plain way
//! costs 225. Tiles of five cover 9, 13 and 19 lines with little waste.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::description::Filters;
use super::lanes::{LANES, Lanes};
use super::matrix::{Kernel, Weights};
use crate::go::BoardSize;

/// The side of a tile, and of the input that it depends on.
const TILE: usize = 5;
const PATCH: usize = TILE + 2;
/// The values of a transformed patch, each of which has its own matrix product.
pub const PRODUCTS: usize = PATCH * PATCH;
/// The interpolation points, beside infinity. These keep the rounding error small.
const POINTS: [f32; PATCH - 1] = [0.0, 1.0, -1.0, 0.5, -0.5, 2.0];

/// How a board is cut into tiles.
#[derive(Clone, Copy)]
pub struct Tiling {
    width: usize,
    height: usize,
    across: usize,
    down: usize,
}

/// Where the transformed tiles of one position lie: product after product, then tile after tile.
#[derive(Clone, Copy)]
pub struct TileLayout {
    /// How many groups of [`LANES`] channels there are.
    pub groups: usize,
    pub product_stride: usize,
}

impl TileLayout {
    pub fn of(tiles: usize, groups: usize) -> TileLayout {
        // An even stride would crowd a patch's values into a few sets of the cache.
        TileLayout { groups, product_stride: (tiles * groups) | 1 }
    }
}

/// The paper's G, which turns three weights into seven.
fn filter_row(index: usize) -> [f32; 3] {
    let Some(&point) = POINTS.get(index) else { return [0.0, 0.0, 1.0] };
    let divisor: f32 =
        POINTS.iter().filter(|&&other| other != point).map(|other| point - other).product();
    [1.0, point, point * point].map(|power| power / divisor)
}

/// One matrix for each product.
pub fn transform_filters(filters: &Filters, kernel: Kernel) -> Vec<Weights> {
    let &Filters { inputs, outputs, ref weights, .. } = filters;
    let transformed = |product: usize| {
        let (down, across) = (filter_row(product / PATCH), filter_row(product % PATCH));
        Weights::by_rows(kernel, [inputs, outputs], |input, sums| {
            for (tap, weights) in weights.chunks(inputs * outputs).enumerate() {
                let factor = down[tap / 3] * across[tap % 3];
                let row = &weights[input * outputs..];
                sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += factor * weight);
            }
        })
    };
    (0..PRODUCTS).into_par_iter().map(transformed).collect()
}

trait Vector: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> {}
impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Vector for T {}

/// The paper's B. Each result is the polynomial whose roots are the other points, and all but one
/// of these share the root 2.
#[inline(always)]
fn transform_input<V: Vector>(d: [V; PATCH]) -> [V; PATCH] {
    let (e0, e1, e2) = (d[1] - d[0] * 2.0, d[2] - d[1] * 2.0, d[3] - d[2] * 2.0);
    let (e3, e4, e5) = (d[4] - d[3] * 2.0, d[5] - d[4] * 2.0, d[6] - d[5] * 2.0);
    let (even_at_one, odd_at_one) = (e4 - e2 * 0.25, e3 - e1 * 0.25);
    let (even_at_half, odd_at_half) = (e4 - e2, e3 - e1);
    [
        even_at_half - (e2 - e0) * 0.25,
        even_at_one + odd_at_one,
        even_at_one - odd_at_one,
        even_at_half + odd_at_half * 0.5,
        even_at_half - odd_at_half * 0.5,
        (d[5] - d[3]) - (d[3] - d[1]) * 0.25,
        (e5 - e3) - odd_at_half * 0.25,
    ]
}

/// The paper's A: the powers of the points.
#[inline(always)]
fn transform_output<V: Vector>(m: [V; PATCH]) -> [V; TILE] {
    let (even_at_one, odd_at_one) = (m[1] + m[2], m[1] - m[2]);
    let (even_at_half, odd_at_half) = (m[3] + m[4], m[3] - m[4]);
    [
        m[0] + even_at_one + even_at_half + m[5],
        odd_at_one + odd_at_half * 0.5 + m[5] * 2.0,
        even_at_one + even_at_half * 0.25 + m[5] * 4.0,
        odd_at_one + odd_at_half * 0.125 + m[5] * 8.0,
        even_at_one + even_at_half * 0.0625 + m[5] * 16.0 + m[6],
    ]
}

impl Tiling {
    pub fn of(size: BoardSize) -> Tiling {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        Tiling { width, height, across: width.div_ceil(TILE), down: height.div_ceil(TILE) }
    }

    pub fn tiles(self) -> usize {
        self.across * self.down
    }

    /// Transforms the patch of each tile of one position. Points off the board count as zero.
    pub fn spread(self, level: Level, points: &[Lanes], patches: &mut [Lanes], layout: TileLayout) {
        dispatch!(level, simd => self.spread_with(simd, points, patches, layout));
    }

    /// Transforms the products back, and adds them to the points of one position.
    pub fn gather(
        self,
        level: Level,
        products: &[Lanes],
        points: &mut [Lanes],
        layout: TileLayout,
    ) {
        dispatch!(level, simd => self.gather_with(simd, products, points, layout));
    }

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "closures would not be compiled for SIMD")]
    fn spread_with<S: Simd>(
        self,
        simd: S,
        points: &[Lanes],
        patches: &mut [Lanes],
        layout: TileLayout,
    ) {
        let (channels, stride) = (layout.groups * LANES, layout.product_stride * LANES);
        let (points, patches) = (points.as_flattened(), patches.as_flattened_mut());
        let zero = S::f32s::splat(simd, 0.0);
        let lanes = S::f32s::LEN;
        let off_board = vec![0.0; channels];
        for tile in 0..self.tiles() {
            let (left, top) = (tile % self.across * TILE, tile / self.across * TILE);
            let patch: [&[f32]; PRODUCTS] = std::array::from_fn(|index| {
                let x = (left + index % PATCH).wrapping_sub(1);
                let y = (top + index / PATCH).wrapping_sub(1);
                let is_on_board = x < self.width && y < self.height;
                if is_on_board {
                    &points[(y * self.width + x) * channels..][..channels]
                } else {
                    &off_board
                }
            });
            for channel in (0..channels).step_by(lanes) {
                let mut columns = [[zero; PATCH]; PATCH];
                for y in 0..PATCH {
                    let mut row = [zero; PATCH];
                    for x in 0..PATCH {
                        row[x] = S::f32s::from_slice(
                            simd,
                            &patch[y * PATCH + x][channel..channel + lanes],
                        );
                    }
                    let row = transform_input(row);
                    for x in 0..PATCH {
                        columns[x][y] = row[x];
                    }
                }
                for x in 0..PATCH {
                    let column = transform_input(columns[x]);
                    for y in 0..PATCH {
                        let at = (y * PATCH + x) * stride + tile * channels + channel;
                        column[y].store_slice(&mut patches[at..at + lanes]);
                    }
                }
            }
        }
    }

    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "closures would not be compiled for SIMD")]
    fn gather_with<S: Simd>(
        self,
        simd: S,
        products: &[Lanes],
        points: &mut [Lanes],
        layout: TileLayout,
    ) {
        let (channels, stride) = (layout.groups * LANES, layout.product_stride * LANES);
        let (products, points) = (products.as_flattened(), points.as_flattened_mut());
        let zero = S::f32s::splat(simd, 0.0);
        let lanes = S::f32s::LEN;
        for tile in 0..self.tiles() {
            let (left, top) = (tile % self.across * TILE, tile / self.across * TILE);
            for channel in (0..channels).step_by(lanes) {
                let mut rows = [[zero; PATCH]; TILE];
                for x in 0..PATCH {
                    let mut column = [zero; PATCH];
                    for y in 0..PATCH {
                        let at = (y * PATCH + x) * stride + tile * channels + channel;
                        column[y] = S::f32s::from_slice(simd, &products[at..at + lanes]);
                    }
                    let column = transform_output(column);
                    for y in 0..TILE {
                        rows[y][x] = column[y];
                    }
                }
                for y in 0..TILE.min(self.height - top) {
                    let row = transform_output(rows[y]);
                    for x in 0..TILE {
                        if left + x < self.width {
                            let at = ((top + y) * self.width + left + x) * channels + channel;
                            let point = &mut points[at..at + lanes];
                            (S::f32s::from_slice(simd, point) + row[x]).store_slice(point);
                        }
                    }
                }
            }
        }
    }
}
