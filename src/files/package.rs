//! What a package installs beside the program: a network and the manual.

use std::path::{Path, PathBuf};

/// From the program's own folder: on Windows and in an archive, in a macOS app, and under `/usr`.
const PLACES: [&str; 4] = [".", "../Resources", "../share/yomi", "../share/doc/yomi"];

/// `None` in a copy that was built from source.
pub fn packaged(name: &str) -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(dunce::canonicalize).ok()?;
    packaged_beside(&program, name)
}

fn packaged_beside(program: &Path, name: &str) -> Option<PathBuf> {
    let folder = program.parent()?;
    PLACES.iter().find_map(|place| dunce::canonicalize(folder.join(place).join(name)).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layout_of_each_package_is_found() {
        for (program, networks) in [
            ("Yomi/yomi.exe", "Yomi/networks"),
            ("Yomi.app/Contents/MacOS/yomi", "Yomi.app/Contents/Resources/networks"),
            ("usr/bin/yomi", "usr/share/yomi/networks"),
        ] {
            let root = tempfile::tempdir().unwrap();
            let root = dunce::canonicalize(&root).unwrap();
            let (program, networks) = (root.join(program), root.join(networks));
            std::fs::create_dir_all(program.parent().unwrap()).unwrap();
            assert_eq!(packaged_beside(&program, "networks"), None);
            std::fs::create_dir_all(&networks).unwrap();
            assert_eq!(packaged_beside(&program, "networks"), Some(networks));
        }
    }
}
