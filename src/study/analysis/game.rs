//! A game's analysis as the window shows it, and as a list of games sums it up.

use std::collections::HashSet;

use super::comment::has_own_text;
use super::{
    Assessment, Searches, Standings, Threshold, UnsavedAnalysis, is_review_line, untouched_line,
};
use crate::go::{BoardSize, ByColor, Color, Move};
use crate::record::GameInfo;
use crate::record::tree::{NodeId, Tree};
use crate::task::{Cancelled, Progress};

#[derive(Debug, Default)]
pub struct GameAnalysis {
    pub searches: Searches,
    pub standings: Standings,
    /// The nodes of the variations in which the user has rated something.
    rated: HashSet<NodeId>,
    /// The moves of the game that have a comment, or a variation in their place, by a person.
    noted: HashSet<NodeId>,
}

/// A move that the user has tried, beside the one that the game has in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative {
    pub in_game: Move,
    /// In points; above zero if the tried move is the better one.
    pub gain: f64,
}

impl GameAnalysis {
    pub fn of(
        tree: &Tree,
        root: NodeId,
        unsaved: &UnsavedAnalysis,
        threshold: Threshold,
        progress: &Progress,
    ) -> Result<GameAnalysis, Cancelled> {
        let searches = Searches::read(tree, tree.subtree(root), unsaved, progress)?;
        let standings = Standings::of(tree, root, &searches, threshold);
        Ok(GameAnalysis { searches, standings, ..GameAnalysis::default() })
    }

    /// Also finds what the user has added, which takes long where there are very many variations.
    pub fn with_users_work(mut self, tree: &Tree) -> GameAnalysis {
        let is_rated = |node| {
            let properties = tree.properties(node);
            let is_reviews = is_review_line(properties) && properties.get("YE").is_some();
            tree.is_leaf(node) && properties.get("V").is_some() && !is_reviews
        };
        let heads = self.standings.all.iter().flat_map(|at| tree.children(at.node).skip(1));
        let rated = heads.filter(|&head| tree.subtree(head).any(is_rated));
        self.rated = rated.flat_map(|head| tree.subtree(head)).collect();
        let has_note = |&node: &NodeId| {
            let mut rivals =
                std::iter::successors(tree.next_sibling(node), |&it| tree.next_sibling(it));
            has_own_text(tree.properties(node))
                || rivals.any(|head| untouched_line(tree, head).is_none())
        };
        self.noted = self.standings.all.iter().map(|at| at.node).filter(has_note).collect();
        self
    }

    pub fn has_note(&self, node: NodeId) -> bool {
        self.noted.contains(&node)
    }

    pub fn is_in_rated_variation(&self, node: NodeId) -> bool {
        self.rated.contains(&node)
    }

    pub fn assessment(&self, tree: &Tree, node: NodeId, size: BoardSize) -> Option<Assessment> {
        self.searches.assessments(tree, node, size).next()
    }

    /// The game's own node, if `node` branches off the game in its place.
    pub fn in_game_instead(&self, tree: &Tree, node: NodeId) -> Option<NodeId> {
        let fork = self.standings.index_of(tree.parent(node)?)?;
        self.standings.all.get(fork + 1).map(|at| at.node).filter(|&own| own != node)
    }

    pub fn comparison(&self, tree: &Tree, node: NodeId, size: BoardSize) -> Option<Alternative> {
        let own = self.in_game_instead(tree, node)?;
        self.searches.assessments(tree, node, size).find_map(|tried| {
            let mut in_game = self.searches.assessments(tree, own, size);
            let in_game = in_game.find(|it| it.after.engine == tried.after.engine)?;
            let gain = in_game.loss().points()? - tried.loss().points()?;
            Some(Alternative { in_game: in_game.played, gain })
        })
    }
}

pub struct GameSummary {
    pub info: GameInfo,
    mean_loss: ByColor<Option<f64>>,
}

impl GameSummary {
    pub fn of(tree: &Tree, root: NodeId, progress: &Progress) -> Result<GameSummary, Cancelled> {
        let standings = match tree.is_root(root) {
            true => Standings::read(tree, root, Threshold::default(), progress)?,
            false => None,
        };
        let mean_loss = ByColor::from_fn(|player| standings.as_ref()?.mean_loss(player, None));
        Ok(GameSummary { info: GameInfo::of(tree, root), mean_loss })
    }

    /// `None` stands for both players.
    pub fn mean_loss_of(&self, player: Option<Color>) -> Option<f64> {
        match player {
            Some(player) => self.mean_loss[player],
            None => Some(self.mean_loss.black?.midpoint(self.mean_loss.white?)),
        }
    }
}
