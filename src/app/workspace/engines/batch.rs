//! Long engine work on many nodes, whose findings become one undo step.

use super::{report_error, start_task};
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Anchor, Panel, Workspace};
use crate::engine::variations::{LeafMeasure, Partial, rate_leaves, review};
use crate::engine::{Engine, EngineError};
use crate::go::Point;
use crate::record::tree::{NodeId, Tree};
use crate::study::Findings;
use crate::task::Progress;

struct Batch {
    /// As in "Reviewing game.sgf".
    doing: &'static str,
    /// As in "Dropped the review".
    result: &'static str,
    top: NodeId,
    uses_scores: bool,
}

struct Finished<T> {
    partial: Partial<T>,
    warning: Option<&'static str>,
}

fn run<T: Findings>(
    workspace: &mut Workspace,
    Batch { doing, result, top, uses_scores }: Batch,
    work: impl FnOnce(&mut dyn Engine, &Tree, &Progress) -> Partial<T> + Send + 'static,
) {
    let tab = workspace.tab();
    let (id, anchor, tree) = (tab.id, Anchor::at(tab, top), tab.editor.tree().clone());
    // Turning the board changes the end of a line, even where its top is an empty board.
    let watched = tree.main_line(top).last().map(|end| anchor.moved_to(end));
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let warning = engine.capabilities().score_warning().filter(|_| uses_scores);
        Ok(Finished { partial: work(engine, &tree, progress), warning })
    };
    let finish = move |workspace: &mut Workspace, outcome: Result<Finished<T>, EngineError>| {
        let failure = outcome.map(|Finished { partial: Partial { found, failure }, warning }| {
            if workspace.land_findings(&anchor, result, found) {
                warning.into_iter().for_each(|warning| workspace.messages.add_warning(warning));
            }
            failure
        });
        failure.unwrap_or_else(Some).iter().for_each(|error| report_error(workspace, id, error));
    };
    let (label, spec) = (format!("{doing} {}", tab.name()), workspace.settings.engine());
    start_task(workspace, label, &spec, work, finish).for_tab(id, TaskKind::EditsTab).watched =
        watched;
}

fn rate(workspace: &mut Workspace, measure: LeafMeasure) {
    let (top, uses_scores) = (workspace.editor().cursor(), measure == LeafMeasure::ScoreLead);
    let batch =
        Batch { doing: "Rating the leaves of", result: "the engine's ratings", top, uses_scores };
    run(workspace, batch, move |engine, tree, progress| {
        rate_leaves(engine, tree, top, measure, progress)
    });
}

/// The unrated leaves below the cursor.
pub(super) fn rate_by_score(workspace: &mut Workspace) {
    rate(workspace, LeafMeasure::ScoreLead);
}

/// The same by the life of the group at `stone`.
pub fn rate_by_life(workspace: &mut Workspace, stone: Point) {
    let proof_time = workspace.settings.solver_time() / 2;
    rate(workspace, LeafMeasure::LifeAndDeath { stone, proof_time });
}

pub(super) fn review_game(workspace: &mut Workspace) {
    let root = workspace.editor().root();
    workspace.controls.panel = Panel::Graph;
    // Sorting would otherwise put the better lines before the moves that were played.
    workspace.settings.keep_main_line = true;
    let batch = Batch { doing: "Reviewing", result: "the review", top: root, uses_scores: true };
    run(workspace, batch, move |engine, tree, progress| review(engine, tree, root, progress));
}
