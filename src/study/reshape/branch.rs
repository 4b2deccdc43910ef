//! Copying a branch with the position that it starts from, and pasting it into another tree.

use std::convert::Infallible;

use super::merge::{Merged, merge_children};
use crate::go::Board;
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{
    Position, Setup, is_root_property, node_move, replay, root_for_position, setup_properties,
};

/// A game whose root has the position before `top`, followed by `top` and all below it.
pub fn copy_branch(tree: &Tree, top: NodeId) -> Tree {
    match tree.parent(top) {
        None => tree.copy_of(top),
        Some(parent) => {
            let root = root_for_position(tree, parent);
            let is_needed = |name: &str| {
                !is_root_property(name)
                    || matches!(name, "GM" | "FF" | "AP" | "SZ" | "KM" | "HA" | "RU" | "YS")
            };
            tree.excerpt(Properties::new(&root).retained(is_needed), [top].into_iter())
        }
    }
}

pub struct Pasted {
    pub merged: Merged,
    /// Whether a setup node was needed to give the branch the position that it starts from.
    pub brings_position: bool,
}

/// Hangs the game of `root` below `at`, without its game information.
///
/// A branch fits where all the stones that it starts from are present and its moves are legal, as a
/// joseki does in a game that has other corners too. Anywhere else its position comes with it.
pub fn paste_branch(tree: &mut Tree, at: NodeId, other: &Tree, root: NodeId) -> Pasted {
    let (here, start) = (Position::at(tree, at), Position::at(other, root));
    let properties = other.properties(root);
    let size = start.board.size();
    let has_move = node_move(properties, size).is_some();
    let has_position = if has_move { Setup::is_in(properties) } else { !start.board.is_empty() };
    let has_stones = start.board.stones().all(|stone| {
        stone.vertex.point().is_some_and(|point| here.board.stone(point) == Some(stone.color))
    });
    let brings_position = has_position
        && !here.board.has_same_stones(&start.board)
        && !(has_stones && is_legal_from(&here, other, root));

    let is_remark = |name: &str| {
        !is_root_property(name)
            && !matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "PL" | "YK" | "YP" | "YN")
    };
    let head = if brings_position {
        Some(setup_properties(&here.board, &start) + &properties.retained(is_remark))
    } else {
        (has_move && !has_position).then(|| properties.retained(|name| !is_root_property(name)))
    };
    let merged = match head {
        None => merge_children(tree, at, other, root),
        Some(head) => {
            let branch = other.excerpt(head, other.children(root));
            let holder = branch.excerpt(String::new(), branch.games());
            merge_children(tree, at, &holder, holder.games().next().unwrap_or(root))
        }
    };
    Pasted { merged, brings_position }
}

/// Whether the moves below `root` are as legal from `position` as they are in their own game.
fn is_legal_from(position: &Position, tree: &Tree, root: NodeId) -> bool {
    let illegal_moves = |tree: &Tree| {
        let mut count = 0;
        let top = tree.games().next().unwrap_or(root);
        let Ok(()) = replay::<Infallible>(tree, top, |_, position| {
            count += usize::from(position.illegal.is_some());
            Ok(())
        });
        count
    };
    let empty = Board::new(position.board.size(), position.board.suicide);
    let header = tree.properties(root).retained(is_root_property);
    let moved = tree.excerpt(header + &setup_properties(&empty, position), tree.children(root));
    illegal_moves(&moved) <= illegal_moves(tree)
}
