//! Correcting a record in the middle of a line, while all that follows stays.

use std::convert::Infallible;

use crate::go::{Color, Illegal, Move, Point};
use crate::record::tree::{Draft, Edit, NodeId, Properties, Tree};
use crate::record::{
    Position, move_properties, node_move, replay, with_implied_stones, with_setup_stone,
};
use crate::study::analysis::{Checksums, is_review_line, tied_to_position, without_review_mark};
use crate::study::wording::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// `node` is the one that placed the stone.
    MoveStone { node: NodeId, color: Color, from: Point, to: Point },
    /// All children of `after` come below the new move.
    InsertMove { after: NodeId, played: Move },
    /// The node's children take its place.
    DeleteNode { node: NodeId, parent: NodeId },
}

pub struct Corrected {
    pub edits: Vec<Edit>,
    /// A warning about moves that have become illegal is on a line of its own.
    pub report: String,
}

struct IllegalMove {
    number: u32,
    played: Move,
    reason: Illegal,
}

/// For each node of these subtrees, in file order.
fn illegal_moves(tree: &Tree, tops: &[NodeId]) -> Vec<Option<IllegalMove>> {
    let mut found = Vec::new();
    for &top in tops {
        let Ok(()) = replay(tree, top, |_, position| {
            let broken = position.last_move.zip(position.illegal);
            let number = position.move_number;
            found.push(broken.map(|(played, reason)| IllegalMove { number, played, reason }));
            Ok::<(), Infallible>(())
        });
    }
    found
}

pub fn correct(tree: &mut Tree, correction: Correction) -> Corrected {
    let (Correction::MoveStone { node, .. }
    | Correction::InsertMove { after: node, .. }
    | Correction::DeleteNode { node, .. }) = correction;
    let size = Position::before_root(tree, tree.root_of(node)).board.size();
    let affected = match correction {
        Correction::MoveStone { .. } => vec![node],
        _ => tree.children(node).collect(),
    };
    let illegal_before = illegal_moves(tree, &affected);
    let (original, mut checksums) = (tree.clone(), Checksums::default());
    let mut draft = Draft::new(tree);
    for below in affected.iter().flat_map(|&top| original.subtree(top)) {
        draft.set_text(below, &tied_to_position(&original, below, &mut checksums));
    }
    // A child's id must be greater than its parent's, so what changes its parent is copied.
    let tied = Tree::clone(&draft);
    let (tops, done) = match correction {
        Correction::MoveStone { color, from, to, .. } => {
            move_stone(&mut draft, node, color, from, to);
            let [from, to] = [from, to].map(|point| size.point_name(point));
            (affected, format!("Moved the stone from {from} to {to}."))
        }
        Correction::InsertMove { played, .. } => {
            affected.iter().for_each(|&old| draft.apply(Edit::Detach { node: old, parent: node }));
            let new = draft.add(node, None, &move_properties(played));
            let copies = affected.iter().map(|&old| draft.graft(new, None, &tied, old));
            (copies.collect(), format!("Inserted {}.", played.name(size)))
        }
        Correction::DeleteNode { parent, .. } => {
            let copy = |&old| draft.graft(parent, Some(node), &tied, old);
            let copies = affected.iter().map(copy).collect();
            draft.apply(Edit::Detach { node, parent });
            (copies, "Deleted one node, and kept what follows it.".to_owned())
        }
    };
    let both = illegal_before.into_iter().zip(illegal_moves(&draft, &tops));
    let mut newly_illegal = both.filter(|(before, _)| before.is_none()).filter_map(|(_, now)| now);
    let warning = newly_illegal.next().map(|IllegalMove { number, played, reason }| {
        let others = Some(newly_illegal.count()).filter(|&others| others > 0);
        let others =
            others.map(|it| format!(" So {}.", counted(it, "other move is", "other moves are")));
        format!(
            "\nMove {number}, {}, is now illegal: {reason}.{} Undo takes the change back.",
            played.name(size),
            others.unwrap_or_default()
        )
    });
    Corrected { edits: draft.finish(), report: done + &warning.unwrap_or_default() }
}

fn move_stone(draft: &mut Draft, node: NodeId, color: Color, from: Point, to: Point) {
    let (size, properties) = (Position::at(draft, node).board.size(), draft.properties(node));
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
