//! The disk: opening, atomic saving, recovery files, Yomi's own JSON, networks with their download,
//! and handing files to a running window. Reports errors; never presents them.

mod atomic;
mod browse;
mod download;
mod folders;
mod handover;
mod merge;
mod names;
mod networks;
mod open;
mod own;
mod package;
mod recorder;
mod recovery;
mod replacing;
mod save;
mod split;
mod stored;

pub use browse::{
    DirEntry, FoundRecords, OPENED_ENDINGS, find_records, list_folder, make_folder, resolved,
    typed_path,
};
pub use download::{Download, DownloadError};
pub use folders::Folders;
pub use handover::Handover;
pub use merge::{Container, FieldShape};
pub use names::free_names;
pub use networks::{NETWORK_ENDINGS, NetworkFile, NetworkFolder, NetworkInUse};
pub use open::{OpenError, Opened, Origin, Stamp, open, open_folder, read_stream, read_whole};
use own::lock;
pub use own::{SizedFile, open_sized, remove_own_file, save_own_file};
pub use package::packaged;
pub use recorder::Recorder;
pub use recovery::{Abandoned, Recovered, Snapshot};
pub use replacing::Inputs;
pub use save::{
    Overwrite, SaveError, Saved, check_derived, check_new, check_save, save, save_new,
    write_derived, write_into_folder, write_temporary,
};
pub use split::{NamedGame, SavedGames, save_each_game};
pub use stored::{Reconciled, Stored, StoredError, load_json, save_changes};

#[cfg(test)]
mod tests;
