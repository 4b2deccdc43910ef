//! Growing a joseki tree, one line at a time.
//!
//! The order is that of drop-out expansion (T. Lincke, "Strategies for the Automatic Construction
//! of Opening Books", 2001): the next line starts where the moves that lead to it lose least by
//! minimax, and are fewest. As in KataGo's book, a move that the engine finds unlikely waits longer,
//! and a node's further moves come from a search that may not play those it has.

use std::collections::{HashMap, HashSet};

use super::replies::{Reply, moves_at};
use super::sequence::{End, JosekiLine, LEAST_REGRET, Opener, Step, play_out};
use super::{JosekiPosition, LevelRater};
use crate::engine::EngineError;
use crate::go::{Move, Region, Vertex};
use crate::record::tree::{Edit, NodeId, Tree};
use crate::record::{PositionKey, node_move, replay};
use crate::study::joseki::EngineLine;
use crate::study::rating::{EngineRating, Evaluation, is_engine_rating};
use crate::study::written_value;

// What delays a line, beside each point that the moves on the way to it lose.
/// The cost of each move on the way.
const MOVE_COST: f64 = 0.05;
/// The cost for each halving of such a move's share of the visits.
const HALVING_COST: f64 = 0.25;
/// For each doubling of the leaves that its variation has already, so that one long fight does not
/// take them all.
const DOUBLING_COST: f64 = 0.05;
/// A search gives any move one visit, so only a part of that one shows the move to be plausible.
const FREE_VISIT: f64 = 0.8;
/// A first move with a quarter of the visits belongs in the tree, however long its line is.
const MOST_HALVINGS_OF_MAIN_ANSWER: f64 = 2.0;

/// What has been grown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Growth {
    pub leaves: usize,
    pub moves: usize,
    pub ladders: usize,
}

impl Growth {
    pub const USUAL_LEAVES: u32 = 20;

    /// Counts a line that these edits add.
    pub fn add(&mut self, line: &EngineLine, edits: &[Edit]) {
        self.leaves += usize::from(!edits.is_empty());
        self.moves += edits.iter().filter(|edit| matches!(edit, Edit::Attach { .. })).count();
        self.ladders += usize::from(line.rating.ladder.is_some());
    }
}

/// A move that the engine has considered at a node.
#[derive(Clone, Copy)]
struct Considered {
    reply: Reply,
    /// How often the visits at the node must be halved to give this move's.
    halvings: f64,
    is_tried: bool,
}

#[derive(Default)]
struct Bud {
    moves: Vec<Considered>,
    /// Of a move that the searches so far have passed over, which has less than one of their visits.
    next_halvings: f64,
    is_exhausted: bool,
}

impl Bud {
    fn consider(&mut self, replies: &[Reply], in_tree: &[Vertex]) {
        let least = self.next_halvings;
        let all = replies.iter().map(|it| f64::from(it.visits)).sum::<f64>();
        self.next_halvings += all.max(2.0).log2();
        self.is_exhausted = replies.is_empty();
        self.moves.extend(replies.iter().map(|&reply| Considered {
            reply,
            halvings: least + (all / (f64::from(reply.visits) - FREE_VISIT)).log2(),
            is_tried: in_tree.contains(&Vertex::At(reply.point)),
        }));
    }
}

#[derive(Clone, Copy)]
enum Shoot {
    /// Plays on from a leaf.
    Extend,
    /// Asks the engine for more moves.
    Widen,
    Branch(Considered),
}

#[derive(Clone, Copy)]
struct Pending {
    cost: f64,
    node: NodeId,
    work: Shoot,
}

struct Grower<'a, 'b> {
    rater: &'a mut LevelRater<'b>,
    /// A copy that gets each line too.
    tree: Tree,
    evaluation: Evaluation,
    top: NodeId,
    region: Region,
    /// Nodes from this index on exist only in the copy.
    first_new: usize,
    forks: HashMap<NodeId, Bud>,
    finished: HashSet<NodeId>,
    positions: HashSet<PositionKey>,
    /// It bounds the time that is spent on lines which are not kept.
    fights_to_drop: usize,
}

/// Adds up to `leaves` lines below `top`, and hands each to `report` as soon as it is rated. Every
/// line starts at a node of `tree`.
pub fn grow(
    rater: &mut LevelRater,
    tree: &Tree,
    top: NodeId,
    region: Region,
    leaves: usize,
    report: &mut dyn FnMut(EngineLine),
) -> Result<(), EngineError> {
    let progress = rater.progress;
    let mut positions = HashSet::new();
    replay(tree, top, |_, position| {
        positions.insert(PositionKey::of(position, true, true));
        progress.check()
    })?;
    let mut grower = Grower {
        rater,
        tree: tree.clone(),
        evaluation: Evaluation::of(tree),
        top,
        region,
        first_new: tree.id_limit(),
        forks: HashMap::new(),
        finished: HashSet::new(),
        positions,
        fights_to_drop: leaves.div_ceil(2),
    };
    let mut grown = 0;
    while grown < leaves
        && let Some(Pending { node, work, .. }) = grower.cheapest()
    {
        progress.report(grown, leaves)?;
        match grower.carry_out(node, work) {
            Ok(Some(line)) => {
                report(line);
                grown += 1;
            }
            Ok(None) => {}
            Err(EngineError::NoLiberties) if node != top => _ = grower.finished.insert(node),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

impl Grower<'_, '_> {
    /// The next work, by the values that minimax gives now.
    fn cheapest(&self) -> Option<Pending> {
        let Grower { tree, evaluation, .. } = self;
        let mut cheapest = None::<Pending>;
        let mut unseen = vec![(self.top, 0.0)];
        while let Some((node, cost)) = unseen.pop() {
            if self.finished.contains(&node) || cheapest.is_some_and(|it| it.cost <= cost) {
                continue;
            }
            let mut offer = |cost, work| {
                cheapest =
                    cheapest.filter(|it| it.cost <= cost).or(Some(Pending { cost, node, work }))
            };
            if tree.is_leaf(node) {
                // The user has ended a line where they rated it.
                let is_users =
                    written_value(tree, node).is_some() && !is_engine_rating(tree.properties(node));
                if node == self.top || !is_users {
                    offer(cost, Shoot::Extend);
                }
                continue;
            }
            let summary = &evaluation[node];
            let unknown = Bud::default();
            let fork = self.forks.get(&node).unwrap_or(&unknown);
            let after =
                |loss: f64, halvings: f64| cost + MOVE_COST + loss + HALVING_COST * halvings;
            for considered @ Considered { reply, halvings, .. } in
                fork.moves.iter().filter(|it| !it.is_tried)
            {
                let best = summary.provisional().map_or(reply.value, |best| best.for_black());
                let loss = ((best - reply.value) * summary.turn.sign()).max(0.0);
                offer(after(loss, *halvings), Shoot::Branch(*considered));
            }
            // A node that only adds a comment leaves the choice to the one below.
            if !fork.is_exhausted && tree.children(node).any(|child| self.move_of(child).is_some())
            {
                offer(after(0.0, fork.next_halvings), Shoot::Widen);
            }
            for child in evaluation.ranked(tree, node).into_iter().rev() {
                let point = self.move_of(child.node).and_then(|played| played.vertex.point());
                let known = fork.moves.iter().find(|it| Some(it.reply.point) == point);
                let leaves = if tree.is_fork(node) { evaluation[child.node].leaves } else { 1 };
                let cost = after(child.loss.unwrap_or(0.0), known.map_or(0.0, |it| it.halvings))
                    + DOUBLING_COST * f64::from(leaves).log2();
                unseen.extend(
                    (!evaluation.is_left_out(tree, child.node)).then_some((child.node, cost)),
                );
            }
        }
        cheapest
    }

    fn move_of(&self, node: NodeId) -> Option<Move> {
        node_move(self.tree.properties(node), self.rater.size)
    }

    fn carry_out(&mut self, node: NodeId, work: Shoot) -> Result<Option<EngineLine>, EngineError> {
        let position = JosekiPosition::at(&self.tree, node);
        let fork = self.forks.entry(node).or_default();
        let start = match work {
            Shoot::Extend if node == self.top => Opener::BestMove,
            Shoot::Extend => Opener::AsItStands,
            Shoot::Branch(Considered { reply, halvings, .. }) => {
                fork.moves.iter_mut().for_each(|it| it.is_tried |= it.reply.point == reply.point);
                let is_main = node == self.top && halvings <= MOST_HALVINGS_OF_MAIN_ANSWER;
                if is_main { Opener::MainAnswer(reply) } else { Opener::With(reply) }
            }
            Shoot::Widen => {
                // The first search may play the tree's own moves, beside which the others are weighed.
                let known = Vec::from_iter(fork.moves.iter().map(|it| Vertex::At(it.reply.point)));
                let replies = self.rater.replies(&position, self.region, &known)?;
                fork.consider(&replies, &moves_at(&self.tree, node, &position));
                return Ok(None);
            }
        };
        let is_known = |position| self.positions.contains(&position);
        let JosekiLine { steps, end } =
            play_out(self.rater, &position, start, self.region, is_known)?;
        let is_new_variation = matches!(work, Shoot::Branch(_));
        let rating = match end {
            _ if steps.is_empty() && written_value(&self.tree, node).is_some() => {
                self.finished.insert(node);
                return Ok(None);
            }
            End::Finished(rating) => rating,
            End::Transposition if is_new_variation => return Ok(None),
            End::Fight if matches!(start, Opener::With(_)) && self.drops_fight(node, &steps) => {
                return Ok(None);
            }
            End::Transposition | End::Fight => {
                self.rater.rate(&steps.last().map_or(position, Step::result))?
            }
        };
        Ok(Some(self.add(node, steps, rating)))
    }

    /// A fight is no joseki. It is kept if it changes the result, or if the engine finds little else.
    fn drops_fight(&mut self, from: NodeId, steps: &[Step]) -> bool {
        let summary = &self.evaluation[from];
        let gain = (steps.first().zip(summary.provisional()))
            .map(|(first, best)| (first.value() - best.for_black()) * summary.turn.sign());
        let drops = self.fights_to_drop > 0 && gain.is_none_or(|gain| gain < LEAST_REGRET);
        self.fights_to_drop -= usize::from(drops);
        drops
    }

    /// Adds a line to the copy, and returns it as the original tree needs it.
    fn add(&mut self, from: NodeId, steps: Vec<Step>, rating: EngineRating) -> EngineLine {
        let moves = steps.iter().map(|step| step.played()).collect();
        let mut line = EngineLine { from, moves, rating, engine: self.rater.engine_name() };
        let edits = line.edits(&mut self.tree);
        let changed = Vec::from_iter(edits.iter().filter_map(Edit::changed_node));
        self.tree.apply_all(edits);
        self.evaluation.update(&self.tree, &changed);
        let mut node = from;
        for step in steps {
            let fork = self.forks.entry(node).or_default();
            if fork.moves.is_empty() {
                fork.consider(&step.replies, &[Vertex::At(step.point())]);
            }
            self.positions.insert(step.result().key());
            node = self.tree.last_child(node).unwrap_or(node);
        }
        self.finished.insert(node);
        while line.from.index() >= self.first_new
            && let Some((played, parent)) = self.move_of(line.from).zip(self.tree.parent(line.from))
        {
            line.moves.insert(0, played);
            line.from = parent;
        }
        line
    }
}
