//! While a game is counted, the built-in engine marks the dead stones and plays the game out.

use super::{report_error, submit_urgent};
use crate::app::workspace::{Anchor, Anchored, Tab, Tool, Workspace, counting};
use crate::engine::{Engine, EngineError, EnginePosition, EngineSpec};
use crate::go::{Point, Settlement};
use crate::task::{Job, Progress};

pub enum Judgement {
    Awaited(Job<Result<Settlement, EngineError>>),
    Given(Settlement),
    Failed,
}

/// For the position on the board.
pub fn shown(tab: &Tab) -> Option<&Judgement> {
    tab.judgement.as_ref()?.at_cursor(&tab.editor)
}

pub fn is_awaited(tab: &Tab) -> bool {
    matches!(shown(tab), Some(Judgement::Awaited(_)))
}

pub(super) fn poll(workspace: &mut Workspace) {
    let tab = workspace.tab();
    let is_wanted = workspace.controls.tool == Tool::Count;
    let (id, outcome) = match shown(tab) {
        None if is_wanted => return ask(workspace),
        Some(Judgement::Awaited(job)) => (tab.id, job.poll()),
        _ => return,
    };
    let value = match outcome {
        None => return,
        Some(Ok(Ok(judged))) => Judgement::Given(judged),
        Some(Ok(Err(error))) => {
            report_error(workspace, id, &error);
            Judgement::Failed
        }
        Some(Err(lost)) => {
            workspace.complain_about(id, lost);
            Judgement::Failed
        }
    };
    if let Some(judgement) = &mut workspace.tab_mut().judgement {
        judgement.value = value;
    }
}

fn ask(workspace: &mut Workspace) {
    let (anchor, tree) = (Anchor::at_cursor(workspace.tab()), workspace.editor().tree().clone());
    let (node, agreed) =
        (anchor.node, counting::marked_by_user(workspace.tab()).map(<[Point]>::to_vec));
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        engine.settle(&EnginePosition::at(&tree, node), agreed.as_deref(), progress)
    };
    let value = Judgement::Awaited(submit_urgent(workspace, &EngineSpec::built_in(), work));
    workspace.tab_mut().judgement = Some(Anchored { anchor, value });
}
