//! Ratings that an engine or the solver gives to the leaves of a subtree.

use std::collections::HashSet;

use super::Findings;
use super::rating::{EngineRating, Measure, Scale};
use crate::record::tree::{Edit, NodeId, Tree};
use crate::task::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LeafVerdict {
    Rated(EngineRating),
    Unproven,
    /// The position has a group without liberties, which nobody can judge.
    Unplayable,
}

pub struct RatedLeaf {
    leaf: NodeId,
    pub rating: EngineRating,
    /// The leaf's `V` when it was judged.
    replaces: Option<String>,
}

/// Which leaves get a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LeafChoice {
    #[default]
    Unrated,
    /// The user's own ratings are replaced too.
    All,
}

#[derive(Default)]
pub struct LeafRatings {
    /// The name that stands beside each rating.
    pub author: String,
    /// The scale that a game gets if these are its first ratings.
    scale: Option<Scale>,
    choice: LeafChoice,
    /// The measure of the leaves at the top of the work. `None` for life and death.
    measure: Option<Measure>,
    rated: Vec<RatedLeaf>,
    pub unplayable: usize,
    pub unproven: usize,
    pub unreached: usize,
    pub outdated: usize,
}

/// A `V` that is no number is still the user's word.
pub fn written_value(tree: &Tree, node: NodeId) -> Option<&str> {
    Some(tree.properties(node).get("V")?.raw().trim()).filter(|value| !value.is_empty())
}

/// Puts the game of `node` on `scale`, unless it has a scale or a rating already.
pub fn first_scale_edit(tree: &Tree, node: NodeId, scale: Scale) -> Option<Edit> {
    let root = tree.root_of(node);
    let is_blank = tree.properties(root).get("YS").is_none()
        && tree.subtree(root).all(|node| tree.properties(node).get("V").is_none());
    is_blank.then(|| Edit::SetProperties {
        node: root,
        text: scale.written_into(tree.properties(root)).into(),
    })
}

impl LeafRatings {
    pub fn by(author: String, scale: Option<Scale>) -> LeafRatings {
        LeafRatings { author, scale, ..LeafRatings::default() }
    }

    pub fn of_leaves(self, choice: LeafChoice) -> LeafRatings {
        LeafRatings { choice, ..self }
    }

    pub fn measuring(self, measure: Measure) -> LeafRatings {
        LeafRatings { measure: Some(measure), ..self }
    }

    /// Plain scores and level ratings cannot be compared, so an engine's ratings of the other kind
    /// are made anew, in the whole game.
    fn is_of_other_kind(&self, tree: &Tree, leaf: NodeId) -> bool {
        let both = self.measure.zip(Measure::of(tree.properties(leaf)));
        both.is_some_and(|(new, old)| (new == Measure::Level) != (old == Measure::Level))
    }

    /// Asks `judge` about each chosen leaf below `top`, until it fails or the work is cancelled.
    pub fn gather<E: From<Cancelled>>(
        &mut self,
        tree: &Tree,
        top: NodeId,
        progress: &Progress,
        mut judge: impl FnMut(NodeId) -> Result<LeafVerdict, E>,
    ) -> Result<(), E> {
        self.gather_in_batches(tree, top, 1, progress, |leaves| {
            leaves.iter().map(|&leaf| judge(leaf)).collect()
        })
    }

    /// The same for a `judge` that takes several leaves at once, and gives a verdict for each.
    pub fn gather_in_batches<E: From<Cancelled>>(
        &mut self,
        tree: &Tree,
        top: NodeId,
        batch_size: usize,
        progress: &Progress,
        mut judge: impl FnMut(&[NodeId]) -> Vec<Result<LeafVerdict, E>>,
    ) -> Result<(), E> {
        let is_chosen =
            |&leaf: &NodeId| self.choice == LeafChoice::All || written_value(tree, leaf).is_none();
        let leaves_below = |top| tree.subtree(top).filter(|&node| tree.is_leaf(node));
        let mut leaves = Vec::from_iter(leaves_below(top).filter(is_chosen));
        let listed = HashSet::<NodeId>::from_iter(leaves.iter().copied());
        let others = leaves_below(tree.root_of(top)).filter(|leaf| !listed.contains(leaf));
        leaves.extend(others.filter(|&leaf| self.is_of_other_kind(tree, leaf)));
        self.unreached = leaves.len();
        for batch in leaves.chunks(batch_size) {
            progress.report(leaves.len() - self.unreached, leaves.len())?;
            for (&leaf, verdict) in batch.iter().zip(judge(batch)) {
                match verdict? {
                    LeafVerdict::Rated(rating) => {
                        let replaces = written_value(tree, leaf).map(str::to_owned);
                        self.rated.push(RatedLeaf { leaf, rating, replaces })
                    }
                    LeafVerdict::Unproven => self.unproven += 1,
                    LeafVerdict::Unplayable => self.unplayable += 1,
                }
                self.unreached -= 1;
            }
        }
        Ok(())
    }

    pub fn still_wanted<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = &'a RatedLeaf> {
        self.rated.iter().filter(|RatedLeaf { leaf, replaces, .. }| {
            tree.is_leaf(*leaf) && written_value(tree, *leaf) == replaces.as_deref()
        })
    }
}

impl Findings for LeafRatings {
    fn keep_where(&mut self, mut is_unchanged: impl FnMut(NodeId) -> bool) -> bool {
        self.outdated += self.rated.extract_if(.., |rated| !is_unchanged(rated.leaf)).count();
        self.outdated > 0
    }

    /// One for each leaf that is still a leaf, and that the user has not rated meanwhile.
    fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let edit = |&RatedLeaf { leaf, rating, .. }: &RatedLeaf| {
            let measure = match self.measure {
                // Each line may have a komi of its own.
                Some(Measure::Score { .. }) => Some(Measure::score_at(tree, leaf)),
                other => other,
            };
            let text = rating.written_into(tree.properties(leaf), &self.author, measure);
            Edit::SetProperties { node: leaf, text: text.into() }
        };
        // A root that is itself the leaf has its properties set already.
        let below_root = self.still_wanted(tree).find(|rated| !tree.is_root(rated.leaf));
        let scale = below_root.and_then(|rated| first_scale_edit(tree, rated.leaf, self.scale?));
        self.still_wanted(tree).map(edit).chain(scale).collect()
    }
}
