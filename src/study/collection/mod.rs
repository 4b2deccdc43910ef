//! A file's games with their values and warnings: what the window and the command line both open.

mod audit;
mod check;
mod irregularity;
mod reading;
mod report;
mod warning;

use std::io::{self, Write};
use std::sync::Arc;

pub use reading::{ReadError, read_tree};
pub use report::{EvaluatedGame, GameReport};
pub use warning::Warning;

use crate::record;
use crate::record::formats::Format;
use crate::record::sgf::{self, EncodedRun, Origins};
use crate::record::tree::{NodeId, Tree};
use crate::study::author::annotation_removals;
use crate::study::marks::entries_of;
use crate::study::rating::{Evaluation, MainLine, SortScope, TranspositionRules, sort_edits};
use crate::task::Progress;

/// The games of one file.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(crate) tree: Tree,
    /// Kept from reading a file of one game. Those of a collection are evaluated one at a time,
    /// which halves the memory that it takes.
    only_evaluation: Option<Evaluation>,
    /// They stand in file order.
    pub(crate) warnings: Vec<Warning>,
    pub(crate) format: Format,
    /// They stand in file order, and there is at least one.
    sections: Vec<EncodedRun>,
    /// In file order; empty unless this is a zip file.
    members: Vec<MemberFile>,
    /// Whether saving would lose something that the file holds.
    pub(crate) is_lossy: bool,
    origins: Origins,
}

/// A file within a zip file, and where its text begins in the tree's source.
#[derive(Clone, Debug)]
struct MemberFile {
    offset: usize,
    name: Arc<str>,
}

impl Collection {
    /// One new game whose root has these properties.
    pub(crate) fn with_root(properties: String) -> Collection {
        Collection::of_new(Tree::with_root(properties))
    }

    /// A tree that was made here, and not read from a file.
    pub(crate) fn of_new(tree: Tree) -> Collection {
        Collection {
            tree,
            only_evaluation: None,
            warnings: Vec::new(),
            format: Format::Sgf,
            sections: sgf::decode(Vec::new(), None).sections,
            members: Vec::new(),
            is_lossy: false,
            origins: Origins::default(),
        }
    }

    /// The roots of the games of Go; there is at least one. Other games are only carried along.
    pub(crate) fn games(&self) -> impl Iterator<Item = NodeId> {
        record::go_games(&self.tree)
    }

    /// The same, but a game that holds a set of problems stands as each of them.
    pub(crate) fn entries(&self) -> impl Iterator<Item = NodeId> {
        self.games().flat_map(|root| entries_of(&self.tree, root))
    }

    /// The encoding that a game was read in. A game that was added later has the first one's.
    pub(crate) fn section_of(&self, root: NodeId) -> EncodedRun {
        let offset = self.origins.offset(&self.tree, root);
        let begun = self.sections.partition_point(|section| section.offset <= offset);
        self.sections[begun.saturating_sub(1)]
    }

    /// The file within a zip file that a game came from.
    pub(crate) fn member_of(&self, root: NodeId) -> Option<&str> {
        if self.members.is_empty() {
            return None;
        }
        // Only a game that was added later stands at 0, since `(;` comes before any that was read.
        let offset = Some(self.origins.offset(&self.tree, root)).filter(|&offset| offset > 0)?;
        self.member_at(offset).map(|member| &*member.name)
    }

    fn member_at(&self, offset: usize) -> Option<&MemberFile> {
        self.members[..self.members.partition_point(|member| member.offset <= offset)].last()
    }

    /// The values of the whole file. `forced` adds to each game's own rules for transpositions.
    pub(crate) fn evaluate(&mut self, forced: TranspositionRules) -> Evaluation {
        evaluated(&self.tree, self.only_evaluation.take(), forced)
    }

    /// One game after another. The tree must be as it was read, but for the order of variations.
    pub(crate) fn evaluate_games(
        &mut self,
        forced: TranspositionRules,
    ) -> impl Iterator<Item = EvaluatedGame<'_>> {
        let (mut known, collection) = (self.only_evaluation.take(), &*self);
        collection
            .games()
            .map(move |root| EvaluatedGame::new(collection, root, known.take(), forced))
    }

    /// What `yomi eval` tells of each game of Go.
    pub fn reports(&self) -> Vec<GameReport> {
        let evaluated = |root| EvaluatedGame::new(self, root, None, TranspositionRules::default());
        self.games().map(|root| evaluated(root).report(None)).collect()
    }

    /// Puts the variations of every fully rated node in order of value.
    pub fn sort(&mut self, main_line: MainLine) {
        self.sort_with(Some(main_line), TranspositionRules::default());
    }

    /// Without `main_line`, each game has the one that fits it.
    pub(crate) fn sort_with(&mut self, main_line: Option<MainLine>, forced: TranspositionRules) {
        let evaluation = self.evaluate(forced);
        for root in self.games().collect::<Vec<_>>() {
            let main_line = main_line.unwrap_or_else(|| MainLine::fitting(&self.tree, root));
            let edits = sort_edits(&self.tree, &evaluation, root, SortScope::Subtree, main_line);
            self.tree.apply_all(edits);
        }
    }

    /// Takes out what an annotated export has added, and returns the roots of those games.
    pub(crate) fn remove_annotations(&mut self) -> Vec<NodeId> {
        if !self.tree.source().contains("YA[") {
            return Vec::new();
        }
        self.only_evaluation = None;
        let mut annotated = Vec::from_iter(self.games());
        annotated.retain(|&root| {
            let edits = annotation_removals(&self.tree, root);
            let has_any = !edits.is_empty();
            self.tree.apply_all(edits);
            has_any
        });
        annotated
    }

    /// Writes every game as SGF in UTF-8.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        sgf::write(&self.tree, &mut out, &Progress::default())
    }
}

/// `known` has the values of the tree under each game's own rules for transpositions.
fn evaluated(tree: &Tree, known: Option<Evaluation>, forced: TranspositionRules) -> Evaluation {
    let has_borrowed = known.is_some() && !forced.borrows;
    let mut evaluation = known.unwrap_or_else(|| Evaluation::of(tree));
    if !has_borrowed {
        // Nothing here can cancel it.
        evaluation.borrow_from_transpositions(tree, forced, &Progress::default()).ok();
    }
    evaluation
}

#[cfg(test)]
mod tests;
