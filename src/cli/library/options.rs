//! What the subcommands of `yomi library` share: where the library is, and which of its games count.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use crate::cli::meter::Meter;
use crate::cli::streams::Failure;
use crate::cli::terminal::tell;
use crate::files::Folders;
use crate::library::{
    Filter, FolderChange, IndexedFolder, Library, LibraryError, Look, Store, Update,
};
use crate::study::NumberRange;

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub struct GameFilters {
    /// Only the library's folder of this name; may be given several times
    #[arg(long = "folder", value_name = "NAME")]
    folders: Vec<String>,
    /// Only games of these years, such as 1990-2005, 2016- or 1933
    #[arg(long, value_name = "RANGE")]
    years: Option<NumberRange>,
    /// Count each copy of a game, and not only one
    #[arg(long)]
    with_duplicates: bool,
}

impl GameFilters {
    pub fn filter(&self, library: &Library) -> Result<Filter, Failure> {
        let names = library.folder_names();
        if let Some(unknown) = self.folders.iter().find(|name| !names.contains(&name.as_str())) {
            let names = names.join(", ");
            return Err(Failure::BadCall(format!(
                "no folder is named {unknown}; the names are {names}"
            )));
        }
        let is_left_out = |name: &String| !self.folders.is_empty() && !self.folders.contains(name);
        let year = |number: usize| u16::try_from(number).unwrap_or(u16::MAX);
        Ok(Filter {
            left_out_folders: names.into_iter().map(str::to_owned).filter(is_left_out).collect(),
            first_year: self.years.map(|years| year(years.first)),
            last_year: self.years.and_then(|years| years.last).map(year),
            counts_duplicates: self.with_duplicates,
            ..Filter::default()
        })
    }
}

#[derive(clap::Args)]
pub struct LibraryPlace {
    /// Keep the index in this folder, and not in Yomi's data folder
    #[arg(long, value_name = "DIR", global = true)]
    library: Option<PathBuf>,
}

impl LibraryPlace {
    pub fn update(
        &self,
        old: &Arc<Library>,
        change: Option<FolderChange>,
        look: Look,
    ) -> Result<Arc<Library>, Failure> {
        let store = (self.library.clone().map(Store::at))
            .or_else(|| Folders::of_user().as_ref().map(Store::of))
            .ok_or(Failure::BadCall("there is no home folder, so give --library DIR".to_owned()))?;
        let meter = Meter::start("Indexing");
        let Update { library, warnings } =
            store.update(old, change, look, &meter.progress).map_err(|error| match error {
                LibraryError::NoGames { path, cause } => Failure::File { path, cause },
                LibraryError::Cancelled(cancelled) => cancelled.into(),
                error => Failure::Other(error.to_string()),
            })?;
        warnings.iter().for_each(|warning| meter.tell(format!("yomi: {warning}")));
        Ok(library)
    }

    /// Fails for a library without folders.
    pub fn load(&self) -> Result<Arc<Library>, Failure> {
        let library = self.update(&Arc::default(), None, Look::Quick)?;
        if library.folders().is_empty() {
            let advice = "the library is empty; add games with: yomi library add PATH";
            return Err(Failure::Other(advice.to_owned()));
        }
        Ok(library)
    }
}

pub fn tell_skipped(indexed: &IndexedFolder) {
    for skipped in indexed.skipped() {
        tell(format!("yomi: {}: skipped: {}", skipped.path.display(), skipped.cause));
    }
}
