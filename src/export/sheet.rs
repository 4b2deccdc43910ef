//! The lines that a study sheet shows: each option at the first fork, best first, and after each
//! the departures from its best line.

use super::diagram::line_from;
use super::line::NumberedLine;
use super::{Options, Sequence};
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

impl Sheet {
    pub fn of(tree: &Tree, evaluation: &Evaluation, top: NodeId, options: &Options) -> Sheet {
        let kept_at = |fork| {
            let ranked = evaluation.ranked(tree, fork).into_iter().enumerate();
            ranked.filter(|(place, it)| options.keeps(*place, it.loss)).map(|(_, it)| it.node)
        };
        let through = |choice| SheetLine {
            choice,
            first_new: choice,
            line: NumberedLine::through(tree, evaluation, top, choice),
        };
        let start = line_from(tree, evaluation, top, Sequence::None);
        let choices: Vec<NodeId> = match tree.main_line(top).find(|&node| tree.is_fork(node)) {
            Some(fork) => kept_at(fork).collect(),
            None => tree.first_child(top).into_iter().collect(),
        };
        let mut room = MAX_DIAGRAMS.saturating_sub(choices.len());
        let (mut left_out, mut shown) = (choices.len().saturating_sub(MAX_DIAGRAMS), Vec::new());
        for (index, &choice) in choices.iter().take(MAX_DIAGRAMS).enumerate() {
            let mut best = through(choice);
            if index == 0 {
                best.first_new = best.line.nodes.get(start.len()).copied().unwrap_or(choice);
            }
            let forks = best.line.nodes.iter().filter(|&&it| it >= choice && tree.is_fork(it));
            let others = Vec::from_iter(forks.flat_map(|&fork| kept_at(fork).skip(1)));
            let count = others.len().min(room / (choices.len() - index));
            (room, left_out) = (room - count, left_out + others.len() - count);
            let departures = others.into_iter().take(count).map(through).collect();
            shown.push(SheetOption { best, departures });
        }
        Sheet { start: NumberedLine::new(tree, top, start), options: shown, left_out }
    }
}
