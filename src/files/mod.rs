//! The disk: opening, atomic saving and settings. Reports errors; never presents them.

mod atomic;
mod browse;
mod open;
mod save;
mod settings;

pub use browse::{Entry, OPENED_ENDINGS, list_folder, typed_path};
pub use open::{OpenError, Opened, Origin, open, read_stream};
pub use save::{Overwrite, SaveError, Saved, save};
pub use settings::{Folders, PaneSizes, Settings, Theme};

#[cfg(test)]
mod tests;
