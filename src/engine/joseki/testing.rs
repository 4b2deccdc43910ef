//! An engine that knows one small joseki exactly. To it every stone is worth 12 points wherever it
//! stands, and the turn half of that.

use std::convert::Infallible;

use super::position::extra_moves;
use crate::engine::{
    Candidate, Capabilities, Choice, Engine, EngineError, EnginePosition, GroupJudge,
    GroupQuestion, Inability, LifeAndDeath, Limits, Scope, Scores,
};
use crate::go::{Board, BoardSize, Color, Corner, Move, Point, Vertex};
use crate::record::tree::{NodeId, Tree};
use crate::record::{node_move, replay};
use crate::study::analysis::SearchResult;
use crate::study::joseki::joseki_region;
use crate::study::rating::{Evaluation, LadderValues};
use crate::task::Progress;
use crate::testing::first_game;

/// The 3-4 point's high approach. White's `pe` is a mistake, which `nc` punishes.
pub const JOSEKI: &str = "(;;B[qd];W[od](;B[oc](;W[nc];B[pc](;W[nd];B[qf];W[jc]V[0])(;W[md]V[0.4]))\
    (;W[pe](;B[nc]V[6])(;B[qe]V[-3])))(;B[qf];W[kc]V[-0.6]))";
/// What it costs to play elsewhere while a line goes on.
const URGENCY: f64 = 5.0;

struct Known {
    node: NodeId,
    stones: Vec<Move>,
    turn: Color,
}

pub struct JosekiEngine {
    tree: Tree,
    evaluation: Evaluation,
    known: Vec<Known>,
}

fn corner_stones(board: &Board) -> Vec<Move> {
    let region = joseki_region(Corner::UpperRight, board.size());
    board.stones().filter(|it| it.vertex.point().is_some_and(|it| region.contains(it))).collect()
}

impl JosekiEngine {
    /// A leaf with `YL` has the value that fits the owner of the lower left star point.
    pub fn knowing(sgf: &str) -> JosekiEngine {
        let ((tree, root), mut known) = (first_game(sgf), Vec::new());
        let Ok(()) = replay::<Infallible>(&tree, root, |node, position| {
            known.push(Known { node, stones: corner_stones(&position.board), turn: position.turn });
            Ok(())
        });
        JosekiEngine { evaluation: Evaluation::of(&tree), tree, known }
    }

    fn value(&self, node: NodeId, board: &Board) -> f64 {
        let value =
            match (LadderValues::of(self.tree.properties(node)), board.stone(Point::new(3, 15))) {
                (Some(values), Some(Color::Black)) => Some(values.for_black),
                (Some(values), Some(Color::White)) => Some(values.for_white),
                _ => self.evaluation[node].provisional(),
            };
        value.unwrap().for_black()
    }
}

impl Engine for JosekiEngine {
    fn identity(&self) -> String {
        "Joseki".to_owned()
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            scores: Scores::Searched,
            live_analysis: true,
            ownership: false,
            life_and_death: LifeAndDeath::None,
            regions: true,
            final_score: false,
            console: false,
        }
    }

    fn set_limits(&mut self, _: Limits) {}

    fn analyze(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        progress.check()?;
        let (board, turn) = (position.board(), position.turn);
        let even = 6.0 + 12.0 * extra_moves(position, Color::Black) - position.conditions.komi;
        let stones = corner_stones(board);
        let known = self.known.iter().rfind(|it| it.stones == stones);
        let (mut level, mut candidates) =
            (known.map_or(0.0, |it| self.value(it.node, board)), Vec::new());
        if let Some(known) = known.filter(|it| !self.tree.is_leaf(it.node) && !stones.is_empty()) {
            let ranked = self.evaluation.ranked(&self.tree, known.node).into_iter();
            candidates.extend(ranked.zip([20, 10, 5]).filter(|_| known.turn == turn).map(
                |(child, visits)| {
                    let played = node_move(self.tree.properties(child.node), BoardSize::STANDARD);
                    let score = Some(even + self.value(child.node, board));
                    Candidate {
                        visits: Some(visits),
                        score,
                        ..Candidate::bare(played.unwrap().vertex)
                    }
                },
            ));
            level += if known.turn == turn { 0.0 } else { URGENCY * turn.sign() };
        }
        if candidates.is_empty() {
            let elsewhere = Candidate::bare(Vertex::At(Point::new(9, 15)));
            candidates.push(Candidate { score: Some(even + level), ..elsewhere });
        }
        candidates.retain(|candidate| scope.admits(candidate.vertex));
        Ok(SearchResult { candidates, lead: Some(even + level), ..SearchResult::default() })
    }

    fn choose_move(&mut self, _: &EnginePosition, _: &Progress) -> Result<Choice, EngineError> {
        Err(EngineError::Unable(Inability::Count))
    }

    fn lead(&mut self, position: &EnginePosition, progress: &Progress) -> Result<f64, EngineError> {
        Ok(self.analyze(position, &Scope::default(), progress)?.lead.unwrap())
    }

    fn final_score(&mut self, _: &EnginePosition, _: &Progress) -> Result<f64, EngineError> {
        Err(EngineError::Unable(Inability::Count))
    }

    fn group_judge<'a>(
        &'a mut self,
        _: GroupQuestion<'a>,
        _: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError> {
        Err(EngineError::Unable(Inability::LifeAndDeath))
    }
}
