//! The end of a review, which goes back through the game. The search after a move knows more about
//! that move than the search before it did.

use super::{Review, Reviewed};
use crate::engine::{Engine, EngineError, Scope, UrgentWork};
use crate::record::tree::Tree;
use crate::study::analysis::{Assessment, Candidate, Finding, SearchResult};
use crate::task::Progress;

/// A smaller difference between two searches is their usual error.
const SURPRISE_POINTS: f64 = 2.0;

/// Whether the move has turned out better than the best one, or was the best one and has failed.
fn is_surprise(assessment: &Assessment) -> bool {
    let fall = assessment.fall.weight();
    fall <= -SURPRISE_POINTS || (fall >= SURPRISE_POINTS && assessment.is_engines_choice())
}

/// The played move, with the figures of the position that it has led to.
fn played_candidate(Assessment { played, after, .. }: &Assessment) -> Candidate {
    let replies = after.candidates.first().map_or(&[][..], |best| &best.line);
    Candidate {
        vertex: played.vertex,
        visits: Some(after.visits),
        winrate: after.winrate,
        score: after.lead,
        line: [&[played.vertex], replies].concat(),
    }
}

/// The search before a move, if it lists that move with figures that the move's loss contradicts.
fn with_true_figures(assessment: &Assessment) -> Option<SearchResult> {
    let mut search = SearchResult::clone(&assessment.before);
    let played = played_candidate(assessment);
    let listed = search.candidates.iter_mut().skip(1).find(|it| it.vertex == played.vertex)?;
    (listed.score != played.score || listed.winrate != played.winrate).then(|| *listed = played)?;
    Some(search.shortened())
}

/// The search before a move, made up of the one after it and one of the `others` alone.
fn weighed_against(others: SearchResult, assessment: &Assessment) -> SearchResult {
    let Assessment { played, before, after, .. } = assessment;
    let own = played_candidate(assessment);
    let mut candidates = others.candidates;
    candidates.retain(|other| other.vertex != played.vertex);
    let gain = |other: &Candidate| {
        let by = |figure: fn(&Candidate) -> Option<f64>| Some(figure(other)? - figure(&own)?);
        Some(played.color.sign() * by(|it| it.score).or_else(|| by(|it| it.winrate))?)
    };
    let is_beaten = candidates.first().and_then(gain).is_some_and(|gain| gain > 0.0);
    candidates.insert(usize::from(is_beaten), own);
    SearchResult {
        engine: before.engine.clone(),
        visits: before.visits,
        lead: candidates[0].score,
        winrate: candidates[0].winrate,
        candidates,
        ownership: if is_beaten { others.ownership } else { after.ownership.clone() },
        source: None,
    }
    .shortened()
}

impl Review {
    /// From the last move to the first, since a corrected position can surprise the one before it.
    pub(super) fn go_back(
        &mut self,
        engine: &mut dyn Engine,
        tree: &Tree,
        line: &[Reviewed],
        progress: &Progress,
        urgent: &UrgentWork,
        report: &mut dyn FnMut(Vec<Finding>),
    ) -> Result<(), EngineError> {
        let standings = self.standings(tree);
        let size = line[0].position.board().size();
        let mut corrected = Vec::new();
        for index in (1..line.len()).rev().filter(|&at| standings.all[at].assessment.is_some()) {
            let Some(assessment) = self.searches.assessments(tree, self.nodes[index], size).next()
            else {
                continue;
            };
            if !is_surprise(&assessment) {
                let search = with_true_figures(&assessment);
                corrected.extend(search.map(|search| self.keep(line, index - 1, search)));
                continue;
            }
            let scope = Scope { except: vec![assessment.played.vertex], ..Scope::default() };
            let position = &line[index - 1].position;
            let visits = self.depths.full;
            let others = loop {
                let searching = urgent.make_way(engine, progress);
                match engine.search(position, &scope, visits, &searching) {
                    Err(EngineError::Cancelled(_))
                        if !progress.is_cancelled() && searching.is_cancelled() => {}
                    // What was corrected so far still holds.
                    outcome => {
                        break outcome.inspect_err(|_| report(std::mem::take(&mut corrected)))?;
                    }
                }
            };
            corrected.push(self.keep(line, index - 1, weighed_against(others, &assessment)));
            report(std::mem::take(&mut corrected));
        }
        report(corrected);
        Ok(())
    }
}
