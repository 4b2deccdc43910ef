//! Ties analysis to its position. Whatever then changes the position, in Yomi or in another
//! program, leaves a checksum that no longer fits, and the analysis is ignored.

use std::fmt;

use super::Moment;
use crate::go::{Color, Conditions, Scoring};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Position};

/// It is stored in files, so the way to compute it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checksum(u32);

impl Checksum {
    pub(super) fn from_hex(text: &str) -> Option<Checksum> {
        u32::from_str_radix(text.trim(), 16).ok().map(Checksum)
    }

    pub(super) fn of_no_position(self) -> Checksum {
        Checksum(!self.0)
    }

    fn of(Position { board, turn, .. }: &Position, conditions: Conditions) -> Checksum {
        let size = board.size();
        let mut text = format!("{}x{} {} ", size.width(), size.height(), turn.letter());
        text += &format!("{:.1} ", conditions.compensation() + 0.0);
        if conditions.rules.scoring == Scoring::Territory {
            text += &format!("{}:{} ", board.captures.black, board.captures.white);
        }
        text.extend(size.region().points().map(|at| board.stone(at).map_or(".", Color::letter)));
        let mut crc = flate2::Crc::new();
        crc.update(text.as_bytes());
        Checksum(crc.sum())
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// Computes those of one tree. Going down a line replays no move twice.
#[derive(Default)]
pub struct Checksums {
    last: Option<Reached>,
}

struct Reached {
    node: NodeId,
    position: Position,
    conditions: Conditions,
}

impl Checksums {
    pub fn at_moment(&mut self, tree: &Tree, node: NodeId, moment: Moment) -> Checksum {
        match moment {
            Moment::AtNode => self.at(tree, node),
            Moment::BeforeRootMove => Checksum::of(
                &Position::before_move(tree, node),
                GameInfo::of(tree, node).conditions(),
            ),
        }
    }

    pub fn at(&mut self, tree: &Tree, node: NodeId) -> Checksum {
        let reached = match self.last.take() {
            Some(last) if last.node == node => last,
            Some(mut last) if tree.parent(node) == Some(last.node) => {
                last.position.advance(tree.properties(node));
                Reached { node, ..last }
            }
            _ => Reached {
                node,
                position: Position::at(tree, node),
                conditions: GameInfo::of(tree, tree.root_of(node)).conditions(),
            },
        };
        let Reached { position, conditions, .. } = self.last.insert(reached);
        Checksum::of(position, *conditions)
    }
}
