//! One crate cannot enforce the rules of `docs/development/architecture.md`, so this does.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A folder may import only those before it.
const FOLDERS: &[&str] = &[
    "words", "task", "go", "record", "study", "files", "export", "manual", "solver", "neural",
    "engine", "nngs", "library", "app", "ui", "cli",
];
/// The same for the parts of a folder that are built on one another.
const PARTS: &[&[&str]] = &[
    &["record/tree", "record/sgf", "record/formats"],
    &["study/rating", "study/wording", "study/collection", "study/reshape", "study/drill"],
    &["app/editor", "app/layout", "app/workspace", "app/command"],
];
const WITH_IO: &[&str] = &["files", "engine/gtp", "ui", "cli"];

struct Source {
    /// Below `src`.
    path: PathBuf,
    /// Without its tests.
    code: String,
}

impl Source {
    fn is_in(&self, module: &str) -> bool {
        self.path.with_extension("").starts_with(module)
    }

    fn mentions(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.code.contains(text))
    }
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut pending = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(path) = pending.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if name.ends_with("tests")
            || ["testing", "lib", "main"].contains(&name)
            || path.extension().is_some_and(|ending| ending != "rs")
        {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap().to_owned();
        sources.push(Source { path: path.strip_prefix(&root).unwrap().to_owned(), code });
    }
    sources
}

#[test]
fn every_file_is_in_a_known_folder_and_imports_only_from_those_before_it() {
    for source in sources() {
        let path = &source.path;
        assert!(FOLDERS.iter().any(|folder| path.starts_with(folder)), "{path:?} has no folder");
        assert!(!source.mentions(&["crate::{"]), "{path:?} groups imports, which hides them here");
        for order in PARTS.iter().chain([&FOLDERS]) {
            for later in order.iter().skip_while(|module| !source.is_in(module)).skip(1) {
                let import = format!("crate::{}", later.replace('/', "::"));
                assert!(!source.mentions(&[&import]), "{path:?} imports {later}");
            }
        }
    }
}

#[test]
fn only_the_gtp_folders_spell_gtp_commands() {
    let commands = ["\"genmove", "\"kata-", "\"lz-", "\"owl_", "_score\"", "\"yomi-suggest"];
    for source in sources().iter().filter(|source| source.mentions(&commands)) {
        assert!(source.is_in("engine/gtp") || source.is_in("engine/server"), "{:?}", source.path);
    }
}

#[test]
fn only_the_window_knows_egui_and_only_the_edges_do_io() {
    for source in sources() {
        let (path, may_do_io) = (&source.path, WITH_IO.iter().any(|module| source.is_in(module)));
        let is_allowed = source.is_in("ui") || !source.mentions(&["egui::", "eframe::", "rfd::"]);
        assert!(is_allowed, "{path:?}");
        assert!(may_do_io || !source.mentions(&["fs::", "process::"]), "{path:?}");
    }
}

#[test]
fn every_message_is_used() {
    let messages = include_str!("../i18n/en/yomi.ftl");
    let code = String::from_iter(sources().into_iter().map(|source| source.code));
    let quoted = HashSet::<&str>::from_iter(code.split('"'));
    for (key, _) in messages.lines().filter_map(|line| line.split_once(" =")) {
        assert!(
            key.starts_with(' ')
                || quoted.contains(key)
                || messages.contains(&format!("{{ {key} }}")),
            "{key}"
        );
    }
}
