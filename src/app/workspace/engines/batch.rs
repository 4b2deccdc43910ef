//! Long engine work on many nodes, whose findings become one undo step.

use super::submitting::{report_error, start_task};
use super::{findings, joseki};
use crate::app::wording::Reportable;
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Late, Panel, TabId, Task, Workspace};
use crate::engine::variations::{LeafMeasure, Partial, ScoreKind, rate_leaves};
use crate::engine::{Capabilities, Engine, EngineError};
use crate::go::Point;
use crate::record::tree::{NodeId, Tree};
use crate::study::LeafChoice;
use crate::task::Progress;

pub(super) struct Batch {
    pub tab: TabId,
    pub label: String,
    /// Tells the user why the findings came too late.
    pub dropped: fn(Late) -> String,
    pub top: NodeId,
    pub uses_scores: bool,
}

struct Finished<T> {
    partial: Partial<T>,
    warning: Option<&'static str>,
}

/// `then` runs after the findings have landed, and hears why the work ended early if it did.
pub(super) fn run<T: Reportable>(
    workspace: &mut Workspace,
    Batch { tab: id, label, dropped, top, uses_scores }: Batch,
    work: impl FnOnce(&mut dyn Engine, &Tree, &Progress) -> Partial<T> + Send + 'static,
    then: impl FnOnce(&mut Workspace, Option<EngineError>) + 'static,
) -> Option<&mut Task> {
    let tab = workspace.tabs.get(id)?;
    let (anchor, tree) = (tab.anchor_at(top), tab.editor.tree().clone());
    // Turning the board changes the end of a line, even where its top is an empty board.
    let watched = tree.main_line(top).last().map(|end| anchor.moved_to(end));
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let warning = engine.capabilities().score_warning().filter(|_| uses_scores);
        Ok(Finished { partial: work(engine, &tree, progress), warning })
    };
    let finish = move |workspace: &mut Workspace, outcome: Result<Finished<T>, EngineError>| {
        let failure =
            outcome.map(|Finished { partial: Partial { mut found, failure }, warning }| {
                findings::receive(workspace);
                if let Some(tab) = workspace.tabs.get_mut(id) {
                    tab.editor.hand_searches_to(&mut found);
                }
                if workspace.land_findings(&anchor, dropped, found) {
                    warning.into_iter().for_each(|warning| workspace.messages.add_warning(warning));
                }
                failure
            });
        let failure = failure.unwrap_or_else(Some);
        failure.iter().for_each(|error| report_error(workspace, id, error));
        then(workspace, failure);
    };
    let spec = workspace.settings.engine();
    let task = start_task(workspace, label, &spec, work, finish).for_tab(id, TaskKind::EditsTab);
    task.watched = watched;
    Some(task)
}

fn rate(
    workspace: &mut Workspace,
    top: NodeId,
    measure: impl FnOnce(&Tree, Capabilities) -> LeafMeasure + Send + 'static,
    choice: LeafChoice,
    uses_scores: bool,
) {
    let tab = workspace.tab();
    let batch = Batch {
        tab: tab.id,
        label: tr!("engine-rating", name = tab.name()),
        dropped: |late| tr!("dropped-the-engine-ratings", late),
        top,
        uses_scores,
    };
    let work = move |engine: &mut dyn Engine, tree: &Tree, progress: &Progress| {
        let measure = measure(tree, engine.capabilities());
        rate_leaves(engine, tree, top, measure, choice, progress)
    };
    run(workspace, batch, work, |_, _| {});
}

/// Rates the leaves below the cursor.
pub(super) fn rate_by_score(workspace: &mut Workspace, kind: ScoreKind, choice: LeafChoice) {
    let (effort, cursor) = (workspace.settings.engine_limits.effort, workspace.editor().cursor());
    if joseki::is_joseki(workspace.tab()) && workspace.tab().joseki.branches_adding_stones > 0 {
        workspace.controls.panel = Panel::Joseki;
    }
    let measure = move |tree: &Tree, engine| kind.measure(tree, cursor, engine, effort);
    rate(workspace, cursor, measure, choice, kind != ScoreKind::Level);
}

pub(super) fn give_level_rating(workspace: &mut Workspace, leaf: NodeId) {
    let level = LeafMeasure::Level { effort: workspace.settings.engine_limits.effort };
    rate(workspace, leaf, move |_, _| level, LeafChoice::Unrated, false);
}

/// The unrated ones by the life of the group at `stone`.
pub fn rate_by_life(workspace: &mut Workspace, stone: Point) {
    let proof_time = workspace.settings.solver_time() / 2;
    rate(
        workspace,
        workspace.editor().cursor(),
        move |_, _| LeafMeasure::LifeAndDeath { stone, proof_time },
        LeafChoice::Unrated,
        false,
    );
}
