//! Whether a game is a problem, where it starts, and who is to solve it.

use std::collections::{HashMap, HashSet};

use super::entries::{entries_of, entry_of};
use super::mark::{AuthorMark, LineVerdict, texts};
use crate::go::{ByColor, Color};
use crate::record::tree::{NodeId, Tree};
use crate::record::{
    CoreProperties, InfoNodes, Opening, Position, Setup, mover_at, player_to_move, problem_start,
};

/// A larger tree is a dictionary.
pub(super) const MAX_NODES: usize = 20_000;
/// A longer line is a game, unless words such as "Correct" say otherwise.
const MAX_MOVES: usize = 60;
/// In a problem at least one line in this many has a mark; in a dictionary few have.
const LINES_PER_MARK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoProblem {
    /// No position is set up, and no line is marked.
    Unmarked,
    /// Its marks are remarks in a game or a dictionary.
    OnlyRemarks,
}

/// A problem, which may have no marks at all if its position is set up.
pub struct MarkedProblem {
    /// The position that the solver is shown.
    pub start: NodeId,
    pub solver: Color,
    /// Whether it is plain enough to be treated as a problem unasked.
    pub is_certain: bool,
    /// The verdicts of the nodes below the start.
    pub(super) verdicts: HashMap<NodeId, LineVerdict>,
}

/// These nodes and all above them.
pub(super) fn ways_to(tree: &Tree, ends: impl Iterator<Item = NodeId>) -> HashSet<NodeId> {
    let mut nodes = HashSet::new();
    for end in ends {
        let new: Vec<NodeId> =
            tree.ancestry(end).take_while(|node| !nodes.contains(node)).collect();
        nodes.extend(new);
    }
    nodes
}

/// Who plays next on the main line.
fn next_mover(tree: &Tree, node: NodeId) -> Option<Color> {
    tree.main_line(node).skip(1).find_map(|next| mover_at(tree, next))
}

impl MarkedProblem {
    /// The one that a node is in.
    pub fn around(tree: &Tree, node: NodeId) -> Result<MarkedProblem, NoProblem> {
        MarkedProblem::of(tree, entry_of(tree, node))
    }

    /// `root` is an [entry](super::entries_of).
    pub fn of(tree: &Tree, root: NodeId) -> Result<MarkedProblem, NoProblem> {
        let game = MarkedGame::of(tree, root);
        if game.marks.is_empty() && !game.is_set_up {
            return Err(NoProblem::Unmarked);
        } else if tree.subtree(root).nth(MAX_NODES).is_some() {
            return Err(NoProblem::OnlyRemarks);
        }
        let (start, solver) = game.start_and_solver().ok_or(NoProblem::Unmarked)?;
        let marks: Vec<(NodeId, AuthorMark)> = game.marks_below(start).collect();
        let lines = tree.subtree(start).filter(|&node| tree.is_leaf(node)).count();
        let is_short = tree.main_line(start).nth(MAX_MOVES).is_none();
        let worded = marks.iter().filter(|(_, mark)| !mark.is_annotation()).count();
        let is_first_move = |node| tree.parent(node) == Some(start);
        // A dictionary judges the choices of both players, and a problem only the solver's.
        let judges_choice_of = |player| {
            marks.iter().any(|&(node, mark)| {
                mark == AuthorMark::Right
                    && mover_at(tree, node) == Some(player)
                    && tree.parent(node).is_some_and(|parent| tree.is_fork(parent))
            })
        };
        let is_puzzle_after_moves = is_short
            && worded > 0
            && worded * LINES_PER_MARK >= lines
            && !Color::BOTH.into_iter().all(judges_choice_of);
        let is_certain = if game.is_set_up {
            let judges = |&(node, mark): &(NodeId, AuthorMark)| match mark {
                AuthorMark::GoodMove(_) => is_first_move(node) || tree.is_leaf(node),
                mark => mark == AuthorMark::GoodFor(solver),
            };
            worded > 0
                || is_short
                    && (marks.is_empty()
                        || marks.iter().any(judges)
                        || marks.len() * LINES_PER_MARK >= lines)
        } else {
            // A game that was played to a result has such comments from its review.
            let has_result = InfoNodes::of_line(tree, start).get("RE").is_some();
            is_puzzle_after_moves && (!has_result || game.stated_task(start).is_some())
        };
        // A few moves with `TE` or `BM` may be a small puzzle just as well as a joseki.
        let is_possible = is_short
            && lines <= LINES_PER_MARK
            && !marks.is_empty()
            && marks.iter().all(|&(node, _)| is_first_move(node));
        if !is_certain && !is_possible && !is_puzzle_after_moves {
            let cause = if marks.is_empty() { NoProblem::Unmarked } else { NoProblem::OnlyRemarks };
            return Err(cause);
        }
        let verdicts = marks.iter().filter_map(|&(node, mark)| Some((node, mark.verdict(solver)?)));
        Ok(MarkedProblem { start, solver, is_certain, verdicts: verdicts.collect() })
    }

    pub fn has_marks(&self) -> bool {
        self.verdicts.values().any(|&verdict| verdict != LineVerdict::Open)
    }
}

/// Where a drill or the solver begins: at a problem's start, or else before the first move.
pub fn start_of(tree: &Tree, root: NodeId) -> NodeId {
    let problem = MarkedProblem::of(tree, root).ok();
    (problem.filter(|problem| problem.is_certain && problem.has_marks()))
        .map_or_else(|| problem_start(tree, root), |problem| problem.start)
}

/// The starts of all the problems of a game or an entry, or of the one at any other node.
pub fn starts_in(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    match entry_of(tree, top) == top {
        true => entries_of(tree, top).into_iter().map(|entry| start_of(tree, entry)).collect(),
        false => vec![problem_start(tree, top)],
    }
}

/// Where a game is shown first. That is its root, unless the position to look at comes later.
pub fn opening_node(tree: &Tree, root: NodeId) -> NodeId {
    let start = start_of(tree, root);
    let skipped = || tree.ancestry(start).take_while(|&node| node != root);
    let has_text = |node| tree.properties(node).get("C").is_some();
    let follows_moves = skipped().any(|node| mover_at(tree, node).is_some());
    // A lesson whose nodes each have something to say is read from its beginning.
    let is_lesson = has_text(root) && skipped().any(has_text);
    let set_up = skipped().filter(|&node| Setup::is_in(tree.properties(node))).last();
    match set_up {
        _ if follows_moves => start,
        Some(node) if !is_lesson && !Setup::is_in(tree.properties(root)) => node,
        _ => root,
    }
}

/// The start and the solver of a tree that may have ratings in place of marks.
pub(super) fn start_and_solver(tree: &Tree, root: NodeId) -> Option<(NodeId, Color)> {
    MarkedGame::of(tree, root).start_and_solver()
}

struct MarkedGame<'a> {
    tree: &'a Tree,
    /// The last node before the first move.
    first: NodeId,
    /// Set up with stones of both colours, so not as a handicap.
    is_set_up: bool,
    /// Comments before the first move state the problem, so they are no marks.
    marks: HashMap<NodeId, AuthorMark>,
}

impl<'a> MarkedGame<'a> {
    fn of(tree: &'a Tree, root: NodeId) -> MarkedGame<'a> {
        let first = problem_start(tree, root);
        let is_set_up = match tree.is_root(root) {
            true => Opening::of(tree, root).sets_up == ByColor { black: true, white: true },
            false => Position::at(tree, first).board.has_both_colors(),
        };
        let nodes = tree.subtree(first).skip(1).take(MAX_NODES);
        let marks = nodes.filter_map(|node| {
            Some((node, AuthorMark::of(tree.properties(node), tree.is_leaf(node))?))
        });
        MarkedGame { tree, first, is_set_up, marks: marks.collect() }
    }

    fn marks_below(&self, top: NodeId) -> impl Iterator<Item = (NodeId, AuthorMark)> {
        self.tree.subtree(top).skip(1).filter_map(|node| Some((node, *self.marks.get(&node)?)))
    }

    fn start_and_solver(&self) -> Option<(NodeId, Color)> {
        let tree = self.tree;
        // From the first position down to the first fork or the first mark.
        let mut trunk = vec![self.first];
        while let Some(&last) = trunk.last().filter(|&&last| !tree.is_fork(last))
            && let Some(next) = tree.first_child(last).filter(|next| !self.marks.contains_key(next))
        {
            trunk.push(next);
        }
        let end = *trunk.last()?;
        let first_mover = next_mover(tree, self.first)?;
        if let Some(mistake) = self.mistake_to_punish(end) {
            return Some((mistake, next_mover(tree, mistake)?));
        } else if !self.is_set_up && self.has_judged_options(end) {
            return Some((end, next_mover(tree, end)?));
        } else if end == self.first {
            let mut movers = tree.children(end).filter_map(|child| mover_at(tree, child));
            let named = tree
                .ancestry(end)
                .find_map(|node| CoreProperties::of(tree.properties(node)).turn());
            let is_mixed = movers.any(|color| color != first_mover);
            let stated = || self.stated_task(end).map(|(_, solver)| solver).or(named);
            return Some((end, is_mixed.then(stated).flatten().unwrap_or(first_mover)));
        }
        let turn_of = |solver| move |node: &&NodeId| next_mover(tree, **node) == Some(solver);
        if let Some((node, solver)) = self.stated_task(end) {
            let from_task = trunk.iter().filter(|&&later| later >= node);
            // A task in the root of a game's opening speaks of the position that it leads to.
            let mut turns = from_task.filter(turn_of(solver));
            let start =
                if self.is_set_up || node > self.first { turns.next() } else { turns.next_back() };
            if let Some(&start) = start {
                return Some((start, solver));
            }
        }
        let solver = (self.chooser_below(end))
            .or_else(|| next_mover(tree, end).filter(|_| !self.is_set_up))
            .unwrap_or(first_mover);
        if self.is_set_up && solver == first_mover {
            return Some((self.first, solver));
        }
        Some((*trunk.iter().rfind(turn_of(solver))?, solver))
    }

    /// The only move after `node`, if it is called wrong and right lines follow it.
    fn mistake_to_punish(&self, node: NodeId) -> Option<NodeId> {
        let only = self.tree.first_child(node).filter(|_| !self.tree.is_fork(node))?;
        let mut later = self.marks_below(only);
        (matches!(self.marks.get(&only)?, AuthorMark::Wrong | AuthorMark::BadMove(_))
            && later.any(|(_, mark)| matches!(mark, AuthorMark::Right | AuthorMark::GoodMove(_))))
        .then_some(only)
    }

    /// Whether one move here is called right and another wrong, which leaves no doubt who chooses.
    fn has_judged_options(&self, node: NodeId) -> bool {
        [AuthorMark::Right, AuthorMark::Wrong].iter().all(|mark| {
            self.tree.children(node).any(|option| self.marks.get(&option) == Some(mark))
        })
    }

    /// The last node on the way to `end` that says who is to play.
    fn stated_task(&self, end: NodeId) -> Option<(NodeId, Color)> {
        self.tree.ancestry(end).find_map(|node| {
            Some((node, texts(self.tree.properties(node)).find_map(|text| player_to_move(&text))?))
        })
    }

    /// The player at the first fork where the marks part right from wrong. At the opponent's forks
    /// the solver has an answer to every move.
    fn chooser_below(&self, top: NodeId) -> Option<Color> {
        let tree = self.tree;
        // Right lines end with the solver's move far more often than not.
        let right_movers = self.marks.iter().filter(|(_, mark)| **mark == AuthorMark::Right);
        let black_votes: f64 =
            right_movers.filter_map(|(&node, _)| mover_at(tree, node)).map(Color::sign).sum();
        let [black, white] = Color::BOTH.map(|color| self.nodes_above_right_lines(color));
        tree.subtree(top).filter(|&node| tree.is_fork(node)).find_map(|fork| {
            let chooser = next_mover(tree, fork)?;
            let leads_right = if chooser == Color::Black { &black } else { &white };
            let is_wrong = |option| {
                self.marks.get(&option).and_then(|mark| mark.verdict(chooser))
                    == Some(LineVerdict::Wrong)
            };
            let options = || tree.children(fork);
            let parts = options().any(|option| leads_right.contains(&option))
                && options().any(|option| !leads_right.contains(&option));
            let is_likely = (!self.is_set_up && fork == top) || black_votes * chooser.sign() >= 0.0;
            (options().any(is_wrong) || (parts && is_likely)).then_some(chooser)
        })
    }

    /// The nodes on the way to each mark that would call a line right if `solver` were the solver.
    fn nodes_above_right_lines(&self, solver: Color) -> HashSet<NodeId> {
        let right =
            self.marks.iter().filter(|(_, mark)| mark.verdict(solver) == Some(LineVerdict::Right));
        ways_to(self.tree, right.map(|(&node, _)| node))
    }
}
