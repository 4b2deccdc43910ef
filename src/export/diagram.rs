//! A position with a numbered sequence on it, as books print one.

use super::Sequence;
use crate::go::{Board, BoardSize, Color, Move, Point, Region};
use crate::record::tree::{NodeId, Tree};
use crate::record::{
    Label, Markup, Position, Setup, Shape, corner_around, has_move, move_numbers, node_move,
    problem_start,
};
use crate::study::rating::Evaluation;
use std::fmt::Display;

/// The most nodes in one diagram. More would not be legible, and no real game is longer.
const MAX_NODES: usize = 1000;

#[derive(Clone, Copy)]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    pub number: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct NumberedMove {
    pub number: u32,
    pub played: Move,
}

impl NumberedMove {
    pub fn all(
        numbers: &[u32],
        moves: impl Iterator<Item = Move>,
    ) -> impl Iterator<Item = NumberedMove> {
        numbers.iter().zip(moves).map(|(&number, played)| NumberedMove { number, played })
    }

    /// Tells where a move went that has no stone of its own, such as `7 at 3`. `name` is asked for a
    /// point whose stone has no number.
    pub fn note(self, stones: &[Stone], name: impl FnOnce(Point) -> String) -> String {
        let Some(point) = self.played.vertex.point() else {
            return tr!("diagram-passes", number = self.number);
        };
        let earlier = number_at(stones, point).map(|number| number.to_string());
        place_note(self.number, earlier.unwrap_or_else(|| name(point)))
    }
}

pub fn number_at(stones: &[Stone], point: Point) -> Option<u32> {
    stones.iter().find(|stone| stone.point == point)?.number
}

/// As in books, a captured stone stays, and a later move on its point goes into a note.
pub struct NumberedStones {
    pub stones: Vec<Stone>,
    pub unplaced: Vec<NumberedMove>,
}

impl NumberedStones {
    pub fn of(board: &Board, moves: impl Iterator<Item = NumberedMove>) -> NumberedStones {
        let standing =
            board.size().region().points().filter_map(|point| {
                Some(Stone { point, color: board.stone(point)?, number: None })
            });
        let mut stones = Vec::from_iter(standing);
        let mut unplaced = Vec::new();
        for numbered @ NumberedMove { number, played } in moves {
            let is_free = |point: &Point| stones.iter().all(|stone| stone.point != *point);
            match played.vertex.point().filter(is_free) {
                Some(point) => {
                    stones.push(Stone { point, color: played.color, number: Some(number) })
                }
                None => unplaced.push(numbered),
            }
        }
        NumberedStones { stones, unplaced }
    }
}

pub struct Diagram {
    pub size: BoardSize,
    pub region: Region,
    pub stones: Vec<Stone>,
    pub markup: Markup,
    /// Such as `7 at 3`.
    pub notes: Vec<String>,
}

/// The nodes after `top` that a diagram numbers. Setup after a move ends them.
pub fn line_from(
    tree: &Tree,
    evaluation: &Evaluation,
    top: NodeId,
    sequence: Sequence,
) -> Vec<NodeId> {
    let next = |&node: &NodeId| match sequence {
        Sequence::Best => evaluation.best_child(tree, node).or(tree.first_child(node)),
        Sequence::Main => tree.first_child(node),
        Sequence::None => None,
    };
    let mut has_moved = false;
    let start = if sequence == Sequence::None && tree.is_root(top) {
        problem_start(tree, top)
    } else {
        top
    };
    let leading = tree.main_line(top).take_while(move |&node| node <= start).skip(1);
    let line = leading.chain(std::iter::successors(next(&top), next)).take(MAX_NODES).take_while(
        |&node| {
            let goes_on = !(has_moved && Setup::is_in(tree.properties(node)));
            has_moved |= has_move(tree, node);
            goes_on
        },
    );
    line.collect()
}

/// The number of each move of `line`. They count from 1, unless the file numbers them with `MN`.
pub fn numbers(tree: &Tree, top: NodeId, line: &[NodeId]) -> Vec<u32> {
    let position = Position::at(tree, top);
    let first = if position.is_renumbered { position.move_number.saturating_add(1) } else { 1 };
    move_numbers(tree, line, first)
}

/// Of two marks or labels on one point, the later one's stands.
fn overlay(markup: &mut Markup, later: Markup) {
    markup.marks.retain(|mark| !later.covers(mark.point));
    markup.labels.retain(|label| !later.covers(label.point));
    markup.lines.retain(|line| !later.lines.contains(line));
    markup.marks.extend(later.marks);
    markup.labels.extend(later.labels);
    markup.lines.extend(later.lines);
}

pub fn shape_name(shape: Shape) -> Option<&'static str> {
    match shape {
        Shape::Triangle => Some(tr!("diagram-triangle")),
        Shape::Square => Some(tr!("diagram-square")),
        Shape::Circle => Some(tr!("diagram-circle")),
        Shape::Cross => Some(tr!("diagram-cross")),
        Shape::Selected | Shape::Territory(_) => None,
    }
}

/// Tells where a move or a mark is that the diagram cannot show, as in "7 at 3".
pub fn place_note(sign: impl Display, place: impl Display) -> String {
    tr!("diagram-at", sign, place)
}

pub fn label_note(label: &Label, place: impl Display) -> String {
    place_note(format_args!("\"{}\"", label.text), place)
}

impl Diagram {
    /// A diagram with the markup of the position and of the line's last node. `numbers` are those
    /// of its moves.
    pub fn of(
        tree: &Tree,
        top: NodeId,
        line: &[NodeId],
        numbers: &[u32],
        whole_board: bool,
    ) -> Diagram {
        let mut position = Position::at(tree, top);
        let size = position.board.size();
        let mut markup = Markup::of(tree.properties(top), size);
        for &node in
            line.iter().take_while(|&&node| node_move(tree.properties(node), size).is_none())
        {
            position.advance(tree.properties(node));
            markup = Markup::of(tree.properties(node), size);
        }
        if let Some(&last) = line.last() {
            overlay(&mut markup, Markup::of(tree.properties(last), size));
        }
        let moves = line.iter().filter_map(|&node| node_move(tree.properties(node), size));
        let NumberedStones { stones, unplaced } =
            NumberedStones::of(&position.board, NumberedMove::all(numbers, moves));
        let mut notes = Vec::from_iter(
            unplaced.iter().map(|it| it.note(&stones, |point| size.point_name(point))),
        );
        // A stone has room for its number alone, so what else stands there becomes a note.
        markup.marks.retain(|mark| {
            let Some(number) = number_at(&stones, mark.point) else { return true };
            notes.extend(shape_name(mark.shape).map(|name| place_note(name, number)));
            false
        });
        markup.labels.retain(|label| {
            let Some(number) = number_at(&stones, label.point) else { return true };
            notes.extend((label.text != number.to_string()).then(|| label_note(label, number)));
            false
        });

        let labelled = markup.labels.iter().map(|label| label.point);
        let marked = markup.marks.iter().map(|mark| mark.point).chain(labelled);
        let ends = markup.lines.iter().flat_map(|line| [line.from, line.to]);
        let used = Region::around(stones.iter().map(|stone| stone.point).chain(marked).chain(ends));
        let cropped = || {
            used.and_then(|used| {
                position
                    .view
                    .filter(|view| view.encloses(used))
                    .or_else(|| corner_around(used, size, 7))
            })
        };
        let region = (!whole_board).then(cropped).flatten().unwrap_or(size.region());
        Diagram { size, region, stones, markup, notes }
    }

    pub fn stone(&self, point: Point) -> Option<&Stone> {
        self.stones.iter().find(|stone| stone.point == point)
    }
}
