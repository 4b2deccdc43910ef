//! One try at a problem: judging the user's moves, and choosing the replies.

use std::sync::Arc;

use super::{Schedule, ScoredMove};
use crate::go::{Color, Move};
use crate::record::tree::{NodeId, Tree};
use crate::record::{Position, Setup, node_move, problem_start};
use crate::study::rating::{Evaluation, Fingerprint, Rating, Scale};

const REFUTATION_NODES: usize = 12;

#[derive(Clone)]
pub struct Problem {
    pub tree: Tree,
    pub evaluation: Arc<Evaluation>,
    pub start: NodeId,
    /// Names it to the user, and in the schedule.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Playing,
    Solved,
    Mistake {
        best: Rating,
        reached: Rating,
        better: Move,
    },
    /// The tree lacks the move, or has no rating for it. The user may try another.
    Unknown {
        played: Move,
        is_in_tree: bool,
    },
    /// The solver has proven an unknown move wrong.
    Refuted {
        played: Move,
    },
    /// In a record without ratings another move was played, and the game goes on from that.
    Differed {
        recorded: Move,
    },
    /// A move in place of a game's mistake, judged by what it loses.
    Scored {
        tried: ScoredMove,
        is_accepted: bool,
    },
    /// The user has asked for the answer.
    Revealed,
}

struct Branch {
    node: NodeId,
    played: Move,
    value: Option<Rating>,
}

pub struct Attempt {
    pub problem: Problem,
    pub user: Color,
    /// The last node that has been played.
    pub node: NodeId,
    pub outcome: Outcome,
    /// The user's moves, and those of them that were right.
    pub guesses: u32,
    pub hits: u32,
    /// The problem and each reply that was given, for the schedule.
    pub keys: Vec<String>,
}

impl Attempt {
    /// Nothing is played before the user's move.
    pub fn at_start(problem: Problem, user: Color) -> Attempt {
        let (node, keys) = (problem.start, vec![problem.name.clone()]);
        Attempt { problem, user, node, outcome: Outcome::Playing, guesses: 0, hits: 0, keys }
    }

    /// With no colour given, the user has the first move.
    pub fn start(problem: Problem, user: Option<Color>, schedule: &Schedule) -> Attempt {
        let first = problem.evaluation[problem.start].turn;
        let mut attempt = Attempt::at_start(problem, first);
        attempt.user = user.unwrap_or(if attempt.options(first).is_empty() {
            first.opponent()
        } else {
            first
        });
        attempt.reply(schedule);
        attempt
    }

    pub fn is_plain_record(&self) -> bool {
        // A single long line with one rating at its end is a played game and its result. That
        // rating says nothing about other moves.
        let summary = &self.problem.evaluation[self.problem.start];
        summary.provisional().is_none()
            || (summary.leaves == 1
                && self.problem.tree.main_line(self.problem.start).nth(30).is_some())
    }

    pub fn is_over(&self) -> bool {
        !matches!(
            self.outcome,
            Outcome::Playing | Outcome::Unknown { .. } | Outcome::Differed { .. }
        )
    }

    /// The user's last move, if the tree does not judge it.
    pub fn unknown_move(&self) -> Option<Move> {
        match self.outcome {
            Outcome::Unknown { played, .. } | Outcome::Refuted { played } => Some(played),
            _ => None,
        }
    }

    pub fn refute(&mut self, played: Move) {
        (self.guesses, self.outcome) = (self.guesses + 1, Outcome::Refuted { played });
    }

    pub fn score(&mut self, tried: ScoredMove, is_accepted: bool) {
        (self.guesses, self.hits) = (self.guesses + 1, self.hits + u32::from(is_accepted));
        self.outcome = Outcome::Scored { tried, is_accepted };
    }

    pub fn reveal(&mut self) {
        (self.guesses, self.outcome) = (self.guesses + 1, Outcome::Revealed);
    }

    /// The user's best move here, if the problem is one of life and death: by its scale, or else
    /// because it is set up and has the top rating of that scale.
    pub fn best_in_life_and_death(&self) -> Option<Move> {
        let (tree, best) = (&self.problem.tree, self.options(self.user).into_iter().next()?);
        let root = tree.root_of(self.node);
        let is_set_up = !Position::at(tree, problem_start(tree, root)).board.is_empty();
        let is_life = match Scale::of(tree.properties(root)) {
            Scale::LifeAndDeath => true,
            Scale::Points => is_set_up && best.value?.for_black().abs() == 2.0,
            Scale::Steps => false,
        };
        is_life.then_some(best.played)
    }

    /// One player's moves here, seen through nodes without a move, the strongest first.
    fn options(&self, color: Color) -> Vec<Branch> {
        let Problem { tree, evaluation, .. } = &self.problem;
        let size = crate::record::board_size(tree.properties(tree.root_of(self.node)));
        let (mut options, mut pending) = (Vec::new(), vec![self.node]);
        while let (Some(parent), Ok(size)) = (pending.pop(), &size) {
            for node in tree.children(parent) {
                let properties = tree.properties(node);
                match node_move(properties, *size) {
                    Some(played) if played.color == color => {
                        options.push(Branch { node, played, value: evaluation[node].provisional() })
                    }
                    None if !Setup::is_in(properties) => pending.push(node),
                    _ => {}
                }
            }
        }
        options.sort_by(|a, b| match (a.value, b.value) {
            (Some(a), Some(b)) => a.rank_for(color, b),
            (a, b) => b.is_some().cmp(&a.is_some()),
        });
        options
    }

    pub fn play(&mut self, played: Move, schedule: &Schedule) {
        let options = self.options(self.user);
        let Some(best) = options.first().filter(|_| !self.is_over()) else { return };
        let chosen = options.iter().find(|option| option.played == played);
        let (node, outcome) = match (chosen, best.value) {
            _ if self.is_plain_record() && played == best.played => (best.node, Outcome::Playing),
            _ if self.is_plain_record() => (best.node, Outcome::Differed { recorded: best.played }),
            (Some(&Branch { node, value: Some(reached), .. }), Some(value)) if reached == value => {
                (node, Outcome::Playing)
            }
            (Some(&Branch { node, value: Some(reached), .. }), Some(value)) => {
                let refutation = self
                    .problem
                    .evaluation
                    .best_line(&self.problem.tree, node)
                    .take(REFUTATION_NODES);
                (
                    refutation.last().unwrap_or(node),
                    Outcome::Mistake { best: value, reached, better: best.played },
                )
            }
            _ => return self.outcome = Outcome::Unknown { played, is_in_tree: chosen.is_some() },
        };
        (self.guesses, self.hits) =
            (self.guesses + 1, self.hits + u32::from(outcome == Outcome::Playing));
        (self.node, self.outcome) = (node, outcome);
        if !self.is_over() {
            self.reply(schedule);
        }
    }

    /// Plays for the other side until it is the user's turn, or the line ends.
    fn reply(&mut self, schedule: &Schedule) {
        let is_plain = self.is_plain_record();
        loop {
            let [own, mut theirs] = [self.user, self.user.opponent()].map(|color| {
                let mut options = self.options(color);
                options.retain(|option| is_plain || option.value.is_some());
                options
            });
            if !own.is_empty()
                && (theirs.is_empty() || self.problem.evaluation[self.node].turn == self.user)
            {
                return;
            } else if theirs.is_empty() {
                return self.outcome = Outcome::Solved;
            }
            // A reply tests the user only if the tree has an answer to it.
            let tree = &self.problem.tree;
            if is_plain || theirs.iter().all(|reply| tree.is_leaf(reply.node)) {
                self.node = theirs[0].node;
                continue;
            }
            theirs.retain(|reply| !tree.is_leaf(reply.node));
            let key = |reply: &Branch| {
                format!(
                    "{}/{:x}",
                    self.problem.name,
                    Fingerprint::of(&Position::at(tree, reply.node), false, false).0 as u64
                )
            };
            let mut keys: Vec<String> = theirs.iter().map(key).collect();
            let place = schedule.pick(keys.iter().map(String::as_str)).unwrap_or(0);
            self.node = theirs[place].node;
            self.keys.push(keys.swap_remove(place));
        }
    }
}
