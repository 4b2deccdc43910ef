//! What a node can still be worth, and so which unrated leaves can still matter.
//!
//! Bounds are kept for an unbounded scale. A real scale only clamps them, which minimax preserves.

use std::collections::HashMap;

use super::Evaluation;
use crate::go::Color;
use crate::record::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub const UNBOUNDED: Interval = Interval { low: f64::NEG_INFINITY, high: f64::INFINITY };
    const EMPTY: Interval = Interval { low: f64::INFINITY, high: f64::NEG_INFINITY };

    fn hull(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn within(self, other: Interval) -> Interval {
        Interval { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn is_open(self) -> bool {
        self.low < self.high
    }

    fn chosen_by(chooser: Color, options: impl Iterator<Item = Interval>) -> Option<Interval> {
        let better = if chooser == Color::Black { f64::max } else { f64::min };
        options.reduce(|a, b| Interval { low: better(a.low, b.low), high: better(a.high, b.high) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    /// The node's minimax value if all unrated leaves were as low as possible, and if they were as
    /// high as possible.
    value: Interval,
    /// The least and the greatest rating below the node. A scale is widened to hold them.
    ratings: Interval,
}

impl Bounds {
    pub const UNRATED: Bounds = Bounds { value: Interval::UNBOUNDED, ratings: Interval::EMPTY };
}

impl Evaluation {
    /// Computes the bounds, and keeps them up to date from now on. They are optional because they
    /// double the evaluation's memory.
    pub fn keep_bounds(&mut self, tree: &Tree) {
        self.bounds = Vec::with_capacity(tree.id_limit() + tree.id_limit() / 8);
        self.bounds.resize(tree.id_limit(), Bounds::UNRATED);
        tree.ids().rev().for_each(|node| self.bound(tree, node));
    }

    #[inline(always)]
    pub(super) fn bound(&mut self, tree: &Tree, node: NodeId) {
        let of = |child: NodeId| self.bounds[child.index()];
        self.bounds[node.index()] = match tree.first_child(node) {
            None => self[node].value().map_or(Bounds::UNRATED, |rating| {
                let exact = Interval { low: rating.for_black(), high: rating.for_black() };
                Bounds { value: exact, ratings: exact }
            }),
            Some(only) if tree.next_sibling(only).is_none() => of(only),
            Some(_) => {
                let own = self
                    .options(tree, node)
                    .filter(|&child| !self.is_tenuki(node, child))
                    .map(|child| of(child).value);
                Bounds {
                    value: Interval::chosen_by(
                        self[node].turn,
                        own.chain(self.tenuki_bounds(tree, node)),
                    )
                    .unwrap_or(Interval::UNBOUNDED),
                    ratings: tree
                        .children(node)
                        .map(|child| of(child).ratings)
                        .fold(Interval::EMPTY, Interval::hull),
                }
            }
        };
    }

    fn tenuki_bounds(&self, tree: &Tree, node: NodeId) -> Option<Interval> {
        let tenuki = self.options(tree, node).filter(|&child| self.is_tenuki(node, child));
        let values = tenuki.map(|child| self.bounds[child.index()].value);
        Interval::chosen_by(self[node].turn.opponent(), values)
    }
}

/// Finds the bounds on the value of `top` within a scale, and the unrated leaves that can still
/// change it. Call [`Evaluation::keep_bounds`] first.
pub struct BoundsQuery<'a> {
    tree: &'a Tree,
    evaluation: &'a Evaluation,
    top: NodeId,
    scale: Interval,
    /// The cached windows of the nodes asked about before, and of the forks above them. As in
    /// alpha-beta search, a node's window is the range in which its value can affect `top`.
    windows: HashMap<NodeId, Interval>,
    tenuki: HashMap<NodeId, Interval>,
}

impl<'a> BoundsQuery<'a> {
    /// The scale widens to hold every rating of the game at `root`.
    pub fn new(
        tree: &'a Tree,
        evaluation: &'a Evaluation,
        root: NodeId,
        top: NodeId,
        scale: Interval,
    ) -> Self {
        let scale = scale.hull(evaluation.bounds[root.index()].ratings);
        BoundsQuery {
            tree,
            evaluation,
            top,
            scale,
            windows: HashMap::new(),
            tenuki: HashMap::new(),
        }
    }

    /// A node's low and high.
    pub fn bounds(&self, node: NodeId) -> Interval {
        self.evaluation.bounds[node.index()].value.within(self.scale)
    }

    /// The window of `child`, given its parent's: the greatest low and the least high on the path
    /// to it.
    fn narrowed(&mut self, window: Interval, parent: NodeId, child: NodeId) -> Interval {
        let BoundsQuery { tree, evaluation, .. } = *self;
        if evaluation.is_left_out(tree, child) {
            return Interval::EMPTY;
        }
        let mut window = window.within(self.bounds(child));
        if evaluation.is_tenuki(parent, child) && tree.is_fork(parent) {
            let block = || evaluation.tenuki_bounds(tree, parent).unwrap_or(Interval::UNBOUNDED);
            window = window.within(*self.tenuki.entry(parent).or_insert_with(block));
        }
        window
    }

    /// Whether a rating at or below `node` could still change the value of `top`. Nodes outside
    /// `top` never can.
    pub fn matters(&mut self, node: NodeId) -> bool {
        let tree = self.tree;
        let mut branches = Vec::new();
        let mut known = None;
        for (steps, above) in tree.ancestry(node).enumerate() {
            let fork = tree.parent(above).filter(|&parent| tree.is_fork(parent));
            // Neighbours in the view are asked about in turn, so a near ancestor is often known.
            let remembered =
                || (fork.is_some() || steps < 4).then(|| self.windows.get(&above).copied())?;
            known = if above == self.top { Some(self.bounds(above)) } else { remembered() };
            if known.is_some() {
                break;
            }
            // An only child has the bounds of its parent.
            branches.extend(fork.map(|fork| [fork, above]));
        }
        let mut window = known.unwrap_or(Interval::EMPTY);
        for [fork, child] in branches.into_iter().rev() {
            window = self.narrowed(window, fork, child);
            self.windows.insert(child, window);
        }
        self.windows.insert(node, window);
        window.is_open()
    }

    fn open_children(&mut self, node: NodeId, window: Interval) -> Vec<OpenNode> {
        let children = self
            .tree
            .children(node)
            .map(|child| OpenNode { node: child, window: self.narrowed(window, node, child) });
        children.filter(|child| child.window.is_open()).collect()
    }

    fn start(&self) -> Option<OpenNode> {
        Some(OpenNode { node: self.top, window: self.bounds(self.top) })
            .filter(|top| top.window.is_open())
    }

    pub fn open_leaves(&mut self) -> Vec<NodeId> {
        let mut pending = Vec::from_iter(self.start());
        let mut leaves = Vec::new();
        while let Some(OpenNode { node, window }) = pending.pop() {
            leaves.extend(self.tree.is_leaf(node).then_some(node));
            pending.extend(self.open_children(node, window));
        }
        leaves
    }

    /// The open leaf on the likeliest line: the one that looks best so far, or else the first, as
    /// authors put the main line first. Proving that line cuts the most others off.
    pub fn next_leaf(&mut self) -> Option<NodeId> {
        let mut at = self.start()?;
        while let Some(first) = self.tree.first_child(at.node) {
            if !self.tree.is_fork(at.node) {
                at.node = first;
                continue;
            }
            let open = self.open_children(at.node, at.window);
            let best = self.evaluation.best_child(self.tree, at.node);
            at = *open.iter().find(|child| Some(child.node) == best).or(open.first())?;
        }
        Some(at.node)
    }
}

/// A node whose value can still affect `top`, with its window.
#[derive(Clone, Copy)]
struct OpenNode {
    node: NodeId,
    window: Interval,
}
