//! What a tab keeps of the engines' work for it.

use std::sync::mpsc::Receiver;

use crate::engine::variations::Turn;
use crate::engine::{EngineError, EngineSpec};
use crate::go::{ByColor, Color, Region, Settlement};
use crate::record::tree::NodeId;
use crate::study::analysis::{Finding, SearchResult};
use crate::task::{Background, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consultation {
    Suggest,
    Live,
    Missing,
}

/// The user's choices that an answer depends on, beside the position.
#[derive(PartialEq)]
pub(super) struct Constraints {
    pub turn: Color,
    pub region: Option<Region>,
    /// Its command line.
    pub engine: String,
}

/// What the engine's thread has to tell, as often as its search improves.
#[derive(Default)]
pub(super) struct EngineAnswer {
    pub search: SearchResult,
    pub verdict: Option<String>,
    /// The same search, if it is to be kept with its position.
    pub finding: Option<Finding>,
}

pub struct Advice {
    pub(super) question: Consultation,
    pub(super) answer: EngineAnswer,
    pub(super) answers: Receiver<EngineAnswer>,
    pub(super) work: Background<Constraints, (), EngineError>,
}

impl Advice {
    pub fn search(&self) -> &SearchResult {
        &self.answer.search
    }

    pub fn verdict(&self) -> Option<&str> {
        self.answer.verdict.as_deref()
    }

    pub fn is_running(&self) -> bool {
        self.work.is_busy()
    }

    /// The engine is still starting, or busy with other work.
    pub fn is_waiting(&self) -> bool {
        self.work.progress().is_some_and(Progress::is_waiting)
    }

    /// The user has asked one question, and has no answer yet.
    pub fn is_awaited(&self) -> bool {
        self.is_running() && self.question != Consultation::Live
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_running() && self.question == Consultation::Live
    }

    pub(super) fn is_live_on(&self, spec: &EngineSpec) -> bool {
        self.is_live() && self.is_from(spec)
    }

    pub(super) fn is_from(&self, spec: &EngineSpec) -> bool {
        self.work.key().is_some_and(|options| options.engine == spec.command)
    }
}

pub struct EngineGame {
    /// `None` is the user.
    pub(super) players: ByColor<Option<EngineSpec>>,
    pub(super) start: NodeId,
    /// The turn that follows this node.
    pub(super) turn: Background<NodeId, Turn, EngineError>,
}

/// What has been asked about the position on the board. It is asked once, even if that fails.
pub type WishedSearches = Background<Wishes, (), EngineError>;

#[derive(Clone, PartialEq)]
pub struct Wishes {
    pub(super) loss: bool,
    pub(super) ownership: bool,
    pub(super) top_moves: bool,
    /// Its command line.
    pub(super) engine: String,
}

pub type Settling = Background<(), Settlement, EngineError>;
