//! Reviewing a game's main line: a quick look at every position, and then deeper searches, first
//! where the losses are. At last it goes back over what a later position has shown to be wrong.

mod hindsight;
mod landing;
mod plan;

use std::sync::Arc;

use super::Partial;
use super::searching::search_positions;
use crate::engine::position::Follower;
use crate::engine::{Effort, Engine, EngineError, EnginePosition, UrgentWork};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{GameInfo, before_own_move, has_move};
use crate::study::Findings;
use crate::study::analysis::{
    Checksum, Checksums, Finding, Moment, SearchResult, Searches, Standings, Threshold,
    UnsavedAnalysis,
};
use crate::task::Progress;
use plan::{Depths, ReviewPlan, Stretch};

pub struct Review {
    engine: String,
    root: NodeId,
    depths: Depths,
    /// This engine's, with those that an earlier review of it has left in the file.
    pub searches: Searches,
    /// The new searches. They are reported as they come, and are here only for the landing.
    findings: Vec<Finding>,
    /// The main line when the review began.
    pub nodes: Vec<NodeId>,
    /// Reviewed, but changed since.
    pub outdated: usize,
}

struct Reviewed {
    position: EnginePosition,
    checksum: Checksum,
}

/// Goes on from what the same engine has left unfinished. A finished review is done again, with the
/// full effort everywhere. `report` gets each search once, and must keep it for
/// [`Findings::take_searches`](crate::study::Findings::take_searches).
pub fn review(
    engine: &mut dyn Engine,
    tree: &Tree,
    root: NodeId,
    effort: Effort,
    progress: &Progress,
    urgent: &UrgentWork,
    report: &mut dyn FnMut(Vec<Finding>),
) -> Partial<Review> {
    let size = GameInfo::of(tree, root).size;
    let nodes = Vec::from_iter(tree.main_line(root).take(Standings::MAX_NODES));
    let pace = engine.pace(size);
    let stretch = Stretch::of(nodes.len(), size);
    let mut found = Review {
        engine: engine.identity(),
        root,
        depths: Depths::of(effort, pace, stretch, engine.capabilities().live_analysis),
        searches: Searches::default(),
        findings: Vec::new(),
        nodes,
        outdated: 0,
    };
    let failure = found.run(engine, tree, progress, urgent, report).err();
    Partial { found, failure }
}

/// [`review`] for a caller that shows nothing meanwhile.
pub fn review_unwatched(
    engine: &mut dyn Engine,
    tree: &Tree,
    root: NodeId,
    effort: Effort,
    progress: &Progress,
) -> Partial<Review> {
    let mut unsaved = UnsavedAnalysis::default();
    let mut keep = |found: Vec<Finding>| found.into_iter().for_each(|it| unsaved.add(it));
    let mut reviewed =
        review(engine, tree, root, effort, progress, &UrgentWork::default(), &mut keep);
    reviewed.found.take_searches(&mut unsaved);
    reviewed
}

impl Review {
    fn standings(&self, tree: &Tree) -> Standings {
        Standings::of(tree, self.root, &self.searches, Threshold::default())
    }

    fn positions(&self, tree: &Tree) -> Vec<Reviewed> {
        let mut follower = Follower::of_line(tree, self.root);
        let mut checksums = Checksums::default();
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
        report: &mut dyn FnMut(Vec<Finding>),
    ) -> Result<(), EngineError> {
        let node = self.root;
        let moment = Moment::BeforeRootMove;
        let mut follower = Follower::of_line(tree, node);
        follower.advance(Properties::new(&before_own_move(tree.properties(node))));
        for search in search_positions(engine, &[follower.for_engine], self.depths.full, progress) {
            let search = Arc::new(search?);
            let checksum = Checksums::default().at_moment(tree, node, moment);
            self.searches.set(NodeId::COLLECTION, Some(Arc::clone(&search)));
            report(vec![Finding { node, moment, checksum, search, is_of_review: true }]);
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
            self.search_before_root(engine, tree, progress, report)?;
        }
        let line = self.positions(tree);
        let batch_size = engine.batch_size(line[0].position.board().size());
        let mut plan = ReviewPlan::new(&self.standings(tree), self.depths);
        while let Some(batch) = plan.next_batch(&self.standings(tree), batch_size, progress)? {
            let positions = Vec::from_iter(batch.iter().map(|it| line[it.index].position.clone()));
            let searching = urgent.make_way(engine, progress);
            let results = search_positions(engine, &positions, batch[0].visits, &searching);
            let mut new = Vec::new();
            let mut outcome = Ok(());
            for (&planned, result) in batch.iter().zip(results) {
                match result {
                    Ok(search) => {
                        let earlier = self.searches.at(self.nodes[planned.index]);
                        plan.note_done(planned, earlier.map_or(0, |search| search.visits));
                        new.push(self.keep(&line, planned.index, search));
                    }
                    // It has made way and is planned again, unless the whole review is cancelled.
                    Err(EngineError::Cancelled(_)) if searching.is_cancelled() => {}
                    Err(error) => outcome = outcome.and(Err(error)),
                }
            }
            report(new);
            outcome?;
        }
        if engine.capabilities().live_analysis {
            self.go_back(engine, tree, &line, progress, urgent, report)?;
        }
        Ok(())
    }

    fn keep(&mut self, line: &[Reviewed], index: usize, search: SearchResult) -> Finding {
        let finding = Finding::at(self.nodes[index], line[index].checksum, search);
        self.searches.set(finding.node, Some(Arc::clone(&finding.search)));
        Finding { is_of_review: true, ..finding }
    }
}

#[cfg(test)]
mod tests;
