//! What engines have found since a file was read. It is kept beside the tree, so that analysis is
//! no edit and never comes between the user and Undo, and it is written when the file is saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Checksum, Checksums, Moment, SavedSearches, SearchResult, StoredAnalysis};
use crate::go::BoardSize;
use crate::record::board_size;
use crate::record::tree::{Edit, NodeId, Properties, Tree};

/// A search of one node's position.
#[derive(Clone, Debug)]
pub struct Finding {
    pub node: NodeId,
    pub moment: Moment,
    pub checksum: Checksum,
    pub search: Arc<SearchResult>,
    /// Only a review takes the place of another engine's analysis.
    pub is_of_review: bool,
}

impl Finding {
    pub fn at(node: NodeId, checksum: Checksum, search: SearchResult) -> Finding {
        let search = Arc::new(search);
        Finding { node, moment: Moment::AtNode, checksum, search, is_of_review: false }
    }

    /// A deeper search by the same engine stays.
    pub(super) fn join(&self, searches: &mut Vec<Arc<SearchResult>>) {
        let is_by_same_engine = |known: &Arc<SearchResult>| known.engine == self.search.engine;
        if self.is_of_review {
            searches.retain(is_by_same_engine);
        }
        match searches.iter_mut().find(|known| is_by_same_engine(known)) {
            Some(known) if known.visits > self.search.visits => {}
            Some(known) => *known = Arc::clone(&self.search),
            None => searches.push(Arc::clone(&self.search)),
        }
    }

    /// The text of its node, whose position it must fit.
    pub fn written_into(&self, tree: &Tree, size: BoardSize) -> String {
        let properties = tree.properties(self.node);
        let saved = SavedSearches::of(properties, size, self.moment);
        let is_outdated = saved.as_ref().is_some_and(|saved| saved.checksum != self.checksum);
        let mut searches = saved.filter(|_| !is_outdated).map_or(Vec::new(), |it| it.searches);
        if self.moment == Moment::BeforeRootMove {
            self.join(&mut searches);
            return SavedSearches { checksum: self.checksum, searches }
                .written_into(properties, self.moment);
        }
        let is_own = |search: &&Arc<SearchResult>| search.engine == self.search.engine;
        let is_shown = self.is_of_review || is_outdated || {
            let figures = StoredAnalysis::at(tree, self.node);
            figures.is_empty()
                || searches.iter().find(is_own).is_some_and(|it| figures.are_those_of(it))
        };
        self.join(&mut searches);
        let mut text = match is_outdated {
            true => StoredAnalysis::removed_from(properties),
            false => properties.text().to_owned(),
        };
        if let Some(search) = searches.iter().find(is_own).filter(|_| is_shown) {
            text = StoredAnalysis::from(&**search).written_into(Properties::new(&text));
        }
        SavedSearches { checksum: self.checksum, searches }
            .written_into(Properties::new(&text), self.moment)
    }
}

#[derive(Clone, Debug, Default)]
pub struct UnsavedAnalysis(BTreeMap<NodeId, Vec<Finding>>);

impl UnsavedAnalysis {
    pub fn add(&mut self, finding: Finding) {
        let known = self.0.entry(finding.node).or_default();
        let is_rival = |other: &Finding| {
            other.search.engine == finding.search.engine
                && other.moment == finding.moment
                && other.is_of_review == finding.is_of_review
        };
        let is_deeper = |other: &Finding| {
            other.checksum == finding.checksum && other.search.visits > finding.search.visits
        };
        // A review's later word on a position is its last.
        if finding.is_of_review || !known.iter().any(|other| is_rival(other) && is_deeper(other)) {
            known.retain(|other| !is_rival(other));
            known.push(finding);
        }
    }

    /// Takes them for a review that becomes part of the tree.
    pub fn take_reviews(&mut self) -> Vec<Finding> {
        self.0.values_mut().flat_map(|known| known.extract_if(.., |it| it.is_of_review)).collect()
    }

    pub fn keep_only_reviews(&mut self) {
        self.0.values_mut().for_each(|known| known.retain(|finding| finding.is_of_review));
    }

    pub(super) fn at(&self, node: NodeId) -> &[Finding] {
        self.0.get(&node).map_or(&[], Vec::as_slice)
    }

    /// Writes those that still fit their positions into a snapshot.
    pub fn write_into(&self, tree: &mut Tree) {
        let mut checksums = Checksums::default();
        for finding @ &Finding { node, .. } in self.0.values().flatten() {
            if let Ok(size) = board_size(tree.properties(tree.root_of(node)))
                && finding.checksum == checksums.at_moment(tree, node, finding.moment)
            {
                let text = finding.written_into(tree, size).into();
                tree.apply(Edit::SetProperties { node, text });
            }
        }
    }
}
