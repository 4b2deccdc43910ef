//! The lines that a study sheet shows: each option at the first fork, best first, and after each
//! the departures from its best line.

use crate::export::diagram::line_from;
use crate::export::line::NumberedLine;
use crate::export::{Options, Sequence};
use crate::record::tree::{NodeId, Tree};
use crate::study::rating::Evaluation;

/// The most diagrams of variations for each game.
pub const MAX_DIAGRAMS: usize = 60;

pub struct SheetLine {
    /// The move that sets it apart from the others.
    pub choice: NodeId,
    /// The first node whose comment no earlier line has shown.
    pub first_new: NodeId,
    pub line: NumberedLine,
}

pub struct SheetOption {
    pub best: SheetLine,
    pub departures: Vec<SheetLine>,
}

pub struct Sheet {
    /// Leads to the position, and has no moves.
    pub start: NumberedLine,
    pub options: Vec<SheetOption>,
    /// The variations that there was no room for.
    pub left_out: usize,
}

/// The tree that a sheet is made of.
#[derive(Clone, Copy)]
pub struct SheetSource<'a> {
    pub tree: &'a Tree,
    pub evaluation: &'a Evaluation,
    pub top: NodeId,
    pub options: &'a Options,
}

impl SheetSource<'_> {
    /// The children of a fork that the options keep, best first.
    fn kept_at(self, fork: NodeId) -> impl Iterator<Item = NodeId> {
        let ranked = self.evaluation.ranked(self.tree, fork).into_iter().enumerate();
        ranked.filter(move |(place, it)| self.options.keeps(*place, it.loss)).map(|(_, it)| it.node)
    }

    pub fn through(self, choice: NodeId) -> SheetLine {
        let line = NumberedLine::through(self.tree, self.evaluation, self.top, choice);
        SheetLine { choice, first_new: choice, line }
    }

    /// The moves that leave a line after its own choice.
    pub fn departures_from(self, SheetLine { choice, line, .. }: &SheetLine) -> Vec<NodeId> {
        let forks = line.nodes.iter().filter(|&node| node >= choice && self.tree.is_fork(*node));
        forks.flat_map(|&fork| self.kept_at(fork).skip(1)).collect()
    }

    pub fn sheet(self) -> Sheet {
        let SheetSource { tree, evaluation, top, .. } = self;
        let start = line_from(tree, evaluation, top, Sequence::None);
        let choices: Vec<NodeId> = match tree.main_line(top).find(|&node| tree.is_fork(node)) {
            Some(fork) => self.kept_at(fork).collect(),
            None => tree.first_child(top).into_iter().collect(),
        };
        let mut room = MAX_DIAGRAMS.saturating_sub(choices.len());
        let mut left_out = choices.len().saturating_sub(MAX_DIAGRAMS);
        let mut shown = Vec::new();
        for (index, &choice) in choices.iter().take(MAX_DIAGRAMS).enumerate() {
            let mut best = self.through(choice);
            if index == 0 {
                best.first_new = best.line.nodes.get(start.len()).copied().unwrap_or(choice);
            }
            let others = self.departures_from(&best);
            let count = others.len().min(room / (choices.len() - index));
            (room, left_out) = (room - count, left_out + others.len() - count);
            let departures = others.into_iter().take(count).map(|it| self.through(it)).collect();
            shown.push(SheetOption { best, departures });
        }
        Sheet { start: NumberedLine::new(tree, top, start), options: shown, left_out }
    }
}
