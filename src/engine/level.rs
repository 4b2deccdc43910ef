//! How hard the built-in engine tries in a game, once it has a network.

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
pub(super) struct Oversight {
    /// The chance that a move occurs to them.
    pub share: f32,
    /// A move with at least this prior always does.
    pub obvious: f32,
}

impl Level {
    pub const ALL: [Level; 5] =
        [Level::Weakest, Level::Weak, Level::Medium, Level::Strong, Level::Full];

    /// `None` for the level that searches.
    pub(super) fn attention(self) -> Option<Oversight> {
        match self {
            Level::Weakest => Some(Oversight { share: 0.04, obvious: 0.95 }),
            Level::Weak => Some(Oversight { share: 0.12, obvious: 0.85 }),
            Level::Medium => Some(Oversight { share: 0.35, obvious: 0.7 }),
            Level::Strong => Some(Oversight { share: 1.0, obvious: 0.0 }),
            Level::Full => None,
        }
    }
}
