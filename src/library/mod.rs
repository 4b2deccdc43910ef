//! The game library: an index of the user's folders of games, the search for a pattern in it, and
//! what follows from that for a tree. It only ever reads the games. `docs/development/library-method.md`
//! explains the index and the search.

mod build_tree;
mod change;
mod commonest_leaf;
mod filter;
mod games;
mod index;
mod main_line;
mod open_game;
pub mod repertoire;
mod search;
mod store;
mod tree_moves;

pub use build_tree::{BuildError, LibraryLines, LineChoice};
pub use commonest_leaf::{CommonestLeaf, commonest_unrated_leaf};
pub use filter::Filter;
pub use games::{GameId, IndexedFolder, Library};
pub use index::IndexedGame;
pub use open_game::{GameView, OpenedGame, open_game};
pub use search::{Found, Match, NextMove, Pattern, Sequel, Statistics, Trend, search};
pub use store::{Folder, FolderChange, LibraryError, Look, Store, Update};
pub use tree_moves::{TreeMove, tree_moves};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
