//! The manual, which is built in from `docs/` and written as web pages that need no network.

mod page;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use crate::files::{self, Folders, SaveError};

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

const FRONT_PAGE: &str = "index.html";

/// The pages and the pictures of `docs/`.
fn sources() -> impl Iterator<Item = &'static File<'static>> {
    let files = DOCS.files().chain(DOCS.dirs().flat_map(Dir::files));
    files.filter(|file| file.path().extension().is_some_and(|it| it == "md" || it == "png"))
}

/// Each file of the manual, by its place in the manual's folder.
fn pages() -> Vec<(PathBuf, Vec<u8>)> {
    let contents = DOCS.get_file("README.md").and_then(File::contents_utf8).unwrap_or_default();
    let page = |source: &File| {
        let name = source.path().to_string_lossy().replace('\\', "/");
        let html = source.contents_utf8().map(|markdown| page::html(&name, markdown, contents));
        (page::address(&name).into(), html.map_or_else(|| source.contents().into(), String::into))
    };
    sources().map(page).collect()
}

/// Into a folder of the user's. Returns the front page.
pub fn write(folder: &Path) -> Result<PathBuf, SaveError> {
    files::write_into_folder(&pages(), folder).map(|()| folder.join(FRONT_PAGE))
}

/// A package's own copy comes first, as a browser in a sandbox may not read Yomi's data folder.
pub fn front_page(folders: &Folders) -> io::Result<PathBuf> {
    if let Some(page) = files::packaged(&format!("manual/{FRONT_PAGE}")) {
        return Ok(page);
    }
    let folder = folders.data.join("manual");
    for (name, bytes) in pages() {
        files::save_own_file(&folder.join(name), |out| out.write_all(&bytes))?;
    }
    Ok(folder.join(FRONT_PAGE))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values of one attribute in a page.
    fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
        let start = format!(" {attribute}=\"");
        html.split(&start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
    }

    #[test]
    fn every_link_and_picture_leads_somewhere_and_every_file_is_linked() {
        let folder = tempfile::tempdir().unwrap();
        let root = dunce::canonicalize(&folder).unwrap();
        assert_eq!(write(&root).unwrap(), root.join(FRONT_PAGE));
        let written = sources().map(|it| root.join(page::address(&it.path().to_string_lossy())));
        let written = Vec::from_iter(written);
        let (mut linked, mut broken) = (Vec::new(), Vec::new());
        for page in written.iter().filter(|path| path.extension().unwrap() == "html") {
            let html = std::fs::read_to_string(page).unwrap();
            let links = values(&html, "href").into_iter().filter(|it| !it.starts_with("https:"));
            for link in links.chain(values(&html, "src")) {
                let (file, heading) = link.split_once('#').unwrap_or((link, ""));
                let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                let has_heading = |target: &PathBuf| {
                    heading.is_empty()
                        || values(&std::fs::read_to_string(target).unwrap(), "id")
                            .contains(&heading)
                };
                match dunce::canonicalize(target).ok().filter(has_heading) {
                    Some(target) => linked.push(target),
                    None => broken.push(format!("{}: {link}", page.display())),
                }
            }
        }
        assert_eq!(broken, [""; 0]);
        let unlinked = Vec::from_iter(written.iter().filter(|file| !linked.contains(file)));
        assert!(unlinked.is_empty(), "{unlinked:?}");
    }
}
