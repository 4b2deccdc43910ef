//! The program as a package installs it, in a folder whose name is not plain.

use std::fs;
use std::path::Path;

use crate::tiny_network::{gzipped, tiny_network_file};
use crate::{command_of, run, yomi_in};

const AWKWARD_NAME: &str = "囲碁 и Go ";

#[test]
fn a_packaged_network_reviews_at_the_first_start_and_gives_way_to_the_users_own() {
    let built = Path::new(env!("CARGO_BIN_EXE_yomi"));
    let package = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = package.path().join(built.file_name().unwrap());
    // A copy could still be open for writing in a child of another test when it is run.
    fs::hard_link(built, &program).unwrap();
    fs::create_dir(package.path().join("networks")).unwrap();
    let network = gzipped(&tiny_network_file(8, true));
    fs::write(package.path().join("networks/packaged.bin.gz"), &network).unwrap();

    let home = tempfile::Builder::new().prefix(AWKWARD_NAME).tempdir().unwrap();
    let yomi = |arguments: &[&str]| run(command_of(&program, home.path()), arguments, "");
    let in_use = || {
        let list = yomi(&["network"]).out;
        list.lines().find(|line| line.ends_with("in use")).unwrap().to_owned()
    };
    fs::write(home.path().join("моя партия.sgf"), "(;SZ[5];B[bb];W[dc])").unwrap();
    let review = yomi(&["review", "моя партия.sgf", "--visits", "4", "-o", "検討 1.sgf"]);
    assert_eq!(review.status, 0, "{}", review.err);
    assert!(fs::read_to_string(home.path().join("検討 1.sgf")).unwrap().contains("SBKS["));

    let refused = yomi(&["network", "remove", "packaged.bin.gz"]);
    assert!(refused.status == 1 && refused.err.contains("came with Yomi"), "{}", refused.err);
    fs::write(home.path().join("own.bin.gz"), &network).unwrap();
    for name in ["own.bin.gz", "packaged.bin.gz"] {
        assert_eq!(yomi(&["network", "install", name]).status, 0);
        assert!(in_use().contains(name), "{}", in_use());
    }
}

#[test]
fn the_manual_is_written_as_web_pages() {
    let folder = tempfile::Builder::new().prefix(AWKWARD_NAME).tempdir().unwrap();
    assert_eq!(yomi_in(folder.path(), &["manual", "-o", "manual"], "").status, 0);
    let front_page = fs::read_to_string(folder.path().join("manual/index.html")).unwrap();
    assert!(front_page.contains("href=\"guides/install.html\""));
    let refused = yomi_in(folder.path(), &["manual", "-o", "manual/index.html"], "");
    assert!(refused.status == 1 && refused.err.contains("cannot be written"), "{}", refused.err);
}
