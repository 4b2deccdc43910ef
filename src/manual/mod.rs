//! The manual, which is built in from `docs/` and written as web pages that need no network.

mod page;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::files::{self, Folders, SaveError};

/// The files of `docs/`, by their paths in it. The program holds them and not the library, so that
/// a change to a page does not rebuild the library.
static DOCS: OnceLock<fn() -> BTreeMap<String, Cow<'static, [u8]>>> = OnceLock::new();

const FRONT_PAGE: &str = "index.html";

pub fn hold<Docs: rust_embed::Embed>() {
    DOCS.get_or_init(|| {
        || {
            Docs::iter()
                .filter_map(|name| Some((name.to_string(), Docs::get(&name)?.data)))
                .collect()
        }
    });
}

/// Each file of the manual, by its place in the manual's folder.
fn pages() -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let docs = DOCS.get().ok_or_else(|| io::Error::other(tr!("manual-absent")))?();
    let contents = docs.get("README.md").map(|it| String::from_utf8_lossy(it)).unwrap_or_default();
    let page = |(name, bytes): (&String, &Cow<[u8]>)| {
        let bytes = match name.rsplit('.').next()? {
            _ if name.starts_with("development/") => return None,
            "md" => page::html(name, &String::from_utf8_lossy(bytes), &contents).into(),
            "png" => bytes.to_vec(),
            _ => return None,
        };
        Some((page::address(name).into(), bytes))
    };
    Ok(docs.iter().filter_map(page).collect())
}

/// Into a folder of the user's. Returns the front page.
pub fn write(folder: &Path) -> Result<PathBuf, SaveError> {
    files::write_into_folder(&pages()?, folder).map(|()| folder.join(FRONT_PAGE))
}

/// A package's own copy comes first, as a browser in a sandbox may not read Yomi's data folder.
pub fn front_page(folders: &Folders) -> io::Result<PathBuf> {
    if let Some(page) = files::packaged(&format!("manual/{FRONT_PAGE}")) {
        return Ok(page);
    }
    let folder = folders.data.join("manual");
    for (name, bytes) in pages()? {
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
        #[derive(rust_embed::Embed)]
        #[folder = "docs"]
        struct Docs;
        hold::<Docs>();
        let folder = tempfile::tempdir().unwrap();
        let root = dunce::canonicalize(&folder).unwrap();
        assert_eq!(write(&root).unwrap(), root.join(FRONT_PAGE));
        let written = Vec::from_iter(pages().unwrap().into_iter().map(|(name, _)| root.join(name)));
        assert!(!root.join("development").exists());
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
