//! Edits that work on whole games: merging trees, copying branches, turning the board, swapping
//! colours, and correcting the middle of a line.

mod branch;
mod correct;
mod merge;
mod remark;
mod transform;

pub use branch::{Pasted, copy_branch, paste_branch};
pub use correct::{Corrected, Correction, NewlyIllegal, correct};
pub use merge::{Merged, merge_files};
pub use remark::Remark;
pub use transform::{Transform, Transformed, transform, turn};

#[cfg(test)]
mod tests;
