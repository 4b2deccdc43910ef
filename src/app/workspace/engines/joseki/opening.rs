//! Rating a joseki against the position of another tab. The result is a new tab.

use crate::app::workspace::engines::joseki::state::EngineList;
use crate::app::workspace::engines::submitting::{report_error, start_task};
use crate::app::workspace::tasks::TaskKind;
use crate::app::workspace::{Anchored, Panel, Tab, TabId, View, Workspace, opening};
use crate::engine::joseki::{RatedInOpening, rate_in_opening};
use crate::engine::{Engine, EngineError};
use crate::study::collection::Collection;
use crate::study::joseki::{PlacedJoseki, Placement};
use crate::task::Progress;

/// The other tabs that show stones on a board of the same size.
pub fn candidates(workspace: &Workspace) -> impl Iterator<Item = &Tab> {
    workspace.tabs.all().iter().filter(|tab| {
        let board = &tab.editor.position().board;
        tab.id != workspace.tab().id
            && board.size() == workspace.editor().size()
            && !board.is_empty()
    })
}

/// Rates the subtree at the cursor.
pub fn start(workspace: &mut Workspace, other: TabId, placement: Placement) {
    let Some(other) = candidates(workspace).find(|tab| tab.id == other) else {
        return workspace.messages.complain(tr!("joseki-position-closed"));
    };
    let tab = workspace.tab();
    let spec = workspace.settings.engine();
    let board = other.editor.position().board.clone();
    let (id, tree, top) = (tab.id, tab.editor.tree().clone(), tab.editor.cursor());
    let title = tr!("joseki-title", name = tab.name(), position = other.name()).replace(".sgf", "");
    let label = tr!("joseki-rating", title);
    let effort = workspace.settings.engine_limits.effort;
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let placed = PlacedJoseki::of(&tree, top, placement);
        let RatedInOpening { tree, comparison } =
            rate_in_opening(engine, placed, &board, effort, progress)?;
        let mut tab = Tab::new(Collection::of_new(tree), None, title);
        let report = comparison.report();
        let anchor = tab.anchor_at(tab.editor.root());
        tab.joseki.results = Some(Anchored { anchor, value: EngineList::Comparison(comparison) });
        tab.view = View::Tree;
        tab.editor.mark_unsaved();
        Ok((tab, report))
    };
    let finish =
        move |workspace: &mut Workspace, outcome: Result<(Tab, String), EngineError>| match outcome
        {
            Ok((tab, report)) => {
                opening::add_tab(workspace, tab);
                workspace.controls.panel = Panel::Joseki;
                workspace.messages.inform(report);
            }
            Err(error) => report_error(workspace, id, &error),
        };
    start_task(workspace, label, &spec, work, finish).for_tab(id, TaskKind::EditsTab);
}
