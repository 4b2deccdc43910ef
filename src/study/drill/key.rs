//! What progress is filed under. Keys are made of positions, so a problem keeps its progress when
//! its file is renamed, reordered or copied. They are stored, so their spelling must not change.

use super::Problem;
use crate::go::Color;
use crate::record::Position;
use crate::record::tree::{NodeId, Tree};
use crate::study::rating::Fingerprint;

/// A main line this long is a game, and no two games share all of it.
const MOVES_OF_A_GAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Key(String);

fn fingerprint(position: &Position, is_symmetric: bool) -> u64 {
    Fingerprint::of(position, false, is_symmetric).0 as u64
}

impl Key {
    /// Of the opponent's move at `node`.
    pub(super) fn of_reply(tree: &Tree, node: NodeId) -> Key {
        Key::after(&format!("/{:x}", fingerprint(&Position::at(tree, node), false)))
    }

    pub(super) fn of_line(tree: &Tree, end: NodeId, user: Color) -> Key {
        Key::after(&format!(
            "/{}/{:x}",
            user.letter(),
            fingerprint(&Position::at(tree, end), false)
        ))
    }

    /// Version 1 spelled the key of a reply or a line as the problem's name followed by `ending`.
    pub(super) fn after(ending: &str) -> Key {
        Key(format!("after{ending}"))
    }
}

impl Problem {
    /// Whether both players have stones at the start, unlike in a game or most joseki.
    pub(super) fn is_set_up(&self) -> bool {
        let board = Position::at(&self.tree, self.start).board;
        Color::BOTH.into_iter().all(|color| board.stones().any(|stone| stone.color == color))
    }

    /// By its position, however it is turned. Where that is an empty board, a later one stands in.
    pub fn key(&self) -> Key {
        let line = || self.tree.main_line(self.start);
        let first_fork = || line().find(|&node| self.tree.is_fork(node) || self.tree.is_leaf(node));
        let node = match self.is_set_up() {
            true => self.start,
            false => line().nth(MOVES_OF_A_GAME).or_else(first_fork).unwrap_or(self.start),
        };
        Key(format!("{:x}", fingerprint(&Position::of_problem(&self.tree, node), true)))
    }
}
