use std::fs;
use std::path::Path;

use super::*;
use crate::progress::Progress;
use crate::testing::read;

fn save_to(path: &Path, origin: Option<&Origin>) -> Result<Saved, SaveError> {
    save(&read("(;C[new])").tree, path, origin, Overwrite::IfUnchanged, &Progress::default())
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
