//! Which engine to start, and how long it may search. Both are stored in the settings.

use std::path::Path;
use std::time::Duration;

use super::builtin::{BuiltinEngine, Searcher};
use super::effort::USUAL_VISITS;
use super::gtp::{GtpEngine, Transcript};
use super::{Capabilities, Effort, Engine, EngineError, Level};
use crate::task::Progress;

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct EngineSpec {
    pub name: String,
    /// Started without a shell.
    pub command: String,
}

impl EngineSpec {
    /// Stands in place of a command line for Yomi's own engine.
    pub const BUILT_IN: &str = "builtin";

    pub fn built_in() -> EngineSpec {
        EngineSpec { name: "Built-in engine".to_owned(), command: EngineSpec::BUILT_IN.to_owned() }
    }

    pub fn is_built_in(&self) -> bool {
        self.command.trim() == EngineSpec::BUILT_IN
    }

    /// An engine that has no name but its command line.
    pub fn unnamed(command: &str) -> EngineSpec {
        EngineSpec { name: command.to_owned(), command: command.to_owned() }
    }

    /// What it can do at best, where that is known without starting it.
    pub fn known_capabilities(&self) -> Option<Capabilities> {
        self.is_built_in().then(|| BuiltinEngine::capabilities_with(true))
    }

    /// Only the built-in engine takes the `network`.
    pub fn start(
        &self,
        limits: Limits,
        network: Option<&Path>,
        transcript: Transcript,
        progress: &Progress,
    ) -> Result<Box<dyn Engine>, EngineError> {
        Ok(if self.is_built_in() {
            let searcher = network.map(|path| Searcher::load(path, progress)).transpose()?;
            Box::new(BuiltinEngine::new(limits, searcher))
        } else {
            Box::new(GtpEngine::start(&self.command, limits, transcript, progress)?)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "StoredLimits", into = "StoredLimits")]
pub struct Limits {
    /// Where the engine counts visits.
    pub effort: Effort,
    /// How long an engine may go without progress.
    pub timeout_seconds: u32,
    /// For each move of a game; `None` leaves the engine its own pace.
    pub move_seconds: Option<u32>,
    /// The level for the built-in engine's moves in a game.
    pub level: Level,
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            effort: Effort::Normal,
            timeout_seconds: 45,
            move_seconds: None,
            level: Level::Full,
        }
    }
}

impl Limits {
    pub(super) fn patience(self) -> Duration {
        Duration::from_secs(
            u64::from(self.timeout_seconds) + u64::from(self.move_seconds.unwrap_or(0)),
        )
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct StoredLimits {
    /// Without it, `visits` count if they are not the usual number, since the user has then set them.
    effort: Option<String>,
    visits: u32,
    timeout_seconds: u32,
    move_seconds: Option<u32>,
    level: Level,
}

impl Default for StoredLimits {
    fn default() -> StoredLimits {
        let usual = StoredLimits::from(Limits::default());
        StoredLimits { effort: None, ..usual }
    }
}

impl From<Limits> for StoredLimits {
    fn from(Limits { effort, timeout_seconds, move_seconds, level }: Limits) -> StoredLimits {
        let visits = if let Effort::Visits(visits) = effort { visits } else { USUAL_VISITS };
        let effort = Some(effort.word().to_owned());
        StoredLimits { effort, visits, timeout_seconds, move_seconds, level }
    }
}

impl From<StoredLimits> for Limits {
    fn from(stored: StoredLimits) -> Limits {
        let StoredLimits { effort, visits, timeout_seconds, move_seconds, level } = stored;
        let effort = match effort {
            None if visits == USUAL_VISITS => Effort::Normal,
            word => word.as_deref().and_then(Effort::named).unwrap_or(Effort::Visits(visits)),
        };
        Limits { effort, timeout_seconds, move_seconds, level }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_that_a_user_has_set_are_kept_and_the_usual_ones_become_normal_effort() {
        let effort = |json: &str| serde_json::from_str::<Limits>(json).unwrap().effort;
        assert_eq!([effort("{}"), effort(r#"{"visits": 100}"#)], [Effort::Normal; 2]);
        assert_eq!(effort(r#"{"visits": 250}"#), Effort::Visits(250));
        for wanted in [Effort::Quick, Effort::Deep, Effort::Visits(100)] {
            let limits = Limits { effort: wanted, ..Limits::default() };
            assert_eq!(effort(&serde_json::to_string(&limits).unwrap()), wanted);
        }
    }
}
