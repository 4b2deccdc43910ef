//! A warning for everything in a file that was guessed, reinterpreted or ignored.

use encoding_rs::{Encoding, UTF_8};

use super::Collection;
use super::warning::WarningList;
use crate::record::formats::Format;
use crate::record::sgf::{EncodingSource, Section, encoding_named};
use crate::record::tree::{Edit, NodeId};
use crate::record::{self, PropertyExcerpt};
use crate::study::outdated::outdated_scores;
use crate::study::rating::{Evaluation, TranspositionRules, audit_ratings, without_rating};
use crate::study::wording::counted;
use crate::task::{Cancelled, Progress};

const REMEDY: &str = "--encoding, or File > Open in another way > Reopen with encoding";

impl Collection {
    /// Another program may have changed the komi or the rules since an engine rated the leaves.
    pub(super) fn drop_outdated_scores(&mut self, warnings: &mut WarningList) {
        if memchr::memmem::find(self.tree.source().as_bytes(), b"YE[").is_none() {
            return;
        }
        for root in Vec::from_iter(self.games()) {
            let outdated = outdated_scores(&self.tree, root);
            for &node in &outdated {
                let text = without_rating(self.tree.properties(node)).into();
                self.tree.apply(Edit::SetProperties { node, text });
            }
            if !outdated.is_empty() {
                let ratings = counted(outdated.len(), "rating is", "ratings are");
                let cause = "the komi or the rules have changed since the engine scored the game";
                warnings.advise(root, format!("{ratings} left out, as {cause}"));
                self.is_lossy = true;
            }
        }
    }

    pub(super) fn audit_values(
        &mut self,
        warnings: &mut WarningList,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        for file_root in self.tree.games() {
            progress.check()?;
            let size = match record::board_size(self.tree.properties(file_root)) {
                Ok(size) => size,
                Err(reason) => {
                    warnings.at_node(
                        file_root,
                        format!("{reason}; the game is kept in the file but not shown"),
                    );
                    continue;
                }
            };
            let tree = &self.tree.loaded_game(file_root);
            let (root, mut evaluation) =
                (tree.games().next().unwrap_or(file_root), Evaluation::of(tree));
            let mut warn = |node: NodeId, is_advice, message: String| {
                let node = NodeId::from_index(node.index() - root.index() + file_root.index());
                if is_advice {
                    warnings.advise(node, message)
                } else {
                    warnings.at_node(node, message)
                }
            };
            record::audit_game(tree, root, &mut |node, found| {
                warn(node, found.is_advice(), found.to_string())
            });
            let is_small = size.width().min(size.height()) < 19;
            for node in tree.ids().filter(|&node| is_small || evaluation[node].is_unusual()) {
                record::audit_node(tree.properties(node), size, &mut |found| {
                    warn(node, false, found.to_string())
                });
            }
            audit_ratings(tree, &evaluation, root, |node, found| {
                warn(node, !tree.is_leaf(node), found.to_string())
            });
            if tree.id_limit() == self.tree.id_limit() {
                evaluation.borrow_from_transpositions(
                    tree,
                    TranspositionRules::default(),
                    progress,
                )?;
                self.only_evaluation = Some(evaluation);
            }
        }
        Ok(())
    }

    /// Whatever may be wrong here becomes final on saving, so it calls for a backup.
    pub(super) fn audit_encodings(&mut self, warnings: &mut WarningList) {
        for &Section { offset, encoding, source, first_malformed, likelier } in &self.sections {
            let name = encoding.name();
            let advice = match likelier {
                Some(likelier) => {
                    format!("the text looks like {}; choose that with {REMEDY}", likelier.name())
                }
                None => format!("try another encoding with {REMEDY}"),
            };
            if let Some(offset) = first_malformed {
                let message =
                    format!("some bytes are not valid {name}, and are replaced; {advice}");
                warnings.at_offset(offset, None, message);
            } else if likelier.is_some() {
                warnings.at_offset(
                    offset,
                    None,
                    format!("the file is read as {name}, as its CA says, but {advice}"),
                );
            } else if source == EncodingSource::Guessed && encoding != UTF_8 {
                let message = format!(
                    "the file names no encoding, and is read as {name}; if its text looks wrong, {advice}"
                );
                warnings.advise_at_offset(offset, message);
            }
            self.is_lossy |= first_malformed.is_some()
                || likelier.is_some()
                || (source != EncodingSource::Declared && encoding != UTF_8);
        }
        if matches!(self.format, Format::Sgf | Format::Zip) {
            self.audit_charsets(warnings);
        }
    }

    /// Finds each `CA` that names no encoding or that a byte order mark overrules, and each game
    /// that is read by the `CA` of another though it is in UTF-8.
    fn audit_charsets(&mut self, warnings: &mut WarningList) {
        let tree = &self.tree;
        for root in tree.games() {
            let Section { encoding, source, likelier, .. } = self.section_of(root);
            let texts = || tree.subtree(root).map(|node| tree.properties(node).text());
            let Some(label) = tree.properties(root).get("CA") else {
                if encoding.output_encoding() != UTF_8
                    && source == EncodingSource::Declared
                    && likelier.is_none()
                    && was_utf8(&String::from_iter(texts()), encoding)
                {
                    let name = encoding.name();
                    let message = format!(
                        "this game is read as {name}, as the CA of another says, but its text looks like UTF-8"
                    );
                    warnings.at_node(root, message);
                    self.is_lossy = true;
                }
                continue;
            };
            // The readers of other formats write a `CA` of their own, for saving.
            let is_as_read = self.origins.offset(tree, root) == tree.source_span(root).start
                || self.format == Format::Sgf;
            if is_as_read
                && source != EncodingSource::User
                && encoding_named(label.raw().as_bytes()) != Some(encoding)
                && !texts().all(str::is_ascii)
            {
                let (written, name) = (PropertyExcerpt::new("CA", label), encoding.name());
                warnings.at_node(
                    root,
                    format!("{written} is not followed; the text is read as {name}"),
                );
                self.is_lossy = true;
            }
        }
    }
}

/// Whether the bytes that decoded to `text` are UTF-8 beyond ASCII, which other text seldom is.
fn was_utf8(text: &str, read_as: &'static Encoding) -> bool {
    !text.is_ascii()
        && std::str::from_utf8(&read_as.encode(text).0).is_ok_and(|text| !text.is_ascii())
}
