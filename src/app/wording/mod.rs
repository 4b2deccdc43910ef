//! Puts the typed results of the folders below into words, for the window and the command line.

mod edits;
mod engine;
mod joseki;
mod library;
mod names;
mod solver;

use crate::record::tree::Tree;
use crate::study::Findings;

pub trait Reportable: Findings {
    /// What to tell the user, before the edits are applied.
    fn report(&self, tree: &Tree) -> String;
}
