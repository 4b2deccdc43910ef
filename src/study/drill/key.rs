//! What progress is filed under. Keys are made of positions, so a problem keeps its progress when
//! its file is renamed, reordered or copied. They are stored, so their spelling must not change.

use super::Exercise;
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, PositionKey};
use crate::study::is_joseki_study;

/// A main line this long is a game, and no two games share all of it.
const MOVES_OF_A_GAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Key(String);

fn fingerprint(position: &Position, is_symmetric: bool) -> u64 {
    PositionKey::of(position, false, is_symmetric).0 as u64
}

impl Key {
    /// The key of the opponent's move at `node`.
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

    /// The key of a study without its leaves, which is how an earlier release spelled it.
    pub(super) fn first_fork(&self) -> Key {
        Key(self.0.split('+').next().unwrap_or_default().to_owned())
    }

    /// Version 1 spelled the key of a reply or a line as the problem's name followed by `ending`.
    pub(super) fn after(ending: &str) -> Key {
        Key(format!("after{ending}"))
    }
}

impl Exercise {
    /// Whether both players have stones at the start, unlike in a game or most joseki.
    pub(super) fn is_set_up(&self) -> bool {
        Position::at(&self.tree, self.start).board.has_both_colors()
    }

    /// By its position, however it is turned. Where that is an empty board, a later one stands in.
    /// Many joseki trees have one first fork, so theirs is followed by the sum of their leaves.
    pub fn key(&self) -> Key {
        let line = || self.tree.main_line(self.start);
        let first_fork = || line().find(|&node| self.tree.is_fork(node) || self.tree.is_leaf(node));
        let in_game = line().nth(MOVES_OF_A_GAME).filter(|_| !self.is_set_up());
        let node = match self.is_set_up() {
            true => self.start,
            false => in_game.or_else(first_fork).unwrap_or(self.start),
        };
        let position = format!("{:x}", fingerprint(&Position::of_problem(&self.tree, node), true));
        let is_study = match self.is_set_up() {
            true => is_joseki_study(&self.tree, self.tree.root_of(self.start)),
            false => in_game.is_none() && !self.tree.is_leaf(node),
        };
        Key(if is_study { format!("{position}+{:x}", self.sum_of_leaves()) } else { position })
    }

    /// It does not change when the variations are sorted or the board is turned.
    fn sum_of_leaves(&self) -> u64 {
        let leaves = self.tree.subtree(self.start).filter(|&node| self.tree.is_leaf(node));
        let fingerprints = leaves.map(|leaf| fingerprint(&Position::at(&self.tree, leaf), true));
        fingerprints.fold(0, u64::wrapping_add)
    }
}
