//! Ratings that an engine or the solver gives to the unrated leaves of a subtree.

use super::Findings;
use super::rating::{Rating, Scale, with_engine_rating};
use super::wording::counted;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::task::{Cancelled, Progress};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LeafVerdict {
    Rated(Rating),
    Unproven,
    /// The position has a group without liberties, which nobody can judge.
    Unplayable,
}

struct RatedLeaf {
    leaf: NodeId,
    rating: Rating,
}

#[derive(Default)]
pub struct LeafRatings {
    /// The name that stands beside each rating.
    author: String,
    /// The scale that a game gets if these are its first ratings.
    scale: Option<Scale>,
    rated: Vec<RatedLeaf>,
    unplayable: usize,
    unproven: usize,
    unreached: usize,
    outdated: usize,
}

/// A `V` that is no number is still the user's word.
fn is_blank_leaf(tree: &Tree, node: NodeId) -> bool {
    tree.is_leaf(node)
        && tree.properties(node).get("V").is_none_or(|value| value.raw().trim().is_empty())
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

    /// Asks `judge` about each unrated leaf below `top`, until it fails or the work is cancelled.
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
        let leaves = Vec::from_iter(tree.subtree(top).filter(|&node| is_blank_leaf(tree, node)));
        self.unreached = leaves.len();
        for batch in leaves.chunks(batch_size) {
            progress.report(leaves.len() - self.unreached, leaves.len())?;
            for (&leaf, verdict) in batch.iter().zip(judge(batch)) {
                match verdict? {
                    LeafVerdict::Rated(rating) => self.rated.push(RatedLeaf { leaf, rating }),
                    LeafVerdict::Unproven => self.unproven += 1,
                    LeafVerdict::Unplayable => self.unplayable += 1,
                }
                self.unreached -= 1;
            }
        }
        Ok(())
    }

    fn still_wanted<'a>(&'a self, tree: &'a Tree) -> impl Iterator<Item = &'a RatedLeaf> {
        self.rated.iter().filter(|rated| is_blank_leaf(tree, rated.leaf))
    }
}

impl Findings for LeafRatings {
    fn keep_where(&mut self, mut is_unchanged: impl FnMut(NodeId) -> bool) -> bool {
        self.outdated += self.rated.extract_if(.., |rated| !is_unchanged(rated.leaf)).count();
        self.outdated > 0
    }

    fn report(&self, tree: &Tree) -> String {
        let leaves = |count: usize| counted(count, "leaf", "leaves");
        let mut report =
            format!("{} rated {}.", self.author, leaves(self.still_wanted(tree).count()));
        let &LeafRatings { unplayable, unproven, unreached, outdated, .. } = self;
        if outdated > 0 {
            report += &format!(
                " Dropped the result for {} whose position changed meanwhile.",
                leaves(outdated)
            );
        }
        if unplayable > 0 {
            report += &format!(" Skipped {unplayable} with a group that has no liberty.");
        }
        if unproven > 0 {
            report += &format!(" It could not prove {unproven}, and left them unrated.");
        }
        if unreached > 0 {
            report += &format!(" It stopped with {} to go.", leaves(unreached));
        }
        report
    }

    /// One for each leaf that is still a leaf and still unrated.
    fn edits(&self, tree: &mut Tree) -> Vec<Edit> {
        let edit = |&RatedLeaf { leaf, rating }: &RatedLeaf| Edit::SetProperties {
            node: leaf,
            text: with_engine_rating(tree.properties(leaf), rating, &self.author).into(),
        };
        // A root that is itself the leaf has its properties set already.
        let below_root = self.still_wanted(tree).find(|rated| !tree.is_root(rated.leaf));
        let scale = below_root.and_then(|rated| first_scale_edit(tree, rated.leaf, self.scale?));
        self.still_wanted(tree).map(edit).chain(scale).collect()
    }
}
