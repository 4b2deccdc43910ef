//! One crate cannot enforce the module rules of `docs/architecture.md`, so this does.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those before it.
const LAYERS: &[&str] = &[
    "progress",
    "job",
    "go",
    "solver",
    "tree",
    "sgf",
    "record",
    "formats",
    "rating",
    "wording",
    "collection",
    "samples",
    "proving",
    "player",
    "gtp",
    "analysis",
    "reshape",
    "study",
    "export",
    "files",
    "server",
    "session",
    "editor",
    "layout",
    "workspace",
    "command",
    "ui",
    "cli",
];
const WITH_IO: &[&str] = &["gtp", "files", "ui", "cli"];

struct Source {
    module: String,
    path: PathBuf,
    /// Without its tests.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut pending = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(path) = pending.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["tests", "study_tests", "testing", "lib", "main"].contains(&name)
            || path.extension().is_some_and(|ending| ending != "rs")
        {
            continue;
        } else if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let top = Path::new(path.strip_prefix(&root).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap().to_owned();
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap().to_owned();
        sources.push(Source { module, path, code });
    }
    sources
}

#[test]
fn modules_import_only_from_lower_layers() {
    for Source { module, path, code } in sources() {
        let layer = LAYERS.iter().position(|&name| name == module).expect(&module);
        for higher in &LAYERS[layer + 1..] {
            assert!(!code.contains(&format!("crate::{higher}::")), "{path:?} imports {higher}");
        }
    }
}

#[test]
fn only_the_window_knows_egui_and_only_the_edges_do_io() {
    for Source { module, path, code } in sources() {
        let uses = |names: &[&str]| names.iter().any(|name| code.contains(name));
        assert!(module == "ui" || !uses(&["egui::", "eframe::", "rfd::"]), "{path:?}");
        assert!(WITH_IO.contains(&module.as_str()) || !uses(&["fs::", "process::"]), "{path:?}");
    }
}
