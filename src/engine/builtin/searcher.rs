//! A network with its search, asked about positions as engines know them.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::engine::{
    Candidate, Effort, EngineError, EnginePosition, Pace, Purpose, Scope, networks,
};
use crate::go::{BoardSize, Color, Symmetry, Vertex};
use crate::neural::{
    Arithmetic, Avoid, Evaluator, GameState, Inference, NetworkError, Report, Search, advance,
};
use crate::study::analysis::SearchResult;
use crate::task::Progress;

/// With a single visit there would be no move to report.
pub const VISITS_FOR_A_MOVE: u32 = 2;

/// A search ends at the first of these that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub visits: u32,
    pub time: Option<Duration>,
}

impl Budget {
    pub const ENDLESS: Budget = Budget::of_visits(u32::MAX);

    pub const fn of_visits(visits: u32) -> Budget {
        Budget { visits, time: None }
    }

    /// Whether the search can stop, as it has used its time or can no longer change its mind in it.
    fn is_spent(self, search: &Search, elapsed: Duration, new_visits: u32) -> bool {
        self.time.is_some_and(|time| {
            let to_come = time.saturating_sub(elapsed).div_duration_f64(elapsed);
            elapsed >= time
                || (new_visits > 0 && f64::from(search.margin()) > to_come * f64::from(new_visits))
        })
    }
}

/// Whether the network is shown the moves that led to a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Past {
    /// In a game, where that is a little stronger, and lets the tree be kept from move to move.
    Shown,
    /// In analysis, where a position must have one answer however it came about.
    Hidden,
}

/// Who hears how a search is going: at intervals, and when it is done.
pub struct Listener<'a> {
    pub interval: Duration,
    pub hear: &'a mut dyn FnMut(&Report),
}

pub struct Searcher {
    pub evaluator: Evaluator,
    /// Kept for its tree.
    last: Option<Search>,
}

fn state_of(position: &EnginePosition) -> Result<GameState, EngineError> {
    if !position.start.all_have_liberties() {
        return Err(EngineError::NoLiberties);
    }
    let first = position.moves.first().map_or(position.turn, |first| first.color);
    let state = GameState::new(&position.start, first, position.conditions);
    let mut state = state.ok_or(EngineError::TooLargeForNetwork(position.board().size()))?;
    position.button_taken_before_start().into_iter().for_each(|color| state.take_button(color));
    for played in &position.moves {
        state.give_turn(played.color);
        state.play(played.vertex);
    }
    state.give_turn(position.turn);
    Ok(state)
}

/// A network has seen the usual komi, and any that makes a lopsided game even. Beyond those its
/// answers are noise, so it is told the nearest komi that it knows.
fn state_for(
    evaluator: &mut Evaluator,
    position: &EnginePosition,
    past: Past,
) -> Result<GameState, EngineError> {
    let mut state = state_of(position)?;
    if past == Past::Hidden {
        state = state.without_recent_moves();
    }
    let usual = state.usual_komi();
    if state.komi().abs() > usual {
        state.limit_told_komi(-usual, usual);
        let fair = state.komi() + evaluator.raw(&state, Symmetry::default())?.lead;
        state.limit_told_komi(fair.min(-usual), fair.max(usual));
    }
    Ok(state)
}

fn search_of(
    evaluator: &mut Evaluator,
    position: &EnginePosition,
    past: Past,
    mut avoid: Vec<Avoid>,
) -> Result<Search, EngineError> {
    let state = state_for(evaluator, position, past)?;
    // The game may be longer than the moves that the search is told, and superko looks at all of it.
    let legal = state.legal_points().points().map(Vertex::At);
    let banned = legal.filter(|&vertex| position.check(vertex).is_err());
    avoid.push(Avoid::of(position.turn, 1, banned));
    Ok(Search::new(state, avoid))
}

/// The moves that a scope rules out.
pub fn outside(scope: &Scope, position: &EnginePosition) -> Result<Vec<Avoid>, EngineError> {
    let size = position.board().size();
    if !GameState::fits(size) {
        return Err(EngineError::TooLargeForNetwork(size));
    }
    let in_region = Scope { region: scope.region, ..Scope::default() };
    let for_both =
        Color::BOTH.map(|color| Avoid::of(color, Scope::REGION_DEPTH, in_region.excluded(size)));
    Ok([Avoid::of(position.turn, 1, scope.excluded(size))].into_iter().chain(for_both).collect())
}

impl From<&Report> for SearchResult {
    fn from(report: &Report) -> SearchResult {
        let candidates = report.moves.iter().map(|found| Candidate {
            vertex: found.vertex,
            visits: Some(found.visits),
            winrate: Some(found.values.winrate().into()),
            score: Some(found.values.lead.into()),
            line: found.line.clone(),
        });
        SearchResult {
            candidates: candidates.collect(),
            visits: report.visits,
            winrate: Some(report.worth().winrate().into()),
            engine: String::new(),
            lead: Some(report.worth().lead.into()),
            ownership: report.ownership.clone(),
            source: None,
        }
    }
}

impl Searcher {
    pub fn load(path: &Path, progress: &Progress) -> Result<Searcher, EngineError> {
        Searcher::load_for(Arithmetic::default(), path, progress)
    }

    pub fn load_for(
        arithmetic: Arithmetic,
        path: &Path,
        progress: &Progress,
    ) -> Result<Searcher, EngineError> {
        networks::load(path, arithmetic, progress).map(Searcher::new).map_err(|cause| match cause {
            NetworkError::Cancelled(cancelled) => cancelled.into(),
            cause => EngineError::NotStarted(format!("{}: {cause}", path.display())),
        })
    }

    pub fn new(evaluator: Evaluator) -> Searcher {
        Searcher { evaluator, last: None }
    }

    pub fn forget(&mut self) {
        self.last = None;
        self.evaluator.clear_cache();
    }

    pub fn pace(&self, size: BoardSize) -> Pace {
        Pace::about(self.evaluator.pace(size))
    }

    /// With a clock it takes its time, unless its visits are given. A part of what is `allowed` is
    /// left for the last batch and for passing the move on.
    pub fn budget_for_move(
        &self,
        effort: Effort,
        size: BoardSize,
        allowed: Option<Duration>,
    ) -> Budget {
        let visits = match (effort, allowed) {
            (Effort::Visits(_), _) | (_, None) => {
                effort.visits(Purpose::Move, Some(self.pace(size)))
            }
            _ => Budget::ENDLESS.visits,
        };
        Budget { visits, time: allowed.map(|time| time * 3 / 4) }
    }

    /// A search for a move in a game, in which the network sees the last moves.
    pub fn search(
        &mut self,
        position: &EnginePosition,
        avoid: Vec<Avoid>,
        budget: Budget,
        progress: &Progress,
        listener: Option<Listener>,
    ) -> Result<Report, EngineError> {
        let fresh = search_of(&mut self.evaluator, position, Past::Shown, avoid)?;
        self.run(fresh, budget, progress, listener)
    }

    /// The same for analysis, which does not depend on the order of the moves.
    pub fn analyze(
        &mut self,
        position: &EnginePosition,
        avoid: Vec<Avoid>,
        budget: Budget,
        progress: &Progress,
        listener: Option<Listener>,
    ) -> Result<Report, EngineError> {
        let fresh = search_of(&mut self.evaluator, position, Past::Hidden, avoid)?;
        self.run(fresh, budget, progress, listener)
    }

    /// Cancelling keeps the tree, so that asking again goes on from there.
    fn run(
        &mut self,
        fresh: Search,
        budget: Budget,
        progress: &Progress,
        mut listener: Option<Listener>,
    ) -> Result<Report, EngineError> {
        let started = Instant::now();
        let search = self.last.take().into_iter().fold(fresh, Search::reusing);
        let search = self.last.insert(search);
        let mut last_heard = started;
        let inherited = search.visits();
        while advance(
            std::slice::from_mut(search),
            budget.visits.max(VISITS_FOR_A_MOVE),
            &mut self.evaluator,
        )? {
            progress.check()?;
            if search.visits() < VISITS_FOR_A_MOVE {
                continue;
            } else if budget.is_spent(search, started.elapsed(), search.visits() - inherited) {
                break;
            } else if let Some(listener) =
                listener.as_mut().filter(|listener| last_heard.elapsed() >= listener.interval)
            {
                (listener.hear)(&search.report());
                last_heard = Instant::now();
            }
        }
        let report = search.report();
        listener.into_iter().for_each(|listener| (listener.hear)(&report));
        Ok(report)
    }

    /// Analyses positions side by side, so that batches are full without guessing at any tree's
    /// next leaves. If it is cancelled, those that are finished still have their reports.
    pub fn analyze_all(
        &mut self,
        positions: &[EnginePosition],
        visits: u32,
        progress: &Progress,
    ) -> Vec<Result<Report, EngineError>> {
        let mut searches = Vec::new();
        let visits = visits.max(VISITS_FOR_A_MOVE);
        let mut start = |position| {
            search_of(&mut self.evaluator, position, Past::Hidden, Vec::new())
                .map(|search| searches.push(search))
        };
        let started = Vec::from_iter(positions.iter().map(&mut start));
        let mut outcome = Ok(true);
        while outcome == Ok(true) {
            outcome = progress
                .check()
                .map_err(EngineError::from)
                .and_then(|()| Ok(advance(&mut searches, visits, &mut self.evaluator)?));
        }
        let mut reports = searches.iter().map(|search| match &outcome {
            Err(error) if search.visits() < visits => Err(error.clone()),
            _ => Ok(search.report()),
        });
        started
            .into_iter()
            .filter_map(|started| {
                started.map_or_else(|error| Some(Err(error)), |()| reports.next())
            })
            .collect()
    }

    /// The network's first impression.
    pub fn glance(
        &mut self,
        position: &EnginePosition,
        symmetry: Symmetry,
    ) -> Result<Inference, EngineError> {
        let state = state_for(&mut self.evaluator, position, Past::Shown)?;
        Ok(self.evaluator.raw(&state, symmetry)?)
    }

    /// What the network says with no search, just as KataGo would ask it.
    pub fn raw(
        &mut self,
        position: &EnginePosition,
        symmetry: Symmetry,
    ) -> Result<Inference, EngineError> {
        Ok(self.evaluator.raw(&state_of(position)?, symmetry)?)
    }
}
