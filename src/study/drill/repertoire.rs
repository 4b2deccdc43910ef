//! A repertoire: the moves that the user has chosen as their own, which `YC` marks, and the lines
//! that a drill makes of them.

use super::branches::Fork;
use super::{Exercise, Key};
use crate::go::Color;
use crate::record::tree::{Edit, NodeId, Properties, Tree};
use crate::record::{Setup, mover_at};

const PROPERTY: &str = "YC";

pub fn is_my_move(properties: Properties) -> bool {
    properties.get(PROPERTY).is_some()
}

/// Marks a move in place of that player's other moves at its fork, or takes its mark away.
pub fn toggle_my_move_edits(tree: &Tree, node: NodeId) -> Vec<Edit> {
    let siblings = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
    let marked = siblings.filter(|&it| {
        is_my_move(tree.properties(it)) && mover_at(tree, it) == mover_at(tree, node)
    });
    let unmark =
        |node| Edit::SetProperties { node, text: tree.properties(node).without(PROPERTY).into() };
    let mark =
        Edit::SetProperties { node, text: tree.properties(node).with(PROPERTY, &[""]).into() };
    marked.map(unmark).chain((!is_my_move(tree.properties(node))).then_some(mark)).collect()
}

/// Whether any move of this player's is marked at or below `top`.
pub fn has_repertoire(tree: &Tree, top: NodeId, color: Color) -> bool {
    tree.subtree(top)
        .any(|node| is_my_move(tree.properties(node)) && mover_at(tree, node) == Some(color))
}

/// One way through a repertoire: the user's moves, and a reply at each fork of the opponent's.
#[derive(Clone, Debug)]
pub struct RepertoireLine {
    pub user: Color,
    /// The moves up to here are shown, since all lines begin with them.
    pub start: NodeId,
    pub end: NodeId,
    pub key: Key,
}

impl Exercise {
    /// The marked move among the user's `options`, or else those that lead to a marked one.
    pub(super) fn my_moves(&self, options: &[Fork]) -> Vec<Fork> {
        let chosen = |is_mine: &dyn Fn(&Fork) -> bool| {
            Vec::from_iter(options.iter().copied().filter(is_mine))
        };
        let marked = chosen(&|it| is_my_move(self.tree.properties(it.node)));
        if marked.is_empty() && options.len() > 1 {
            chosen(&|it| has_repertoire(&self.tree, it.node, it.played.color))
        } else {
            marked
        }
    }

    /// Every line of this player's repertoire, the best replies first. Where the user has marked
    /// no move, a line follows the best one.
    pub fn repertoire(&self, user: Color) -> Vec<RepertoireLine> {
        let tree = &self.tree;
        if !has_repertoire(tree, self.start, user) {
            return Vec::new();
        }
        let is_given =
            |node| !is_my_move(tree.properties(node)) && !Setup::is_in(tree.properties(node));
        let goes_on = |node| !tree.is_fork(node) && tree.first_child(node).is_some_and(is_given);
        let start = tree.main_line(self.start).find(|&node| !goes_on(node)).unwrap_or(self.start);
        self.lines_from(start, user).collect()
    }

    /// The line from the start with the best replies. Its progress is filed under that start, as it
    /// is only a part of a line of the repertoire.
    pub fn first_line(&self, user: Color) -> Option<RepertoireLine> {
        let line = self.lines_from(self.start, user).next()?;
        Some(RepertoireLine { key: Key::of_line(&self.tree, self.start, user), ..line })
    }

    fn lines_from(&self, start: NodeId, user: Color) -> impl Iterator<Item = RepertoireLine> {
        let tree = &self.tree;
        let mut pending = vec![start];
        std::iter::from_fn(move || {
            loop {
                let node = pending.pop()?;
                let [own, theirs] = [user, user.opponent()].map(|color| self.options(node, color));
                let next = match self.my_moves(&own) {
                    _ if !self.is_turn_of(user, node, &own, &theirs) => theirs,
                    mine if mine.is_empty() => own[..1].to_vec(),
                    mine => mine,
                };
                pending.extend(next.iter().rev().map(|branch| branch.node));
                let mut way = tree.ancestry(node).take_while(|&above| above != start);
                if next.is_empty() && way.any(|above| mover_at(tree, above) == Some(user)) {
                    let key = Key::of_line(tree, node, user);
                    return Some(RepertoireLine { user, start, end: node, key });
                }
            }
        })
    }
}
