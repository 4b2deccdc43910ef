use super::super::lanes::{LANES, Lanes, Rows, groups_for, padded};
use super::*;
use crate::testing::for_seeds;

const FORMATS: [(Packing, f32); 4] = [
    (Packing::Float32, 1e-6),
    (Packing::Bfloat16, 8e-3),
    (Packing::Int16, 2e-3),
    (Packing::Int8, 2e-2),
];

fn lanes_of(rows: &[Vec<f32>]) -> Vec<Lanes> {
    rows.iter().flat_map(|row| padded(row)).collect()
}

fn length(values: &[f32]) -> f32 {
    values.iter().map(|value| value * value).sum::<f32>().sqrt()
}

/// Holds `1 + left * right` against the plain sums, where `right` is given by its columns.
fn check(left: &[Vec<f32>], columns: &[Vec<f32>]) {
    let (depth, width) = (left[0].len(), groups_for(columns.len()));
    let (left_lanes, column_lanes) = (lanes_of(left), lanes_of(columns));
    for (name, processor) in Processor::all() {
        for (format, tolerance) in FORMATS {
            let (kernel, packer) = (processor.kernel(&[format]), &mut Packer::default());
            let mut rights =
                vec![Weights::by_rows(kernel, [depth, columns.len()], |index, row| {
                    row.iter_mut().zip(columns).for_each(|(value, column)| *value = column[index]);
                })];
            if kernel.format() != Packing::Int8 {
                let packed = packer.pack(kernel, Rows::of(&column_lanes, groups_for(depth)));
                rights.push_mut(Weights::empty(kernel)).fill_transposed(kernel, packed, depth);
            }
            for right in rights {
                let mut product = vec![[1.0; LANES]; left.len() * width];
                let packed = packer.pack(kernel, Rows::of(&left_lanes, groups_for(depth)));
                right.multiply(packed, Sink::adding_to(&mut product, width));
                for (row, results) in left.iter().zip(product.chunks(width)) {
                    for (column, result) in columns.iter().zip(results.as_flattened()) {
                        let plain: f32 = row.iter().zip(column).map(|(a, b)| a * b).sum();
                        let allowed = 1e-6 + tolerance * length(row) * length(column);
                        let error = (result - 1.0 - plain).abs();
                        assert!(error <= allowed, "{name}, {format:?}: {result} for 1 + {plain}");
                    }
                }
            }
        }
    }
}

#[test]
fn every_kernel_gives_the_plain_product_of_any_shape() {
    for_seeds(|random| {
        let depth = random.usize(1..150);
        let [left, columns] = [random.usize(1..13), random.usize(1..120)].map(|count| {
            let vector = |_| {
                let scale = 10_f32.powi(random.i32(-2..3));
                Vec::from_iter((0..depth).map(|_| scale * (random.f32() - 0.4)))
            };
            Vec::from_iter((0..count).map(vector))
        });
        check(&left, &columns);
    });
}

#[test]
fn integers_neither_overflow_nor_divide_by_zero() {
    let spike = Vec::from_iter((0..2048).map(|index| f32::from(index == 7)));
    let vectors = [vec![1.0; 2048], vec![-1.0; 2048], vec![0.0; 2048], spike];
    check(&vectors, &vectors);
}
