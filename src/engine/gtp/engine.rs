//! The [`Engine`] trait for a GTP program. Its capabilities follow from the commands that it lists.

use super::GtpEngine;
use super::connection::Flow;
use super::state::Held;
use crate::engine::life_and_death::{by_estimate, by_proof, from_ownership};
use crate::engine::{
    Capabilities, Choice, Clock, DeadStones, Effort, Engine, EngineError, EnginePosition,
    GroupJudge, GroupQuestion, Inability, LifeAndDeath, Limits, Scope, Scores,
};
use crate::go::{Board, BoardSize, SuicideRule};
use crate::study::analysis::SearchResult;
use crate::task::Progress;

impl Engine for GtpEngine {
    fn identity(&self) -> String {
        let version = self.version.split('+').next().unwrap_or_default();
        format!("{} {version}", self.name).trim().replace(char::is_control, " ")
    }

    fn capabilities(&self) -> Capabilities {
        let live_analysis = self.has_kata_analyze() || self.knows("lz-analyze");
        let regions = live_analysis || self.is_yomi() || self.knows("restricted_genmove");
        Capabilities {
            scores: if self.has_kata_analyze() {
                Scores::Searched
            } else if self.knows("estimate_score") {
                Scores::Rough
            } else {
                Scores::None
            },
            live_analysis,
            ownership: self.has_kata_analyze(),
            life_and_death: if self.is_yomi() {
                LifeAndDeath::Proven
            } else if self.is_gnu_go() || self.is_katago() {
                LifeAndDeath::Estimated
            } else {
                LifeAndDeath::None
            },
            regions,
            final_score: self.knows("final_score") || self.knows("final_status_list"),
            console: true,
        }
    }

    fn set_limits(&mut self, limits: Limits) {
        (self.limits, self.connection.patience) = (limits, limits.patience());
    }

    fn set_clock(&mut self, clock: Clock) {
        self.clock = Some(clock);
    }

    fn is_usable(&self) -> bool {
        !self.connection.is_broken
    }

    fn ping(&mut self, progress: &Progress) -> Result<(), EngineError> {
        self.offer("protocol_version", progress)
    }

    fn prepare_game(&mut self, size: BoardSize, progress: &Progress) -> Result<(), EngineError> {
        self.held.position = None;
        let empty = EnginePosition::of(Board::new(size, SuicideRule::default()));
        self.sync(&empty, progress).map(drop)
    }

    fn analyze(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        if self.capabilities().live_analysis {
            self.search_to_limit(position, scope, progress)
        } else {
            self.ask_moves(position, scope, progress)
        }
    }

    fn search(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        visits: u32,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let usual = std::mem::replace(&mut self.limits.effort, Effort::Visits(visits));
        let analysis = self.analyze(position, scope, progress);
        self.limits.effort = usual;
        analysis
    }

    fn ponder(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
        on_update: &mut dyn FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        if !self.capabilities().live_analysis {
            return self.ask_moves(position, scope, progress);
        }
        let perspective = self.perspective(progress)?;
        self.run_search(position, scope, None, perspective, progress, on_update)
    }

    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        self.generate(position, progress)
    }

    fn lead(&mut self, position: &EnginePosition, progress: &Progress) -> Result<f64, EngineError> {
        self.ask_lead(position, progress)
    }

    fn dead_stones(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<DeadStones, EngineError> {
        Ok(DeadStones { dead: self.ask_dead_stones(position, progress)?, unsure: Vec::new() })
    }

    fn final_score(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        self.ask_final_score(position, progress)
    }

    fn group_judge<'a>(
        &'a mut self,
        question: GroupQuestion<'a>,
        progress: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError> {
        match self.capabilities().life_and_death {
            LifeAndDeath::None => Err(EngineError::Unable(Inability::LifeAndDeath)),
            // GTP has no command for a proof, and this copy of Yomi has the same solver.
            LifeAndDeath::Proven => by_proof(question, progress),
            LifeAndDeath::Estimated if self.is_gnu_go() => {
                by_estimate(question, |position, group| {
                    self.estimate_by_owl(position, group, progress)
                })
            }
            LifeAndDeath::Estimated => by_estimate(question, |position, group| {
                from_ownership(self, position, group, progress)
            }),
        }
    }

    fn send_typed(&mut self, command: &str, progress: &Progress) -> Result<(), EngineError> {
        // The command may change anything.
        self.held = Held::default();
        // An empty command gets no reply, and KataGo does not close its reply to a lone id.
        let command = command.split('#').next().unwrap_or_default();
        let command = command.trim_start_matches(|c: char| {
            c.is_ascii_digit() || c.is_whitespace() || c.is_control()
        });
        if command.is_empty() {
            return Ok(());
        } else if command.starts_with("kata-raw-nn") && command.contains("all") {
            return Err(EngineError::Unable(Inability::RawOutput));
        }
        self.connection.stream(command, progress, |_| Flow::Continue)
    }
}
