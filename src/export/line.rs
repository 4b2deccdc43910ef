//! A run of a game's moves with the numbers that a diagram gives them.

use super::diagram::{line_from, numbers};
use super::{ExportError, Sequence};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, Setup, has_move, move_numbers};
use crate::study::NumberRange;
use crate::study::analysis::Standings;
use crate::study::rating::Evaluation;

pub struct NumberedLine {
    /// The position on which the moves are shown.
    pub top: NodeId,
    /// The nodes after `top`, with or without a move.
    pub nodes: Vec<NodeId>,
    /// One for each move.
    pub numbers: Vec<u32>,
}

impl NumberedLine {
    /// The moves are counted from 1, unless the file numbers them.
    pub fn new(tree: &Tree, top: NodeId, nodes: Vec<NodeId>) -> NumberedLine {
        NumberedLine { top, numbers: numbers(tree, top, &nodes), nodes }
    }

    /// From `top` down to `node`, and on from there with the best moves.
    pub fn through(tree: &Tree, evaluation: &Evaluation, top: NodeId, node: NodeId) -> Self {
        let mut nodes = tree.line_between(top, node);
        nodes.extend(line_from(tree, evaluation, node, Sequence::Best));
        NumberedLine::new(tree, top, nodes)
    }

    /// The line of the game that passes through `node`, with the game's own numbers.
    pub fn of_game(tree: &Tree, node: NodeId) -> NumberedLine {
        let mut nodes = Vec::from_iter(tree.ancestry(node).skip(1));
        nodes.reverse();
        nodes.extend(tree.main_line(node).take(Standings::MAX_NODES));
        let top = nodes.remove(0);
        let first = Position::at(tree, top).move_number.saturating_add(1);
        NumberedLine { top, numbers: move_numbers(tree, &nodes, first), nodes }
    }

    /// The part from the first move in `range` to the last that follows it there.
    pub fn within(mut self, tree: &Tree, range: NumberRange) -> Result<NumberedLine, ExportError> {
        let is_in_range = |number: &u32| range.contains(*number as usize);
        let last = self.numbers.last().copied().unwrap_or(0);
        let first = self.numbers.iter().position(is_in_range);
        let first = first.ok_or(ExportError::NoSuchMoves { range, last })?;
        if first > 0 {
            self = self.split_off(tree, self.place_of_move(tree, first));
        }
        let count = self.numbers.iter().take_while(|number| is_in_range(number)).count();
        self.split_off(tree, self.place_of_move(tree, count));
        Ok(self)
    }

    /// Where in `nodes` the move with this index is, or else their end.
    pub fn place_of_move(&self, tree: &Tree, index: usize) -> usize {
        let mut places = (0..self.nodes.len()).filter(|&place| has_move(tree, self.nodes[place]));
        places.nth(index).unwrap_or(self.nodes.len())
    }

    /// Where the first node after a move is that adds or removes stones, which one diagram cannot
    /// show. Without one it is the end of `nodes`.
    pub fn place_of_setup(&self, tree: &Tree) -> usize {
        let mut later = self.place_of_move(tree, 0) + 1..self.nodes.len();
        let found = later.find(|&place| Setup::is_in(tree.properties(self.nodes[place])));
        found.unwrap_or(self.nodes.len())
    }

    /// Returns the line from this place in `nodes` on, and keeps what comes before it.
    pub fn split_off(&mut self, tree: &Tree, place: usize) -> NumberedLine {
        let nodes = self.nodes.split_off(place);
        let moves = self.nodes.iter().filter(|&&node| has_move(tree, node)).count();
        let top = self.nodes.last().copied().unwrap_or(self.top);
        NumberedLine { top, nodes, numbers: self.numbers.split_off(moves) }
    }
}
