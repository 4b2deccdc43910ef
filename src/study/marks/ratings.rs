//! From a problem's right and wrong lines to ratings on the life-and-death scale, and back.

use std::collections::{HashMap, HashSet};

use super::added::is_added;
use super::compromise::{Compromise, compromise};
use super::mark::{LineVerdict, texts};
use super::problem::{MAX_NODES, start_and_solver, ways_to};
use super::words::says_right;
use super::{MarkedProblem, entries_of};
use crate::go::{Board, Color, Move};
use crate::record::tree::{Edit, NodeId, Tree, escape};
use crate::record::{Position, board_size, comment, go_games, mover_at, node_move, player_to_move};
use crate::study::rating::{Evaluation, Rating};

/// Which lines an author marks, and so what it means that a line has no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// A line without a mark is wrong if the opponent has the last word, and otherwise open.
    RightLines,
    /// Every line without a `WV` is right.
    WrongVariations,
    /// A line without a mark is right if the solver has the last move. Any other stays open, as its
    /// mark may be in words that Yomi does not know.
    WrongLines,
}

impl Convention {
    /// What holds for the problems of a collection that have no marks, given those of the others.
    /// Where lines are marked only with `WV`, a problem without any has only right ones.
    pub fn shared_by(mut others: impl Iterator<Item = Convention>) -> Option<Convention> {
        let first = others.next().filter(|&first| first == Convention::WrongVariations)?;
        others.all(|other| other == first).then_some(first)
    }

    /// That of one entry, by its own marks or else by those of its file.
    pub fn in_file(file: &Tree, top: NodeId) -> Option<Convention> {
        /// Enough to tell how a collection marks its lines.
        const SAMPLED_ENTRIES: usize = 40;
        // Reading the marks of a dictionary would make each move in it slow.
        file.subtree(top).nth(MAX_NODES).is_none().then_some(())?;
        MarkedProblem::of(file, top).ok()?.convention(file).or_else(|| {
            let sample =
                go_games(file).flat_map(|root| entries_of(file, root)).take(SAMPLED_ENTRIES);
            Convention::shared_by(
                sample.filter_map(|it| MarkedProblem::of(file, it).ok()?.convention(file)),
            )
        })
    }
}

impl MarkedProblem {
    /// `None` if it has no marks to tell by.
    pub fn convention(&self, tree: &Tree) -> Option<Convention> {
        let has = |wanted| self.verdicts.values().any(|&verdict| verdict == wanted);
        if has(LineVerdict::Right) {
            Some(Convention::RightLines)
        } else if self.verdicts.keys().any(|&node| tree.properties(node).get("WV").is_some()) {
            Some(Convention::WrongVariations)
        } else {
            has(LineVerdict::Wrong).then_some(Convention::WrongLines)
        }
    }
}

/// What is known of a line so far.
#[derive(Clone, Copy, Default)]
struct Line {
    verdict: Option<LineVerdict>,
    last_mover: Option<Color>,
    /// Added by a reader, so that the lack of a mark says nothing.
    is_added: bool,
    /// What its comments have called the result since its last fork.
    compromise: Option<Compromise>,
}

/// The lines from the start to each leaf. `verdict_at` gives a node's own verdict.
fn lines(
    tree: &Tree,
    start: NodeId,
    verdict_at: impl Fn(NodeId, Line) -> Option<LineVerdict>,
) -> Vec<(NodeId, Line)> {
    let mut known: HashMap<NodeId, Line> = HashMap::new();
    let mut ends = Vec::new();
    for node in tree.subtree(start).skip(1) {
        let (properties, parent) = (tree.properties(node), tree.parent(node).unwrap_or(start));
        let mut line = known.get(&parent).copied().unwrap_or_default();
        line.last_mover = mover_at(tree, node).or(line.last_mover);
        line.is_added |= is_added(properties);
        line.verdict = verdict_at(node, line).or(line.verdict);
        // A later comment has the last word, also where it speaks of no ko.
        if texts(properties).next().is_some() || tree.is_fork(parent) {
            line.compromise = texts(properties).find_map(|text| compromise(&text));
        }
        if tree.is_leaf(node) {
            ends.push((node, line));
        } else {
            known.insert(node, line);
        }
    }
    ends
}

/// The leaves that the marks rate. The others were left open by the author.
pub fn ratings_by_marks(
    tree: &Tree,
    problem: &MarkedProblem,
    convention: Convention,
) -> HashMap<NodeId, Rating> {
    let right_marks =
        problem.verdicts.iter().filter(|(_, verdict)| **verdict == LineVerdict::Right);
    let by_solver = right_marks
        .map(|(&node, _)| node)
        .filter(|&node| mover_at(tree, node) == Some(problem.solver));
    let sound_so_far = ways_to(tree, by_solver);
    let own = |node, line: Line| {
        let is_opponents = mover_at(tree, node) == Some(problem.solver.opponent());
        let follows_sound_move = tree
            .parent(node)
            .is_some_and(|parent| parent != problem.start && sound_so_far.contains(&parent));
        problem.verdicts.get(&node).copied().filter(|own| match own {
            // A side line of a right one is still right.
            LineVerdict::Open => line.verdict.is_none(),
            // The opponent's move neither mends the solver's mistake nor makes one.
            LineVerdict::Right => !(is_opponents && line.verdict == Some(LineVerdict::Wrong)),
            LineVerdict::Wrong => !(is_opponents && follows_sound_move),
        })
    };
    let mut lines = lines(tree, problem.start, own);
    let on_right_lines = nodes_on_right_lines(tree, &lines);
    for (leaf, line) in &mut lines {
        // Where the opponent leaves the right lines, the solver has done nothing wrong.
        let departure =
            tree.ancestry(*leaf).take_while(|node| !on_right_lines.contains(node)).last();
        let is_opponents_try = departure.is_some_and(|node| {
            tree.parent(node) != Some(problem.start)
                && mover_at(tree, node) == Some(problem.solver.opponent())
        });
        let is_refuted = line.last_mover != Some(problem.solver) && !is_opponents_try;
        let is_answered = is_refuted || line.compromise.is_some();
        line.verdict = line.verdict.or(match convention {
            _ if line.is_added => None,
            Convention::RightLines => is_answered.then_some(LineVerdict::Wrong),
            Convention::WrongVariations => Some(LineVerdict::Right),
            Convention::WrongLines => {
                (line.last_mover == Some(problem.solver)).then_some(LineVerdict::Right)
            }
        });
    }
    ratings(tree, &lines, problem)
}

/// Takes the solver's first option as the right one at every fork, and any other as wrong.
pub fn ratings_by_main_line(tree: &Tree, problem: &MarkedProblem) -> HashMap<NodeId, Rating> {
    let size = board_size(tree.properties(tree.root_of(problem.start))).ok();
    let played = |node| node_move(tree.properties(node), size?);
    let own = |node, line: Line| {
        let first = tree.parent(node).and_then(|parent| tree.first_child(parent))?;
        let is_alternative = first != node;
        let is_solvers_choice =
            line.last_mover == Some(problem.solver) || tree.parent(node) == Some(problem.start);
        // A line that repeats the right move may go on rightly or wrongly.
        let verdict =
            if played(node) == played(first) { LineVerdict::Open } else { LineVerdict::Wrong };
        (is_alternative && is_solvers_choice && line.verdict != Some(LineVerdict::Wrong))
            .then_some(verdict)
    };
    let mut lines = lines(tree, problem.start, own);
    lines.iter_mut().for_each(|(_, line)| line.verdict = line.verdict.or(Some(LineVerdict::Right)));
    ratings(tree, &lines, problem)
}

fn nodes_on_right_lines(tree: &Tree, lines: &[(NodeId, Line)]) -> HashSet<NodeId> {
    let right = lines.iter().filter(|(_, line)| line.verdict == Some(LineVerdict::Right));
    ways_to(tree, right.map(|&(leaf, _)| leaf))
}

/// The ko or seki that the task itself asks for, as `黑先劫` does.
fn goal_of(tree: &Tree, start: NodeId) -> Option<Compromise> {
    tree.ancestry(start).flat_map(|node| texts(tree.properties(node))).find_map(|text| {
        let mut sentences = text.split(|c| ".!?\n。！？".contains(c));
        compromise(sentences.find(|sentence| player_to_move(sentence).is_some())?)
    })
}

/// What each right line gains for the solver. Where the first answer is only a ko or a seki, one
/// that is "also correct" is no better, though its comment may not say so again.
fn gains_of_right_lines(
    tree: &Tree,
    lines: &[(NodeId, Line)],
    problem: &MarkedProblem,
) -> HashMap<NodeId, i8> {
    let on_right_lines = nodes_on_right_lines(tree, lines);
    let options = |node| tree.children(node).filter(|child| on_right_lines.contains(child));
    let is_solvers = |node| mover_at(tree, node) == Some(problem.solver);
    let goal = goal_of(tree, problem.start);
    let stated = |line: &Line| match line.compromise.or(goal) {
        None => 2,
        Some(Compromise::Ko) => 1,
        Some(Compromise::Seki) => 0,
    };
    let mut gains: HashMap<NodeId, i8> =
        lines.iter().map(|(leaf, line)| (*leaf, stated(line))).collect();
    gains.retain(|leaf, _| on_right_lines.contains(leaf));
    let nodes =
        Vec::from_iter(tree.subtree(problem.start).filter(|node| on_right_lines.contains(node)));
    for &node in nodes.iter().rev() {
        let considered = if options(node).all(is_solvers) { 1 } else { usize::MAX };
        let gain = options(node).take(considered).map(|option| gains[&option]).min();
        gains.extend(gain.map(|gain| (node, gain)));
    }
    let mut limits: HashMap<NodeId, i8> = HashMap::new();
    for &node in &nodes {
        let limit = limits.get(&node).copied().unwrap_or(2);
        let gain = gains[&node];
        for (place, option) in options(node).enumerate() {
            let own_limit = if place > 0 && is_solvers(option) { limit.min(gain) } else { limit };
            limits.insert(option, own_limit);
        }
        gains.insert(node, gain.min(limit));
    }
    gains.retain(|&node, _| tree.is_leaf(node));
    gains
}

/// A wrong line always rates below every right one, so that minimax agrees with the author.
fn ratings(
    tree: &Tree,
    lines: &[(NodeId, Line)],
    problem: &MarkedProblem,
) -> HashMap<NodeId, Rating> {
    let solver = problem.solver;
    let right_gains = gains_of_right_lines(tree, lines, problem);
    let least_right = right_gains.values().copied().min().unwrap_or(2);
    let gain_if_wrong = |leaf, line: &Line| match line.compromise {
        Some(Compromise::Ko)
            if least_right == 2 && first_to_take_ko(tree, leaf) != Some(solver.opponent()) =>
        {
            1
        }
        Some(Compromise::Ko) => -1,
        Some(Compromise::Seki) if least_right > 0 => 0,
        _ => -2,
    };
    let rating = |&(leaf, ref line): &(NodeId, Line)| {
        let gain: i8 = match line.verdict? {
            LineVerdict::Right => *right_gains.get(&leaf)?,
            LineVerdict::Wrong => gain_if_wrong(leaf, line),
            LineVerdict::Open => return None,
        };
        Some((leaf, Rating::whole(if solver == Color::Black { gain } else { -gain })))
    };
    lines.iter().filter_map(rating).collect()
}

/// The player who has just taken a ko, or who is to move and can take one.
fn first_to_take_ko(tree: &Tree, leaf: NodeId) -> Option<Color> {
    let Position { board, turn, .. } = Position::at(tree, leaf);
    let takes_ko = |point| {
        let mut after: Board = board.clone();
        after.execute(Move::at(turn, point)).is_none() && after.ko.is_some()
    };
    (board.ko.map(|ban| ban.banned.opponent()))
        .or_else(|| board.size().region().points().any(takes_ko).then_some(turn))
}

/// Writes `RIGHT` at the end of each line that wins for the solver, and in which no move gives
/// away anything of the problem's best result.
pub fn right_line_edits(tree: &Tree, evaluation: &Evaluation) -> Vec<Edit> {
    let mut is_right_so_far = vec![true; tree.id_limit()];
    let mut edits = Vec::new();
    let entries = go_games(tree).flat_map(|root| entries_of(tree, root));
    for (start, solver) in entries.filter_map(|top| start_and_solver(tree, top)) {
        let gain = |node: NodeId| {
            evaluation[node].provisional().map(|value| value.for_black() * solver.sign())
        };
        let mut target = None;
        for node in tree.subtree(start).skip(1) {
            let parent = tree.parent(node).unwrap_or(start);
            if parent == start {
                target = if evaluation.is_tenuki(start, node) { gain(node) } else { gain(start) };
            }
            is_right_so_far[node.index()] = is_right_so_far[parent.index()]
                && gain(node).is_some_and(|gain| gain > 0.0 && Some(gain) >= target);
            let text = comment(tree.properties(node));
            if is_right_so_far[node.index()] && tree.is_leaf(node) && !says_right(&text) {
                let marked = escape(format!("{text}\nRIGHT").trim_start());
                let text = tree.properties(node).with("C", &[marked]).into();
                edits.push(Edit::SetProperties { node, text });
            }
        }
    }
    edits
}
