//! One fault that the engine has found in a tree, and the edits that mend it.

use crate::go::Move;
use crate::record::tree::{Edit, NodeId, Tree};
use crate::record::{GameInfo, node_move};
use crate::study::joseki::EngineLine;
use crate::study::rating::{EngineRating, Measure, Rating, own_rating};
use crate::study::written_value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It does better than every move that the node has. A pass is a move elsewhere.
    Missing(Move),
    /// The line ends unrated, just before this urgent move.
    CutShort(Move),
    /// The user's rating.
    Disputed(Rating),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objection {
    pub node: NodeId,
    pub fault: Fault,
    /// The rating of the reply, or of the disputed leaf.
    pub rating: EngineRating,
    /// What the reply gains, or how far the rating is off.
    pub points: f64,
}

impl Objection {
    pub fn reply(&self) -> Option<Move> {
        match self.fault {
            Fault::Missing(reply) | Fault::CutShort(reply) => Some(reply),
            Fault::Disputed(_) => None,
        }
    }

    /// Adds the reply, or accepts the engine's rating.
    pub fn edits(&self, tree: &mut Tree, engine: &str) -> Vec<Edit> {
        let Objection { node, rating, .. } = *self;
        let Some(reply) = self.reply() else {
            let text =
                rating.written_into(tree.properties(node), engine, Some(Measure::Level)).into();
            return vec![Edit::SetProperties { node, text }];
        };
        EngineLine { from: node, moves: vec![reply], rating, engine: engine.to_owned() }.edits(tree)
    }

    /// Whether the tree still has this fault, given that the position is unchanged.
    pub fn is_open(&self, tree: &Tree) -> bool {
        let Objection { node, fault, .. } = *self;
        match fault {
            Fault::Disputed(own) => {
                tree.is_leaf(node) && own_rating(tree.properties(node)) == Some(own)
            }
            Fault::CutShort(_) => tree.is_leaf(node) && written_value(tree, node).is_none(),
            Fault::Missing(reply) => {
                let size = GameInfo::of(tree, node).size;
                tree.children(node).all(|it| node_move(tree.properties(it), size) != Some(reply))
            }
        }
    }
}
