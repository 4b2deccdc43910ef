//! The manual, which is built in from `docs/` and written as web pages that need no network.

mod page;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::files::{self, Folders, SaveError};

/// The files of `docs/`, by their paths in it.
type Docs = BTreeMap<String, Cow<'static, [u8]>>;

/// The program holds them, so that a change to a page does not rebuild the library.
static DOCS: OnceLock<fn() -> Docs> = OnceLock::new();

const FRONT_PAGE: &str = "index.html";

pub fn hold<Folder: rust_embed::Embed>() {
    DOCS.get_or_init(|| {
        || {
            Folder::iter()
                .filter_map(|name| Some((name.to_string(), Folder::get(&name)?.data)))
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
