//! The engine's check of a subtree, and mending what it finds.

use crate::app::editor::Planned;
use crate::app::workspace::engines::joseki::state::EngineList;
use crate::app::workspace::engines::submitting::{report_error, start_task};
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Anchored, Panel, Workspace};
use crate::engine::joseki::{JosekiCheck, LevelRater, Objection};
use crate::engine::variations::Partial;
use crate::engine::{Engine, EngineError};
use crate::record::tree::{Draft, NodeId, Tree};
use crate::task::Progress;

/// Checks the subtree at the cursor.
pub fn start(workspace: &mut Workspace) {
    let (tab, spec) = (workspace.tab(), workspace.settings.engine());
    let (id, anchor, tree) = (tab.id, tab.anchor(), tab.editor.tree().clone());
    let top = anchor.node;
    let region = tab.engine_region();
    let label = tr!("joseki-checking", name = tab.name());
    let effort = workspace.settings.engine_limits.effort;
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let mut rater = LevelRater::for_game(engine, &tree, top, effort, progress)?;
        Ok(JosekiCheck::of(&mut rater, &tree, top, region))
    };
    let finish = move |workspace: &mut Workspace,
                       outcome: Result<Partial<JosekiCheck>, EngineError>| {
        let failure = outcome.map(|Partial { found, failure }| {
            if let Some(tab) =
                workspace.landing(&anchor, |late| tr!("dropped-the-engine-check", late))
            {
                let report = found.report();
                tab.joseki.results = Some(Anchored { anchor, value: EngineList::Check(found) });
                workspace.inform_about(id, report);
            }
            failure
        });
        failure.unwrap_or_else(Some).iter().for_each(|error| report_error(workspace, id, error));
    };
    workspace.controls.panel = Panel::Joseki;
    start_task(workspace, label, &spec, work, finish).for_tab(id, TaskKind::ReadsOnly);
}

/// Adds the reply or accepts the rating that was found at `node`, or else all of them, as one undo
/// step.
pub fn mend(workspace: &mut Workspace, node: Option<NodeId>) {
    let tab = workspace.tab_mut();
    let Some(EngineList::Check(check)) = tab.joseki.results(&tab.editor) else { return };
    let is_meant =
        |it: &&Objection| node.is_none_or(|node| node == it.node) && it.is_open(tab.editor.tree());
    let findings = Vec::from_iter(check.findings.iter().filter(is_meant).copied());
    let engine = check.engine.clone();
    let size = tab.editor.size();
    let last = findings.last().copied().filter(|_| node.is_some());
    let report = tab.editor.edit_now(move |tree: &mut Tree, _: &_| {
        let report = match findings[..] {
            [only] => match only.reply() {
                Some(reply) => {
                    tr!("joseki-added-rated", name = reply.title(size), value = only.rating.value)
                }
                None => tr!("joseki-accepted-engine", value = only.rating.value),
            },
            _ => tr!("joseki-made-corrections", count = findings.len()),
        };
        let mut draft = Draft::new(tree);
        findings.iter().for_each(|finding| draft.follow(|tree| finding.edits(tree, &engine)));
        Planned { edits: draft.finish(), report }
    });
    if let Some(finding) = last {
        let reply = finding.reply().and_then(|_| tab.editor.tree().last_child(finding.node));
        tab.editor.go_to(reply.unwrap_or(finding.node));
    }
    workspace.messages.inform(report);
}
