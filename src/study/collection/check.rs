//! The thorough examination behind `yomi check`, too slow to run on every open.

use std::convert::Infallible;

use super::irregularity::Irregularity;
use super::warning::WarningList;
use super::{Collection, Warning};
use crate::record::{Violation, declares_ff4, replay, validate};

impl Collection {
    /// Repairs, illegal moves, and breaches of FF[4] in the games that declare it, in file order.
    pub(crate) fn check(&self) -> Vec<Warning> {
        let tree = &self.tree;
        let mut found = WarningList::default();
        let mut has_game_info_so_far = vec![false; tree.id_limit()];
        for root in self.games() {
            let is_ff4 = declares_ff4(tree.properties(root));
            let Ok(()) = replay::<Infallible>(tree, root, |node, position| {
                if let (Some(played), Some(reason)) = (position.last_move, position.illegal) {
                    let played = played.name(position.board.size());
                    let number = position.move_number;
                    found.at_node(node, Irregularity::IllegalMove { number, played, reason });
                }
                if !is_ff4 {
                    return Ok(());
                }
                let validation = validate(tree.properties(node), node == root);
                validation.violations.into_iter().for_each(|it| found.at_node(node, it));
                let had_info =
                    tree.parent(node).is_some_and(|parent| has_game_info_so_far[parent.index()]);
                if had_info && validation.has_game_info {
                    found.at_node(node, Violation::GameInfoTwice);
                }
                has_game_info_so_far[node.index()] = had_info || validation.has_game_info;
                Ok(())
            });
        }
        let mut all: Vec<Warning> =
            self.warnings.iter().filter(|warning| !warning.is_advice).cloned().collect();
        all.extend(found.locate(self));
        all.sort_by_key(|warning| warning.offset);
        all
    }
}
