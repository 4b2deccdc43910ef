//! How hard the built-in engine tries in a game, once it has a network.

use std::fmt;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Weakest,
    Weak,
    Medium,
    Strong,
    // Also what a level of a later release is taken for.
    #[default]
    #[serde(other)]
    Full,
}

/// A player who overlooks moves, and plays the best of those that occur to them. Their mistakes
/// are slack moves rather than senseless ones.
#[derive(Clone, Copy)]
pub(super) struct Attention {
    /// The chance that a move occurs to them.
    pub share: f32,
    /// A move with at least this prior always does.
    pub obvious: f32,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Weakest, Level::Weak, Level::Medium, Level::Strong, Level::Full];

    /// `None` for the level that searches.
    pub(super) fn attention(self) -> Option<Attention> {
        match self {
            Level::Weakest => Some(Attention { share: 0.04, obvious: 0.95 }),
            Level::Weak => Some(Attention { share: 0.12, obvious: 0.85 }),
            Level::Medium => Some(Attention { share: 0.35, obvious: 0.7 }),
            Level::Strong => Some(Attention { share: 1.0, obvious: 0.0 }),
            Level::Full => None,
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Level::Weakest => "It overlooks nearly every good move.",
            Level::Weak => "It overlooks most good moves.",
            Level::Medium => "It often overlooks the best move.",
            Level::Strong => "It plays its first idea, without reading.",
            Level::Full => "It reads ahead, as it does in analysis.",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Level::Full { f.write_str("Full strength") } else { write!(f, "{self:?}") }
    }
}
