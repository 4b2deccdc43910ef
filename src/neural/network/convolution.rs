//! Convolutions and global pooling.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::Context;
use super::activation::Normalization;
use super::description::{Dense, Filters};
use super::lanes::{Buffer, Lanes, Rows, groups_for, load, padded};
use super::matrix::{Kernel, Sink, Weights};
use super::winograd::{PRODUCTS, TileLayout, Tiling, transform_filters};
use crate::neural::inputs::{InputPlanes, PLANES};

/// The points of a 1x1 convolution that are taken at once, so that they stay in the cache.
const POINTS_AT_ONCE: usize = 96;

impl Dense {
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = self.bias.clone();
        for (input, row) in inputs.iter().zip(self.matrix.weights.chunks(self.bias.len())) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

/// The mean and the greatest value of each channel of one position.
pub struct Pooled {
    mean: Vec<f32>,
    max: Vec<f32>,
    /// Lets the network tell how large the board is.
    scaled_side: f32,
}

impl Pooled {
    pub fn of(context: &mut Context, normalization: &Normalization, points: &[Lanes]) -> Pooled {
        let activated = context.activated.take(points.len());
        let channels = normalization.channels;
        normalization.apply(context.level, points, activated);
        let (mut mean, mut max) = (vec![0.0; channels], vec![f32::MIN; channels]);
        for point in activated.chunks(normalization.groups()) {
            for ((sum, max), &value) in mean.iter_mut().zip(&mut max).zip(point.as_flattened()) {
                (*sum, *max) = (*sum + value, if value > *max { value } else { *max });
            }
        }
        let area = context.size.area() as f32;
        mean.iter_mut().for_each(|sum| *sum /= area);
        Pooled { mean, max, scaled_side: (area.sqrt() - 14.0) / 10.0 }
    }

    fn mean_times(&self, factor: f32) -> impl Iterator<Item = f32> {
        self.mean.iter().map(move |mean| mean * factor)
    }

    pub fn for_trunk_and_policy(&self) -> Vec<f32> {
        let scaled = self.mean_times(self.scaled_side);
        self.mean_times(1.0).chain(scaled).chain(self.max.clone()).collect()
    }

    pub fn for_value(&self) -> Vec<f32> {
        let factors = [1.0, self.scaled_side, self.scaled_side.powi(2) - 0.1];
        factors.into_iter().flat_map(|factor| self.mean_times(factor)).collect()
    }
}

/// Adds a value for each channel to every point of one position.
pub fn add_to_each_point(points: &mut [Lanes], bias: &[f32]) {
    for point in points.chunks_mut(groups_for(bias.len())) {
        point.as_flattened_mut().iter_mut().zip(bias).for_each(|(value, bias)| *value += bias);
    }
}

pub struct Convolution {
    /// One for a 1x1 convolution, and otherwise one for each of Winograd's products.
    matrices: Vec<Weights>,
    in_groups: usize,
    pub outputs: usize,
}

/// A batch, and what is to be done to it before it is convolved.
#[derive(Clone, Copy)]
pub struct Feed<'a> {
    pub points: &'a [Lanes],
    pub normalization: Option<&'a Normalization>,
}

impl<'a> Feed<'a> {
    pub fn normalized(points: &'a [Lanes], normalization: &'a Normalization) -> Feed<'a> {
        Feed { points, normalization: Some(normalization) }
    }

    fn ready<'b>(&self, level: Level, points: &'b [Lanes], buffer: &'b mut Buffer) -> &'b [Lanes] {
        let Some(normalization) = self.normalization else { return points };
        let activated = buffer.take(points.len());
        normalization.apply(level, points, activated);
        activated
    }
}

impl Convolution {
    /// The filters have a side of 1 or 3.
    pub fn compile(filters: &Filters, kernel: Kernel) -> Convolution {
        let &Filters { side, inputs, outputs, ref weights } = filters;
        let matrices = match side {
            1 => vec![Weights::by_rows(kernel, [inputs, outputs], |input, row| {
                row.copy_from_slice(&weights[input * outputs..][..outputs]);
            })],
            _ => transform_filters(filters, kernel),
        };
        Convolution { matrices, in_groups: groups_for(inputs), outputs }
    }

    /// The result, kept in `buffer`.
    pub fn apply<'a>(
        &self,
        context: &mut Context,
        source: Feed,
        buffer: &'a mut Buffer,
    ) -> &'a mut [Lanes] {
        let output = buffer.take(source.points.len() / self.in_groups * groups_for(self.outputs));
        output.fill(Lanes::default());
        self.add(context, source, output);
        output
    }

    /// Adds the result to `output`.
    pub fn add(&self, context: &mut Context, source: Feed, output: &mut [Lanes]) {
        match &self.matrices[..] {
            [weights] => self.add_pointwise(weights, context, source, output),
            _ => self.add_by_winograd(context, source, output),
        }
    }

    fn add_pointwise(
        &self,
        weights: &Weights,
        context: &mut Context,
        source: Feed,
        output: &mut [Lanes],
    ) {
        let inputs = source.points.chunks(POINTS_AT_ONCE * self.in_groups);
        for (input, output) in inputs.zip(output.chunks_mut(POINTS_AT_ONCE * weights.width())) {
            let input = source.ready(context.level, input, &mut context.activated);
            let left = context.packer.pack(weights.kernel(), Rows::of(input, self.in_groups));
            weights.multiply(left, Sink::adding_to(output, weights.width()));
        }
    }

    fn add_by_winograd(&self, context: &mut Context, source: Feed, output: &mut [Lanes]) {
        let Context { level, size, activated, patches, products, packer, .. } = context;
        let in_groups = self.in_groups;
        let out_groups = groups_for(self.outputs);
        let inputs = source.points.chunks(size.area() * in_groups);
        let tiling = Tiling::of(*size);
        let tiles = tiling.tiles() * inputs.len();
        let (before, after) = (TileLayout::of(tiles, in_groups), TileLayout::of(tiles, out_groups));
        let patches = patches.take(PRODUCTS * before.product_stride);
        let products = products.take(PRODUCTS * after.product_stride);
        for (index, input) in inputs.enumerate() {
            let own_patches = &mut patches[index * tiling.tiles() * in_groups..];
            tiling.spread(*level, source.ready(*level, input, activated), own_patches, before);
        }
        for (index, weights) in self.matrices.iter().enumerate() {
            let left = &patches[index * before.product_stride..][..tiles * in_groups];
            weights.multiply_before(
                self.matrices.get(index + 1).unwrap_or(weights),
                packer.pack(weights.kernel(), Rows::of(left, in_groups)),
                Sink::replacing(&mut products[index * after.product_stride..], out_groups),
            );
        }
        for (index, output) in output.chunks_mut(size.area() * out_groups).enumerate() {
            tiling.gather(*level, &products[index * tiling.tiles() * out_groups..], output, after);
        }
    }
}

/// The first convolution. Its inputs are ones among many zeros, so it only adds up weights.
pub struct InputConvolution {
    side: usize,
    pub groups: usize,
    /// Ordered by row, column and plane of the filter.
    weights: Buffer,
}

impl InputConvolution {
    pub fn compile(filters: &Filters) -> InputConvolution {
        let weights = Buffer::of(filters.weights.chunks(filters.outputs).flat_map(padded));
        InputConvolution { side: filters.side, groups: groups_for(filters.outputs), weights }
    }

    /// Fills the points of one position.
    pub fn apply(&self, context: &Context, inputs: &InputPlanes, output: &mut [Lanes]) {
        let (width, height) = (usize::from(inputs.size.width()), usize::from(inputs.size.height()));
        let mut terms = Vec::new();
        for (index, point) in output.chunks_mut(self.groups).enumerate() {
            terms.clear();
            for row in 0..self.side {
                let y = (index / width + row).wrapping_sub(self.side / 2);
                for column in 0..self.side {
                    let x = (index % width + column).wrapping_sub(self.side / 2);
                    let mut planes =
                        if x < width && y < height { inputs.planes[y * width + x] } else { 0 };
                    while planes != 0 {
                        let plane = planes.trailing_zeros() as usize;
                        terms.push(((row * self.side + column) * PLANES + plane) * self.groups);
                        planes &= planes - 1;
                    }
                }
            }
            dispatch!(context.level, simd => self.add_up(simd, &terms, point));
        }
    }

    #[inline(always)]
    fn add_up<S: Simd>(&self, simd: S, terms: &[usize], point: &mut [Lanes]) {
        for (group, output) in point.iter_mut().enumerate() {
            let mut sum = f32x16::splat(simd, 0.0);
            for &term in terms {
                sum += load(simd, &self.weights[term + group]);
            }
            sum.store_array(output);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::lanes::LANES;
    use super::super::matrix::Processor;
    use super::*;
    use crate::go::BoardSize;
    use crate::testing::for_seeds;

    #[test]
    fn winograd_gives_the_plain_convolution_on_any_board_and_instruction_set() {
        for_seeds(|random| {
            let (width, height) = (random.usize(1..=19), random.usize(1..=19));
            let (inputs, outputs, batch) =
                (random.usize(1..4), random.usize(1..=LANES), random.usize(1..3));
            let filters = Vec::from_iter((0..9 * inputs * outputs).map(|_| random.f32() - 0.5));
            let mut input = vec![[0.0; LANES]; batch * width * height];
            input.as_flattened_mut().fill_with(|| random.f32() - 0.5);
            let (_, processor) = random.choice(Processor::all()).unwrap();
            let described = Filters { side: 3, inputs, outputs, weights: filters.clone() };
            let convolution = Convolution::compile(&described, processor.kernel(&[]));
            let mut context = Context::new(processor);
            context.size = BoardSize::new(width as u8, height as u8).unwrap();
            let (source, buffer) =
                (Feed { points: &input, normalization: None }, &mut Buffer::default());
            for (index, point) in convolution.apply(&mut context, source, buffer).iter().enumerate()
            {
                let (output, first) = (random.usize(..outputs), index - index % (width * height));
                let term = |tap: usize| {
                    let x = (index % width + tap % 3).checked_sub(1).filter(|&x| x < width)?;
                    let y = ((index - first) / width + tap / 3)
                        .checked_sub(1)
                        .filter(|&y| y < height)?;
                    let weight =
                        |channel: usize| filters[(tap * inputs + channel) * outputs + output];
                    let products =
                        (0..inputs).map(|at| input[first + y * width + x][at] * weight(at));
                    Some(products.sum::<f32>())
                };
                let plain: f32 = (0..9).filter_map(term).sum();
                assert!((point[output] - plain).abs() < 1e-4, "{} for {plain}", point[output]);
            }
        });
    }
}
