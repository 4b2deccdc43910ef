//! How a game stands along its main line, and which moves were mistakes.

use std::fmt;

use super::StoredAnalysis;
use crate::go::Color;
use crate::record::CoreProperties;
use crate::record::tree::{NodeId, Tree};
use crate::task::{Cancelled, Progress};

pub const MISTAKE_POINTS: f64 = 3.0;
const MISTAKE_PERCENT: f64 = 10.0;
/// Longer than any game.
const GRAPHED_NODES: usize = 2000;

/// What a move cost its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Points(f64),
    /// In percent, where the analysis has no scores.
    Winrate(f64),
}

impl Loss {
    /// 1 for the least loss that counts as a mistake.
    pub fn severity(self) -> f64 {
        match self {
            Loss::Points(points) => points / MISTAKE_POINTS,
            Loss::Winrate(percent) => percent / MISTAKE_PERCENT,
        }
    }
}

/// Points go to the precision that is asked for.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Loss::Points(points) => points.fmt(f),
            Loss::Winrate(percent) => write!(f, "{percent:.0}%"),
        }
    }
}

/// How the game stands at a node, by the file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub node: NodeId,
    pub analysis: StoredAnalysis,
    /// Of this node's move.
    pub loss: Option<Loss>,
}

impl Standing {
    pub fn is_reviewed(&self) -> bool {
        !self.analysis.is_empty()
    }

    pub fn is_mistake(&self) -> bool {
        self.loss.is_some_and(|loss| loss.severity() >= 1.0)
    }
}

/// How far one of Black's figures has fallen for the player who moved.
pub fn points_lost(mover: Option<Color>, before: Option<f64>, after: Option<f64>) -> Option<f64> {
    Some((before? - after?) * mover?.sign())
}

/// One for each node of the main line, reviewed or not.
pub fn standings(
    tree: &Tree,
    root: NodeId,
    progress: &Progress,
) -> Result<Vec<Standing>, Cancelled> {
    let mut before = StoredAnalysis::default();
    let standing = |node| {
        progress.check()?;
        let analysis = StoredAnalysis::at(tree, node);
        let mover = CoreProperties::of(tree.properties(node)).mover;
        let loss = (points_lost(mover, before.lead, analysis.lead).map(Loss::Points))
            .or_else(|| points_lost(mover, before.winrate, analysis.winrate).map(Loss::Winrate));
        before = analysis;
        Ok(Standing { node, analysis, loss })
    };
    tree.main_line(root).take(GRAPHED_NODES).map(standing).collect()
}
