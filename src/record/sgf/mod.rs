//! SGF syntax: bytes to a tree and back. Knows no Go and does no I/O of its own.
//!
//! The reader takes whatever it can, and reports each fault that it worked around as a [`Repair`].

mod decode;
mod join;
mod location;
mod lookahead;
mod node;
mod read;
mod repair;
mod write;

pub use decode::{Decoded, EncodedRun, EncodingSource, decode, encoding_named, guess_encoding};
pub use join::Joiner;
pub use location::{Location, Locator};
pub use read::{Origins, Parsed, SyntaxError, parse};
pub use repair::{Repair, RepairKind, excerpt};
pub use write::{write, write_games};

#[cfg(test)]
mod tests;
