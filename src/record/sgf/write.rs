use std::borrow::Cow;
use std::io::{self, Write};

use crate::record::tree::{NodeId, Tree, Visit, Walk};
use crate::task::Progress;

const LINE_BYTES: usize = 78;

/// Writes every game as UTF-8. Properties go out as they are spelled, except for `CA`.
pub fn write(tree: &Tree, out: &mut impl Write, progress: &Progress) -> io::Result<()> {
    write_games(tree, tree.games(), out, progress)
}

pub fn write_games(
    tree: &Tree,
    roots: impl IntoIterator<Item = NodeId>,
    out: &mut impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let mut written = 0_usize;
    for root in roots {
        let mut walk = Walk::new(root);
        let mut line_bytes = 0;
        let is_variation = |node| tree.parent(node).is_some_and(|parent| tree.is_fork(parent));
        while let Some(visit) = walk.next(tree) {
            match visit {
                Visit::Enter(node) if node == root => {
                    write!(out, "(;{}", root_text(tree, root))?;
                    line_bytes = LINE_BYTES;
                }
                Visit::Enter(node) => {
                    let text = tree.properties(node).text();
                    let lead = if is_variation(node) {
                        "\n(;"
                    } else if line_bytes + text.len() >= LINE_BYTES {
                        "\n;"
                    } else {
                        ";"
                    };
                    line_bytes = text.len() + if lead == ";" { line_bytes + 1 } else { 2 };
                    out.write_all(lead.as_bytes())?;
                    out.write_all(text.as_bytes())?;
                    written += 1;
                    if written.is_multiple_of(1 << 14) {
                        progress.report(written, tree.id_limit()).map_err(io::Error::other)?;
                    }
                }
                Visit::Leave(node) if node == root => out.write_all(b")\n")?,
                Visit::Leave(node) if is_variation(node) => out.write_all(b")")?,
                Visit::Leave(_) => {}
            }
        }
    }
    Ok(())
}

fn root_text(tree: &Tree, root: NodeId) -> Cow<'_, str> {
    let properties = tree.properties(root);
    let is_other_game = properties
        .get("GM")
        .is_some_and(|game| game.raw().trim().parse::<u32>().is_ok_and(|number| number > 1));
    let is_ascii = || tree.subtree(root).all(|node| tree.properties(node).text().is_ascii());
    let mut charsets = properties.values("CA").peekable();
    if is_other_game && is_ascii() {
        properties.text().into()
    } else if charsets.peek().is_none() {
        // `CA` goes first, so that a reader knows the encoding before it meets any text.
        format!("CA[UTF-8]{}", properties.text()).into()
    } else if charsets.all(|charset| charset.raw().eq_ignore_ascii_case("UTF-8")) {
        properties.text().into()
    } else {
        properties.with("CA", &["UTF-8"]).into()
    }
}
