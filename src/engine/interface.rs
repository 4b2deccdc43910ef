//! What every engine can be asked.

use super::builtin::SharedBook;
use super::{
    Capabilities, Choice, Clock, DeadStones, EngineError, EnginePosition, GroupJudge,
    GroupQuestion, Limits, Pace, Scope, builtin,
};
use crate::engine::Inability;
use crate::go::{BoardSize, Point, Settlement};
use crate::study::analysis::SearchResult;
use crate::task::Progress;

/// Each call may take long, and ends early when its `progress` is cancelled. One that the engine's
/// [`Capabilities`] rule out gives [`EngineError::Unable`].
pub trait Engine: Send {
    /// Name and version.
    fn identity(&self) -> String;

    fn capabilities(&self) -> Capabilities;

    fn set_limits(&mut self, limits: Limits);

    /// From now on this clock bounds the engine's moves in a game, in place of the limits' time.
    fn set_clock(&mut self, _clock: Clock) {}

    /// Offers the user's rated tree, which only the built-in engine plays from.
    fn set_book(&mut self, _book: SharedBook) {}

    /// `false` once it must be started anew.
    fn is_usable(&self) -> bool {
        true
    }

    /// Fails if the engine no longer answers.
    fn ping(&mut self, _progress: &Progress) -> Result<(), EngineError> {
        Ok(())
    }

    /// Gets ready for a game before its clock runs, and fails if it cannot play on that board.
    fn prepare_game(&mut self, _size: BoardSize, _progress: &Progress) -> Result<(), EngineError> {
        Ok(())
    }

    /// One bounded search. A simple engine gives moves without figures, and none if it would resign.
    fn analyze(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError>;

    /// A search of this many visits, if it counts them, in which no book has a say.
    fn search(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        _visits: u32,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        self.analyze(position, scope, progress)
    }

    /// `None` where it is not known.
    fn pace(&self, _size: BoardSize) -> Option<Pace> {
        None
    }

    /// How many positions it likes to be given at once.
    fn batch_size(&self, _size: BoardSize) -> usize {
        1
    }

    /// A search of each position with all moves allowed, and of this many visits if it counts them.
    fn analyze_all(
        &mut self,
        positions: &[EnginePosition],
        visits: u32,
        progress: &Progress,
    ) -> Vec<Result<SearchResult, EngineError>> {
        positions
            .iter()
            .map(|position| self.search(position, &Scope::default(), visits, progress))
            .collect()
    }

    /// Reports ever better analyses until it is cancelled. Without live analysis it is one search.
    fn ponder(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
        _on_update: &mut dyn FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        self.analyze(position, scope, progress)
    }

    /// The engine's move in a game.
    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError>;

    /// Black's lead in a game that goes on.
    fn lead(&mut self, position: &EnginePosition, progress: &Progress) -> Result<f64, EngineError>;

    fn leads(
        &mut self,
        positions: &[EnginePosition],
        progress: &Progress,
    ) -> Vec<Result<f64, EngineError>> {
        positions.iter().map(|position| self.lead(position, progress)).collect()
    }

    fn dead_stones(
        &mut self,
        _position: &EnginePosition,
        _progress: &Progress,
    ) -> Result<DeadStones, EngineError> {
        Err(EngineError::Unable(Inability::DeadStones))
    }

    /// What must be assumed to count a game. `agreed` are the dead stones if somebody has named them.
    fn settle(
        &mut self,
        position: &EnginePosition,
        agreed: Option<&[Point]>,
        progress: &Progress,
    ) -> Result<Settlement, EngineError> {
        builtin::settle(None, position, agreed, progress)
    }

    /// Black's lead in a finished game.
    fn final_score(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError>;

    /// Prepares to judge one group at the nodes below the question's top.
    fn group_judge<'a>(
        &'a mut self,
        question: GroupQuestion<'a>,
        progress: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError>;

    /// Passes on a command that the user typed into the console.
    fn send_typed(&mut self, _command: &str, _progress: &Progress) -> Result<(), EngineError> {
        Err(EngineError::Unable(Inability::Console))
    }
}
