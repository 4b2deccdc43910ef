//! A scripted engine that answers only when a test lets it, and ways to drive a workspace.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Duration;

use super::{Source, TabId, Workspace};
use crate::app::command::{Action, Click};
use crate::engine::joseki::testing::{JOSEKI, JosekiEngine};
use crate::engine::{
    Candidate, Capabilities, Choice, Engine, EngineError, EnginePosition, EngineSpec, GroupJudge,
    GroupQuestion, Inability, LifeAndDeath, Limits, Scope, Scores, Worker,
};
use crate::go::{Move, Point, Vertex};
use crate::study::analysis::SearchResult;
use crate::task::Progress;
use crate::testing::compact;

pub const SCRIPT: &str = "Script";

/// Differs between almost any two positions, turned and swapped ones too.
fn fingerprint(position: &EnginePosition) -> u64 {
    let mut hasher = DefaultHasher::new();
    let stones = Vec::from_iter(position.board().stones());
    format!("{stones:?}{}{}", position.turn, position.conditions.komi + 0.0).hash(&mut hasher);
    hasher.finish()
}

pub fn scripted_lead(position: &EnginePosition) -> f64 {
    (fingerprint(position) % 401) as f64 - 200.0
}

/// An empty point on the middle row or column, away from the edges and so from a corner problem.
pub fn scripted_move(position: &EnginePosition) -> Move {
    let (board, middle) = (position.board(), position.board().size().width() / 2);
    let is_free = |&point: &Point| {
        (point.x == middle || point.y == middle)
            && board.size().line(point) > 4
            && board.check(Move::at(position.turn, point)).is_ok()
    };
    let free = Vec::from_iter(board.size().region().points().filter(is_free));
    let point = (fingerprint(position) as usize).checked_rem(free.len()).map(|index| free[index]);
    Move { color: position.turn, vertex: point.map_or(Vertex::Pass, Vertex::At) }
}

/// Clones are one engine.
#[derive(Clone, Default)]
pub struct SlowEngine {
    /// The searches that it may still finish.
    permits: Arc<AtomicU32>,
    is_held_up: Arc<AtomicBool>,
}

impl SlowEngine {
    pub fn attach(workspace: &mut Workspace) -> SlowEngine {
        let engine = SlowEngine::default();
        let started = engine.clone();
        let worker =
            Worker::starting_by(SCRIPT.to_owned(), move |_, _, _| Ok(Box::new(started.clone())));
        workspace.engines.pool.add(worker);
        workspace.settings.engines.push(EngineSpec::unnamed(SCRIPT));
        engine
    }

    pub fn allow(&self, searches: u32) {
        self.permits.store(searches, SeqCst);
    }

    /// Lets it do this many searches, and waits until it has begun the next.
    pub fn advance(&self, searches: u32) {
        self.allow(searches);
        wait_until(|| self.permits.load(SeqCst) == 0 && self.is_held_up.load(SeqCst));
    }

    /// Lets all work end and land.
    pub fn finish(&self, workspace: &mut Workspace) {
        self.allow(u32::MAX);
        workspace.wait_for_tasks();
        self.allow(0);
    }

    fn wait_for_permit(&self, progress: &Progress) -> Result<(), EngineError> {
        while self.permits.load(SeqCst) == 0 && !progress.is_cancelled() {
            self.is_held_up.store(true, SeqCst);
            std::thread::sleep(Duration::from_micros(200));
        }
        self.is_held_up.store(false, SeqCst);
        progress.check()?;
        self.permits.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)).ok();
        Ok(())
    }
}

impl Engine for SlowEngine {
    fn identity(&self) -> String {
        SCRIPT.to_owned()
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            scores: Scores::Searched,
            live_analysis: false,
            ownership: false,
            life_and_death: LifeAndDeath::None,
            regions: false,
            final_score: true,
            console: false,
        }
    }

    fn set_limits(&mut self, _: Limits) {}

    fn analyze(
        &mut self,
        position: &EnginePosition,
        _: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let (played, mut after) = (scripted_move(position), position.clone());
        after.play(played);
        let best =
            Candidate { score: Some(scripted_lead(&after)), ..Candidate::bare(played.vertex) };
        let lead = Some(self.lead(position, progress)?);
        Ok(SearchResult { candidates: vec![best], lead, ..SearchResult::default() })
    }

    fn choose_move(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        self.wait_for_permit(progress).map(|()| Choice::Play(scripted_move(position).vertex))
    }

    fn lead(&mut self, position: &EnginePosition, progress: &Progress) -> Result<f64, EngineError> {
        self.wait_for_permit(progress).map(|()| scripted_lead(position))
    }

    fn final_score(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<f64, EngineError> {
        self.lead(position, progress)
    }

    fn group_judge<'a>(
        &'a mut self,
        _: GroupQuestion<'a>,
        _: &'a Progress,
    ) -> Result<GroupJudge<'a>, EngineError> {
        Err(EngineError::Unable(Inability::LifeAndDeath))
    }
}

pub fn attach_joseki_engine(workspace: &mut Workspace) {
    let start = |_, _, _: &Progress| Ok(Box::new(JosekiEngine::knowing(JOSEKI)) as Box<dyn Engine>);
    workspace.engines.pool.add(Worker::starting_by(SCRIPT.to_owned(), start));
    workspace.settings.engines.push(EngineSpec::unnamed(SCRIPT));
}

/// The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..120_000 {
        if condition() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("it never happened");
}

pub fn poll_until(workspace: &mut Workspace, condition: impl Fn(&Workspace) -> bool) {
    wait_until(|| {
        workspace.poll();
        condition(workspace)
    });
}

/// Starts the work of these actions, and lets none of it land.
pub fn perform(workspace: &mut Workspace, actions: impl IntoIterator<Item = impl Into<Action>>) {
    actions.into_iter().for_each(|action| action.into().perform(workspace));
}

pub fn click(letters: &str) -> Action {
    Action::Click(Point::from_sgf(letters).unwrap(), Click::Primary)
}

/// Opens another tab, without waiting for other work.
pub fn open(workspace: &mut Workspace, name: &str, sgf: &str) -> TabId {
    let before = workspace.tab().id;
    Action::Open(vec![Source::Bytes { name: name.to_owned(), bytes: sgf.into() }])
        .perform(workspace);
    wait_until(|| {
        workspace.poll();
        workspace.tab().id != before
    });
    workspace.tab().id
}

pub fn sgf_of(workspace: &Workspace, tab: TabId) -> String {
    compact(workspace.tabs.get(tab).unwrap().editor.tree())
}

pub fn notice(workspace: &Workspace) -> String {
    Vec::from_iter(workspace.messages.notices.iter().map(|notice| notice.text.as_str())).join("  ")
}
