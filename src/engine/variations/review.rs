//! Reviewing a game's main line, kept in Sabaki's `SBKV` and `SBKS`.

use super::{Partial, line_edits, line_moves};
use crate::engine::position::Follower;
use crate::engine::{Candidate, Engine, EngineError, Scores};
use crate::go::{Board, Color, Move};
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::study::Findings;
use crate::study::analysis::{MISTAKE_POINTS, StoredAnalysis, points_lost};
use crate::study::rating::{Rating, with_engine_rating};
use crate::study::wording::counted;
use crate::task::Progress;

const BLUNDER_POINTS: f64 = 8.0;
const BETTER_LINE_MOVES: usize = 6;

struct Reviewed {
    node: NodeId,
    played: Option<Move>,
    board: Board,
    turn: Color,
    score: Option<f64>,
    winrate: Option<f64>,
    best: Option<Candidate>,
}

pub struct Review {
    engine: String,
    /// From the root down.
    nodes: Vec<Reviewed>,
    /// The positions that were asked for.
    length: usize,
    /// Reviewed, but changed since.
    outdated: usize,
}

pub fn review(
    engine: &mut dyn Engine,
    tree: &Tree,
    root: NodeId,
    progress: &Progress,
) -> Partial<Review> {
    let line = Vec::from_iter(tree.main_line(root));
    let mut found =
        Review { engine: engine.identity(), nodes: Vec::new(), length: line.len(), outdated: 0 };
    let mut follower = Follower::of_line(tree, root);
    let batch_size = engine.batch_size(follower.position.board.size());
    let outcome = line.chunks(batch_size).try_for_each(|nodes| {
        progress.report(found.nodes.len(), line.len())?;
        let (mut positions, mut last_moves) = (Vec::new(), Vec::new());
        for &node in nodes {
            follower.advance(tree.properties(node));
            positions.push(follower.for_engine.clone());
            last_moves.push(follower.position.last_move);
        }
        for (index, analysis) in engine.analyze_all(&positions, progress).into_iter().enumerate() {
            let (mut analysis, position) = (analysis?, &positions[index]);
            if analysis.score.is_none() && engine.capabilities().scores == Scores::Rough {
                analysis.score = Some(engine.lead(position, progress)?);
            }
            if analysis.score.is_none() && analysis.winrate.is_none() {
                return Err(EngineError::Unable("give a score or a win rate"));
            }
            found.nodes.push(Reviewed {
                node: nodes[index],
                played: last_moves[index],
                board: position.board().clone(),
                turn: position.turn,
                score: analysis.score,
                winrate: analysis.winrate,
                best: analysis.candidates.into_iter().next(),
            });
        }
        Ok(())
    });
    Partial { found, failure: outcome.err() }
}

impl Findings for Review {
    fn keep_where(&mut self, mut is_unchanged: impl FnMut(NodeId) -> bool) -> bool {
        let kept = self.nodes.iter().take_while(|reviewed| is_unchanged(reviewed.node)).count();
        self.outdated += self.nodes.drain(kept..).count();
        self.outdated > 0
    }

    fn report(&self, _: &Tree) -> String {
        let positions = |count: usize| counted(count, "position", "positions");
        let (kept, all) = (self.nodes.len(), positions(self.length));
        match self.outdated {
            0 if kept == self.length => format!("Reviewed {all}."),
            0 => format!("Reviewed only {kept} of {all}."),
            outdated => format!(
                "Reviewed only {kept} of {all}. Dropped the result for {} that changed meanwhile.",
                positions(outdated)
            ),
        }
    }

    /// Variations are added last, so the played game stays the main line.
    fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (index, now) in self.nodes.iter().enumerate() {
            let winrate = now.winrate.map(|rate| rate * 100.0);
            let mut text =
                StoredAnalysis { lead: now.score, winrate }.written_into(tree.properties(now.node));
            let is_blank_end = tree.is_leaf(now.node) && Properties::new(&text).get("V").is_none();
            if let Some(rating) = now.score.and_then(Rating::from_score).filter(|_| is_blank_end) {
                text = with_engine_rating(Properties::new(&text), rating, &self.engine);
            }

            let before = index.checked_sub(1).map(|index| &self.nodes[index]);
            let lost = points_lost(
                now.played.map(|played| played.color),
                before.and_then(|before| before.score),
                now.score,
            );
            if let (Some(before), Some(lost @ MISTAKE_POINTS..)) = (before, lost)
                && let Some(best) = before.best.as_ref().filter(|best| {
                    now.played.is_some_and(|played| {
                        played.color == before.turn && played.vertex != best.vertex
                    })
                })
                && tree.parent(now.node) == Some(before.node)
            {
                if ["TE", "BM", "IT", "DO"]
                    .iter()
                    .all(|name| Properties::new(&text).get(name).is_none())
                {
                    text += if lost >= BLUNDER_POINTS { "BM[2]" } else { "BM[1]" };
                }
                let moves = line_moves(
                    &before.board,
                    before.turn,
                    &best.line[..best.line.len().min(BETTER_LINE_MOVES)],
                );
                // A second review leaves the first one's line as it is.
                let is_there = tree.children(before.node).any(|child| {
                    crate::record::node_move(tree.properties(child), before.board.size())
                        == moves.first().copied()
                });
                if !is_there {
                    edits.extend(line_edits(
                        tree,
                        before.node,
                        &before.board,
                        &moves,
                        best.score.or(before.score),
                        &self.engine,
                    ));
                }
            }
            edits.push(Edit::SetProperties { node: now.node, text: text.into() });
        }
        edits
    }
}
