//! What a move has cost its player, and how bad that is.

use std::fmt;
use std::sync::Arc;

use super::figures::turn_at;
use super::{Candidate, SearchResult};
use crate::go::{BoardSize, Move, rounded};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Setup, node_move};

/// Where an engine gives no scores, a tenth of the win rate weighs as much as three points.
const POINTS_PER_PERCENT: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Points(f64),
    /// In percent, where the analysis has no scores.
    Winrate(f64),
}

impl Loss {
    /// The loss in points, or what the lost win rate weighs in points.
    pub fn weight(self) -> f64 {
        match self {
            Loss::Points(points) => points,
            Loss::Winrate(percent) => percent * POINTS_PER_PERCENT,
        }
    }

    pub fn points(self) -> Option<f64> {
        if let Loss::Points(points) = self { Some(points) } else { None }
    }

    /// `None` for a good move.
    pub fn grade(self) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|grade| self.weight() >= grade.least_points())
    }
}

/// `4.2` or `14%`.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Loss::Points(points) => write!(f, "{points:.1}"),
            Loss::Winrate(percent) => write!(f, "{percent:.0}%"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    SmallLoss,
    Inaccuracy,
    Mistake,
    BigMistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Grade; 5] =
        [Grade::SmallLoss, Grade::Inaccuracy, Grade::Mistake, Grade::BigMistake, Grade::Blunder];

    /// The steps are those of KaTrain's colours.
    pub const fn least_points(self) -> f64 {
        match self {
            Grade::SmallLoss => 0.5,
            Grade::Inaccuracy => 1.5,
            Grade::Mistake => 3.0,
            Grade::BigMistake => 6.0,
            Grade::Blunder => 12.0,
        }
    }
}

/// A move between two searches by one engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub played: Move,
    pub before: Arc<SearchResult>,
    pub after: Arc<SearchResult>,
    /// How far the player's lead has fallen. It is below zero where the first search missed something.
    pub fall: Loss,
}

impl Assessment {
    /// `None` also for a move out of turn or beside setup, which is no choice that `before` knew.
    pub(super) fn of(
        tree: &Tree,
        node: NodeId,
        size: BoardSize,
        before: &Arc<SearchResult>,
        after: &Arc<SearchResult>,
    ) -> Option<Assessment> {
        let properties = tree.properties(node);
        let played = node_move(properties, size)?;
        let is_known = |parent| !Setup::is_in(properties) && played.color == turn_at(tree, parent);
        tree.parent(node).is_none_or(is_known).then_some(())?;
        Assessment::between(played, before, after)
    }

    pub fn between(
        played: Move,
        before: &Arc<SearchResult>,
        after: &Arc<SearchResult>,
    ) -> Option<Assessment> {
        // Rounding as it is shown keeps a loss of "3.0" from counting as less than three.
        let fall = |figure: fn(&SearchResult) -> Option<f64>| {
            let fall = (figure(before)? - figure(after)?) * played.color.sign();
            Some(rounded(fall, 1)).filter(|fall| fall.is_finite())
        };
        let fall = (fall(|search| search.lead).map(Loss::Points))
            .or_else(|| fall(|search| Some(search.winrate? * 100.0)).map(Loss::Winrate))?;
        Some(Assessment { played, before: Arc::clone(before), after: Arc::clone(after), fall })
    }

    pub fn is_engines_choice(&self) -> bool {
        self.before.candidates.first().is_some_and(|best| best.vertex == self.played.vertex)
    }

    /// The engine's own choice loses nothing, since the engine knows no better move.
    pub fn loss(&self) -> Loss {
        let lost = |fall: f64| if self.is_engines_choice() || fall <= 0.0 { 0.0 } else { fall };
        match self.fall {
            Loss::Points(points) => Loss::Points(lost(points)),
            Loss::Winrate(percent) => Loss::Winrate(lost(percent)),
        }
    }

    /// The engine's choice, if the move is not as good.
    pub fn better(&self) -> Option<&Candidate> {
        self.before.candidates.first().filter(|_| self.loss().grade().is_some())
    }

    pub fn is_rough(&self) -> bool {
        self.before.is_rough() || self.after.is_rough()
    }
}
