//! The disk: opening, atomic saving, settings and recovery. Reports errors; never presents them.

mod atomic;
mod browse;
mod open;
mod recorder;
mod recovery;
mod save;
mod settings;
mod stored;

pub use browse::{Entry, OPENED_ENDINGS, list_folder, typed_path};
pub use open::{OpenError, Opened, Origin, open, read_stream};
pub use recorder::Recorder;
pub use recovery::{Abandoned, Recovered, Snapshot};
pub use save::{Overwrite, SaveError, Saved, save, write_derived};
pub use settings::{Folders, PaneSizes, Settings, Theme};
pub use stored::{load_json, save_json};

#[cfg(test)]
mod tests;
