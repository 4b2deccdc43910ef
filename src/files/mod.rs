//! The disk: opening, atomic saving and settings. Reports errors; never presents them.

mod atomic;
mod open;
mod save;
mod settings;

pub use open::{OpenError, Opened, Origin, open, read_stream};
pub use save::{Overwrite, SaveError, Saved, save};
pub use settings::{Folders, Settings, Theme};

#[cfg(test)]
mod tests;
