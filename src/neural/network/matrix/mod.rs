//! The matrix products that take most of a network's time, in 32, 16 or 8 bits.
//!
//! Both matrices are packed into words of a [`Packing`]. Integers come with a scale for each row of
//! the left matrix and each column of the right one. General crates are slower at these shapes, as
//! `docs/development/engine-method.md` shows.

mod kernel;
mod left;
mod peak;
mod product;
mod softmax;
mod weights;
mod words;

pub use kernel::{Kernel, Packing, Processor};
pub use left::{Left, Packer};
pub use product::Sink;
pub use weights::Weights;

#[cfg(test)]
mod tests;
