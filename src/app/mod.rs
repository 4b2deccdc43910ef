//! The program behind the window: open files, tabs, commands and settings. Draws nothing.

pub mod command;
pub mod editor;
pub mod game_list;
pub mod layout;
pub mod settings;
pub mod thumbnail;
pub mod wording;
pub mod workspace;

#[cfg(test)]
mod released_tests;
