//! Rating a joseki within a whole-board position, and finding the choices that this changes.

use crate::engine::variations::{LeafMeasure, Partial, rate_leaves};
use crate::engine::{Effort, Engine, EngineError};
use crate::go::Board;
use crate::record::tree::{NodeId, Tree};
use crate::study::joseki::PlacedJoseki;
use crate::study::rating::{Evaluation, Rating};
use crate::study::{Findings, LeafChoice};
use crate::task::Progress;

/// A smaller difference may be the engine's own error.
const LEAST_CHANGE: f64 = 0.5;

/// A fork at which the position asks for another move than an open board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangedChoice {
    pub fork: NodeId,
    pub best: NodeId,
    /// The best one on an open board.
    pub usual: NodeId,
    /// What `usual` loses in the position. `None` if it runs into one of its stones.
    pub loss: Option<f64>,
}

#[derive(Debug)]
pub struct OpeningEffect {
    /// The greatest loss first.
    pub changes: Vec<ChangedChoice>,
    pub forks: usize,
    /// The variations that run into a stone of the position.
    pub removed: usize,
}

pub struct RatedInOpening {
    /// The joseki with the position's stones around it, and the engine's rating at every leaf.
    pub tree: Tree,
    pub comparison: OpeningEffect,
}

/// The engine rates every leaf twice, so that only the position makes the difference.
pub fn rate_in_opening(
    engine: &mut dyn Engine,
    mut joseki: PlacedJoseki,
    opening: &Board,
    effort: Effort,
    progress: &Progress,
) -> Result<RatedInOpening, EngineError> {
    let mut rate = |PlacedJoseki { tree, root, .. }: &mut PlacedJoseki, half| {
        let measure = LeafMeasure::Level { effort };
        let progress = progress.share(half, 2);
        let Partial { found, failure } =
            rate_leaves(engine, tree, *root, measure, LeafChoice::All, &progress);
        let edits = failure.map_or_else(|| Ok(found.edits(tree)), Err)?;
        tree.apply_all(edits);
        Ok::<Evaluation, EngineError>(Evaluation::of(tree))
    };
    let in_the_open = rate(&mut joseki, 0)?;
    let whole = joseki.tree.clone();
    let removed = joseki.surround(opening);
    let (here, PlacedJoseki { tree, root, .. }) = (rate(&mut joseki, 1)?, joseki);
    let forks = Vec::from_iter(tree.subtree(root).filter(|&node| whole.is_fork(node)));
    let change_at = |&fork: &NodeId| {
        let (best, usual) = (here.best_child(&tree, fork)?, in_the_open.best_child(&whole, fork)?);
        let [best_value, usual_value] =
            [best, usual].map(|it| here[it].provisional().map(Rating::for_black));
        let loss = tree.parent(usual).and(best_value.zip(usual_value)).map(|(a, b)| (a - b).abs());
        let change = ChangedChoice { fork, best, usual, loss };
        loss.is_none_or(|loss| loss >= LEAST_CHANGE).then_some(change)
    };
    let mut changes = Vec::from_iter(forks.iter().filter_map(change_at));
    changes.sort_by(|a, b| b.loss.unwrap_or(0.0).total_cmp(&a.loss.unwrap_or(0.0)));
    Ok(RatedInOpening { comparison: OpeningEffect { changes, forks: forks.len(), removed }, tree })
}
