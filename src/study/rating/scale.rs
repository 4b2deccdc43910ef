//! What a game's ratings mean, and whether its transpositions share them. Both are kept in the root.

use super::Interval;
use crate::record::tree::{NodeId, Properties, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Points,
    Steps,
    LifeAndDeath,
}

impl Scale {
    pub fn of(root: Properties) -> Scale {
        match root.get("YS").map(|value| value.raw()) {
            Some("steps") => Scale::Steps,
            Some("life") => Scale::LifeAndDeath,
            _ => Scale::Points,
        }
    }

    /// Of the game that `node` is in.
    pub fn at(tree: &Tree, node: NodeId) -> Scale {
        Scale::of(tree.properties(tree.root_of(node)))
    }

    pub fn written_into(self, root: Properties) -> String {
        match self {
            Scale::Points => root.without("YS"),
            Scale::Steps => root.with("YS", &["steps"]),
            Scale::LifeAndDeath => root.with("YS", &["life"]),
        }
    }

    pub fn range(self) -> Interval {
        if self == Scale::Points { Interval::UNBOUNDED } else { Interval { low: -2.0, high: 2.0 } }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TranspositionRules {
    /// An unrated leaf takes the value of its transposition.
    pub borrows: bool,
    /// Turned and mirrored positions are transpositions too.
    pub symmetric: bool,
}

impl TranspositionRules {
    pub fn of(root: Properties) -> TranspositionRules {
        let has = |word| root.values("YT").any(|value| value.raw() == word);
        TranspositionRules { borrows: has("borrow"), symmetric: has("symmetric") }
    }

    pub fn written_into(self, root: Properties) -> String {
        let words = [self.borrows.then_some("borrow"), self.symmetric.then_some("symmetric")];
        root.with("YT", &words.into_iter().flatten().collect::<Vec<_>>())
    }
}
