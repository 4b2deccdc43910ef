//! `yomi library`: looking after its folders. Searching and comparing are beside this file.

mod args;
mod compare;
mod search;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use args::LibraryAction;
pub use args::LibraryOptions;

use super::meter::Meter;
use super::streams::{Failure, print};
use super::terminal::{printable, tell};
use crate::files::{self, Folders};
use crate::library::{FolderChange, IndexedFolder, Library, LibraryError, Look, Store, Update};

pub fn run(options: &LibraryOptions) -> Result<(), Failure> {
    match &options.action {
        LibraryAction::Add { paths, name } => {
            let (mut library, mut outcome) = (Arc::default(), Ok(()));
            for path in paths {
                let change = FolderChange::Add { path: path.clone(), name: name.clone() };
                match options.update(&library, Some(change), Look::Quick) {
                    Ok(updated) => library = updated,
                    Err(refused @ Failure::File { .. }) => {
                        refused.report();
                        outcome = Err(Failure::Told);
                    }
                    Err(failure) => return Err(failure),
                }
            }
            let is_added = |folder: &&IndexedFolder| paths.iter().any(|path| is_at(folder, path));
            summarize(library.folders().iter().filter(is_added)).and(outcome)
        }
        LibraryAction::Update => {
            summarize(options.update(&Arc::default(), None, Look::AtEveryFile)?.folders())
        }
        LibraryAction::List { duplicates: false } => summarize(options.load()?.folders()),
        LibraryAction::List { duplicates: true } => list_duplicates(&*options.load()?),
        LibraryAction::Remove { folder } => remove(options, folder),
        LibraryAction::Search(search) => search::run(options, search),
        LibraryAction::Compare(compare) => compare::run(options, compare),
    }
}

impl LibraryOptions {
    fn update(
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
    fn load(&self) -> Result<Arc<Library>, Failure> {
        let library = self.update(&Arc::default(), None, Look::Quick)?;
        if library.folders().is_empty() {
            let advice = "the library is empty; add games with: yomi library add PATH";
            return Err(Failure::Other(advice.to_owned()));
        }
        Ok(library)
    }
}

fn is_at(indexed: &IndexedFolder, path: &Path) -> bool {
    let own = &indexed.folder.path;
    own == path || files::resolved(path).is_ok_and(|path| *own == path)
}

fn tell_skipped(indexed: &IndexedFolder) {
    for skipped in indexed.skipped() {
        tell(format!("yomi: {}: skipped: {}", skipped.path.display(), skipped.cause));
    }
}

fn summarize<'a>(folders: impl IntoIterator<Item = &'a IndexedFolder>) -> Result<(), Failure> {
    let line = |indexed: &IndexedFolder| {
        tell_skipped(indexed);
        let folder = &indexed.folder;
        printable(format!("{} ({}): {}", folder.name, folder.path.display(), indexed.summary()))
    };
    let lines = Vec::from_iter(folders.into_iter().map(line));
    print(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))
}

fn list_duplicates(library: &Library) -> Result<(), Failure> {
    let mut duplicates = (0..library.folders().len()).flat_map(|folder| library.duplicates(folder));
    print(|out| {
        duplicates.try_for_each(|duplicate| {
            let [copy, of] =
                [duplicate.copy, duplicate.of].map(|id| printable(library.game(id).source()));
            writeln!(out, "{copy}\t{of}")
        })
    })
}

fn remove(options: &LibraryOptions, named: &Path) -> Result<(), Failure> {
    let library = options.load()?;
    let is_named = |it: &&IndexedFolder| named == &it.folder.name || is_at(it, named);
    let paths = Vec::from_iter(library.folders().iter().filter(is_named).map(|it| &it.folder.path));
    if paths.is_empty() {
        return Err(Failure::of_file(named, "the library has no such folder"));
    }
    for path in paths {
        options.update(&library, Some(FolderChange::Remove(path.clone())), Look::Quick)?;
        tell(format!("Took {} out of the library. Its games stay on the disk.", path.display()));
    }
    Ok(())
}
