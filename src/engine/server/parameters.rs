//! KataGo's parameters, as far as programs ask for them.

use std::time::Duration;

use super::{Arguments, GtpFailure, Handled, Server};
use crate::engine::{Effort, Purpose};

pub const NAMES: &str =
    "maxVisits maxTime numSearchThreads playoutDoublingAdvantage analysisWideRootNoise";
/// KataGo's figure for no limit on the time.
const ENDLESS_SECONDS: &str = "1e20";

#[derive(Default)]
pub struct Parameters {
    /// `None` until it is set, and again once it is set to no limit.
    max_visits: Option<u32>,
    pub max_time: Option<Duration>,
}

impl Server {
    pub(super) fn effort(&self) -> Effort {
        self.parameters.max_visits.map_or(self.player.effort, Effort::Visits)
    }

    pub(super) fn parameter(&mut self, name: &str) -> Handled {
        let (effort, size) = (self.effort(), self.size());
        let searcher = self.player.searcher.as_ref().ok_or(GtpFailure::Parameter)?;
        Ok(match name {
            "maxVisits" => effort.visits(Purpose::Move, Some(searcher.pace(size))).to_string(),
            "maxTime" => (self.parameters.max_time)
                .map_or(ENDLESS_SECONDS.to_owned(), |time| time.as_secs_f64().to_string()),
            "numSearchThreads" => searcher.evaluator.threads().to_string(),
            "playoutDoublingAdvantage" | "analysisWideRootNoise" => "0.0".to_owned(),
            _ => return Err(GtpFailure::Parameter),
        })
    }

    pub(super) fn set_parameter(&mut self, arguments: &mut Arguments) -> Handled {
        let (name, value) = (arguments.word()?, arguments.real());
        let current = self.parameter(name)?;
        let value = value.ok().filter(|&value| value >= 0.0).ok_or(GtpFailure::Syntax)?;
        match name {
            "maxVisits" => self.parameters.max_visits = u32::try_from(value as u64).ok(),
            "maxTime" => self.parameters.max_time = Duration::try_from_secs_f64(value).ok(),
            _ if current.parse() == Ok(value) => {}
            _ => return Err(GtpFailure::FixedParameter),
        }
        Ok(String::new())
    }
}
