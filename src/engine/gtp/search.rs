//! Searches by `kata-analyze`, `lz-analyze` and their kin, which report while they run.

use super::GtpEngine;
use super::connection::Flow;
use super::reply::{self, Units};
use crate::engine::error::shortened;
use crate::engine::{EngineError, EnginePosition, Inability, Purpose, Scope};
use crate::go::{Board, BoardSize, Color, Point, SuicideRule, Vertex};
use crate::study::analysis::SearchResult;
use crate::task::Progress;

/// Lines in a row that are no analysis, after which the reply is given up as nonsense.
const MAX_STRAY_LINES: usize = 100;
const REPORT_CENTISECONDS: u32 = 25;

/// The scope as the `avoid` arguments of an analysis command.
fn avoid_arguments(scope: &Scope, turn: Color, size: BoardSize) -> String {
    let list = |vertices: &mut dyn Iterator<Item = Vertex>| {
        vertices.map(|v| v.name(size)).collect::<Vec<_>>().join(",")
    };
    let mut arguments = String::new();
    // Unlike `allow`, `avoid` may be given several times.
    let outside = list(&mut Scope { region: scope.region, ..Scope::default() }.excluded(size));
    if !outside.is_empty() {
        Color::BOTH.iter().for_each(|color| {
            arguments += &format!(" avoid {} {outside} {}", color.letter(), Scope::REGION_DEPTH)
        });
    }
    let barred = list(&mut Scope { region: None, ..scope.clone() }.excluded(size));
    if !barred.is_empty() {
        arguments += &format!(" avoid {} {barred} 1", turn.letter());
    }
    arguments
}

/// Tells a search that advances from one that only repeats itself, or runs on past its limit.
pub(super) struct VisitWatch {
    most: u32,
    limit: Option<u32>,
}

impl VisitWatch {
    pub fn up_to(limit: Option<u32>) -> VisitWatch {
        VisitWatch { most: 0, limit }
    }

    pub fn note(&mut self, visits: u32) -> Flow {
        let has_advanced = visits > self.most && self.limit.is_none_or(|limit| self.most < limit);
        self.most = self.most.max(visits);
        if has_advanced { Flow::Advanced } else { Flow::Continue }
    }
}

/// KataGo's `reportAnalysisWinratesAs`, which GTP can neither read nor set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perspective {
    SideToMove,
    Always(Color),
}

impl GtpEngine {
    /// Asks about a position that Black has clearly won, with each colour to move.
    pub(super) fn perspective(&mut self, progress: &Progress) -> Result<Perspective, EngineError> {
        if let Some(known) =
            self.perspective.or((!self.has_kata_analyze()).then_some(Perspective::SideToMove))
        {
            return Ok(known);
        }
        let mut board = Board::new(BoardSize::STANDARD, SuicideRule::Forbidden);
        let handicap = board.size().handicap_points(5).into_iter();
        handicap.for_each(|point| board.set_up(point, Some(Color::Black)));
        board.set_up(Point::new(0, 18), Some(Color::White));
        let mut position = EnginePosition::of(board);
        position.conditions.komi = 7.5;
        let mut reads_high = |turn| {
            position.turn = turn;
            let unconverted = Perspective::Always(Color::Black);
            let analysis = self.run_search(
                &position,
                &Scope::default(),
                Some(2),
                unconverted,
                progress,
                &mut |_| {},
            )?;
            analysis.winrate.map(|rate| rate > 0.5).ok_or(EngineError::Unable(Inability::WinRate))
        };
        let perspective = match [reads_high(Color::Black)?, reads_high(Color::White)?] {
            [true, false] => Perspective::SideToMove,
            [true, true] => Perspective::Always(Color::Black),
            [false, false] => Perspective::Always(Color::White),
            [false, true] => {
                return Err(EngineError::garbled("kata-analyze", tr!("engine-wrong-side")));
            }
        };
        Ok(*self.perspective.insert(perspective))
    }

    pub(super) fn bound_visits(
        &mut self,
        visits: u32,
        progress: &Progress,
    ) -> Result<(), EngineError> {
        // With one visit KataGo reports no move.
        let visits = visits.max(2);
        if self.knows("kata-set-param") && self.held.visits.take() != Some(visits) {
            self.ask(&format!("kata-set-param maxVisits {visits}"), progress)?;
        }
        self.held.visits = Some(visits);
        Ok(())
    }

    /// With no limit on `visits` it ends only when cancelled.
    pub(super) fn run_search(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        visits: Option<u32>,
        perspective: Perspective,
        progress: &Progress,
        on_update: &mut dyn FnMut(&SearchResult),
    ) -> Result<SearchResult, EngineError> {
        let unsent_komi = self.sync(position, progress)?;
        // Searching for the player not on turn makes KataGo drop the ko ban.
        let dialect = self.dialect();
        (self.held.position)
            .take_if(|held| held.implied_turn(dialect.announces_handicap(held)) != position.turn);
        let size = position.board().size();
        let has_kata_analyze = self.has_kata_analyze();
        let bounded = ["kata-search_analyze_cancellable", "kata-search_analyze"]
            .into_iter()
            .find(|name| self.knows(name));
        let bounded = bounded.filter(|_| visits.is_some() && self.knows("kata-set-param"));
        if let (Some(_), Some(visits)) = (bounded, visits) {
            self.bound_visits(visits, progress)?;
        }
        let name = bounded.unwrap_or(if has_kata_analyze { "kata-analyze" } else { "lz-analyze" });
        let extras = if has_kata_analyze { " rootInfo true ownership true" } else { "" };
        let limits = avoid_arguments(scope, position.turn, size);
        let command =
            format!("{name} {} {REPORT_CENTISECONDS}{extras}{limits}", position.turn.letter());
        let reported_for = match perspective {
            Perspective::SideToMove => position.turn,
            Perspective::Always(color) => color,
        };
        let certain_win = if has_kata_analyze { 1.0 } else { 10_000.0 };
        let units = Units { reported_for, certain_win, unsent_komi };

        let mut latest = None;
        let mut nonsense = Vec::new();
        let mut watch = VisitWatch::up_to(visits);
        self.connection.stream(&command, progress, |line| {
            let Some(mut analysis) = reply::analysis(line, size, units) else {
                nonsense.push(shortened(line));
                return if nonsense.len() > MAX_STRAY_LINES { Flow::Stop } else { Flow::Continue };
            };
            let is_legal = |vertex| position.check(vertex).is_ok();
            analysis
                .candidates
                .retain(|candidate| scope.admits(candidate.vertex) && is_legal(candidate.vertex));
            let so_far = analysis.visits;
            on_update(latest.insert(analysis));
            nonsense.clear();
            let is_enough = bounded.is_none() && visits.is_some_and(|limit| so_far >= limit);
            if is_enough { Flow::Stop } else { watch.note(so_far) }
        })?;
        let has_no_move = (!nonsense.is_empty() || *scope != Scope::default())
            && nonsense
                .iter()
                .all(|line| line.starts_with("play ") || line.starts_with("rootInfo"));
        let latest = latest.or(has_no_move.then(SearchResult::default));
        latest
            .filter(|_| nonsense.len() <= MAX_STRAY_LINES)
            .ok_or_else(|| EngineError::garbled(&command, &nonsense.concat()))
    }

    /// Its pace is not known, so they are the same for every purpose.
    pub(super) fn visits(&self) -> u32 {
        self.limits.effort.visits(Purpose::Move, None)
    }

    /// One search of the visits that the limits allow.
    pub(super) fn search_to_limit(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let perspective = self.perspective(progress)?;
        let visits = self.visits();
        let analysis =
            self.run_search(position, scope, Some(visits), perspective, progress, &mut |_| {})?;
        if analysis.winrate.is_some() || *scope != Scope::default() {
            return Ok(analysis);
        }
        // Where a pass would end the game, KataGo can answer with no figures at all.
        let mut bare = position.clone();
        bare.set_up(position.board().clone());
        self.held.position = None;
        self.run_search(&bare, scope, Some(visits.max(8)), perspective, progress, &mut |_| {})
    }
}
