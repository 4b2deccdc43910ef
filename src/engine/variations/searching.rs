//! Searches whose results are kept with their positions.

use std::sync::Arc;

use crate::engine::{
    Effort, Engine, EngineError, EnginePosition, Inability, Pace, Purpose, Scores,
};
use crate::go::Move;
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::{Assessment, Checksums, Finding, ROUGH_VISITS, SearchResult};
use crate::task::Progress;

/// Each result has a lead or a win rate.
pub fn search_positions(
    engine: &mut dyn Engine,
    positions: &[EnginePosition],
    visits: u32,
    progress: &Progress,
) -> Vec<Result<SearchResult, EngineError>> {
    let (analyses, can) = (engine.analyze_all(positions, visits, progress), engine.capabilities());
    let complete = |(analysis, position): (Result<SearchResult, EngineError>, &EnginePosition)| {
        let mut search = analysis?.kept_for(engine.identity());
        if search.lead.is_none() && can.scores == Scores::Rough {
            search.lead = Some(engine.lead(position, progress)?);
        }
        if search.lead.is_none() && search.winrate.is_none() {
            return Err(EngineError::Unable(Inability::Figures));
        }
        // A search can end early, as at the end of a game, and asking again would not help.
        if can.live_analysis {
            search.visits = search.visits.max(visits);
        }
        Ok(search)
    };
    analyses.into_iter().zip(positions).map(complete).collect()
}

/// A node whose position is to be searched, unless this engine has done that.
pub struct WantedSearch {
    pub node: NodeId,
    pub known: Vec<Arc<SearchResult>>,
}

/// Reports a first look at once, and then the searches of the full effort.
pub fn search_nodes(
    engine: &mut dyn Engine,
    tree: &Tree,
    wanted: &[WantedSearch],
    effort: Effort,
    progress: &Progress,
    report: &mut dyn FnMut(Vec<Finding>),
) -> Result<(), EngineError> {
    let (name, counts_visits) = (engine.identity(), engine.capabilities().live_analysis);
    let pace = wanted.first().and_then(|first| engine.pace(GameInfo::of(tree, first.node).size));
    let visits = effort.visits(Purpose::Rating, pace);
    let first_look = (counts_visits && visits > ROUGH_VISITS).then(|| Pace::first_look(pace));
    for visits in first_look.into_iter().chain([visits]) {
        let suffices = |known: &Arc<SearchResult>| {
            known.engine == name && (!counts_visits || known.visits >= visits)
        };
        let lacking = wanted.iter().filter(|it| !it.known.iter().any(suffices));
        let nodes = Vec::from_iter(lacking.map(|it| it.node));
        let positions = Vec::from_iter(nodes.iter().map(|&node| EnginePosition::at(tree, node)));
        let results = search_positions(engine, &positions, visits, progress);
        let finding = |(&node, result): (&NodeId, Result<SearchResult, EngineError>)| {
            Ok(Finding::at(node, Checksums::default().at(tree, node), result?))
        };
        report(nodes.iter().zip(results).map(finding).collect::<Result<_, EngineError>>()?);
    }
    Ok(())
}

/// What `played` loses in `position`. `known` is a search of that position, which serves if it is
/// this engine's.
pub fn score_move(
    engine: &mut dyn Engine,
    position: EnginePosition,
    known: &Arc<SearchResult>,
    played: Move,
    effort: Effort,
    progress: &Progress,
) -> Result<Assessment, EngineError> {
    let visits = effort.visits(Purpose::Rating, engine.pace(position.board().size()));
    let mut after = position.clone();
    after.play(played);
    let unknown = (known.engine != engine.identity()).then_some(position);
    let positions = Vec::from_iter([after].into_iter().chain(unknown));
    let results = search_positions(engine, &positions, visits, progress).into_iter();
    let searches: Vec<_> = results.map(|result| result.map(Arc::new)).collect::<Result<_, _>>()?;
    (searches.first())
        .and_then(|after| Assessment::between(played, searches.get(1).unwrap_or(known), after))
        .ok_or(EngineError::Unable(Inability::Figures))
}
