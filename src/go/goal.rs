//! What a player sets out to do in a local fight.

use super::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Make the group live
    Live,
    /// Kill the opponent's group
    Kill,
    /// Keep every one of some stones from capture
    Save,
    /// Capture some of the opponent's stones
    Capture,
    /// Connect two chains
    Connect,
    /// Keep two of the opponent's chains apart
    Cut,
}

impl Goal {
    pub const ALL: [Goal; 6] =
        [Goal::Live, Goal::Kill, Goal::Save, Goal::Capture, Goal::Connect, Goal::Cut];

    /// The other player's goal in the same fight.
    pub fn opposite(self) -> Goal {
        match self {
            Goal::Live => Goal::Kill,
            Goal::Kill => Goal::Live,
            Goal::Save => Goal::Capture,
            Goal::Capture => Goal::Save,
            Goal::Connect => Goal::Cut,
            Goal::Cut => Goal::Connect,
        }
    }

    /// Whose stones the goal of `player` is about.
    pub fn defender(self, player: Color) -> Color {
        match self {
            Goal::Live | Goal::Save | Goal::Connect => player,
            Goal::Kill | Goal::Capture | Goal::Cut => player.opponent(),
        }
    }
}
