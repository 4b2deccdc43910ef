//! The matrix products that take most of a network's time, in 32, 16 or 8 bits.
//!
//! Both matrices are packed into words of a [`Format`]. Integers come with a scale for each row of
//! the left matrix and each column of the right one. General crates are slower at these shapes, as
//! `docs/development/engine-method.md` shows.

mod kernel;
mod left;
mod peak;
mod product;
mod softmax;
mod weights;
mod words;

pub use kernel::{Format, Kernel, Processor};
pub use left::{Left, Packer};
pub use product::Target;
pub use weights::Weights;

#[cfg(test)]
mod tests;
