//! The panels about engines: candidates, the review graph and the console.

pub mod candidates;
pub mod console;
pub mod graph;
