//! How numbers lie in memory. A batch is stored position after position and point after point,
//! with a point's channels side by side and padded with zeros to whole groups.

use aligned_vec::AVec;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

/// Channels are stored in groups of this many, which fill one cache line.
pub const LANES: usize = 16;

pub type Lanes = [f32; LANES];

pub fn groups_for(channels: usize) -> usize {
    channels.div_ceil(LANES)
}

pub fn padded(values: &[f32]) -> impl Iterator<Item = Lanes> {
    let lanes = |chunk: &[f32]| std::array::from_fn(|lane| chunk.get(lane).copied().unwrap_or(0.0));
    values.chunks(LANES).map(lanes)
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> f32x16<S> {
    f32x16::load_array_ref(simd, lanes)
}

#[inline(always)]
pub fn sum_of_squares<S: Simd>(simd: S, values: &[Lanes]) -> f32 {
    let mut sums = f32x16::splat(simd, 0.0);
    for lanes in values {
        sums = load(simd, lanes).mul_add(load(simd, lanes), sums);
    }
    sums.reduce_sum()
}

/// Memory that begins on a cache line. It is used again and again, because fresh pages are slow.
pub struct Buffer<T = f32>(AVec<[T; LANES]>);

impl<T> Default for Buffer<T> {
    fn default() -> Buffer<T> {
        Buffer(AVec::new(0))
    }
}

impl<T: Copy + Default> Buffer<T> {
    pub fn of(groups: impl IntoIterator<Item = [T; LANES]>) -> Buffer<T> {
        Buffer(AVec::from_iter(0, groups))
    }

    /// The first `length` groups, with whatever they held.
    pub fn take(&mut self, length: usize) -> &mut [[T; LANES]] {
        if self.0.len() < length {
            self.0 = AVec::with_capacity(0, length);
            self.0.resize(length, [T::default(); LANES]);
        }
        &mut self.0[..length]
    }
}

impl<T> std::ops::Deref for Buffer<T> {
    type Target = [[T; LANES]];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A matrix, or some of the columns of a wider one.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub values: &'a [Lanes],
    pub count: usize,
    /// In groups, as is `stride`.
    pub width: usize,
    pub stride: usize,
}

impl<'a> Rows<'a> {
    pub fn of(values: &'a [Lanes], width: usize) -> Rows<'a> {
        Rows { values, count: values.len() / width, width, stride: width }
    }

    pub fn columns(self, first: usize, width: usize) -> Rows<'a> {
        Rows { values: &self.values[first..], width, ..self }
    }

    #[inline(always)]
    pub fn row(self, index: usize) -> &'a [Lanes] {
        &self.values[index * self.stride..][..self.width]
    }
}
