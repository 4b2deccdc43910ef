//! The search tree: choosing the move to look at, and backing values up. A child's index is greater
//! than its parent's, and the root's is zero.

use super::values::{Utility, Values};
use crate::go::{Color, Vertex};

pub const ROOT: usize = 0;

pub struct Edge {
    pub vertex: Vertex,
    pub prior: f32,
    pub child: Option<u32>,
}

pub struct Node {
    pub parent: Option<usize>,
    pub turn: Color,
    /// The likeliest first. None where the game is over.
    pub edges: Vec<Edge>,
    /// The network's, or the result of the game.
    pub own: Values,
    /// The network's, scaled to a byte.
    pub ownership: Box<[i8]>,
    /// Over this node and all below it.
    pub mean: Values,
    /// Zero until it is evaluated.
    pub visits: u32,
    /// Visits on their way through it, whose leaves wait for the network.
    pub pending: u32,
}

impl Node {
    pub fn unevaluated(parent: Option<usize>, turn: Color) -> Node {
        let (own, mean) = Default::default();
        Node {
            parent,
            turn,
            edges: Vec::new(),
            own,
            ownership: Box::new([]),
            mean,
            visits: 0,
            pending: 0,
        }
    }

    /// The mean utility for `color`.
    pub fn utility_for(&self, color: Color) -> f32 {
        color.sign() as f32 * self.mean.utility
    }
}

pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    pub fn child(&self, edge: &Edge) -> Option<&Node> {
        edge.child.map(|child| &self.nodes[child as usize])
    }

    pub fn visited<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = (&'a Edge, &'a Node)> {
        node.edges
            .iter()
            .filter_map(|edge| Some((edge, self.child(edge).filter(|child| child.visits > 0)?)))
    }

    /// The index of the edge to follow, by PUCT. `bonuses` holds extra utility for the first edges.
    pub fn select(&self, node: &Node, bonuses: &[f32]) -> usize {
        let total = (node.visits + node.pending - 1) as f32;
        let exploration = (1.0 + 0.45 * (total / 500.0).ln_1p()) * (total + 0.01).sqrt();
        // First-play urgency: the more of the policy has been tried, the worse the rest must be.
        let tried: f32 = self.visited(node).map(|(edge, _)| edge.prior).sum();
        let (trust, reduction) =
            ((tried * tried).min(1.0), if node.parent.is_none() { 0.1 } else { 0.2 });
        let expected = trust * node.mean.utility + (1.0 - trust) * node.own.utility;
        let untried = node.turn.sign() as f32 * expected - reduction * tried.sqrt();
        let urgency = |index: usize| {
            let (edge, child) = (&node.edges[index], self.child(&node.edges[index]));
            let utility = child
                .filter(|child| child.visits > 0)
                .map_or(untried, |child| child.utility_for(node.turn));
            let visits = child.map_or(0, |child| child.visits + child.pending) as f32;
            utility + bonuses.get(index).unwrap_or(&0.0) + exploration * edge.prior / (1.0 + visits)
        };
        let urgencies = (0..node.edges.len()).rev().map(|index| (index, urgency(index)));
        urgencies.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Works out a node's mean from its children's. A bad move that has had far more visits than
    /// its prior deserves, as filling a batch can cause, loses the surplus. KataGo calls this noise
    /// pruning.
    fn refresh(&mut self, index: usize) {
        let node = &self.nodes[index];
        let (mut mean, mut weight, mut policy) = (Values::default(), 0.0, 0.0);
        for (edge, child) in self.visited(node) {
            let mut visits = child.visits as f32;
            let gap = node.turn.sign() as f32 * mean.utility - child.utility_for(node.turn);
            if policy > 0.0 && gap > 0.0 {
                let surplus = (visits - 2.0 * weight * edge.prior / policy).max(0.0);
                visits -= surplus * (1.0 - (-gap / 0.15).exp());
            }
            (weight, policy) = (weight + visits, policy + edge.prior);
            mean.mix(&child.mean, visits / weight);
        }
        mean.mix(&node.own, 1.0 / (weight + 1.0));
        self.nodes[index].mean = mean;
    }

    /// Calls `change` for a node and each one above it.
    pub fn upwards(&mut self, from: usize, change: impl Fn(&mut Tree, usize)) {
        let mut next = Some(from);
        while let Some(index) = next {
            change(self, index);
            next = self.nodes[index].parent;
        }
    }

    /// Counts a visit that has ended at `leaf`.
    pub fn back_up(&mut self, leaf: usize) {
        self.upwards(leaf, |tree, index| {
            tree.nodes[index].visits += 1;
            tree.refresh(index);
        });
    }

    pub fn apply_utility(&mut self, utility: Utility) {
        for index in (0..self.nodes.len()).rev() {
            self.nodes[index].own = utility.added_to(self.nodes[index].own);
            self.refresh(index);
        }
    }

    /// Drops all but the subtree of `root`.
    pub fn keep_below(&mut self, root: usize) {
        let (mut moved_to, mut kept) = (vec![None; self.nodes.len()], Vec::new());
        for (index, mut node) in self.nodes.drain(..).enumerate() {
            node.parent = node.parent.and_then(|parent| moved_to[parent]);
            if index == root || node.parent.is_some() {
                moved_to[index] = Some(kept.len());
                kept.push(node);
            }
        }
        for edge in kept.iter_mut().flat_map(|node| &mut node.edges) {
            edge.child =
                edge.child.and_then(|child| moved_to[child as usize]).map(|index| index as u32);
        }
        self.nodes = kept;
    }
}
