//! Everything a user can ask for. Menus, keys and help all read the one table in `table.rs`;
//! views only queue an [`Action`], which runs once drawing is over.

mod action;
mod binding;
mod chord;
mod correcting;
mod dispatch;
mod editing;
mod meaning;
mod pointer;
mod rating;
mod refusal;
mod search;
mod state;
mod studying;
mod table;

pub use action::{Action, Click};
pub use chord::Chord;
pub use refusal::Refusal;
pub use table::{Command, Menu};

#[cfg(test)]
mod tests;
