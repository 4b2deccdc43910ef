//! The engines behind the window: attaching, testing and stopping them. An engine does one thing at a
//! time, in the order of asking, but a review makes way for short searches.

pub mod advice;
pub mod batch;
mod findings;
pub mod game;
pub mod joseki;
pub mod judgement;
pub mod network;
mod pool;
pub mod reviewing;
pub mod scoring;
pub mod state;
pub(super) mod submitting;

use std::collections::HashMap;

use submitting::{report_error, start_task};

use super::tasks::Runner;
use super::{Prompt, Task, Workspace};
use crate::engine::gtp::{Transcript, discover, engine_of};
use crate::engine::{Capabilities, Engine, EngineError, EngineSpec};
use crate::files::Folders;
use crate::task::Progress;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineRefusal {
    #[error("{}", tr!("engine-no-scores"))]
    NoScores,
    #[error("{}", tr!("engine-board-too-large"))]
    BoardTooLarge,
    #[error("{}", tr!("engine-no-life-and-death"))]
    NoLifeAndDeath,
    #[error("{}", tr!("engine-not-playing"))]
    NotPlaying,
    #[error("{}", tr!("engine-reviewing"))]
    Reviewing,
    #[error("{}", tr!("engine-growing"))]
    Growing,
    #[error("{}", tr!("engine-not-in-points"))]
    NotInPoints,
    #[error("{}", tr!("engine-no-searched-scores"))]
    NoSearchedScores,
    #[error("{}", tr!("engine-no-better-move"))]
    NoBetterMove,
    #[error("{}", tr!("engine-no-minimax"))]
    NoMinimax,
}

#[derive(Default)]
pub struct Engines {
    pub(super) pool: pool::Pool,
    inbox: findings::Inbox,
    pub networks: network::Networks,
    pub is_live: bool,
    /// Why the engine last stopped.
    pub failure: Option<String>,
    /// Installed engines, once they have been looked for.
    pub found: Option<Vec<EngineSpec>>,
    /// The outcome of each command line's last test.
    pub tests: HashMap<String, Result<String, String>>,
}

impl Engines {
    pub(super) fn new(folders: Option<&Folders>) -> Engines {
        Engines { networks: network::Networks::in_folders(folders), ..Engines::default() }
    }

    pub fn transcript(&self, spec: &EngineSpec) -> Option<&Transcript> {
        self.pool.running(spec).map(|worker| &worker.transcript)
    }

    /// `false` only once the engine is known to fail the test; until it has started, it may pass.
    /// The built-in one is offered a network when it needs one.
    pub fn may(&self, spec: &EngineSpec, test: fn(Capabilities) -> bool) -> bool {
        spec.known_capabilities()
            .or_else(|| self.pool.running(spec)?.capabilities())
            .is_none_or(test)
    }
}

/// The task that the chosen engine is at work on.
pub fn current_task(workspace: &Workspace) -> Option<&Task> {
    let runner = Runner::Engine(workspace.settings.engine().command);
    workspace.tasks.all().iter().find(|task| task.runner == runner)
}

pub fn manage(workspace: &mut Workspace) {
    workspace.messages.ask(Prompt::Engines);
    workspace.tasks.start(
        tr!("engine-looking-for-engines"),
        |_| [discover(), vec![EngineSpec::built_in()]].concat(),
        |workspace, found| workspace.engines.found = Some(found),
    );
}

/// Attaches the engine whose program the user has pointed at, tests it, and shows the outcome.
pub fn add_program(workspace: &mut Workspace, program: std::path::PathBuf) {
    let network = workspace.engines.networks.path();
    let examine = move |_: &Progress| engine_of(&program, network.as_deref());
    workspace.tasks.start(tr!("engine-examining"), examine, |workspace, spec| {
        let engines = &mut workspace.settings.engines;
        if !engines.contains(&spec) {
            engines.push(spec.clone());
        }
        workspace.settings.chosen_engine = engines.iter().position(|it| *it == spec).unwrap_or(0);
        workspace.messages.ask(Prompt::Engines);
        test(workspace, spec.command);
    });
}

pub fn test(workspace: &mut Workspace, command: String) {
    workspace.engines.tests.remove(&command);
    let describe = |engine: &mut dyn Engine, progress: &Progress| {
        engine.ping(progress)?;
        Ok(format!("{}: {}.", engine.identity(), engine.capabilities().describe()))
    };
    let spec = EngineSpec::unnamed(&command);
    start_task(
        workspace,
        tr!("engine-testing-engine"),
        &spec,
        describe,
        move |workspace, outcome| {
            match &outcome {
                Ok(description) => workspace.messages.inform(description),
                Err(_) if workspace.messages.prompt() == Some(&Prompt::Engines) => {}
                Err(error) => report_error(workspace, workspace.tab().id, error),
            }
            workspace.engines.tests.insert(command, outcome.map_err(|error| error.to_string()));
        },
    );
}

/// Ends all engine work and every engine process. Finished results are kept.
pub fn stop_all(workspace: &mut Workspace) {
    workspace.tasks.cancel(|task| matches!(task.runner, Runner::Engine(_)));
    for tab in workspace.tabs.all_mut() {
        (tab.advice, tab.engine_game) = (None, None);
        // Neither is asked for again while the cursor stays.
        if let Some(scoring) = &mut tab.scoring {
            scoring.value.stop();
        }
        if let Some(judgement) = &mut tab.judgement {
            judgement.value.stop();
        }
    }
    workspace.engines.is_live = false;
    workspace.engines.pool.close_all();
}

pub fn restart(workspace: &mut Workspace) {
    stop_all(workspace);
    network::look_again(workspace);
    test(workspace, workspace.settings.engine().command);
}

pub fn send_typed(workspace: &mut Workspace, typed: String) {
    let send =
        move |engine: &mut dyn Engine, progress: &Progress| engine.send_typed(&typed, progress);
    let spec = workspace.settings.engine();
    start_task(workspace, tr!("engine-your-console-command"), &spec, send, |workspace, outcome| {
        // A refusal stands in the console already.
        if let Some(error) =
            outcome.err().filter(|error| !matches!(error, EngineError::Refused { .. }))
        {
            report_error(workspace, workspace.tab().id, &error);
        }
    });
}

/// Only right after [`Workspace::follow_edits`], which drops the games and questions that are late.
pub(super) fn poll(workspace: &mut Workspace) {
    findings::receive(workspace);
    for id in Vec::from_iter(workspace.tabs.all().iter().map(|tab| tab.id)) {
        // A move would take the cursor away from the node that a dialog is about.
        if workspace.messages.prompt().is_none() {
            game::poll(workspace, id);
        }
        advice::poll(workspace, id);
        joseki::growing::poll(workspace, id);
    }
    judgement::poll(workspace);
    advice::keep_live(workspace);
}

/// Whether an engine owes an answer that will come by itself.
#[cfg(any(test, feature = "internals"))]
pub(super) fn is_awaited(workspace: &Workspace) -> bool {
    judgement::is_awaited(workspace.tab())
        || scoring::is_running(workspace.tab())
        || workspace.tabs.all().iter().any(|tab| {
            tab.advice.as_ref().is_some_and(|advice| advice.value.is_awaited())
                || (game::is_thinking(tab) && workspace.messages.prompt().is_none())
        })
}
