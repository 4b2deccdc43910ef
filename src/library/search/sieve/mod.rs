//! Quick tests that rule out most places in a game before it is replayed. They may let a place
//! through that does not match, and never hold back one that does.

mod fixed;
mod sliding;

pub use fixed::FixedSieve;
pub use sliding::SlidingSieve;
