//! Rating the unrated leaves of a subtree.

use super::{Partial, life, setting_at};
use crate::go::Point;
use crate::gtp::{Engine, EngineError};
use crate::progress::Progress;
use crate::rating::{Rating, with_engine_rating};
use crate::record::Position;
use crate::tree::{Edit, NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeafMeasure {
    ScoreLead,
    /// Of the group that has a stone here at the subtree's top.
    LifeAndDeath(Point),
}

struct RatedLeaf {
    leaf: NodeId,
    rating: Rating,
}

pub struct LeafRatings {
    engine: String,
    rated: Vec<RatedLeaf>,
    /// Leaves whose position the engine would not take.
    skipped: usize,
}

/// A `V` that is no number is still the user's word.
fn is_blank_leaf(tree: &Tree, node: NodeId) -> bool {
    tree.is_leaf(node)
        && tree.properties(node).get("V").is_none_or(|value| value.raw().trim().is_empty())
}

pub fn rate_leaves(
    engine: &mut Engine,
    tree: &Tree,
    top: NodeId,
    measure: LeafMeasure,
    progress: &Progress,
) -> Partial<LeafRatings> {
    let leaves: Vec<NodeId> = tree.subtree(top).filter(|&node| is_blank_leaf(tree, node)).collect();
    let start = Position::at(tree, top).board;
    let mut found = LeafRatings { engine: engine.identity(), rated: Vec::new(), skipped: 0 };
    let outcome = leaves.iter().enumerate().try_for_each(|(index, &leaf)| {
        progress.report(index, leaves.len())?;
        let setting = setting_at(tree, leaf);
        let rating = match measure {
            LeafMeasure::ScoreLead => engine.lead(&setting, progress).map(Rating::from_score),
            LeafMeasure::LifeAndDeath(stone) => {
                life::verdict(engine, &start, stone, &setting, progress).map(Some)
            }
        };
        match rating {
            Ok(Some(rating)) => found.rated.push(RatedLeaf { leaf, rating }),
            Ok(None) | Err(EngineError::NoLiberties) => found.skipped += 1,
            Err(error) => return Err(error),
        }
        Ok(())
    });
    Partial { found, failure: outcome.err() }
}

impl LeafRatings {
    pub fn report(&self, applied: usize) -> String {
        let skipped = (self.skipped > 0)
            .then(|| format!(" Skipped {} with a group that has no liberty.", self.skipped));
        format!(
            "{} rated {}.{}",
            self.engine,
            crate::wording::counted(applied, "leaf", "leaves"),
            skipped.unwrap_or_default()
        )
    }

    /// One for each leaf that is still a leaf and still unrated.
    pub fn edits(&self, tree: &Tree) -> Vec<Edit> {
        let edit = |&RatedLeaf { leaf, rating }: &RatedLeaf| Edit::SetProperties {
            node: leaf,
            text: with_engine_rating(tree.properties(leaf), rating, &self.engine).into(),
        };
        self.rated.iter().filter(|rated| is_blank_leaf(tree, rated.leaf)).map(edit).collect()
    }
}
