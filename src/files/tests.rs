use std::fs;
use std::path::Path;

use super::*;
use crate::task::Progress;
use crate::testing::read;

fn save_to(path: &Path, origin: Option<&Origin>) -> Result<Saved, SaveError> {
    save(
        &read("(;C[new])").tree,
        path,
        &Inputs::keeping(origin.cloned()),
        Overwrite::IfUnchanged,
        &Progress::default(),
    )
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, "old").unwrap();
    let outcome = atomic::write_atomically(&path, |out| {
        std::io::Write::write_all(out, &[b'x'; 1 << 17])?;
        Err(std::io::ErrorKind::StorageFull.into())
    });
    assert_eq!(outcome.unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(names_in(folder.path()), ["game.sgf"]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(save_to(&path, None).unwrap_err().to_string(), "the file is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

fn open_at(path: &Path) -> Origin {
    open(path, None, &Progress::default()).unwrap().origin
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_follows_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [real, link, dangling] =
        ["real.sgf", "link.sgf", "dangling.sgf"].map(|name| folder.path().join(name));
    fs::write(&real, "(;)").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.sgf", &link).unwrap();
    symlink("later.sgf", &dangling).unwrap();
    save_to(&link, Some(&open_at(&link))).unwrap();
    save_to(&dangling, None).unwrap();
    assert!(link.is_symlink() && dangling.is_symlink());
    assert!(fs::read_to_string(&real).unwrap().contains("C[new]"));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(names_in(folder.path()), ["dangling.sgf", "later.sgf", "link.sgf", "real.sgf"]);
}

#[test]
fn only_the_first_save_over_a_lossy_file_keeps_a_backup_and_none_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.sgf");
    for original in ["header (;)", "(;) footer", "(;Comment[nothing lost])"] {
        fs::write(&path, original).unwrap();
        let first = save_to(&path, Some(&open_at(&path))).unwrap();
        assert_eq!(save_to(&path, Some(&first.origin)).unwrap().backup, None);
    }
    assert_eq!(names_in(folder.path()), ["a.sgf", "a.sgf.2.bak", "a.sgf.bak"]);
    assert_eq!(fs::read_to_string(folder.path().join("a.sgf.bak")).unwrap(), "header (;)");
}

#[test]
fn another_format_is_never_overwritten_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tygem.sgf");
    fs::write(&path, crate::testing::GIB).unwrap();
    assert!(matches!(save_to(&path, Some(&open_at(&path))), Err(SaveError::OverOriginal)));
    assert!(matches!(save_to(&folder.path().join("x.GIB"), None), Err(SaveError::WrongEnding)));
    assert_eq!(names_in(folder.path()), ["tygem.sgf"]);
}

#[test]
fn a_file_past_the_limit_is_refused_by_its_length() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert!(matches!(open(file.path(), None, &Progress::default()), Err(OpenError::TooLarge)));
}

#[test]
fn a_save_removes_what_a_killed_one_left_but_not_what_a_running_one_is_writing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in [".yomi-killed.tmp", "mine.tmp"] {
        fs::write(path(name), "(;B[").unwrap();
    }
    fs::File::create(path(".yomi-begins.tmp")).unwrap();
    let old = path(".yomi-oldone.tmp");
    fs::File::create(old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    atomic::write_atomically(&path("slow.sgf"), |out| {
        std::io::Write::write_all(out, &[b'x'; 1 << 17])?;
        save_to(&path("quick.sgf"), None).unwrap();
        Ok(())
    })
    .unwrap();
    assert_eq!(names_in(folder.path()), [".yomi-begins.tmp", "mine.tmp", "quick.sgf", "slow.sgf"]);
}

fn save_games_as(names: [&str; 4], folder: &Path) -> SavedGames {
    let tree = read("(;GN[1])(;GN[2])(;GN[3])(;GN[4])").tree;
    let games = tree.games().zip(names).map(|(root, name)| NamedGame { root, name: name.into() });
    save_each_game(&tree, &Vec::from_iter(games), folder, &Progress::default())
}

#[test]
fn games_saved_one_by_one_stay_in_their_folder_and_replace_nothing() {
    let above = tempfile::tempdir().unwrap();
    let folder = above.path().join("games");
    assert_eq!(save_games_as(["a.gib", "a.sgf", "../b.sgf", ".."], &folder).written, 4);
    assert_eq!(names_in(above.path()), ["games"]);
    assert_eq!(names_in(&folder), ["a.2.sgf", "a.sgf", "b.sgf", "game.sgf"]);
    assert_eq!(fs::read_to_string(folder.join("a.sgf")).unwrap(), "(;CA[UTF-8]GN[1])\n");
}

#[test]
fn a_game_whose_name_is_refused_gets_another_and_the_rest_are_saved() {
    let (folder, too_long) = (tempfile::tempdir().unwrap(), "x".repeat(300));
    let saved = save_games_as(["a", &too_long, "a.sgf/c", "d"], folder.path());
    assert_eq!((saved.written, saved.renamed.len(), saved.failure.is_none()), (4, 2, true));
    assert_eq!(names_in(folder.path()), ["a.sgf", "d.sgf", "game 2.sgf", "game 3.sgf"]);
}

#[test]
fn a_dropped_lock_is_free_while_its_file_is_still_shared() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.lock");
    let held = lock(&path).unwrap();
    let _shared = held.file.try_clone().unwrap();
    assert!(own::Lock::open(&path).unwrap().file.try_lock().is_err());
    drop(held);
    assert!(own::Lock::open(&path).unwrap().file.try_lock().is_ok());
}
