//! Trying the mistakes of reviewed games again. Any move that loses little is right.

use std::sync::Arc;

use super::entries::{Entry, Home};
use super::session::{Drill, DrillScope, record_attempt};
use super::starting::{DrillPlan, begin};
use crate::app::workspace::Workspace;
use crate::app::workspace::engines::scoring;
use crate::app::workspace::engines::submitting::{report_error, submit_urgent};
use crate::app::workspace::tasks::TaskKind;
use crate::engine::variations::score_move;
use crate::engine::{Engine, EngineError, EnginePosition};
use crate::go::{Move, Vertex, line_moves};
use crate::record::tree::NodeId;
use crate::record::{GameInfo, Position};
use crate::study::drill::{DrillOptions, Exercise, Mistake, Outcome, Player, ScoredMove};
use crate::study::rating::Evaluation;
use crate::task::Progress;

const ANSWER_MOVES: usize = 6;

/// The worst come first. Any scope but the collection means the shown game.
pub fn start(workspace: &mut Workspace, scope: DrillScope, player: Player) {
    let name = match (&player, &scope) {
        (Player::Named(name), _) => Some(name.clone()),
        (&Player::Of(color), DrillScope::Subtree) => {
            workspace.editor().info().players[color].clone()
        }
        _ => None,
    };
    name.into_iter().for_each(|name| workspace.settings.player_name = name);
    let (tab, threshold) = (workspace.tab(), workspace.settings.mistake_threshold);
    let snapshot = tab.editor.tree_with_findings();
    let file = tab.name();
    let home = Home::Tab(tab.anchor());
    let roots = match scope {
        DrillScope::Collection => tab.editor.roots(),
        _ => vec![tab.editor.root()],
    };
    let gather = move |progress: &Progress, _: &mut Vec<String>| {
        let tree = snapshot();
        let evaluation = Arc::new(Evaluation::of(&tree));
        let entries_of = |root: NodeId| {
            let mistakes = Mistake::all_in(&tree, root, &player, threshold, progress);
            let (tree, evaluation, home, file) = (&tree, &evaluation, &home, &file);
            mistakes.unwrap_or_default().into_iter().map(move |mistake| {
                let game = GameInfo::of(tree, root).headline().unwrap_or_else(|| file.clone());
                let evaluation = Arc::clone(evaluation);
                let problem = Exercise { tree: tree.clone(), evaluation, start: mistake.start };
                let name = tr!("drill-move", game, number = mistake.number);
                Entry { mistake: Some(mistake), ..Entry::new(problem, name, home) }
            })
        };
        let mut entries = Vec::from_iter(roots.into_iter().flat_map(entries_of));
        let lost = |it: &Entry| it.mistake.as_ref().map_or(0.0, |it| it.assessment.loss().weight());
        entries.sort_by(|a, b| lost(b).total_cmp(&lost(a)));
        entries
    };
    let if_none = tr!("drill-no-mistakes");
    let options = DrillOptions::default();
    begin(workspace, DrillPlan { options, path: None, games: None, if_none }, gather);
}

impl Drill {
    /// The one that is being tried, if this is such a drill.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.entry().mistake.as_ref()
    }

    pub(super) fn mistake_message(&self, Mistake { assessment, .. }: &Mistake) -> String {
        let name = |vertex: Vertex| vertex.title(self.round.view.size);
        let better = assessment.better().map(|best| best.vertex);
        let best = better.map(name).unwrap_or_default();
        let engines = tr!("drill-engine-plays", best);
        let in_game = tr!(
            "drill-in-game",
            point = name(assessment.played.vertex),
            loss = assessment.loss().phrase()
        );
        match self.attempt().outcome {
            Outcome::Scored { tried: ScoredMove { played, loss, reply }, is_accepted } => {
                let point = name(played.vertex);
                let loss = loss.phrase();
                let reply = reply.map(|it| {
                    tr!("drill-answers-at", player = played.color.opponent(), point = name(it))
                });
                match is_accepted {
                    true if Some(played.vertex) == better => {
                        paragraph![tr!("drill-right", best), in_game]
                    }
                    true => {
                        paragraph![tr!("drill-good-enough", point, loss), engines, in_game]
                    }
                    false if played == assessment.played => {
                        paragraph![tr!("drill-same-mistake", point, loss), reply]
                    }
                    false => paragraph![tr!("drill-loses", point, loss), reply],
                }
            }
            Outcome::Revealed => paragraph![engines, in_game],
            Outcome::Unknown { played, .. } => {
                tr!("drill-no-score", name = name(played.vertex))
            }
            _ => tr!("drill-find-better", loss = assessment.loss().phrase()),
        }
    }
}

/// Whether an engine is scoring the user's move.
pub fn is_scoring(workspace: &Workspace) -> bool {
    let scratch_tab = workspace.drill().filter(|it| it.mistake().is_some()).map(|it| it.tab().id);
    scratch_tab.is_some() && workspace.tasks.all().iter().any(|task| task.tab == scratch_tab)
}

pub(super) fn play(workspace: &mut Workspace, played: Move) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    let Some(mistake) = drill.mistake().cloned() else { return };
    drill.round.attempt.outcome = Outcome::Unknown { played, is_in_tree: false };
    drill.round.show_try(played);
    let (tree, tab) = (drill.attempt().problem.tree.clone(), drill.tab().id);
    if let Some(tried) = mistake.stored_score(played) {
        return judge(workspace, tried);
    } else if !scoring::is_possible(workspace) {
        return;
    }
    let effort = workspace.settings.engine_limits.effort;
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let position = EnginePosition::at(&tree, mistake.start);
        score_move(engine, position, &mistake.assessment.before, played, effort, progress)
    };
    // The task ends with its scratch tab, so its result is about the round that is shown.
    let finish = move |workspace: &mut Workspace, outcome: Result<_, EngineError>| match outcome {
        Ok(assessment) => judge(workspace, ScoredMove::from(&assessment)),
        Err(error) => report_error(workspace, tab, &error),
    };
    let job = submit_urgent(workspace, &workspace.settings.engine(), work);
    let label = tr!("drill-scoring-your-move");
    workspace.tasks.watch(label, job, finish).for_tab(tab, TaskKind::ReadsOnly);
}

fn judge(workspace: &mut Workspace, tried: ScoredMove) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    let is_accepted = drill.mistake().is_some_and(|mistake| mistake.is_mended_by(tried));
    drill.round.attempt.score(tried, is_accepted);
    let line = Vec::from_iter(
        [tried.played.vertex].into_iter().chain(tried.reply.filter(|_| !is_accepted)),
    );
    show_line(drill, &line);
    record_attempt(workspace);
}

fn show_line(drill: &mut Drill, line: &[Vertex]) {
    let Exercise { tree, start, .. } = &drill.attempt().problem;
    let moves = line_moves(&Position::at(tree, *start).board, drill.user(), line);
    drill.round.show_moves(moves);
}

pub(super) fn play_answer(drill: &mut Drill) {
    let Some(best) = drill.mistake().and_then(|it| it.assessment.better()).cloned() else { return };
    drill.round.attempt.reveal();
    show_line(drill, &best.line[..best.line.len().min(ANSWER_MOVES)]);
}

/// Ends the drill at the game's own move.
pub fn show_in_game(workspace: &mut Workspace) {
    let Some(drill) = workspace.drill() else { return };
    let (Home::Tab(anchor), Some(mistake)) = (&drill.entry().home, drill.mistake()) else {
        return;
    };
    let anchor = anchor.moved_to(mistake.node);
    workspace.tabs.drill = None;
    if let Some(tab) = workspace.landing(&anchor, |late| tr!("dropped-the-way-to", late)) {
        tab.editor.go_to(anchor.node);
    }
}
