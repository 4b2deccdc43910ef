//! Reviewing a game's main line: a quick look at every position, and then deeper searches, first
//! where the losses are.

mod landing;
mod plan;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Partial;
use super::searching::search_positions;
use crate::engine::position::Follower;
use crate::engine::{Engine, EngineError, EnginePosition, UrgentWork};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{before_own_move, has_move};
use crate::study::analysis::{
    Checksum, Checksums, Finding, Moment, Searches, Standings, Threshold,
};
use crate::task::Progress;
use plan::Plan;

pub struct Review {
    engine: String,
    root: NodeId,
    /// Of a full search.
    visits: u32,
    /// This engine's, with those that an earlier review of it has left in the file.
    searches: Searches,
    /// The new ones.
    findings: BTreeMap<NodeId, Finding>,
    /// Of the position before a move in the root.
    before_root: Option<Finding>,
    /// The main line when the review began.
    nodes: Vec<NodeId>,
    /// Reviewed, but changed since.
    outdated: usize,
}

struct Reviewed {
    position: EnginePosition,
    checksum: Checksum,
}

/// Goes on from what the same engine has left unfinished. A finished review is done again, with the
/// full `visits` everywhere. `report` hears of the searches as they come.
pub fn review(
    engine: &mut dyn Engine,
    tree: &Tree,
    root: NodeId,
    visits: u32,
    progress: &Progress,
    urgent: &UrgentWork,
    report: &mut dyn FnMut(Vec<Finding>),
) -> Partial<Review> {
    let mut found = Review {
        engine: engine.identity(),
        root,
        visits,
        searches: Searches::default(),
        findings: BTreeMap::new(),
        before_root: None,
        nodes: tree.main_line(root).take(Standings::MAX_NODES).collect(),
        outdated: 0,
    };
    let failure = found.run(engine, tree, progress, urgent, report).err();
    Partial { found, failure }
}

impl Review {
    fn standings(&self, tree: &Tree) -> Standings {
        Standings::of(tree, self.root, &self.searches, Threshold::default())
    }

    fn positions(&self, tree: &Tree) -> Vec<Reviewed> {
        let (mut follower, mut checksums) =
            (Follower::of_line(tree, self.root), Checksums::default());
        let reviewed = |&node| {
            follower.advance(tree.properties(node));
            Reviewed { position: follower.for_engine.clone(), checksum: checksums.at(tree, node) }
        };
        self.nodes.iter().map(reviewed).collect()
    }

    fn search_before_root(
        &mut self,
        engine: &mut dyn Engine,
        tree: &Tree,
        progress: &Progress,
    ) -> Result<(), EngineError> {
        let (node, moment) = (self.root, Moment::BeforeRootMove);
        let mut follower = Follower::of_line(tree, node);
        follower.advance(Properties::new(&before_own_move(tree.properties(node))));
        for search in search_positions(engine, &[follower.for_engine], self.visits, progress) {
            let search = Arc::new(search?);
            let checksum = Checksums::default().at_moment(tree, node, moment);
            self.searches.set(NodeId::COLLECTION, Some(Arc::clone(&search)));
            self.before_root = Some(Finding { node, moment, checksum, search, is_of_review: true });
        }
        Ok(())
    }

    fn run(
        &mut self,
        engine: &mut dyn Engine,
        tree: &Tree,
        progress: &Progress,
        urgent: &UrgentWork,
        report: &mut dyn FnMut(Vec<Finding>),
    ) -> Result<(), EngineError> {
        self.searches = Searches::of_main_line(tree, self.root, progress)?.only_by(&self.engine);
        if has_move(tree, self.root) {
            self.search_before_root(engine, tree, progress)?;
            report(Vec::from_iter(self.before_root.clone()));
        }
        let line = self.positions(tree);
        let batch_size = engine.batch_size(line[0].position.board().size());
        let counts_visits = engine.capabilities().live_analysis;
        let mut plan = Plan::new(&self.standings(tree), self.visits, counts_visits);
        loop {
            let Some(batch) = plan.next_batch(&self.standings(tree), batch_size, progress)? else {
                return Ok(());
            };
            let positions = Vec::from_iter(batch.iter().map(|it| line[it.index].position.clone()));
            let searching = urgent.make_way(engine, progress);
            let results = search_positions(engine, &positions, batch[0].visits, &searching);
            let (mut new, mut outcome) = (Vec::new(), Ok(()));
            for (&planned, result) in batch.iter().zip(results) {
                let (node, checksum) = (self.nodes[planned.index], line[planned.index].checksum);
                match result.map(Arc::new) {
                    Ok(search) => {
                        plan.note_done(planned);
                        self.searches.set(node, Some(Arc::clone(&search)));
                        new.push(Finding {
                            node,
                            moment: Moment::AtNode,
                            checksum,
                            search,
                            is_of_review: true,
                        });
                    }
                    // It has made way and is planned again, unless the whole review is cancelled.
                    Err(EngineError::Cancelled(_)) if searching.is_cancelled() => {}
                    Err(error) => outcome = outcome.and(Err(error)),
                }
            }
            self.findings.extend(new.iter().map(|finding| (finding.node, finding.clone())));
            report(new);
            outcome?;
        }
    }
}

#[cfg(test)]
mod tests;
