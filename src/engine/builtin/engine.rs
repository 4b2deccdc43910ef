//! The [`Engine`] trait for the built-in engine, which is called directly.

use std::time::Duration;

use super::searcher::outside;
use super::{
    Budget, Listener, Request, Searcher, SharedBook, Suggestion, judge_dead_stones,
    move_before_network, settle, suggest, thinking_time,
};
use crate::engine::life_and_death::by_proof;
use crate::engine::{
    Analysis, Candidate, Capabilities, Choice, Clock, DeadStones, Engine, EngineError,
    EnginePosition, GroupJudge, GroupQuestion, LifeAndDeath, Limits, Scope, Scores, Source,
};
use crate::go::{Board, BoardSize, Color, Point, Settlement, Vertex};
use crate::neural::{Report, State};
use crate::task::Progress;

const REPORT_INTERVAL: Duration = Duration::from_millis(200);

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
        self.searcher.as_mut().filter(|_| State::fits(position.board().size()))
    }

    fn move_time(&self, color: Color) -> Option<Duration> {
        self.clock.unwrap_or(Clock::for_each_move(self.limits.move_seconds)).time_for_move(color)
    }

    /// The move without a network.
    fn suggest(
        &self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<Suggestion, EngineError> {
        let board = playable_board(position)?;
        let request = Request {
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
    ) -> Result<Analysis, EngineError> {
        let mut analysis = self.search(position, scope, self.limits.visits, progress)?;
        // Whoever names the moves to compare wants the network's opinion of them.
        let is_free = scope.only.is_empty() && scope.except.is_empty();
        let first =
            is_free.then(|| move_before_network(self.book.book(), position, scope, None, progress));
        progress.check()?;
        let Some(Suggestion { vertex, source }) = first.flatten() else {
            return Ok(Analysis { source: Some(Source::Network), ..analysis });
        };
        let searched =
            analysis.candidates.extract_if(.., |candidate| candidate.vertex == vertex).next();
        let candidate = match searched {
            Some(candidate) => Some(candidate),
            None => self
                .search(
                    position,
                    &Scope { only: vec![vertex], ..scope.clone() },
                    self.limits.visits,
                    progress,
                )?
                .candidates
                .pop(),
        };
        analysis.candidates.insert(0, candidate.unwrap_or(Candidate::bare(vertex)));
        Ok(Analysis { source: Some(source), ..analysis })
    }
}

fn playable_board(position: &EnginePosition) -> Result<&Board, EngineError> {
    Some(position.board())
        .filter(|board| board.all_have_liberties())
        .ok_or(EngineError::NoLiberties)
}

impl Engine for BuiltinEngine {
    fn identity(&self) -> String {
        let network = self
            .searcher
            .as_ref()
            .map(|searcher| format!(" ({})", searcher.evaluator.network.shape()));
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
    ) -> Result<Analysis, EngineError> {
        if self.searcher_for(position).is_some() {
            return self.search_for_suggestion(position, scope, progress);
        }
        let Suggestion { vertex, source } = self.suggest(position, scope, progress)?;
        let candidates = Vec::from_iter(scope.admits(vertex).then(|| Candidate::bare(vertex)));
        Ok(Analysis { candidates, source: Some(source), ..Analysis::default() })
    }

    fn search(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        visits: u32,
        progress: &Progress,
    ) -> Result<Analysis, EngineError> {
        let budget = Budget::of_visits(visits);
        let searcher = self.searcher.as_mut().ok_or(EngineError::NoNetwork)?;
        Ok(Analysis::from(&searcher.search(
            position,
            outside(scope, position)?,
            budget,
            progress,
            None,
        )?))
    }

    fn batch_size(&self, size: BoardSize) -> usize {
        self.searcher.as_ref().map_or(1, |searcher| searcher.evaluator.batch_size(size))
    }

    /// The book has no say here, since a review must not repeat the user's ratings.
    fn analyze_all(
        &mut self,
        positions: &[EnginePosition],
        visits: u32,
        progress: &Progress,
    ) -> Vec<Result<Analysis, EngineError>> {
        let Some(searcher) = &mut self.searcher else {
            return vec![Err(EngineError::NoNetwork); positions.len()];
        };
        let reports = searcher.search_all(positions, visits, progress);
        reports.into_iter().map(|report| Ok(Analysis::from(&report?))).collect()
    }

    fn ponder(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
        on_update: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, EngineError> {
        let Some(searcher) = self.searcher_for(position) else {
            return self.analyze(position, scope, progress);
        };
        let listener = Listener {
            interval: REPORT_INTERVAL,
            hear: &mut |report: &Report| on_update(&report.into()),
        };
        let report = searcher.search(
            position,
            outside(scope, position)?,
            Budget::ENDLESS,
            progress,
            Some(listener),
        )?;
        Ok(Analysis::from(&report))
    }

    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        let (Limits { visits, level, .. }, book) = (self.limits, self.book.clone());
        let (allowed, scope) = (self.move_time(position.turn), &Scope::default());
        let vertex: Vertex = match self.searcher_for(position) {
            None => self.suggest(position, scope, progress)?.vertex,
            Some(searcher) => {
                match move_before_network(book.book(), position, scope, allowed, progress) {
                    Some(first) => first.vertex,
                    None => searcher.choose_move(
                        position,
                        level,
                        Budget::for_move(visits, allowed),
                        progress,
                        None,
                    )?,
                }
            }
        };
        Ok(Choice::Play(vertex))
    }

    fn leads(
        &mut self,
        positions: &[EnginePosition],
        progress: &Progress,
    ) -> Vec<Result<f64, EngineError>> {
        let analyses = self.analyze_all(positions, self.limits.visits, progress).into_iter();
        analyses
            .map(|analysis| analysis?.score.ok_or(EngineError::Unable("give a score")))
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
