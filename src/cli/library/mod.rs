//! `yomi library`: looking after its folders. Searching and comparing are beside this file.

mod options;

mod compare;
mod search;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use compare::CompareOptions;
use options::{LibraryPlace, tell_skipped};
use search::FindOptions;

use super::streams::{Failure, print};
use super::terminal::{printable, tell};
use crate::files::{self};
use crate::library::{FolderChange, IndexedFolder, Library, Look};

#[derive(Args)]
pub struct LibraryOptions {
    #[command(subcommand)]
    action: LibraryCall,
    #[command(flatten)]
    place: LibraryPlace,
}

#[derive(clap::Subcommand)]
pub enum LibraryCall {
    /// Index folders, files or zip files of games, which are never changed
    Add {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// What to call them, such as Professionals or Mine [default: their names on the disk]
        #[arg(long)]
        name: Option<String>,
    },
    /// Look at every file for changes
    Update,
    /// List the folders, and the files that were skipped
    List {
        /// List each duplicate beside the game that it repeats instead
        #[arg(long)]
        duplicates: bool,
    },
    /// Take a folder out of the library
    Remove {
        /// Its name or its path
        folder: PathBuf,
    },
    /// Find a position in the games, in any orientation and with colours swapped, and list what was played next
    Search(FindOptions),
    /// List where games left a repertoire, who left it, and what that cost
    Compare(CompareOptions),
}

pub fn run(LibraryOptions { action, place }: &LibraryOptions) -> Result<(), Failure> {
    match action {
        LibraryCall::Add { paths, name } => {
            let mut library = Arc::default();
            let mut outcome = Ok(());
            for path in paths {
                let change = FolderChange::Add { path: path.clone(), name: name.clone() };
                match place.update(&library, Some(change), Look::Quick) {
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
        LibraryCall::Update => {
            summarize(place.update(&Arc::default(), None, Look::AtEveryFile)?.folders())
        }
        LibraryCall::List { duplicates: false } => summarize(place.load()?.folders()),
        LibraryCall::List { duplicates: true } => list_duplicates(&*place.load()?),
        LibraryCall::Remove { folder } => remove(place, folder),
        LibraryCall::Search(search) => search::run(place, search),
        LibraryCall::Compare(compare) => compare::run(place, compare),
    }
}

fn is_at(indexed: &IndexedFolder, path: &Path) -> bool {
    let own = &indexed.folder.path;
    own == path || files::resolved(path).is_ok_and(|path| *own == path)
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

fn remove(place: &LibraryPlace, named: &Path) -> Result<(), Failure> {
    let library = place.load()?;
    let is_named = |it: &&IndexedFolder| named == &it.folder.name || is_at(it, named);
    let paths = Vec::from_iter(library.folders().iter().filter(is_named).map(|it| &it.folder.path));
    if paths.is_empty() {
        return Err(Failure::of_file(named, "the library has no such folder"));
    }
    for path in paths {
        place.update(&library, Some(FolderChange::Remove(path.clone())), Look::Quick)?;
        tell(format!("Took {} out of the library. Its games stay on the disk.", path.display()));
    }
    Ok(())
}
