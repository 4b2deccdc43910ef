//! While a game is counted, the built-in engine marks the dead stones and plays the game out.

use super::state::Settling;
use super::submitting::{report_error, submit_urgent};
use crate::app::workspace::{Anchored, Tab, Tool, Workspace};
use crate::engine::{Engine, EnginePosition, EngineSpec};
use crate::go::Point;
use crate::task::Progress;

/// The judgement for the position on the board.
pub fn shown(tab: &Tab) -> Option<&Settling> {
    tab.judgement.as_ref()?.at_cursor(&tab.editor)
}

pub fn is_awaited(tab: &Tab) -> bool {
    shown(tab).is_some_and(Settling::is_busy)
}

pub(super) fn poll(workspace: &mut Workspace) {
    let Tab { id, editor, judgement, .. } = workspace.tabs.shown_mut();
    match judgement
        .as_mut()
        .filter(|it| it.anchor.node == editor.cursor())
        .map(|it| (*id, it.value.poll()))
    {
        None if workspace.controls.tool == Tool::Count => ask(workspace),
        Some((id, Some(Err(error)))) => report_error(workspace, id, &error),
        _ => {}
    }
}

fn ask(workspace: &mut Workspace) {
    let (anchor, tree) = (workspace.tab().anchor(), workspace.editor().tree().clone());
    let node = anchor.node;
    let agreed = workspace.tab().marked_dead().map(<[Point]>::to_vec);
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        engine.settle(&EnginePosition::at(&tree, node), agreed.as_deref(), progress)
    };
    let value = Settling::awaiting((), submit_urgent(workspace, &EngineSpec::built_in(), work));
    workspace.tab_mut().judgement = Some(Anchored { anchor, value });
}
