//! How a game stands along its main line, which moves were mistakes, and what they cost on average.

use std::sync::Arc;

use super::{Assessment, Grade, Loss, SearchResult, Searches};
use crate::go::{BoardSize, ByColor, Color, Move};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position, problem_start};
use crate::task::{Cancelled, Progress};

/// The automatic threshold falls until a player has this many mistakes.
const WANTED_MISTAKES: usize = 3;
/// A file may have figures only for the bad moves, and their mean would slander the player.
const SHARE_FOR_A_MEAN: f64 = 0.9;

/// The least loss in points that counts as a mistake; `None` suits it to each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Threshold(pub Option<f64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    MiddleGame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::MiddleGame, Phase::Endgame];

    /// By the number of moves alone, as in KaTrain's report: 50 and 144 on 19x19.
    fn after(moves: usize, size: BoardSize) -> Phase {
        match moves as f64 / size.area() as f64 {
            ..=0.14 => Phase::Opening,
            ..=0.4 => Phase::MiddleGame,
            _ => Phase::Endgame,
        }
    }
}

/// How the game stands at a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub node: NodeId,
    /// The number of this node's move, or else of the last one.
    pub number: u32,
    pub played: Option<Move>,
    pub phase: Phase,
    pub search: Option<Arc<SearchResult>>,
    pub assessment: Option<Assessment>,
}

impl Standing {
    pub fn loss(&self) -> Option<Loss> {
        self.assessment.as_ref().map(Assessment::loss)
    }

    fn count_as_setup(&mut self) {
        (self.played, self.assessment) = (None, None);
    }

    fn lost_weight(&self) -> f64 {
        self.loss().map_or(0.0, Loss::weight)
    }

    fn is_by(&self, player: Color) -> bool {
        self.played.is_some_and(|played| played.color == player)
    }
}

/// KGS writes a free handicap as that many moves of Black in a row. The game begins after them.
fn last_handicap_move(all: &[Standing], handicap: u32) -> Option<usize> {
    let moves = all.iter().enumerate().filter(|(_, at)| at.played.is_some());
    let mut of_black = moves.take_while(|(_, at)| at.is_by(Color::Black));
    let (index, _) = of_black.nth(handicap.checked_sub(1).filter(|&last| last > 0)? as usize)?;
    Some(index)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    /// One for each node of the main line, searched or not.
    pub all: Vec<Standing>,
    /// How many of `all` come before the starting position is complete.
    before_start: usize,
    /// Indices into `all`, the worst first.
    mistakes: Vec<usize>,
    /// The threshold in points that each player's mistakes reach.
    pub least_loss: ByColor<f64>,
}

impl Standings {
    /// Longer than any game.
    pub const MAX_NODES: usize = 2000;

    /// From the file alone; `None` if its main line has no analysis.
    pub fn read(
        tree: &Tree,
        root: NodeId,
        threshold: Threshold,
        progress: &Progress,
    ) -> Result<Option<Standings>, Cancelled> {
        let searches = Searches::of_main_line(tree, root, progress)?;
        Ok((!searches.is_empty()).then(|| Standings::of(tree, root, &searches, threshold)))
    }

    pub fn of(tree: &Tree, root: NodeId, searches: &Searches, threshold: Threshold) -> Standings {
        let mut position = Position::before_root(tree, root);
        let mut moves = 0;
        let size = position.board.size();
        let standing = |node| {
            position.advance(tree.properties(node));
            moves += usize::from(position.last_move.is_some());
            Standing {
                node,
                number: position.move_number,
                played: position.last_move,
                phase: Phase::after(moves, size),
                search: searches.at(node).cloned(),
                assessment: searches.assessments(tree, node, size).next(),
            }
        };
        let mut all = Vec::from_iter(tree.main_line(root).take(Standings::MAX_NODES).map(standing));
        let before_start = last_handicap_move(&all, GameInfo::of(tree, root).handicap)
            .inspect(|&last| all[..=last].iter_mut().for_each(Standing::count_as_setup))
            .unwrap_or_else(|| tree.ancestry(problem_start(tree, root)).count() - 1);
        let least_loss = ByColor::from_fn(|player| {
            threshold.0.unwrap_or_else(|| automatic_threshold(&all, player))
        });
        let is_mistake = |&index: &usize| {
            let (at, lost) = (&all[index], all[index].lost_weight());
            lost > 0.0 && at.played.is_some_and(|played| lost >= least_loss[played.color])
        };
        let mut mistakes = Vec::from_iter((0..all.len()).filter(is_mistake));
        mistakes.sort_by(|&a, &b| all[b].lost_weight().total_cmp(&all[a].lost_weight()));
        Standings { all, before_start, mistakes, least_loss }
    }

    /// The searches with their places on the main line. Fox sets a handicap up below the root,
    /// and the score of the empty board before it says nothing of the game.
    pub fn searches_from_start(&self) -> impl Iterator<Item = (usize, &SearchResult)> + Clone {
        let started = self.all.iter().enumerate().skip(self.before_start);
        started.filter_map(|(index, at)| Some((index, at.search.as_deref()?)))
    }

    /// A node's place on the main line.
    pub fn index_of(&self, node: NodeId) -> Option<usize> {
        self.all.binary_search_by_key(&node, |at| at.node).ok()
    }

    /// The worst first.
    pub fn mistakes(&self) -> impl Iterator<Item = &Standing> {
        self.mistakes.iter().map(|&index| &self.all[index])
    }

    pub fn mistakes_of(&self, player: Color) -> impl Iterator<Item = &Standing> {
        self.mistakes().filter(move |at| at.is_by(player))
    }

    /// The loss in points a move, over one phase or the whole game. `None` unless nearly every move
    /// has a loss.
    pub fn mean_loss(&self, player: Color, phase: Option<Phase>) -> Option<f64> {
        let is_meant = |at: &&Standing| at.is_by(player) && phase.is_none_or(|it| it == at.phase);
        let moves = self.all.iter().filter(is_meant);
        let losses = Vec::from_iter(moves.clone().filter_map(|at| at.loss()?.points()));
        (!losses.is_empty()
            && losses.len() as f64 >= (SHARE_FOR_A_MEAN * moves.count() as f64).floor())
        .then(|| losses.iter().sum::<f64>() / losses.len() as f64)
    }

    pub fn searched(&self) -> usize {
        self.all.iter().filter(|at| at.search.is_some()).count()
    }

    pub fn roughly_searched(&self) -> usize {
        self.all.iter().filter(|at| at.search.as_ref().is_some_and(|it| it.is_rough())).count()
    }

    pub fn is_complete(&self) -> bool {
        self.searched() == self.all.len() && self.roughly_searched() == 0
    }
}

/// Strong players and engines seldom lose three points, and still want to see their worst moves.
fn automatic_threshold(all: &[Standing], player: Color) -> f64 {
    let has_enough = |&least: &f64| {
        all.iter().filter(|at| at.is_by(player) && at.lost_weight() >= least).count()
            >= WANTED_MISTAKES
    };
    let steps = [Grade::Mistake, Grade::Inaccuracy].map(Grade::least_points);
    steps.into_iter().find(has_enough).unwrap_or(Grade::SmallLoss.least_points())
}
