//! A running GTP program: who it is, which commands it knows, and which position it holds.

use std::collections::BTreeSet;

use super::Transcript;
use super::connection::Connection;
use super::search::Perspective;
use super::sync::{self, SyncCommands};
use crate::engine::error::shortened;
use crate::engine::{Clock, EngineError, EnginePosition, Limits, TimeControl};
use crate::go::{BoardSize, Rules, Scoring};
use crate::task::Progress;

/// What the engine is known to hold; `None` where it is not known.
#[derive(Default)]
pub(super) struct Held {
    size: Option<BoardSize>,
    pub rules: Option<Rules>,
    komi: Option<f64>,
    pub position: Option<EnginePosition>,
    pub visits: Option<u32>,
    pub time_control: Option<TimeControl>,
}

pub struct GtpEngine {
    pub(super) connection: Connection,
    pub(super) name: String,
    pub(super) version: String,
    commands: BTreeSet<String>,
    pub(super) limits: Limits,
    pub(super) clock: Option<Clock>,
    pub(super) held: Held,
    pub(super) perspective: Option<Perspective>,
    /// GNU Go learns its rules only from its command line.
    pub(super) gnu_go_scoring: Scoring,
}

impl GtpEngine {
    pub fn start(
        command_line: &str,
        limits: Limits,
        transcript: Transcript,
        progress: &Progress,
    ) -> Result<GtpEngine, EngineError> {
        let connection = Connection::spawn(command_line, transcript, limits.patience())?;
        let mut engine = GtpEngine::greet(connection, limits, progress)?;
        if command_line.contains("--chinese-rules") {
            engine.gnu_go_scoring = Scoring::Area;
        }
        Ok(engine)
    }

    pub(super) fn greet(
        mut connection: Connection,
        limits: Limits,
        progress: &Progress,
    ) -> Result<GtpEngine, EngineError> {
        let mut ask = |command| match connection.ask(command, progress) {
            Err(EngineError::Refused { .. }) => Ok(String::new()),
            reply => reply,
        };
        let first_line = |reply: String| shortened(reply.lines().next().unwrap_or_default());
        let (name, version) = (first_line(ask("name")?), first_line(ask("version")?));
        let commands = ask("list_commands")?.split_whitespace().map(str::to_owned).collect();
        Ok(GtpEngine {
            connection,
            name,
            version,
            commands,
            limits,
            clock: None,
            held: Held::default(),
            perspective: None,
            gnu_go_scoring: Scoring::Territory,
        })
    }

    pub(super) fn knows(&self, command: &str) -> bool {
        self.commands.contains(command)
    }

    pub(super) fn has_kata_analyze(&self) -> bool {
        self.knows("kata-analyze")
    }

    pub(super) fn is_katago(&self) -> bool {
        self.has_kata_analyze() && !self.is_yomi()
    }

    pub(super) fn is_gnu_go(&self) -> bool {
        self.knows("owl_attack")
    }

    pub(super) fn is_pachi(&self) -> bool {
        self.knows("pachi-result")
    }

    pub(super) fn is_leela_zero(&self) -> bool {
        self.name == "Leela Zero"
    }

    pub(super) fn dialect(&self) -> SyncCommands {
        SyncCommands {
            undo: self.knows("undo"),
            set_position: self.knows("set_position"),
            set_free_handicap: self.knows("set_free_handicap"),
        }
    }

    /// Another copy of Yomi, started as `yomi gtp`.
    pub(super) fn is_yomi(&self) -> bool {
        self.knows("yomi-suggest")
    }

    pub(super) fn ask(
        &mut self,
        command: &str,
        progress: &Progress,
    ) -> Result<String, EngineError> {
        self.connection.ask(command, progress)
    }

    /// Sends a command that older versions lack.
    pub(super) fn offer(&mut self, command: &str, progress: &Progress) -> Result<(), EngineError> {
        match self.ask(command, progress) {
            Ok(_) | Err(EngineError::Refused { .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Brings the engine to the position, and returns the komi that it could not be given.
    pub(super) fn sync(
        &mut self,
        wanted: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        let mut flattened = wanted.clone();
        flattened.set_up(wanted.board().clone());
        let mut outcome = Err(EngineError::NoLiberties);
        // A refused undo calls for a replay, and a refused move for the bare stones.
        for attempt in [wanted, wanted, &flattened]
            .into_iter()
            .filter(|attempt| attempt.start.all_have_liberties())
        {
            outcome = self.try_sync(attempt, progress);
            let Err(EngineError::Refused { command, .. }) = &outcome else { break };
            if command.starts_with("set_free_handicap") {
                self.commands.remove("set_free_handicap");
            }
        }
        outcome
    }

    fn try_sync(
        &mut self,
        wanted: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        let mut has = self.held.position.take();
        let size = wanted.board().size();
        // KataGo reloads its network for each change of size.
        if self.held.size != Some(size) {
            self.held.size = None;
            self.set_size(size, progress)?;
            (self.held.size, has) = (Some(size), None);
        }
        if self.tell_rules(wanted.conditions.rules, progress)? {
            has = None;
        }
        for command in sync::plan(has.as_ref(), wanted, self.dialect()) {
            self.ask(&command, progress)?;
        }
        let komi = self.komi_for(wanted);
        let sent = self.nearest_accepted_komi(komi);
        if self.held.komi.take() != Some(sent) || has.is_none() {
            self.ask(&format!("komi {}", sent + 0.0), progress)?;
        }
        (self.held.komi, self.held.position) = (Some(sent), Some(wanted.clone()));
        Ok(komi - sent)
    }

    fn set_size(&mut self, size: BoardSize, progress: &Progress) -> Result<(), EngineError> {
        let (width, height) = (size.width(), size.height());
        // GNU Go would take "boardsize 9 7" for 9x9 and say nothing.
        let command = match width == height {
            _ if !BoardSize::LARGEST_IN_GTP.contains(size.region().max) => {
                return Err(EngineError::BoardSize(size));
            }
            true => format!("boardsize {width}"),
            false if self.knows("rectangular_boardsize") => {
                format!("rectangular_boardsize {width} {height}")
            }
            false => return Err(EngineError::BoardSize(size)),
        };
        match self.ask(&command, progress) {
            Err(EngineError::Refused { .. }) => Err(EngineError::BoardSize(size)),
            reply => reply.map(drop),
        }
    }
}
