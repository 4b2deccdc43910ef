//! The searches that the window asks for by itself: the score of a move that the user tries, and
//! the ownership or the top moves while those are switched on. What is known is not asked again.

use super::state::Wishes;
use super::submitting::{report_error, submit_urgent};
use super::{findings, game};
use crate::app::workspace::{Anchored, Tab, View, Workspace, watch};
use crate::engine::variations::{WantedSearch, search_nodes};
use crate::engine::{Capabilities, Engine};
use crate::neural::GameState;
use crate::record::tree::NodeId;
use crate::study::analysis::{GameAnalysis, SearchResult};
use crate::task::{Background, Progress};

impl Wishes {
    fn of(workspace: &Workspace) -> Wishes {
        let (settings, tab) = (&workspace.settings, workspace.tab());
        let is_playing = game::status(tab).is_some();
        Wishes {
            loss: settings.score_tried_moves && tab.view == View::Game && !is_playing,
            ownership: settings.show_ownership
                && workspace.engines.may(&settings.engine(), |can| can.ownership),
            top_moves: settings.top_moves && !is_playing,
            engine: settings.engine().command,
        }
    }
}

/// Whether the chosen engine could score a position of the shown game, as far as is known.
pub fn is_possible(workspace: &Workspace) -> bool {
    let (engines, spec) = (&workspace.engines, workspace.settings.engine());
    match spec.is_built_in() {
        true => engines.networks.in_use.is_some() && GameState::fits(workspace.editor().size()),
        false => engines.may(&spec, Capabilities::can_review),
    }
}

pub fn is_running(tab: &Tab) -> bool {
    let scoring = tab.scoring.as_ref().and_then(|scoring| scoring.at_cursor(&tab.editor));
    scoring.is_some_and(|scoring| scoring.is_busy())
}

/// The cursor first, since its result is shown first.
fn wanted_nodes(Tab { editor, .. }: &Tab, analysis: &GameAnalysis, wishes: &Wishes) -> Vec<NodeId> {
    let tree = editor.tree();
    let cursor = editor.cursor();
    let searches = &analysis.searches;
    let lacks = |has: fn(&SearchResult) -> bool| !searches.all_at(cursor).iter().any(|it| has(it));
    let parent = tree.parent(cursor).filter(|_| editor.position().last_move.is_some());
    // A move after the last one of a reviewed game is a try too.
    let is_tried = analysis.standings.index_of(cursor).is_none()
        || (tree.is_leaf(cursor) && parent.is_some_and(|parent| searches.at(parent).is_some()));
    let in_game = analysis.in_game_instead(tree, cursor);
    let lacks_loss = editor.assessment(cursor).is_none_or(|known| known.is_rough())
        || (in_game.is_some() && analysis.comparison(tree, cursor, editor.size()).is_none());
    match parent {
        Some(parent) if wishes.loss && is_tried && lacks_loss => {
            [cursor, parent].into_iter().chain(in_game).collect()
        }
        _ if (wishes.ownership && lacks(|search| !search.ownership.is_empty()))
            || (wishes.top_moves && lacks(|it| !it.candidates.is_empty() && !it.is_rough())) =>
        {
            vec![cursor]
        }
        _ => Vec::new(),
    }
}

pub(in crate::app::workspace) fn poll(workspace: &mut Workspace) {
    let wishes = Wishes::of(workspace);
    let tab = workspace.tab_mut();
    let (id, cursor) = (tab.id, tab.editor.cursor());
    tab.scoring.take_if(|it| it.anchor.node != cursor || !it.value.is_for(&wishes));
    let Some(Anchored { value: scoring, .. }) = &mut tab.scoring else {
        return ask(workspace, wishes);
    };
    let Some(outcome) = scoring.poll() else { return };
    findings::receive(workspace);
    watch::poll(workspace);
    if let Err(error) = outcome {
        report_error(workspace, id, &error);
    }
}

fn ask(workspace: &mut Workspace, wishes: Wishes) {
    let may_ask = workspace.drill().is_none()
        && workspace.engines.failure.is_none()
        && is_possible(workspace)
        && watch::is_analysis_current(workspace);
    let tab = workspace.tab();
    let Some(analysis) = tab.editor.analysis().filter(|_| may_ask) else { return };
    let wanted = |node| WantedSearch { node, known: analysis.searches.all_at(node).to_vec() };
    let wanted = Vec::from_iter(wanted_nodes(tab, analysis, &wishes).into_iter().map(wanted));
    if wanted.is_empty() {
        return;
    }
    let (anchor, tree) = (tab.anchor(), tab.editor.tree().clone());
    let effort = workspace.settings.engine_limits.effort;
    let mut send = findings::sender(workspace, tab.id);
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        search_nodes(engine, &tree, &wanted, effort, progress, &mut send)
    };
    let job = submit_urgent(workspace, &workspace.settings.engine(), work);
    workspace.tab_mut().scoring =
        Some(Anchored { anchor, value: Background::awaiting(wishes, job) });
}
