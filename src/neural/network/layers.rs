//! The layers of a network. A batch is stored position after position, point after point, with a
//! point's channels side by side.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::activation::Normalization;
use super::matrix::{Buffer, LANES, Lanes, Weights, reused, zeroed};
use super::winograd::{Layout, PRODUCTS, Tiling};
use crate::go::BoardSize;
use crate::neural::inputs::{Inputs, PLANES};

/// What the layers share while a batch runs. Its buffers last from one batch to the next.
pub struct Context {
    level: Level,
    pub size: BoardSize,
    activated: Buffer,
    patches: Buffer,
    products: Buffer,
}

impl Context {
    pub fn new(level: Level) -> Context {
        let [activated, patches, products] = [0; 3].map(zeroed);
        Context { level, size: BoardSize::STANDARD, activated, patches, products }
    }

    /// The mean and the greatest value of each channel of one position, once it is normalised.
    pub fn pool(&mut self, normalization: &Normalization, points: &[Lanes]) -> Pooled {
        let (activated, channels) =
            (reused(&mut self.activated, points.len()), normalization.channels);
        normalization.apply(self.level, points, activated);
        let (mut mean, mut max) = (vec![0.0; channels], vec![f32::MIN; channels]);
        for point in activated.chunks(normalization.groups()) {
            for ((sum, max), &value) in mean.iter_mut().zip(&mut max).zip(point.as_flattened()) {
                (*sum, *max) = (*sum + value, if value > *max { value } else { *max });
            }
        }
        let area = self.size.area() as f32;
        mean.iter_mut().for_each(|sum| *sum /= area);
        Pooled { mean, max, scaled_side: (area.sqrt() - 14.0) / 10.0 }
    }
}

pub struct Pooled {
    mean: Vec<f32>,
    max: Vec<f32>,
    /// Lets the network tell how large the board is.
    scaled_side: f32,
}

impl Pooled {
    fn mean_times(&self, factor: f32) -> impl Iterator<Item = f32> {
        self.mean.iter().map(move |mean| mean * factor)
    }

    pub fn for_trunk_and_policy(&self) -> Vec<f32> {
        self.mean_times(1.0)
            .chain(self.mean_times(self.scaled_side))
            .chain(self.max.clone())
            .collect()
    }

    pub fn for_value(&self) -> Vec<f32> {
        let factors = [1.0, self.scaled_side, self.scaled_side.powi(2) - 0.1];
        factors.into_iter().flat_map(|factor| self.mean_times(factor)).collect()
    }
}

/// Adds a value for each channel to every point of one position.
pub fn add_to_each_point(points: &mut [Lanes], bias: &[f32]) {
    for point in points.chunks_mut(bias.len().div_ceil(LANES)) {
        point.as_flattened_mut().iter_mut().zip(bias).for_each(|(value, bias)| *value += bias);
    }
}

/// A fully connected layer.
pub struct Dense {
    /// A row for each input.
    pub weights: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Dense {
    pub fn outputs(&self) -> usize {
        self.bias.len()
    }

    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = self.bias.clone();
        for (input, row) in inputs.iter().zip(self.weights.chunks(self.outputs())) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

pub enum Filters {
    OneByOne(Weights),
    /// One matrix for each of Winograd's products.
    ThreeByThree(Vec<Weights>),
}

/// A convolution, with the normalisation and activation of its input.
pub struct Convolution {
    pub normalization: Normalization,
    pub filters: Filters,
    pub outputs: usize,
}

impl Convolution {
    /// The result, kept in `buffer`.
    pub fn apply<'a>(
        &self,
        context: &mut Context,
        input: &[Lanes],
        buffer: &'a mut Buffer,
    ) -> &'a mut [Lanes] {
        let points = input.len() / self.normalization.groups();
        let output = reused(buffer, points * self.outputs.div_ceil(LANES));
        output.fill([0.0; LANES]);
        self.add(context, input, output);
        output
    }

    /// Adds the result to `output`.
    pub fn add(&self, context: &mut Context, input: &[Lanes], output: &mut [Lanes]) {
        let &mut Context { level, size, ref mut activated, ref mut patches, ref mut products } =
            context;
        let (in_groups, out_groups) = (self.normalization.groups(), self.outputs.div_ceil(LANES));
        let activated = reused(activated, size.area() * in_groups);
        let (inputs, outputs) =
            (input.chunks(activated.len()), output.chunks_mut(size.area() * out_groups));
        match &self.filters {
            Filters::OneByOne(weights) => {
                let product = reused(products, size.area() * out_groups);
                for (input, output) in inputs.zip(outputs) {
                    self.normalization.apply(level, input, activated);
                    weights.multiply(level, activated, product, weights);
                    let pairs = output.as_flattened_mut().iter_mut().zip(product.as_flattened());
                    pairs.for_each(|(sum, value)| *sum += value);
                }
            }
            Filters::ThreeByThree(matrices) => {
                let tiling = Tiling::of(size);
                let tiles = tiling.tiles() * inputs.len();
                let (before, after) = (Layout::of(tiles, in_groups), Layout::of(tiles, out_groups));
                let patches = reused(patches, PRODUCTS * before.product_stride);
                let products = reused(products, PRODUCTS * after.product_stride);
                for (index, input) in inputs.enumerate() {
                    self.normalization.apply(level, input, activated);
                    tiling.spread(
                        level,
                        activated,
                        &mut patches[index * tiling.tiles() * in_groups..],
                        before,
                    );
                }
                for (index, weights) in matrices.iter().enumerate() {
                    let left = &patches[index * before.product_stride..][..tiles * in_groups];
                    let product = &mut products[index * after.product_stride..];
                    weights.multiply(
                        level,
                        left,
                        product,
                        matrices.get(index + 1).unwrap_or(weights),
                    );
                }
                for (index, output) in outputs.enumerate() {
                    tiling.gather(
                        level,
                        &products[index * tiling.tiles() * out_groups..],
                        output,
                        after,
                    );
                }
            }
        }
    }
}

/// The first convolution. Its inputs are ones among many zeros, so it only adds up weights.
pub struct InputConvolution {
    pub side: usize,
    pub groups: usize,
    /// By row, column and plane of the filter.
    pub weights: Buffer,
}

impl InputConvolution {
    /// Fills the points of one position.
    pub fn apply(&self, context: &Context, inputs: &Inputs, output: &mut [Lanes]) {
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
                sum += f32x16::load_array_ref(simd, &self.weights[term + group]);
            }
            sum.store_array(output);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::activation::Activation;
    use super::super::winograd::transform_filters;
    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn winograd_gives_the_plain_convolution_on_any_board_and_instruction_set() {
        for_seeds(|random| {
            let (width, height) = (random.usize(1..=19), random.usize(1..=19));
            let (inputs, outputs, batch) =
                (random.usize(1..4), random.usize(1..=LANES), random.usize(1..3));
            let filters = Vec::from_iter((0..9 * inputs * outputs).map(|_| random.f32() - 0.5));
            let mut input = zeroed(batch * width * height);
            input.as_flattened_mut().fill_with(|| random.f32() - 0.5);
            let (scale, bias) = (vec![[1.0; LANES]], vec![[0.0; LANES]]);
            let convolution = Convolution {
                normalization: Normalization {
                    channels: inputs,
                    scale,
                    bias,
                    activation: Activation::Identity,
                },
                filters: Filters::ThreeByThree(transform_filters(&filters, inputs, outputs)),
                outputs,
            };
            let mut context =
                Context::new(if random.bool() { Level::new() } else { Level::baseline() });
            context.size = BoardSize::new(width as u8, height as u8).unwrap();
            let mut buffer = zeroed(0);
            for (index, point) in
                convolution.apply(&mut context, &input, &mut buffer).iter().enumerate()
            {
                let (output, first) = (random.usize(..outputs), index - index % (width * height));
                let term = |tap: usize| {
                    let x = (index % width + tap % 3).checked_sub(1).filter(|&x| x < width)?;
                    let y = ((index - first) / width + tap / 3)
                        .checked_sub(1)
                        .filter(|&y| y < height)?;
                    let weight =
                        |channel: usize| filters[(tap * inputs + channel) * outputs + output];
                    Some(
                        (0..inputs)
                            .map(|at| input[first + y * width + x][at] * weight(at))
                            .sum::<f32>(),
                    )
                };
                let plain: f32 = (0..9).filter_map(term).sum();
                assert!((point[output] - plain).abs() < 1e-4, "{} for {plain}", point[output]);
            }
        });
    }
}
