//! All that is known of the positions of a game, from the file and from engines at work.

use std::collections::HashMap;
use std::sync::Arc;

use super::{
    Assessment, Checksums, Moment, SavedSearches, SearchResult, Standings, StoredAnalysis,
    UnsavedAnalysis, comment, katrain,
};
use crate::go::BoardSize;
use crate::record::tree::{NodeId, Tree};
use crate::record::{board_size, has_move, node_move};
use crate::task::{Cancelled, Progress};

#[derive(Clone, Debug, Default)]
pub struct Searches {
    /// One for each engine. The first is the one to show. The position before a move in the root
    /// stands under [`NodeId::COLLECTION`].
    at_nodes: HashMap<NodeId, Vec<Arc<SearchResult>>>,
    /// Whether any analysis was left out because its position has changed.
    pub has_outdated: bool,
}

impl Searches {
    /// Of these nodes of one game, which come in file order.
    pub fn read(
        tree: &Tree,
        nodes: impl Iterator<Item = NodeId>,
        unsaved: &UnsavedAnalysis,
        progress: &Progress,
    ) -> Result<Searches, Cancelled> {
        let mut all = Searches::default();
        let mut checksums = Checksums::default();
        let mut known_size = None;
        for node in nodes {
            progress.check()?;
            let (properties, findings) = (tree.properties(node), unsaved.at(node));
            if findings.is_empty() && !StoredAnalysis::is_in(properties) {
                continue;
            }
            let size = *known_size.get_or_insert_with(|| {
                board_size(tree.properties(tree.root_of(node))).unwrap_or(BoardSize::STANDARD)
            });
            let is_outdated = SavedSearches::checksum_in(properties)
                .is_some_and(|saved| saved != checksums.at(tree, node));
            all.has_outdated |= is_outdated;
            let mut searches = Vec::new();
            if !is_outdated {
                searches = stored_searches(tree, node, size);
                all.complete_parent_from_comment(tree, node, size);
            }
            let mut join_findings = |moment, searches: &mut Vec<_>| {
                for finding in findings.iter().filter(|it| it.moment == moment) {
                    if finding.checksum == checksums.at_moment(tree, node, moment) {
                        finding.join(searches);
                    }
                }
            };
            join_findings(Moment::AtNode, &mut searches);
            if tree.is_root(node) && has_move(tree, node) {
                let moment = Moment::BeforeRootMove;
                let checksum = Checksums::default().at_moment(tree, node, moment);
                let saved = SavedSearches::of(properties, size, moment)
                    .filter(|it| it.checksum == checksum);
                let mut before = saved.map_or(Vec::new(), |it| it.searches);
                join_findings(moment, &mut before);
                all.at_nodes.insert(NodeId::COLLECTION, before);
            }
            all.at_nodes.insert(node, searches);
        }
        Ok(all)
    }

    /// Reads them from the file alone.
    pub fn of_main_line(
        tree: &Tree,
        root: NodeId,
        progress: &Progress,
    ) -> Result<Searches, Cancelled> {
        let nodes = tree.main_line(root).take(Standings::MAX_NODES);
        Searches::read(tree, nodes, &UnsavedAnalysis::default(), progress)
    }

    pub fn is_empty(&self) -> bool {
        self.at_nodes.values().all(Vec::is_empty)
    }

    /// KaTrain's comment on a move tells the score and the best line before it.
    fn complete_parent_from_comment(&mut self, tree: &Tree, node: NodeId, size: BoardSize) {
        let properties = tree.properties(node);
        let (Some(parent), Some(played), Some(lead_after)) =
            (tree.parent(node), node_move(properties, size), comment::figures(properties).lead)
        else {
            return;
        };
        // Yomi overrules a comment with `SBKS` when it turns the board or swaps the colours.
        let overruling = properties.get("SBKS").and_then(|_| StoredAnalysis::at(tree, node).lead);
        let lead = comment::loss(properties)
            .map(|loss| overruling.unwrap_or(lead_after) + loss * played.color.sign());
        let best = comment::best_line(properties, played, size).filter(|_| overruling.is_none());
        let searches = self.at_nodes.entry(parent).or_default();
        if searches.is_empty() && lead.is_some() {
            searches.push(Arc::new(SearchResult { lead, ..SearchResult::default() }));
        }
        let lacks_moves = |search: &&mut Arc<SearchResult>| {
            search.engine.is_empty() && search.candidates.is_empty()
        };
        if let Some(search) = searches.iter_mut().find(lacks_moves) {
            Arc::make_mut(search).candidates.extend(best);
        }
    }

    /// Leaves out those of other engines.
    pub fn only_by(mut self, engine: &str) -> Searches {
        self.at_nodes.values_mut().for_each(|all| all.retain(|search| search.engine == engine));
        self
    }

    /// With `None`, the node has no search.
    pub fn set(&mut self, node: NodeId, search: Option<Arc<SearchResult>>) {
        self.at_nodes.insert(node, Vec::from_iter(search));
    }

    pub fn all_at(&self, node: NodeId) -> &[Arc<SearchResult>] {
        self.at_nodes.get(&node).map_or(&[], Vec::as_slice)
    }

    /// The one to show.
    pub fn at(&self, node: NodeId) -> Option<&Arc<SearchResult>> {
        self.all_at(node).first()
    }

    /// Of a node's move, by each engine that has searched both before and after it. Two engines
    /// can differ by points on one position, so their figures are never mixed.
    pub fn assessments(
        &self,
        tree: &Tree,
        node: NodeId,
        size: BoardSize,
    ) -> impl Iterator<Item = Assessment> {
        self.all_at(node).iter().filter_map(move |after| {
            let mut before = self.all_at(tree.parent(node).unwrap_or(NodeId::COLLECTION)).iter();
            let before = before.find(|before| before.engine == after.engine)?;
            Assessment::of(tree, node, size, before, after)
        })
    }
}

/// What a node's properties hold, whether or not it is outdated.
fn stored_searches(tree: &Tree, node: NodeId, size: BoardSize) -> Vec<Arc<SearchResult>> {
    let properties = tree.properties(node);
    let mut searches =
        SavedSearches::of(properties, size, Moment::AtNode).map_or(Vec::new(), |it| it.searches);
    // Unpacking KaTrain's analysis is slow, so it is done once at most.
    let katrains = (properties.get("SBKS").is_none() || searches.is_empty())
        .then(|| katrain::search(properties, size))
        .flatten();
    let figures = StoredAnalysis::given_katrains(tree, node, || katrains.as_ref().map(Into::into));
    if figures.is_empty() {
        return searches;
    }
    // The figures that every program reads decide which search is shown.
    let own = searches.iter().position(|search| figures.are_those_of(search));
    let source = match own {
        Some(index) => Arc::unwrap_or_clone(searches.remove(index)),
        None => katrains.filter(|search| figures.are_those_of(search)).unwrap_or_default(),
    };
    let (lead, winrate) = (figures.lead, figures.winrate.map(|percent| percent / 100.0));
    searches.insert(0, Arc::new(SearchResult { lead, winrate, ..source }));
    searches
}
