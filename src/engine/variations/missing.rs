//! The best move that a node lacks.

use crate::engine::{Engine, EngineError, EnginePosition, Scope};
use crate::go::{Color, Region, Vertex};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, node_move};
use crate::study::analysis::SearchResult;
use crate::study::rating::{Evaluation, Rating};
use crate::task::Progress;

/// One player's moves at a node.
#[derive(Clone, Debug, Default)]
pub struct TreeMoves {
    pub all: Vec<Vertex>,
    pub best: Option<RatedMove>,
}

#[derive(Clone, Copy, Debug)]
pub struct RatedMove {
    pub vertex: Vertex,
    pub value: Rating,
}

impl TreeMoves {
    pub fn of(tree: &Tree, evaluation: &Evaluation, node: NodeId, player: Color) -> TreeMoves {
        let size = GameInfo::of(tree, node).size;
        let vertex = |child| {
            node_move(tree.properties(child), size)
                .filter(|it| it.color == player)
                .map(|it| it.vertex)
        };
        let rated = |child| {
            Some(RatedMove { vertex: vertex(child)?, value: evaluation[child].provisional()? })
        };
        let options = evaluation.options(tree, node).filter_map(rated);
        let best = options.min_by(|a, b| a.value.rank_for(player, b.value));
        TreeMoves { all: tree.children(node).filter_map(vertex).collect(), best }
    }
}

/// How the best move that a node lacks compares with those that it has.
#[derive(Clone, Copy, Debug, Default)]
pub enum Merit {
    #[default]
    NoVariation,
    NoRating,
    /// It is the choice of an engine that gives no scores.
    FirstChoice,
    NoBetterThan(Vertex),
    /// Over the engine's choice among moves that are all unrated.
    GainOverUnrated(Vertex, f64),
    /// `by_engine` is the engine's value for the best move, where that is far from the tree's.
    Gain {
        best: RatedMove,
        points: f64,
        by_engine: Option<Rating>,
    },
}

#[derive(Default)]
pub struct Missing {
    /// Of the moves that are not among the children.
    pub analysis: SearchResult,
    pub merit: Merit,
}

/// Judges by the engine's scores for the whole board.
pub fn find_missing(
    engine: &mut dyn Engine,
    position: &EnginePosition,
    moves: TreeMoves,
    region: Option<Region>,
    progress: &Progress,
) -> Result<Missing, EngineError> {
    let scope = Scope { region, only: Vec::new(), except: moves.all.clone() };
    let mut analysis = engine.analyze(position, &scope, progress)?;
    analysis.candidates.truncate(1);
    let Some(new) = analysis.candidates.first().filter(|_| !moves.all.is_empty()) else {
        return Ok(Missing { analysis, merit: Merit::NoVariation });
    };
    // With scores, the tree's best is searched by itself. Without, the free choice tells.
    let only = match moves.best {
        _ if new.score.is_none() => Vec::new(),
        Some(best) => vec![best.vertex],
        None => moves.all,
    };
    let rivals = engine.analyze(position, &Scope { region, only, except: Vec::new() }, progress)?;
    let merit = match rivals.candidates.first().filter(|rival| rival.vertex != new.vertex) {
        Some(rival) => {
            let gain =
                new.score.zip(rival.score).map(|(new, old)| position.turn.sign() * (new - old));
            match (gain, moves.best) {
                (Some(points), Some(best)) => Merit::Gain { best, points, by_engine: None },
                (Some(points), None) => Merit::GainOverUnrated(rival.vertex, points),
                (None, _) => Merit::NoBetterThan(rival.vertex),
            }
        }
        None => Merit::FirstChoice,
    };
    Ok(Missing { analysis, merit })
}
