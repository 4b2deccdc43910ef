//! The best move that a node lacks.

use crate::engine::{Engine, EngineError, EnginePosition, Scope};
use crate::go::{BoardSize, Color, Region, Vertex};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, node_move};
use crate::study::analysis::SearchResult;
use crate::study::rating::{Evaluation, Rating};
use crate::task::Progress;

/// One player's moves at a node.
#[derive(Clone, Debug, Default)]
pub struct TreeMoves {
    pub all: Vec<Vertex>,
    /// By minimax.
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
        let best = evaluation
            .options(tree, node)
            .filter_map(rated)
            .min_by(|a, b| a.value.rank_for(player, b.value));
        TreeMoves { all: tree.children(node).filter_map(vertex).collect(), best }
    }
}

pub struct Missing {
    /// Of the moves that are not among the children.
    pub analysis: SearchResult,
    pub verdict: String,
}

impl Missing {
    pub(in crate::engine) fn nothing() -> Missing {
        let verdict = "The engine offers no move that you lack.".to_owned();
        Missing { analysis: SearchResult::default(), verdict }
    }

    /// The `comparison` is `None` where the node has no move.
    pub(in crate::engine) fn of(
        analysis: SearchResult,
        size: BoardSize,
        comparison: Option<String>,
    ) -> Missing {
        let Some(name) = analysis.candidates.first().map(|new| new.vertex.name(size)) else {
            return Missing::nothing();
        };
        let verdict = match comparison {
            Some(comparison) => format!("The best move that you lack is {name}. {comparison}"),
            None => format!("There is no variation here yet. The engine plays {name}."),
        };
        Missing { analysis, verdict }
    }

    /// Compares the new move with `yours`, over which it gains this much.
    pub(in crate::engine) fn comparison(yours: &str, gain: f64) -> String {
        match gain {
            0.05.. => format!("It beats {yours}, by {gain:.1} points."),
            ..=-0.05 => format!("It is {:.1} points worse than {yours}.", -gain),
            _ => format!("It is as good as {yours}."),
        }
    }
}

/// By the engine's scores for the whole board.
pub fn find_missing(
    engine: &mut dyn Engine,
    position: &EnginePosition,
    moves: TreeMoves,
    region: Option<Region>,
    progress: &Progress,
) -> Result<Missing, EngineError> {
    let size = position.board().size();
    let scope = Scope { region, only: Vec::new(), except: moves.all.clone() };
    let mut analysis = engine.analyze(position, &scope, progress)?;
    analysis.candidates.truncate(1);
    let Some(new) = analysis.candidates.first().filter(|_| !moves.all.is_empty()) else {
        return Ok(Missing::of(analysis, size, None));
    };
    // With scores, the tree's best is searched by itself. Without, the free choice tells.
    let only = match moves.best {
        _ if new.score.is_none() => Vec::new(),
        Some(best) => vec![best.vertex],
        None => moves.all,
    };
    let rivals = engine.analyze(position, &Scope { region, only, except: Vec::new() }, progress)?;
    let comparison = match rivals.candidates.first() {
        Some(rival) if rival.vertex != new.vertex => {
            let name = rival.vertex.name(size);
            let whose = if moves.best.is_some() { "your best" } else { "the best of your moves" };
            match new.score.zip(rival.score) {
                Some((new, rival)) => Missing::comparison(
                    &format!("{whose}, {name}"),
                    position.turn.sign() * (new - rival),
                ),
                None => format!("It does not beat {name}."),
            }
        }
        _ => "It beats your moves: it is the engine's first choice.".to_owned(),
    };
    Ok(Missing::of(analysis, size, Some(comparison)))
}
