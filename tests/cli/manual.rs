//! The manual as the program writes it.

use std::path::PathBuf;

use crate::yomi_in;

/// The values of one attribute in a page.
fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    let start = format!(" {attribute}=\"");
    html.split(&start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn every_link_and_picture_leads_somewhere_and_every_file_is_linked() {
    let folder = tempfile::tempdir().unwrap();
    let root = dunce::canonicalize(&folder).unwrap();
    assert_eq!(yomi_in(&root, &["manual", "-o", "."], "").status, 0);
    let mut written = vec![root.clone()];
    while let Some(place) = written.iter().position(|path| path.is_dir()) {
        let entries = written.swap_remove(place).read_dir().unwrap();
        written.extend(entries.map(|entry| entry.unwrap().path()));
    }
    assert!(written.contains(&root.join("index.html")));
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
                    || values(&std::fs::read_to_string(target).unwrap(), "id").contains(&heading)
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
