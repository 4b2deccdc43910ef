//! A mistake from a reviewed game, to be tried again.

use crate::go::{Color, Move, Vertex};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::{Assessment, Grade, Loss, Standing, Standings, Threshold};
use crate::task::{Cancelled, Progress};

/// The score of a candidate with fewer visits is too much of a guess to judge a move by.
const TRUSTED_VISITS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Either,
    Of(Color),
    /// Whichever colour they had. Upper and lower case count alike.
    Named(String),
}

impl Player {
    fn has(&self, color: Color, info: &GameInfo) -> bool {
        let simplified = |name: &str| name.trim().to_lowercase();
        match self {
            Player::Either => true,
            Player::Of(own) => *own == color,
            Player::Named(name) => {
                info.players[color].as_deref().map(simplified) == Some(simplified(name))
            }
        }
    }
}

#[derive(Clone)]
pub struct Mistake {
    pub node: NodeId,
    /// The node before the move.
    pub start: NodeId,
    pub number: u32,
    pub assessment: Assessment,
}

/// A move that the user has tried in a mistake's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredMove {
    pub played: Move,
    pub loss: Loss,
    /// The opponent's best.
    pub reply: Option<Vertex>,
}

impl From<&Assessment> for ScoredMove {
    fn from(assessment: &Assessment) -> ScoredMove {
        let reply = assessment.after.candidates.first().map(|reply| reply.vertex);
        ScoredMove { played: assessment.played, loss: assessment.loss(), reply }
    }
}

impl Mistake {
    /// Those of a game's main line for which a better move is known.
    pub fn all_in(
        tree: &Tree,
        root: NodeId,
        player: &Player,
        threshold: Threshold,
        progress: &Progress,
    ) -> Result<Vec<Mistake>, Cancelled> {
        let Some(standings) = Standings::read(tree, root, threshold, progress)? else {
            return Ok(Vec::new());
        };
        let info = GameInfo::of(tree, root);
        let mistake = |at: &Standing| {
            let assessment = at.assessment.clone().filter(|it| {
                it.better().is_some() && !it.is_rough() && player.has(it.played.color, &info)
            })?;
            Some(Mistake {
                node: at.node,
                start: tree.parent(at.node)?,
                number: at.number,
                assessment,
            })
        };
        Ok(standings.mistakes().filter_map(mistake).collect())
    }

    /// What the review knows of a move, which spares asking an engine.
    pub fn stored_score(&self, played: Move) -> Option<ScoredMove> {
        if played == self.assessment.played {
            return Some(ScoredMove::from(&self.assessment));
        }
        let candidates = &self.assessment.before.candidates;
        let best = candidates.first()?;
        let own = candidates.iter().find(|it| it.vertex == played.vertex)?;
        let lost = match own.visits {
            _ if own.vertex == best.vertex => 0.0,
            Some(TRUSTED_VISITS..) => (best.score? - own.score?) * played.color.sign(),
            _ => return None,
        };
        let loss = Loss::Points(lost.max(0.0));
        Some(ScoredMove { played, loss, reply: own.line.get(1).copied() })
    }

    /// A move is good enough if it is no inaccuracy, and saves at least half of what the game's lost.
    pub fn is_mended_by(&self, tried: ScoredMove) -> bool {
        let lost = tried.loss.weight();
        lost < Grade::Inaccuracy.least_points() && lost <= self.assessment.loss().weight() / 2.0
    }
}
