//! Asking for scores.

use super::{GtpEngine, reply};
use crate::engine::{Engine, EngineError, EnginePosition, Inability, Scope, Scores, builtin};
use crate::go::Point;
use crate::task::Progress;

impl GtpEngine {
    pub(super) fn ask_lead(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        let unable = EngineError::Unable(Inability::Score);
        match self.capabilities().scores {
            Scores::None => Err(unable),
            Scores::Rough => {
                self.sync(position, progress)?;
                self.ask_score("estimate_score", progress)
            }
            Scores::Searched => {
                self.analyze(position, &Scope::default(), progress)?.lead.ok_or(unable)
            }
        }
    }

    /// Engines count by rules of their own, so one is asked only which stones are dead wherever it
    /// can say that. GNU Go never answers for an unfinished game.
    pub(super) fn ask_final_score(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        if !self.capabilities().final_score {
            return Err(EngineError::Unable(Inability::Count));
        }
        match self.ask_dead_stones(position, progress) {
            Err(EngineError::Unable(_) | EngineError::Refused { .. }) => {}
            dead => return Ok(position.count(&self.settle(position, Some(&dead?), progress)?)),
        }
        let unsent_komi = self.sync(position, progress)?;
        Ok(self.ask_score("final_score", progress)? - unsent_komi)
    }

    pub(super) fn ask_dead_stones(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Vec<Point>, EngineError> {
        if self.is_leela_zero() {
            // It calls every stone alive.
            return Ok(builtin::dead_stones(position.board()));
        } else if !self.knows("final_status_list") {
            return Err(EngineError::Unable(Inability::DeadStones));
        }
        self.sync(position, progress)?;
        let command = "final_status_list dead";
        let answer = self.ask(command, progress)?;
        let points =
            answer.split_whitespace().map(|name| position.board().size().point_named(name));
        points.collect::<Option<_>>().ok_or_else(|| EngineError::garbled(command, &answer))
    }

    fn ask_score(&mut self, command: &str, progress: &Progress) -> Result<f64, EngineError> {
        let answer = self.ask(command, progress)?;
        reply::score(&answer).ok_or_else(|| EngineError::garbled(command, &answer))
    }
}
