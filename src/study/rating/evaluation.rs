//! Minimax for every node of a tree, kept up to date along the paths that edits touch.

use rayon::prelude::*;

use super::bounds::Bounds;
use super::{BorrowedValues, Rating};
use crate::go::Color;
use crate::record::tree::{NodeId, Tree, Visit, Walk};
use crate::record::{CoreProperties, opening_turn};

const NODES_PER_THREAD: usize = 20_000;

/// What is known of a node and all below it.
#[derive(Clone, Copy, Debug)]
pub struct Summary {
    /// NaN when no leaf is rated; an `Option` would make the table a third larger.
    provisional: f64,
    /// The leaves of a what-if do not count above it, rated or not.
    pub leaves: u32,
    pub unrated_leaves: u32,
    pub stale_values: u32,
    pub turn: Color,
    /// Whose option this node is; `None` if it is either player's.
    pub side: Option<Color>,
    own: Own,
    state: Freshness,
}

/// What the node's own text holds, in one byte.
#[derive(Clone, Copy, Debug)]
struct Own(u8);

impl Own {
    fn of(core: &CoreProperties) -> Own {
        let flags = [
            core.mover.is_some(),
            core.value.is_some(),
            core.turn().is_some(),
            core.is_unusual,
            core.is_what_if,
        ];
        Own(flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u8::from(flag)))
    }

    fn has_move(self) -> bool {
        self.0 & 1 != 0
    }

    fn has_value(self) -> bool {
        self.0 & 2 != 0
    }

    fn sets_turn(self) -> bool {
        self.0 & 4 != 0
    }

    fn is_unusual(self) -> bool {
        self.0 & 8 != 0
    }

    fn is_what_if(self) -> bool {
        self.0 & 16 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Freshness {
    Current,
    /// Something below changed. The node's own text need not be read again if it has a move.
    ChangedBelow,
    Unread,
}

impl Summary {
    const UNREAD: Summary = Summary {
        provisional: f64::NAN,
        leaves: 0,
        unrated_leaves: 0,
        stale_values: 0,
        turn: Color::Black,
        side: None,
        own: Own(0),
        state: Freshness::Unread,
    };

    /// The node by itself, as if it were a leaf, and with no inherited turn.
    #[inline(always)]
    fn read(tree: &Tree, node: NodeId) -> Summary {
        let mut core = CoreProperties::of(tree.properties(node));
        // The value that an export has written above the leaves is no rating, stale or not.
        if core.is_value_exported && !tree.is_leaf(node) {
            core.value = None;
        }
        let rating = core.value.filter(|_| tree.is_leaf(node)).and_then(Rating::from_sgf);
        Summary {
            provisional: rating.map_or(f64::NAN, Rating::for_black),
            leaves: 1,
            unrated_leaves: rating.is_none().into(),
            stale_values: 0,
            turn: core.turn().unwrap_or(Color::Black),
            side: core.mover,
            own: Own::of(&core),
            state: Freshness::Current,
        }
    }

    /// Minimax over the rated leaves alone.
    pub fn provisional(&self) -> Option<Rating> {
        Rating::new(self.provisional)
    }

    /// The value, which a node has only when every leaf below it is rated.
    pub fn value(&self) -> Option<Rating> {
        self.provisional().filter(|_| !self.is_unrated())
    }

    pub fn is_unrated(&self) -> bool {
        self.unrated_leaves > 0
    }

    /// See [`CoreProperties::is_unusual`].
    pub fn is_unusual(&self) -> bool {
        self.own.is_unusual()
    }

    /// Whether the node is marked as the start of a what-if. See [`Evaluation::options`].
    pub fn is_what_if(&self) -> bool {
        self.own.is_what_if()
    }

    /// Whether the node itself has a `V`, used or not.
    pub fn has_own_value(&self) -> bool {
        self.own.has_value()
    }
}

#[derive(Clone, Debug)]
pub struct Evaluation {
    summaries: Vec<Summary>,
    /// Empty until they are asked for.
    pub(super) bounds: Vec<Bounds>,
    /// The values that unrated leaves take from their transpositions.
    pub(super) borrowed: BorrowedValues,
}

impl std::ops::Index<NodeId> for Evaluation {
    type Output = Summary;

    fn index(&self, node: NodeId) -> &Summary {
        &self.summaries[node.index()]
    }
}

impl Evaluation {
    /// The memory that its tables take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.summaries[..]) + size_of_val(&self.bounds[..])
    }

    pub fn of(tree: &Tree) -> Evaluation {
        // Room to grow, so that the first new moves do not copy the table.
        let mut summaries = Vec::with_capacity(tree.id_limit() + tree.id_limit() / 8);
        summaries.push(Summary::UNREAD);
        let nodes = (1..tree.id_limit()).into_par_iter().with_min_len(NODES_PER_THREAD);
        summaries.par_extend(nodes.map(|index| Summary::read(tree, NodeId::from_index(index))));
        let mut evaluation =
            Evaluation { summaries, bounds: Vec::new(), borrowed: BorrowedValues::new() };
        for node in tree.ids() {
            if !evaluation[node].own.sets_turn() {
                evaluation.summaries[node.index()].turn =
                    evaluation.turn(tree, node, evaluation[node]);
            }
        }
        tree.ids().rev().for_each(|node| evaluation.leave(tree, node));
        evaluation
    }

    /// Catches up with edits to the properties or children of `changed`.
    pub fn update(&mut self, tree: &Tree, changed: &[NodeId]) {
        self.summaries.resize(tree.id_limit(), Summary::UNREAD);
        if !self.bounds.is_empty() {
            self.bounds.resize(tree.id_limit(), Bounds::UNRATED);
        }
        // One change needs no marks: a single climb does, which a line of any depth can afford.
        if let &[node] = changed
            && node != NodeId::COLLECTION
        {
            self.summaries[node.index()].state = Freshness::Unread;
            self.refresh(tree, node);
            for above in tree.ancestry(node).skip(1) {
                // Only a deleted branch keeps marks, and it needs them when it comes back.
                if self[above].state != Freshness::Current {
                    break;
                }
                self.finish(tree, above);
            }
            return;
        }
        let mut roots = Vec::new();
        for &node in changed {
            if node == NodeId::COLLECTION {
                roots.extend(tree.games().filter(|&root| self[root].state != Freshness::Current));
                continue;
            }
            self.summaries[node.index()].state = Freshness::Unread;
            let mut top = node;
            while let Some(parent) = tree.parent(top) {
                let state = &mut self.summaries[parent.index()].state;
                if *state != Freshness::Current {
                    break;
                }
                (*state, top) = (Freshness::ChangedBelow, parent);
            }
            roots.extend(tree.is_root(top).then_some(top));
        }
        roots.into_iter().for_each(|root| self.refresh(tree, root));
    }

    /// Whether the node has children and a `V`, which minimax then ignores.
    pub fn is_stale(&self, tree: &Tree, node: NodeId) -> bool {
        self[node].own.has_value() && !tree.is_leaf(node)
    }

    /// Enters only nodes that are not current, or whose turn has changed with their parent's.
    fn refresh(&mut self, tree: &Tree, top: NodeId) {
        let mut walk = Walk::new(top);
        while let Some(visit) = walk.next(tree) {
            match visit {
                Visit::Enter(node) if self.enter(tree, node) => {}
                Visit::Enter(_) => walk.skip_subtree(),
                Visit::Leave(node) => self.finish(tree, node),
            }
        }
    }

    #[inline(always)]
    fn finish(&mut self, tree: &Tree, node: NodeId) {
        self.leave(tree, node);
        if !self.bounds.is_empty() {
            self.bound(tree, node);
        }
    }

    #[inline]
    fn enter(&mut self, tree: &Tree, node: NodeId) -> bool {
        let summary = self[node];
        if summary.state != Freshness::Unread && summary.own.has_move() {
            return summary.state == Freshness::ChangedBelow;
        }
        let mut fresh = Summary::read(tree, node);
        fresh.turn = self.turn(tree, node, fresh);
        if let Some(entry) =
            self.borrowed.get(&node).filter(|_| fresh.is_unrated() && tree.is_leaf(node))
        {
            (fresh.provisional, fresh.unrated_leaves) = (entry.for_black(), 0);
        }
        let is_changed = summary.state != Freshness::Current || summary.turn != fresh.turn;
        if is_changed {
            self.summaries[node.index()] = fresh;
        }
        is_changed
    }

    /// The turn at the node's parent must be known.
    #[inline(always)]
    fn turn(&self, tree: &Tree, node: NodeId, summary: Summary) -> Color {
        if summary.own.sets_turn() {
            return summary.turn;
        }
        tree.parent(node)
            .map_or_else(|| opening_turn(tree.properties(node)), |parent| self[parent].turn)
    }

    #[inline(always)]
    fn leave(&mut self, tree: &Tree, node: NodeId) {
        let Some(first) = tree.first_child(node) else { return };
        let mut summary = self[node];
        if tree.next_sibling(first).is_none() {
            let only = self[first];
            let side = if summary.own.has_move() { summary.side } else { only.side };
            let stale_values = only.stale_values + u32::from(summary.own.has_value());
            self.summaries[node.index()] =
                Summary { stale_values, side, turn: summary.turn, own: summary.own, ..only };
            return;
        }
        (summary.leaves, summary.unrated_leaves) = (0, 0);
        summary.stale_values = summary.own.has_value().into();
        for child in tree.children(node) {
            summary.stale_values += self[child].stale_values;
        }
        for child in self.options(tree, node) {
            summary.leaves += self[child].leaves;
            summary.unrated_leaves += self[child].unrated_leaves;
        }
        if !summary.own.has_move() {
            let mut sides = self.options(tree, node).filter_map(|child| self[child].side);
            summary.side = sides.next().filter(|&first| sides.all(|side| side == first));
        }
        summary.provisional =
            self.best_child(tree, node).map_or(f64::NAN, |best| self[best].provisional);
        summary.state = Freshness::Current;
        self.summaries[node.index()] = summary;
    }
}
