//! Correcting a record in the middle of a line, while all that follows stays.

use std::convert::Infallible;

use crate::go::{Color, Illegal, Move, Point};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree};
use crate::record::{
    CoreProperties, Position, move_properties, node_move, replay, with_implied_stones,
    with_setup_stone,
};
use crate::study::analysis::{
    Checksums, StoredAnalysis, is_review_line, tied_to_position, untouched_line, without_bad_move,
    without_review_mark,
};
use crate::study::rating::{is_engine_rating, without_rating};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// `node` is the one that placed the stone.
    MoveStone { node: NodeId, color: Color, from: Point, to: Point },
    /// All children of `after` come below the new move.
    InsertMove { after: NodeId, played: Move },
    /// The node's children take its place.
    DeleteNode { node: NodeId, parent: NodeId },
}

impl Correction {
    fn node(self) -> NodeId {
        match self {
            Correction::MoveStone { node, .. } | Correction::DeleteNode { node, .. } => node,
            Correction::InsertMove { after, .. } => after,
        }
    }

    /// The tops of the subtrees that stay, and whose positions it may change.
    fn affected(self, tree: &Tree) -> Vec<NodeId> {
        match self {
            Correction::MoveStone { node, .. } => vec![node],
            _ => tree.children(self.node()).collect(),
        }
    }

    fn changes_positions(self, tree: &Tree) -> bool {
        let Correction::DeleteNode { node, parent } = self else { return true };
        let [before, after] = [parent, node].map(|node| Position::at(tree, node));
        before.board != after.board || before.turn != after.turn
    }
}

pub struct Corrected {
    pub edits: Vec<Edit>,
    /// Whether analysis or ratings of an engine had to go.
    pub has_dropped: bool,
    /// The player who now has two moves in a row.
    pub plays_twice: Option<Color>,
    pub illegal: Option<NewlyIllegal>,
}

/// The moves that a correction has made illegal.
#[derive(Clone, Debug, PartialEq)]
pub struct NewlyIllegal {
    pub first: IllegalMove,
    pub others: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IllegalMove {
    pub node: NodeId,
    pub number: u32,
    pub played: Move,
    pub reason: Illegal,
}

/// An entry for each node of these subtrees, in file order.
fn illegal_moves(tree: &Tree, tops: &[NodeId]) -> Vec<Option<IllegalMove>> {
    let mut found = Vec::new();
    for &top in tops {
        let Ok(()) = replay(tree, top, |node, position| {
            let broken = position.last_move.zip(position.illegal);
            let number = position.move_number;
            found.push(broken.map(|(played, reason)| IllegalMove { node, number, played, reason }));
            Ok::<(), Infallible>(())
        });
    }
    found
}

/// Sees to it that nothing which an engine has said of the old positions is taken for true of the
/// new ones. Returns whether there was any such.
fn drop_outdated(draft: &mut Draft, correction: Correction) -> bool {
    let original = Tree::clone(draft);
    let mut checksums = Checksums::default();
    let mut has_dropped = false;
    for node in correction.affected(&original).into_iter().flat_map(|top| original.subtree(top)) {
        let properties = original.properties(node);
        has_dropped |= StoredAnalysis::is_in(properties) || is_engine_rating(properties);
        let is_head = node != correction.node() && original.previous_sibling(node).is_some();
        if let Some(parent) = original.parent(node).filter(|_| is_head)
            && untouched_line(&original, node).is_some()
        {
            draft.apply(Edit::Detach { node, parent });
        }
        if properties.as_plain().is_none() {
            let text = tied_to_position(&original, node, &mut checksums);
            let mut text = without_bad_move(Properties::new(&text));
            if is_engine_rating(properties) {
                text = without_rating(Properties::new(&text));
            }
            draft.set_text(node, &text);
        }
    }
    has_dropped
}

pub fn correct(tree: &mut Tree, correction: Correction) -> Corrected {
    let node = correction.node();
    let mut draft = Draft::new(tree);
    let has_dropped = correction.changes_positions(&draft) && drop_outdated(&mut draft, correction);
    let affected = correction.affected(&draft);
    let illegal_before = illegal_moves(&draft, &affected);
    // A child's id must be greater than its parent's, so what changes its parent is copied.
    let source = Tree::clone(&draft);
    let tops = match correction {
        Correction::MoveStone { color, from, to, .. } => {
            move_stone(&mut draft, node, color, from, to);
            affected
        }
        Correction::InsertMove { played, .. } => {
            affected.iter().for_each(|&old| draft.apply(Edit::Detach { node: old, parent: node }));
            let new = draft.add(node, None, &move_properties(played));
            let copies = affected.iter().map(|&old| draft.graft(new, None, &source, old));
            copies.collect()
        }
        Correction::DeleteNode { parent, .. } => {
            let copy = |&old| draft.graft(parent, Some(node), &source, old);
            let copies = affected.iter().map(copy).collect();
            draft.apply(Edit::Detach { node, parent });
            copies
        }
    };
    let both = illegal_before.into_iter().zip(illegal_moves(&draft, &tops));
    let mut newly_illegal = both.filter(|(before, _)| before.is_none()).filter_map(|(_, now)| now);
    let illegal =
        newly_illegal.next().map(|first| NewlyIllegal { first, others: newly_illegal.count() });
    let mover = |node| CoreProperties::of(draft.properties(node)).mover;
    let plays_twice =
        (tops.first().filter(|_| !matches!(correction, Correction::MoveStone { .. }))).and_then(
            |&next| mover(next).filter(|&color| draft.parent(next).and_then(mover) == Some(color)),
        );
    Corrected { edits: draft.finish(), has_dropped, plays_twice, illegal }
}

fn move_stone(draft: &mut Draft, node: NodeId, color: Color, from: Point, to: Point) {
    let size = Position::at(draft, node).board.size();
    let properties = draft.properties(node);
    let text = if node_move(properties, size) == Some(Move::at(color, from)) {
        let text = properties.with(color.letter(), &[to.to_sgf()]);
        if is_review_line(properties) { without_review_mark(Properties::new(&text)) } else { text }
    } else {
        let root = draft.root_of(node);
        // Handicap stones are implied only while nothing else is set up.
        draft.set_text(root, &with_implied_stones(draft, root));
        let above = draft.parent(node).map(|parent| Position::at(draft, parent).board);
        let inherited = |point| above.as_ref().and_then(|board| board.stone(point));
        let left = inherited(from).filter(|&below| below != color);
        let text = with_setup_stone(draft.properties(node), size, from, inherited(from), left);
        with_setup_stone(Properties::new(&text), size, to, inherited(to), Some(color))
    };
    draft.set_text(node, &text);
}
