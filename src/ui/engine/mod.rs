//! The panels about engines: the candidates and the console.

pub mod candidates;
pub mod console;
