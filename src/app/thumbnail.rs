//! The picture of a game in a list: a problem's start, or the end of any other game.

use super::workspace::View;
use crate::go::{Board, Region};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, crop_around};
use crate::study::analysis::Standings;
use crate::study::marks::{ProblemTask, starts_in};

const LEAST_LINES: u8 = 7;

pub struct Thumbnail {
    pub board: Board,
    pub region: Region,
    pub task: Option<ProblemTask>,
}

impl Thumbnail {
    pub fn of(tree: &Tree, root: NodeId) -> Thumbnail {
        let is_problem = View::fitting(tree, root) == View::Problem;
        let shown = match is_problem {
            true => starts_in(tree, root).first().copied(),
            false => tree.main_line(root).take(Standings::MAX_NODES).last(),
        };
        let shown = shown.unwrap_or(root);
        let Position { board, turn, .. } = Position::of_problem(tree, shown);
        let crop = Region::around(board.occupied_points())
            .map(|used| crop_around(used, board.size(), LEAST_LINES));
        let task = is_problem.then(|| ProblemTask::at(tree, shown, turn));
        Thumbnail { region: crop.unwrap_or(board.size().region()), board, task }
    }
}
