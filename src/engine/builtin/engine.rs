//! The [`Engine`] trait for the built-in engine, which is called directly.

use std::time::Duration;

use super::searcher::outside;
use super::{
    Budget, Listener, MoveRequest, PlayStyle, Searcher, SharedBook, Suggestion, judge_dead_stones,
    move_before_network, settle, suggest, thinking_time,
};
use crate::engine::life_and_death::by_proof;
use crate::engine::{
    Candidate, Capabilities, Choice, Clock, DeadStones, Engine, EngineError, EnginePosition,
    GroupJudge, GroupQuestion, Inability, LifeAndDeath, Limits, Pace, Purpose, Scope, Scores,
    networks,
};
use crate::go::{Board, BoardSize, Color, Point, Settlement};
use crate::neural::{GameState, Report};
use crate::study::analysis::{MoveSource, SearchResult};
use crate::task::Progress;

const REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// Some positions are done sooner than others, and the cores must not run out of work.
const BATCHES_AT_ONCE: usize = 3;

pub struct BuiltinEngine {
    limits: Limits,
    clock: Option<Clock>,
    book: SharedBook,
    /// `None` without a network.
    searcher: Option<Searcher>,
}

impl BuiltinEngine {
    pub fn new(limits: Limits, searcher: Option<Searcher>) -> BuiltinEngine {
        BuiltinEngine { limits, clock: None, book: SharedBook::default(), searcher }
    }

    pub fn capabilities_with(has_network: bool) -> Capabilities {
        Capabilities {
            scores: if has_network { Scores::Searched } else { Scores::None },
            live_analysis: has_network,
            ownership: has_network,
            life_and_death: LifeAndDeath::Proven,
            regions: true,
            final_score: true,
            console: false,
        }
    }

    fn searcher_for(&mut self, position: &EnginePosition) -> Option<&mut Searcher> {
        self.searcher.as_mut().filter(|_| GameState::fits(position.board().size()))
    }

    fn move_time(&self, color: Color) -> Option<Duration> {
        self.clock.unwrap_or(Clock::for_each_move(self.limits.move_seconds)).time_for_move(color)
    }

    fn visits(&self, purpose: Purpose, size: BoardSize) -> u32 {
        self.limits.effort.visits(purpose, self.pace(size))
    }

    /// The move without a network.
    fn suggest(
        &self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<Suggestion, EngineError> {
        let board = playable_board(position)?;
        let request = MoveRequest {
            board,
            color: position.turn,
            earlier: &position.earlier_boards(),
            only: &scope.listed(board.size()),
            time: thinking_time(self.move_time(position.turn)),
            progress,
        };
        let suggestion = suggest(self.book.book(), &request);
        progress.check()?;
        Ok(suggestion)
    }

    /// The search's candidates, headed by the book's or the solver's move.
    fn search_for_suggestion(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let visits = self.visits(Purpose::Move, position.board().size());
        let mut analysis = self.search(position, scope, visits, progress)?;
        // Whoever names the moves to compare wants the network's opinion of them.
        let is_free = scope.only.is_empty() && scope.except.is_empty();
        let first =
            is_free.then(|| move_before_network(self.book.book(), position, scope, None, progress));
        progress.check()?;
        let Some(Suggestion { vertex, source }) = first.flatten() else {
            return Ok(SearchResult { source: Some(MoveSource::Network), ..analysis });
        };
        let searched =
            analysis.candidates.extract_if(.., |candidate| candidate.vertex == vertex).next();
        let candidate = match searched {
            Some(candidate) => Some(candidate),
            None => self
                .search(position, &Scope { only: vec![vertex], ..scope.clone() }, visits, progress)?
                .candidates
                .pop(),
        };
        analysis.candidates.insert(0, candidate.unwrap_or(Candidate::bare(vertex)));
        Ok(SearchResult { source: Some(source), ..analysis })
    }
}

fn playable_board(position: &EnginePosition) -> Result<&Board, EngineError> {
    Some(position.board())
        .filter(|board| board.all_have_liberties())
        .ok_or(EngineError::NoLiberties)
}

impl Engine for BuiltinEngine {
    fn identity(&self) -> String {
        let network = self.searcher.as_ref().map(|searcher| {
            format!(" ({})", networks::short_title_of(&searcher.evaluator.network))
        });
        format!("Yomi {}{}", env!("CARGO_PKG_VERSION"), network.unwrap_or_default())
    }

    fn capabilities(&self) -> Capabilities {
        BuiltinEngine::capabilities_with(self.searcher.is_some())
    }

    fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    fn set_clock(&mut self, clock: Clock) {
        self.clock = Some(clock);
    }

    fn set_book(&mut self, book: SharedBook) {
        self.book = book;
    }

    fn analyze(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        if self.searcher_for(position).is_some() {
            return self.search_for_suggestion(position, scope, progress);
        }
        let Suggestion { vertex, source } = self.suggest(position, scope, progress)?;
        let candidates = Vec::from_iter(scope.admits(vertex).then(|| Candidate::bare(vertex)));
        Ok(SearchResult { candidates, source: Some(source), ..SearchResult::default() })
    }

    fn search(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        visits: u32,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let budget = Budget::of_visits(visits);
        let searcher = self.searcher.as_mut().ok_or(EngineError::NoNetwork)?;
        let avoid = outside(scope, position)?;
        Ok(SearchResult::from(&searcher.analyze(position, avoid, budget, progress, None)?))
    }

    fn pace(&self, size: BoardSize) -> Option<Pace> {
        self.searcher.as_ref().map(|searcher| searcher.pace(size))
    }

    fn batch_size(&self, size: BoardSize) -> usize {
        self.searcher.as_ref().map_or(1, |it| BATCHES_AT_ONCE * it.evaluator.batch_size(size))
    }

    /// The book has no say here, since a review must not repeat the user's ratings.
    fn analyze_all(
        &mut self,
        positions: &[EnginePosition],
        visits: u32,
        progress: &Progress,
    ) -> Vec<Result<SearchResult, EngineError>> {
        let Some(searcher) = &mut self.searcher else {
            return vec![Err(EngineError::NoNetwork); positions.len()];
        };
        let reports = searcher.analyze_all(positions, visits, progress);
        reports.into_iter().map(|report| Ok(SearchResult::from(&report?))).collect()
    }

    fn ponder(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
        on_update: &mut dyn FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        let Some(searcher) = self.searcher_for(position) else {
            return self.analyze(position, scope, progress);
        };
        let listener = Listener {
            interval: REPORT_INTERVAL,
            hear: &mut |report: &Report| on_update(&report.into()),
        };
        let avoid = outside(scope, position)?;
        let report =
            searcher.analyze(position, avoid, Budget::ENDLESS, progress, Some(listener))?;
        Ok(SearchResult::from(&report))
    }

    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        let (Limits { effort, level, .. }, book) = (self.limits, self.book.clone());
        let allowed = self.move_time(position.turn);
        let scope = &Scope::default();
        let Some(searcher) = self.searcher_for(position) else {
            return Ok(Choice::Play(self.suggest(position, scope, progress)?.vertex));
        };
        if let Some(first) = move_before_network(book.book(), position, scope, allowed, progress) {
            return Ok(Choice::Play(first.vertex));
        }
        let budget = searcher.budget_for_move(effort, position.board().size(), allowed);
        let style = PlayStyle { level, may_resign: true };
        searcher.choose_move(position, style, budget, progress, None)
    }

    fn leads(
        &mut self,
        positions: &[EnginePosition],
        progress: &Progress,
    ) -> Vec<Result<f64, EngineError>> {
        let size = positions.first().map_or(BoardSize::STANDARD, |first| first.board().size());
        let visits = self.visits(Purpose::Rating, size);
        let analyses = self.analyze_all(positions, visits, progress).into_iter();
        analyses
            .map(|analysis| analysis?.lead.ok_or(EngineError::Unable(Inability::Score)))
            .collect()
    }

    fn lead(&mut self, position: &EnginePosition, progress: &Progress) -> Result<f64, EngineError> {
        self.leads(std::slice::from_ref(position), progress).remove(0)
    }

    fn dead_stones(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<DeadStones, EngineError> {
        judge_dead_stones(self.searcher.as_mut(), position, progress)
    }

    fn settle(
        &mut self,
        position: &EnginePosition,
        agreed: Option<&[Point]>,
        progress: &Progress,
    ) -> Result<Settlement, EngineError> {
        settle(self.searcher.as_mut(), position, agreed, progress)
    }

    fn final_score(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        Ok(position.count(&self.settle(position, None, progress)?))
    }

    fn group_judge<'a>(
        &'a mut self,
        question: GroupQuestion<'a>,
        progress: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError> {
        by_proof(question, progress)
    }
}
