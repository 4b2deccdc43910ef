//! Rating the leaves of a subtree.

use std::time::Duration;

use super::Partial;
use crate::engine::joseki::{JosekiPosition, LevelRater};
use crate::engine::{
    Capabilities, Effort, Engine, EngineError, EnginePosition, GroupQuestion, LifeAndDeath, Scores,
};
use crate::go::Point;
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::solver::variations::solver_ratings;
use crate::study::rating::{Measure, Rating};
use crate::study::{LeafChoice, LeafRatings, LeafVerdict, is_joseki_study};
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafMeasure {
    ScoreLead,
    /// See [`crate::engine::joseki`].
    Level {
        effort: Effort,
    },
    /// Of the group that has a stone here at the subtree's top.
    LifeAndDeath {
        stone: Point,
        proof_time: Duration,
    },
}

/// What a rating by score measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreKind {
    /// Level ratings in a corner tree, and otherwise the whole board's score.
    Fitting,
    Level,
    WholeBoard,
}

impl ScoreKind {
    /// The measure for the game of `node`.
    pub fn measure(
        self,
        tree: &Tree,
        node: NodeId,
        engine: Capabilities,
        effort: Effort,
    ) -> LeafMeasure {
        let is_level = match self {
            ScoreKind::Fitting => {
                engine.scores == Scores::Searched && is_joseki_study(tree, tree.root_of(node))
            }
            kind => kind == ScoreKind::Level,
        };
        if is_level { LeafMeasure::Level { effort } } else { LeafMeasure::ScoreLead }
    }
}

pub fn rate_leaves(
    engine: &mut dyn Engine,
    tree: &Tree,
    top: NodeId,
    measure: LeafMeasure,
    choice: LeafChoice,
    progress: &Progress,
) -> Partial<LeafRatings> {
    let mut found = LeafRatings::by(engine.identity(), None).of_leaves(choice);
    let skip_unplayable = |verdict: Result<LeafVerdict, EngineError>| match verdict {
        Err(EngineError::NoLiberties) => Ok(LeafVerdict::Unplayable),
        verdict => verdict,
    };
    let outcome = match measure {
        LeafMeasure::ScoreLead => {
            found = found.measuring(Measure::score_at(tree, top));
            let batch_size = engine.batch_size(GameInfo::of(tree, top).size);
            let verdict = |lead| {
                Rating::from_score(lead)
                    .map_or(LeafVerdict::Unplayable, |it| LeafVerdict::Rated(it.into()))
            };
            found.gather_in_batches(tree, top, batch_size, progress, |leaves| {
                let positions =
                    Vec::from_iter(leaves.iter().map(|&leaf| EnginePosition::at(tree, leaf)));
                let leads = engine.leads(&positions, progress).into_iter();
                leads.map(|lead| skip_unplayable(lead.map(verdict))).collect()
            })
        }
        LeafMeasure::Level { effort } => {
            found = found.measuring(Measure::Level);
            LevelRater::for_game(engine, tree, top, effort, progress).and_then(|mut rater| {
                found.gather_in_batches(tree, top, rater.batch_size(), progress, |leaves| {
                    let positions =
                        Vec::from_iter(leaves.iter().map(|&leaf| JosekiPosition::at(tree, leaf)));
                    let ratings = rater.rate_all(&positions).into_iter();
                    ratings.map(|rating| skip_unplayable(rating.map(LeafVerdict::Rated))).collect()
                })
            })
        }
        LeafMeasure::LifeAndDeath { stone, proof_time } => {
            if engine.capabilities().life_and_death == LifeAndDeath::Proven {
                found = solver_ratings().of_leaves(choice);
            }
            let judge =
                engine.group_judge(GroupQuestion { tree, top, stone, proof_time }, progress);
            judge.and_then(|mut judge| {
                found.gather(tree, top, progress, |leaf| skip_unplayable(judge(leaf)))
            })
        }
    };
    Partial { found, failure: outcome.err() }
}
