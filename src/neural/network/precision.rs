//! How few bits each kind of layer computes with.

use super::matrix::{Kernel, Packing, Processor};

/// The fewest bits that the matrix products may use. Fewer are faster, and a little less exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Precision {
    #[value(name = "32")]
    Bits32,
    #[value(name = "16")]
    Bits16,
    #[default]
    #[value(name = "8")]
    Bits8,
}

/// What a network is compiled for.
#[derive(Clone, Copy, Debug)]
pub struct Arithmetic {
    pub processor: Processor,
    pub precision: Precision,
}

impl Default for Arithmetic {
    fn default() -> Arithmetic {
        Arithmetic { processor: Processor::detect(), precision: Precision::default() }
    }
}

impl Arithmetic {
    fn first_of(self, formats: &[Packing]) -> Kernel {
        self.processor.kernel(if self.precision == Precision::Bits32 { &[] } else { formats })
    }

    /// Integers are as fast here as bf16, and have a tenth of its error.
    pub(super) fn for_weights(self) -> Kernel {
        self.first_of(&[Packing::Int16])
    }

    /// Both of attention's matrices are new each time, and bf16 needs no scales for them.
    pub(super) fn for_attention(self) -> Kernel {
        self.first_of(&[Packing::Bfloat16, Packing::Int16])
    }

    pub(super) fn for_feed_forward(self) -> Kernel {
        match self.precision {
            Precision::Bits8 => self.first_of(&[Packing::Int8, Packing::Int16]),
            _ => self.for_weights(),
        }
    }
}
