//! "Check my tree": the ratings that the solver disproves, and the strong moves that are missing.

use std::collections::HashMap;
use std::time::Duration;

use super::{AnchoredTarget, rating};
use crate::go::{BoardSize, Color, Move};
use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, node_move};
use crate::solver::{Fate, Problem, Solver, TimeBudget, Verdict};
use crate::study::rating::{Evaluation, Rating};
use crate::study::wording::counted;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Disproved {
        rated: Rating,
        by: Option<Move>,
    },
    /// It does better than every move that the node has.
    Missing(Move),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    pub node: NodeId,
    pub fault: Fault,
    pub fate: Fate,
    pub defender: Color,
}

impl Finding {
    pub fn describe(&self, size: BoardSize) -> String {
        let (outcome, truth) =
            (self.fate.describe(self.defender), rating(self.fate, self.defender));
        match self.fault {
            Fault::Disproved { rated, by: None } => {
                format!("Rated {rated}, but it is {truth}. {outcome}.")
            }
            Fault::Disproved { rated, by: Some(played) } => {
                format!("Rated {rated}, but {} makes it {truth}. {outcome}.", played.name(size))
            }
            Fault::Missing(played) => {
                format!("{} is missing, and makes it {truth}. {outcome}.", played.name(size))
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct Check {
    pub findings: Vec<Finding>,
    proven: usize,
    unproven: usize,
    /// Left out by a cancellation.
    unseen: usize,
    /// How many findings it had, once the tree has been edited since.
    found_before_edits: Option<usize>,
}

/// A rating that is no step of the scale counts points, so only its sign can be wrong.
fn contradicts(rated: Rating, truth: Rating) -> bool {
    let is_step = (-2..=2).any(|step| Rating::whole(step) == rated);
    if is_step { rated != truth } else { rated.for_black() * truth.for_black() < 0.0 }
}

impl Check {
    /// Solves every position from the target's top down, each for at most `time`.
    pub fn of(
        solver: &Solver,
        tree: &Tree,
        anchored: &AnchoredTarget,
        time: Duration,
        progress: &Progress,
    ) -> Check {
        let (nodes, evaluation) =
            (Vec::from_iter(tree.subtree(anchored.top)), Evaluation::of(tree));
        let mut check = Check { unseen: nodes.len(), ..Check::default() };
        let mut fates: HashMap<NodeId, Fate> = HashMap::new();
        // Children first: their proofs are parts of their parent's.
        for (done, &node) in nodes.iter().rev().enumerate() {
            if progress.report(done, nodes.len()).is_err() {
                break;
            }
            check.unseen -= 1;
            let Some(problem) = anchored.at(tree, node).map(|at_node| at_node.problem) else {
                continue;
            };
            let Some(verdict) = solver
                .solve(&problem, &TimeBudget::silent(time, progress))
                .ok()
                .filter(|verdict| verdict.is_proven)
            else {
                check.unproven += 1;
                continue;
            };
            check.proven += 1;
            fates.insert(node, verdict.fate);
            let defender = problem.target.defender;
            let fault = if tree.is_leaf(node) {
                let rated = evaluation[node]
                    .value()
                    .filter(|&rated| contradicts(rated, rating(verdict.fate, defender)));
                let helps_mover = |rated: Rating| {
                    rating(verdict.fate, defender).rank_for(problem.turn, rated).is_lt()
                };
                let best = verdict.best.map(|point| Move::at(problem.turn, point));
                rated.map(|rated| Fault::Disproved {
                    rated,
                    by: best.filter(|_| helps_mover(rated)),
                })
            } else {
                missing_move(tree, node, &problem, verdict, &fates).map(Fault::Missing)
            };
            check.findings.extend(fault.map(|fault| Finding {
                node,
                fault,
                fate: verdict.fate,
                defender,
            }));
        }
        check.findings.reverse();
        check
    }

    /// After an edit, keeps the findings whose position is unchanged and whose fault is not mended.
    pub fn follow_edit(&mut self, tree: &Tree, mut is_unchanged: impl FnMut(NodeId) -> bool) {
        self.found_before_edits.get_or_insert(self.findings.len());
        self.findings.retain(|&Finding { node, fault, .. }| {
            is_unchanged(node)
                && match fault {
                    Fault::Disproved { rated, .. } => {
                        let value = tree.properties(node).get("V");
                        tree.is_leaf(node) && value.and_then(Rating::from_sgf) == Some(rated)
                    }
                    Fault::Missing(played) => {
                        let size = GameInfo::of(tree, node).size;
                        tree.children(node)
                            .all(|child| node_move(tree.properties(child), size) != Some(played))
                    }
                }
        });
    }

    pub fn report(&self) -> String {
        let found = self.found_before_edits.unwrap_or(self.findings.len());
        let faults =
            if found == 0 { "no fault".to_owned() } else { counted(found, "fault", "faults") };
        let mut report = format!(
            "Found {faults} in {}.",
            counted(self.proven, "proven position", "proven positions")
        );
        report.extend((self.unproven > 0).then(|| format!(" {} stayed unproven.", self.unproven)));
        report.extend((self.unseen > 0).then(|| format!(" {} were not reached.", self.unseen)));
        report.extend(self.found_before_edits.map(|_| " The tree has been edited since."));
        report
    }
}

fn missing_move(
    tree: &Tree,
    node: NodeId,
    problem: &Problem,
    verdict: Verdict,
    fates: &HashMap<NodeId, Fate>,
) -> Option<Move> {
    let best = Move::at(problem.turn, verdict.best?);
    let is_worse = |child: NodeId| {
        fates
            .get(&child)
            .is_some_and(|&fate| problem.preference(fate) < problem.preference(verdict.fate))
    };
    // A child that only adds a comment or stones is checked as a node of its own.
    let has_move =
        |child: NodeId| node_move(tree.properties(child), problem.board.size()).is_some();
    tree.children(node).all(|child| has_move(child) && is_worse(child)).then_some(best)
}
