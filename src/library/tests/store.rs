//! The library on the disk: changes, bad files, duplicates, damage, and two copies at once.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fastrand::Rng;
use tempfile::TempDir;

use super::naive::random_record;
use crate::go::BoardSize;
use crate::library::testing::{found, game, pattern, write_games};
use crate::library::{Filter, FolderChange, Library, LibraryError, Look, Store, Update, open_game};
use crate::record::Position;
use crate::study::reshape::{Transform, transform};
use crate::task::Progress;
use crate::testing::{GIB, first_game, mutate, written, zipped};

struct Disk(TempDir);

impl Disk {
    /// With two games in the folder `games`, which is in the library.
    fn new() -> Disk {
        let disk = Disk(tempfile::tempdir().unwrap());
        write_games(&disk.path("games"), &[game("PB[Fern]", "Q16 R14"), game("PB[Moss]", "D4 C3")]);
        disk.add("games").unwrap();
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        dunce::canonicalize(&self.0).unwrap().join(name)
    }

    fn update(
        &self,
        change: Option<FolderChange>,
        progress: &Progress,
    ) -> Result<Update, LibraryError> {
        Store::at(self.path("library")).update(&Arc::default(), change, Look::AtEveryFile, progress)
    }

    fn add(&self, name: &str) -> Result<Update, LibraryError> {
        let add = FolderChange::Add { path: self.path(name), name: None };
        self.update(Some(add), &Progress::default())
    }

    fn load(&self) -> Update {
        self.update(None, &Progress::default()).unwrap()
    }

    fn index_file(&self) -> PathBuf {
        let mut files = self.path("library").read_dir().unwrap().map(|entry| entry.unwrap().path());
        files.find(|path| path.extension().is_some_and(|it| it == "index")).unwrap()
    }
}

fn summaries(library: &Library) -> Vec<String> {
    library.folders().iter().map(|it| format!("{}: {}", it.folder.name, it.summary())).collect()
}

fn star_points(library: &Library) -> usize {
    found(library, &pattern("Q16", "K19:T10"), &Filter::default()).games
}

fn modified(path: &Path) -> std::time::SystemTime {
    path.metadata().unwrap().modified().unwrap()
}

#[test]
fn changed_new_and_deleted_files_are_picked_up_and_nothing_else_is_read_or_written() {
    let disk = Disk::new();
    let (first, store) = (disk.load().library, Store::at(disk.path("library")));
    let (index_time, game_time) =
        (modified(&disk.index_file()), modified(&disk.path("games/1.sgf")));
    let again = store.update(&first, None, Look::AtEveryFile, &Progress::default()).unwrap();
    assert!(Arc::ptr_eq(&again.library, &first) && modified(&disk.index_file()) == index_time);
    assert_eq!(modified(&disk.path("games/1.sgf")), game_time);

    // With its old size and time, this file must not be read again.
    fs::write(disk.path("games/1.sgf"), game("PB[Fern]", "K10 R14")).unwrap();
    let game_file = disk.path("games/1.sgf");
    fs::File::options().write(true).open(game_file).unwrap().set_modified(game_time).unwrap();
    fs::write(disk.path("games/2.sgf"), game("", "C3")).unwrap();
    write_games(&disk.path("games/deeper"), &[game("PB[Oak]", "D16"), game("PB[Ash]", "Q4")]);
    assert_eq!(star_points(&disk.load().library), 3);
    fs::remove_file(disk.path("games/deeper/1.sgf")).unwrap();
    assert_eq!(star_points(&disk.load().library), 2);
    assert_eq!(star_points(&first), 2);
}

#[test]
fn every_format_is_read_and_bad_files_are_listed_with_their_cause() {
    let disk = Disk::new();
    let both = game("PB[Oak]", "Q16") + "(;GM[3])" + &game("PB[Ash]", "D16 C14");
    let zip =
        zipped(&[("a/both.sgf", both.as_bytes()), ("bad.sgf", b"prose"), ("read me.txt", b"")]);
    for (name, bytes) in [
        ("set.zip", &zip[..]),
        ("tygem.gib", GIB.as_bytes()),
        ("empty.sgf", b""),
        ("chess.sgf", b"(;GM[3])"),
    ] {
        fs::write(disk.path("games").join(name), bytes).unwrap();
    }
    disk.load();
    fs::write(disk.path("games/3.sgf"), game("", "C3")).unwrap();
    let library = disk.load().library;
    assert_eq!(summaries(&library), ["games: 6 games; 3 files skipped"]);
    let skipped = Vec::from_iter(library.folders()[0].skipped());
    for (skipped, [path, cause]) in skipped.iter().zip([
        ["chess.sgf", "chess"],
        ["empty.sgf", "empty"],
        ["set.zip/bad.sgf", "not a game"],
    ]) {
        assert!(skipped.path.ends_with(path) && skipped.cause.contains(cause), "{skipped:?}");
    }
    let refused = disk.add("games/empty.sgf").err().unwrap().to_string();
    assert!(refused.ends_with("empty.sgf: the file is empty"), "{refused}");

    let wanted = pattern("Q4 R6", "K1:T10");
    let matches =
        found(&library, &wanted, &Filter { player: "Ash".to_owned(), ..Filter::default() }).listed;
    let open = || open_game(library.game(matches[0].game), matches[0].view(), &Progress::default());
    let opened = open().unwrap();
    let Position { board, turn, .. } = Position::at(&opened.tree, opened.node);
    assert_eq!(crate::library::Pattern::of(&board, wanted.region, turn), wanted);
    fs::write(
        disk.path("games/set.zip"),
        zipped(&[("a/both.sgf", game("", "Q16").repeat(2).as_bytes())]),
    )
    .unwrap();
    assert!(open().err().unwrap().to_string().contains("has changed"));
}

#[test]
fn of_a_turned_or_shortened_copy_only_the_longest_that_the_filter_takes_counts() {
    let disk = Disk::new();
    let mut records = std::iter::repeat_with({
        let mut rng = Rng::with_seed(1);
        move || random_record(&mut rng, BoardSize::STANDARD)
    });
    let long = records.find(|record| record.len() > 1500).unwrap();
    let (mut tree, root) = first_game(&long);
    let edits = transform(&tree, root, Transform::RotateClockwise).edits;
    tree.apply_all(edits);
    let shortened = format!("{})", &long[..long[..1200].rfind(';').unwrap()]);
    let games = [shortened, game("PB[Fern]", "Q16 R14"), game("PB[Oak]", "Q16 R14")];
    write_games(&disk.path("mine"), &games);
    write_games(&disk.path("other"), &[written(&tree)]);
    disk.add("mine").unwrap();
    let library = disk.add("other").unwrap().library;
    let expected = ["games: 2 games", "mine: 3 games, of which 2 are duplicates", "other: 1 game"];
    assert_eq!(summaries(&library), expected);
    let searched = |left_out: &[&str]| {
        let left_out_folders = left_out.iter().map(|&name| name.to_owned()).collect();
        found(&library, &pattern("", "A19:T1"), &Filter { left_out_folders, ..Filter::default() })
            .searched_games
    };
    assert_eq!([searched(&[]), searched(&["games", "other"])], [4, 3]);
}

#[test]
fn a_damaged_index_is_built_anew_and_a_damaged_list_is_restored_from_the_indexes() {
    let disk = Disk::new();
    let whole = fs::read(disk.index_file()).unwrap();
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let mut bytes = whole.clone();
        mutate(&mut bytes, &mut rng);
        fs::write(disk.index_file(), &bytes).unwrap();
        assert_eq!(star_points(&disk.load().library), 2);
        assert!(fs::read(disk.index_file()).unwrap().starts_with(&whole));
    }
    fs::write(disk.index_file(), &whole[..whole.len() - 9]).unwrap();
    fs::write(disk.path("library/library.json"), "{\"vers").unwrap();
    let Update { library, warnings } = disk.load();
    assert_eq!((summaries(&library), warnings.len()), (vec!["games: 2 games".to_owned()], 2));
    assert!(disk.load().warnings.is_empty());
}

#[test]
fn a_list_of_version_1_loads_and_what_a_later_release_adds_is_kept() {
    let disk = Disk::new();
    let folder = serde_json::json!({"name": "Mine", "path": disk.path("games")});
    let list = serde_json::json!({"version": 1, "folders": [folder], "future": 7});
    fs::write(disk.path("library/library.json"), list.to_string()).unwrap();
    let library = disk.add("games/1.sgf").unwrap().library;
    assert_eq!(summaries(&library), ["Mine: 2 games", "1: 1 game, of which 1 is a duplicate"]);
    assert!(fs::read_to_string(disk.path("library/library.json")).unwrap().contains("future"));
}

#[test]
fn a_folder_that_is_gone_keeps_its_games_and_cancelling_adds_nothing() {
    let disk = Disk::new();
    fs::rename(disk.path("games"), disk.path("moved")).unwrap();
    let cancelled = Progress::default();
    cancelled.cancel();
    let add = FolderChange::Add { path: disk.path("moved"), name: None };
    assert!(disk.update(Some(add), &cancelled).is_err());
    assert_eq!(summaries(&disk.load().library), ["games: 2 games; it cannot be found now"]);
    let removed = disk.update(Some(FolderChange::Remove(disk.path("games"))), &Progress::default());
    assert!(removed.unwrap().library.folders().is_empty() && disk.path("moved/1.sgf").exists());
}

#[test]
fn folders_that_are_added_at_once_are_all_kept() {
    let disk = Disk::new();
    std::thread::scope(|scope| {
        for name in ["a", "b", "c", "d", "e", "f"] {
            let disk = &disk;
            scope.spawn(move || {
                write_games(&disk.path(name), &[game(&format!("PB[{name}]"), "Q16")]);
                assert!(disk.add(name).unwrap().warnings.is_empty());
            });
        }
    });
    assert_eq!(star_points(&disk.load().library), 8);
}
