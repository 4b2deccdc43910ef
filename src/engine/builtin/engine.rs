//! The [`Engine`] trait for the built-in engine, which is called directly.

use std::time::Duration;

use super::{Request, SharedBook, Suggestion, dead_stones, suggest, thinking_time};
use crate::engine::life_and_death::by_proof;
use crate::engine::{
    Analysis, Candidate, Capabilities, Choice, Engine, EngineError, EnginePosition, GroupJudge,
    GroupQuestion, LifeAndDeath, Limits, Scope, Scores,
};
use crate::go::Board;
use crate::task::Progress;

pub struct BuiltinEngine {
    limits: Limits,
    book: SharedBook,
}

impl BuiltinEngine {
    pub const CAPABILITIES: Capabilities = Capabilities {
        scores: Scores::None,
        live_analysis: false,
        ownership: false,
        life_and_death: LifeAndDeath::Proven,
        regions: true,
        final_score: true,
        console: false,
    };

    pub fn new(limits: Limits) -> BuiltinEngine {
        BuiltinEngine { limits, book: SharedBook::default() }
    }

    fn suggest(
        &self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<Suggestion, EngineError> {
        let board = playable_board(position)?;
        let allowed = self.limits.move_seconds.map(|seconds| Duration::from_secs(seconds.into()));
        let request = Request {
            board,
            color: position.turn,
            earlier: &position.earlier_boards(),
            only: &scope.listed(board.size()),
            time: thinking_time(allowed),
            progress,
        };
        let suggestion = suggest(self.book.book(), &request);
        progress.check()?;
        Ok(suggestion)
    }
}

fn playable_board(position: &EnginePosition) -> Result<&Board, EngineError> {
    Some(position.board())
        .filter(|board| board.all_have_liberties())
        .ok_or(EngineError::NoLiberties)
}

impl Engine for BuiltinEngine {
    fn identity(&self) -> String {
        concat!("Yomi ", env!("CARGO_PKG_VERSION")).to_owned()
    }

    fn capabilities(&self) -> Capabilities {
        BuiltinEngine::CAPABILITIES
    }

    fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    fn set_book(&mut self, book: SharedBook) {
        self.book = book;
    }

    fn analyze(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<Analysis, EngineError> {
        let Suggestion { vertex, source } = self.suggest(position, scope, progress)?;
        let candidates = Vec::from_iter(scope.admits(vertex).then(|| Candidate::bare(vertex)));
        Ok(Analysis { candidates, source: Some(source), ..Analysis::default() })
    }

    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        Ok(Choice::Play(self.suggest(position, &Scope::default(), progress)?.vertex))
    }

    fn lead(&mut self, _: &EnginePosition, _: &Progress) -> Result<f64, EngineError> {
        Err(EngineError::Unable("give a score"))
    }

    fn final_score(&mut self, position: &EnginePosition, _: &Progress) -> Result<f64, EngineError> {
        Ok(position.count(&dead_stones(playable_board(position)?)))
    }

    fn group_judge<'a>(
        &'a mut self,
        question: GroupQuestion<'a>,
        progress: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError> {
        by_proof(question, progress)
    }
}
