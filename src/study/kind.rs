//! What a game is for: a study, a game that was played, or a problem.

use super::analysis::{Standings, StoredAnalysis, is_review_line};
use super::joseki::{corner_of_tree, starts_as_joseki};
use super::marks::{MarkedProblem, entry_of, first_entry};
use super::rating::{MainLine, Scale};
use crate::record::tree::{NodeId, Tree};
use crate::record::{InfoNodes, has_move};

/// A joseki is shorter.
const MOVES_OF_A_GAME: usize = 40;
/// Between two named players, a line that leaves one corner is a game from this length on.
const MOVES_OF_AN_OPENING: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Study,
    Played,
    Problem,
}

fn main_line(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    tree.main_line(top).take(Standings::MAX_NODES).collect()
}

impl GameKind {
    /// `top` is a root, or a problem of a set.
    pub fn of(tree: &Tree, top: NodeId) -> GameKind {
        let root = tree.root_of(top);
        let line = main_line(tree, top);
        let moves = line.iter().filter(|&&node| has_move(tree, node)).count();
        let info = InfoNodes::of_line(tree, top);
        let was_played = ["PB", "PW", "RE"].into_iter().any(|name| info.get(name).is_some());
        let is_reviewed =
            moves > 0 && line.iter().all(|&node| StoredAnalysis::is_in(tree.properties(node)));
        let is_long = moves >= MOVES_OF_A_GAME;
        let is_bare_line = moves > 0 && line.iter().all(|&node| !tree.is_fork(node));
        let entry = first_entry(tree, top);
        let is_problem =
            |it: MarkedProblem| it.is_certain && (it.has_marks() || !starts_as_joseki(tree, entry));
        if Scale::of(tree.properties(root)) == Scale::LifeAndDeath {
            GameKind::Problem
        } else if is_reviewed && (was_played || is_long) {
            GameKind::Played
        } else if MarkedProblem::of(tree, entry).is_ok_and(is_problem) {
            GameKind::Problem
        } else if !is_bare_line && info.get("RE").is_none() && starts_as_joseki(tree, root) {
            GameKind::Study
        } else if (was_played && (is_long || is_bare_line)) || (is_long && is_bare_line) {
            GameKind::Played
        } else {
            GameKind::Study
        }
    }
}

/// Whether the scores of this game are to be level ratings.
pub fn is_joseki_study(tree: &Tree, root: NodeId) -> bool {
    Scale::of(tree.properties(root)) == Scale::Points
        && corner_of_tree(tree, root).is_some()
        && GameKind::of(tree, root) == GameKind::Study
}

impl MainLine {
    /// A played line stays first, and a study sorts in full. Sorting would lose which moves were
    /// played, so a doubtful line stays.
    pub(crate) fn fitting(tree: &Tree, node: NodeId) -> MainLine {
        let top = entry_of(tree, node);
        let line = main_line(tree, top);
        let info = InfoNodes::of_line(tree, top);
        let has_review = line.iter().any(|&node| {
            tree.children(node).skip(1).any(|head| is_review_line(tree.properties(head)))
        });
        let is_named = |name, default: &str| {
            info.get(name).is_some_and(|it| !it.value.raw().trim().eq_ignore_ascii_case(default))
        };
        let least_moves = match is_named("PB", "Black") && is_named("PW", "White") {
            true => MOVES_OF_AN_OPENING,
            false => MOVES_OF_A_GAME,
        };
        let is_played = match GameKind::of(tree, top) {
            GameKind::Played => true,
            GameKind::Problem => false,
            GameKind::Study => {
                is_named("RE", "?") || (line.len() > least_moves && !starts_as_joseki(tree, top))
            }
        };
        if has_review || is_played { MainLine::Keep } else { MainLine::Sort }
    }
}
