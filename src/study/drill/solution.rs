//! A problem's answer, as far as its ratings give it.

use std::sync::Arc;

use super::Exercise;
use super::branches::Fork;
use crate::go::Color;
use crate::record::tree::NodeId;
use crate::study::marks::RatedGame;
use crate::study::rating::Scale;

pub struct AnswerKey {
    pub right: Fork,
    /// If not, `right` is only the first move that the file gives.
    pub is_rated: bool,
    pub also_right: Vec<Fork>,
    /// The first wrong move of the file, and one with a refutation if any has one.
    pub failure: Option<Fork>,
}

impl Exercise {
    /// `start` is a node of the file that `game` was copied from.
    pub fn in_game(game: &RatedGame, start: NodeId) -> Exercise {
        let evaluation = Arc::clone(&game.evaluation);
        Exercise { tree: game.tree.clone(), evaluation, start: game.copy_of(start) }
    }

    /// The player on turn, unless the tree has moves only for the other.
    pub fn first_player(&self) -> Color {
        let turn = self.evaluation[self.start].turn;
        let has_moves = |color| !self.options(self.start, color).is_empty();
        if !has_moves(turn) && has_moves(turn.opponent()) { turn.opponent() } else { turn }
    }

    /// `None` if there is no move, or if the best one is known to fail.
    pub fn solution(&self) -> Option<AnswerKey> {
        let (tree, player) = (&self.tree, self.first_player());
        let mut options = self.options(self.start, player);
        let right = *options.first()?;
        let is_life = Scale::at(tree, self.start) == Scale::LifeAndDeath;
        if is_life && right.value.is_some_and(|value| value.for_black() * player.sign() <= -2.0) {
            return None;
        }
        options.retain(|other| other.value.is_some() && other.played != right.played);
        let (mut also_right, wrong): (Vec<Fork>, Vec<Fork>) =
            options.into_iter().partition(|other| other.value == right.value);
        also_right.dedup_by_key(|other| other.played);
        let is_plain_wrong = |it: &Fork| also_right.iter().all(|other| other.played != it.played);
        let failure = wrong
            .into_iter()
            .filter(is_plain_wrong)
            .min_by_key(|it| (tree.is_leaf(it.node), it.node));
        Some(AnswerKey { right, is_rated: right.value.is_some(), also_right, failure })
    }
}
