//! A warning for everything in a file that was guessed, reinterpreted or ignored.

use encoding_rs::{Encoding, UTF_8};

use super::Collection;
use super::irregularity::{Irregularity, Remedy};
use super::warning::WarningList;
use crate::record::formats::Format;
use crate::record::sgf::{EncodedRun, EncodingSource, encoding_named};
use crate::record::tree::{Edit, NodeId};
use crate::record::{self, PropertyExcerpt};
use crate::study::outdated::outdated_scores;
use crate::study::rating::{Evaluation, TranspositionRules, audit_ratings, without_rating};
use crate::task::{Cancelled, Progress};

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
                warnings.advise(root, Irregularity::OutdatedRatings(outdated.len()));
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
                    warnings.at_node(file_root, Irregularity::NotShown(reason));
                    continue;
                }
            };
            let tree = &self.tree.loaded_game(file_root);
            let root = tree.games().next().unwrap_or(file_root);
            let mut evaluation = Evaluation::of(tree);
            let mut warn = |node: NodeId, is_advice, cause: Irregularity| {
                let node = NodeId::from_index(node.index() - root.index() + file_root.index());
                if is_advice { warnings.advise(node, cause) } else { warnings.at_node(node, cause) }
            };
            record::audit_game(tree, root, &mut |node, found| {
                warn(node, found.is_advice(), found.into())
            });
            let is_small = size.width().min(size.height()) < 19;
            for node in tree.ids().filter(|&node| is_small || evaluation[node].is_unusual()) {
                record::audit_node(tree.properties(node), size, &mut |found| {
                    warn(node, false, found.into())
                });
            }
            audit_ratings(tree, &evaluation, root, |node, found| {
                warn(node, !tree.is_leaf(node), found.into())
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
        for &EncodedRun { offset, encoding, source, first_malformed, likelier } in &self.sections {
            let name = encoding.name();
            let remedy =
                likelier.map_or(Remedy::AnyOther, |it| Remedy::Likelier { encoding: it.name() });
            if let Some(offset) = first_malformed {
                let cause = Irregularity::Malformed { encoding: name, remedy };
                warnings.at_offset(offset, None, cause);
            } else if likelier.is_some() {
                let cause = Irregularity::DoubtfulCharset { encoding: name, remedy };
                warnings.at_offset(offset, None, cause);
            } else if source == EncodingSource::Guessed && encoding != UTF_8 {
                let cause = Irregularity::GuessedEncoding { encoding: name, remedy };
                warnings.advise_at_offset(offset, cause);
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
            let EncodedRun { encoding, source, likelier, .. } = self.section_of(root);
            let texts = || tree.subtree(root).map(|node| tree.properties(node).text());
            let Some(label) = tree.properties(root).get("CA") else {
                if encoding.output_encoding() != UTF_8
                    && source == EncodingSource::Declared
                    && likelier.is_none()
                    && was_utf8(&String::from_iter(texts()), encoding)
                {
                    warnings
                        .at_node(root, Irregularity::BorrowedCharset { encoding: encoding.name() });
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
                let written = PropertyExcerpt::new("CA", label);
                let cause = Irregularity::IgnoredCharset { written, encoding: encoding.name() };
                warnings.at_node(root, cause);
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
