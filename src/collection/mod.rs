//! A file's games with their values and warnings: what the window and the command line both open.

mod report;
mod warning;

use std::io::{self, Write};

use encoding_rs::Encoding;

pub use report::GameReport;
pub use warning::Warning;
use warning::WarningList;

use crate::progress::Progress;
use crate::rating::{Evaluation, MainLine, SortScope, audit_ratings, sort_edits};
use crate::record::{self, Unsupported};
use crate::sgf::{self, Decoded, Origins, Parsed, SyntaxError};
use crate::tree::{NodeId, Tree};

/// Why bytes are no Go record. Its message names the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(crate) Cause);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
}

/// The games of one file.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(crate) tree: Tree,
    pub(crate) evaluation: Evaluation,
    /// In file order.
    pub(crate) warnings: Vec<Warning>,
    pub(crate) encoding: &'static Encoding,
    /// Whether saving would lose something that the file holds.
    pub(crate) is_lossy: bool,
    origins: Origins,
}

impl Collection {
    /// Reads a file's bytes, repairing what it can.
    pub fn read(bytes: Vec<u8>) -> Result<Collection, ReadError> {
        Collection::read_with(bytes, None, &Progress::default())
    }

    pub(crate) fn read_with(
        bytes: Vec<u8>,
        encoding: Option<&'static Encoding>,
        progress: &Progress,
    ) -> Result<Collection, ReadError> {
        let Decoded { text, encoding, first_malformed } = sgf::decode(bytes, encoding);
        let Parsed { tree, repairs, origins } = sgf::parse(text, progress).map_err(Cause::from)?;
        let is_lossy =
            first_malformed.is_some() || repairs.iter().any(|repair| repair.kind.is_lossy());
        let mut warnings = WarningList::default();
        if let Some(offset) = first_malformed {
            let name = encoding.name();
            warnings.at_offset(
                offset,
                None,
                format!("some bytes are not valid {name}, and are replaced"),
            );
        }
        repairs
            .into_iter()
            .for_each(|repair| warnings.at_offset(repair.offset, repair.node, repair.kind));

        let evaluation = Evaluation::of(&tree);
        let mut collection =
            Collection { tree, evaluation, warnings: Vec::new(), encoding, is_lossy, origins };
        if let (None, Some(root)) = (collection.games().next(), collection.tree.games().next()) {
            record::board_size(collection.tree.properties(root)).map_err(Cause::from)?;
        }
        collection.audit(&mut warnings);
        collection.warnings = warnings.locate(&collection);
        Ok(collection)
    }

    /// One new game whose root has these properties.
    pub(crate) fn with_root(properties: String) -> Collection {
        let tree = Tree::with_root(properties);
        Collection {
            evaluation: Evaluation::of(&tree),
            tree,
            warnings: Vec::new(),
            encoding: encoding_rs::UTF_8,
            is_lossy: false,
            origins: Origins::default(),
        }
    }

    fn audit(&self, warnings: &mut WarningList) {
        let tree = &self.tree;
        for root in tree.games() {
            let size = match record::board_size(tree.properties(root)) {
                Ok(size) => size,
                Err(reason) => {
                    let message = format!("{reason}; the game is kept in the file but not shown");
                    warnings.at_offset(self.origins.offset(tree, root), None, message);
                    continue;
                }
            };
            record::audit_root(tree.properties(root), size, &mut |found| {
                warnings.at_node(root, found)
            });
            for node in tree.subtree(root) {
                record::audit_node(tree.properties(node), size, &mut |found| {
                    warnings.at_node(node, found)
                });
            }
            audit_ratings(tree, &self.evaluation, root, |node, found| {
                warnings.at_node(node, found)
            });
        }
    }

    /// The roots of the games of Go; there is at least one. Other games are only carried along.
    pub(crate) fn games(&self) -> impl Iterator<Item = NodeId> {
        self.tree.games().filter(|&root| record::board_size(self.tree.properties(root)).is_ok())
    }

    /// What `yomi eval` tells of each game of Go.
    pub fn reports(&self) -> Vec<GameReport> {
        self.games().map(|root| GameReport::new(self, root)).collect()
    }

    /// Puts the variations of every fully rated node in order of value.
    pub fn sort(&mut self, main_line: MainLine) {
        for root in self.games().collect::<Vec<_>>() {
            for edit in
                sort_edits(&self.tree, &self.evaluation, root, SortScope::Subtree, main_line)
            {
                self.tree.apply(edit);
            }
        }
    }

    /// Writes every game as SGF in UTF-8.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        sgf::write(&self.tree, &mut out, &Progress::default())
    }
}
