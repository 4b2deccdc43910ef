//! Yomi is an SGF editor for Go study. The user rates the leaves of a tree of variations, and
//! minimax backs the ratings up.
//!
//! ```
//! let sgf = "(;(;B[dd](;W[cc]V[3])(;W[cd]V[-1]))(;B[dc];W[ce]V[2]))";
//! let reports = yomi::Collection::read(sgf.into())?.reports();
//! assert_eq!(reports[0].value.map(yomi::Rating::for_black), Some(2.0));
//! assert_eq!(reports[0].best_line, ["B D17", "W C15"]);
//! # Ok::<(), yomi::ReadError>(())
//! ```
//!
//! The public API is what this page lists. `docs/architecture.md` maps the modules.

// Much of the library has only the window for a caller.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod analysis;
mod cli;
mod collection;
mod command;
mod editor;
mod export;
mod files;
mod formats;
mod go;
mod gtp;
mod job;
mod layout;
mod player;
mod progress;
mod proving;
mod rating;
mod record;
mod reshape;
mod samples;
mod server;
mod session;
mod sgf;
mod solver;
mod study;
#[cfg(test)]
mod testing;
mod tree;
#[cfg(feature = "gui")]
mod ui;
mod wording;
mod workspace;

pub use cli::run;
pub use collection::{Collection, GameReport, ReadError};
pub use rating::{MainLine, Rating};

/// For the benchmarks and the trainer alone. Nothing here is part of the public API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::command::{Action, Click, Command};
    pub use crate::files::Folders;
    pub use crate::go::{Board, Move, Point, Region};
    pub use crate::gtp::{Engine, Limits, Scope, Setting, Transcript, discover};
    pub use crate::job::Waker;
    pub use crate::progress::Progress;
    pub use crate::rating::Evaluation;
    pub use crate::record::{Position, node_move, problem_start};
    pub use crate::solver::{Allowance, Solver, train};
    #[cfg(feature = "gui")]
    pub use crate::ui::App;
    pub use crate::workspace::{DrillOptions, DrillScope, Source, Workspace};
}
