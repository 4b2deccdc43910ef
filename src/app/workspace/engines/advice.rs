//! Suggestions and live analysis. A tab keeps its last answer, and shows it at the node that it is
//! about.

use std::sync::mpsc::{self};

use super::state::{Advice, Constraints, Consultation, EngineAnswer};
use super::submitting::{report_error, submit};
use super::{batch, joseki, network};
use crate::app::editor::{Editor, Planned};
use crate::app::workspace::{Anchored, Panel, Tab, TabId, Tool, View, Workspace};
use crate::engine::joseki::{JosekiPosition, LevelRater, best_missing};
use crate::engine::variations::{TreeMoves, find_missing, line_edits};
use crate::engine::{Candidate, Engine, EnginePosition, Scope, Scores};
use crate::go::{Move, Region, Vertex, line_moves};
use crate::study::analysis::{Checksums, Finding, SearchResult};
use crate::study::joseki::region_at;
use crate::task::{Background, Progress};

impl Constraints {
    fn of(workspace: &Workspace) -> Constraints {
        let tab = workspace.tab();
        Constraints {
            turn: tab.editor.mover(),
            // A suggestion outside a zoomed corner could not be seen.
            region: (tab.engine_region().or_else(|| tab.is_zoomed().then(|| tab.visible_region())))
                .or_else(|| joseki::advice_region(tab)),
            engine: workspace.settings.engine().command,
        }
    }
}

pub fn set_region(workspace: &mut Workspace, region: Option<Region>) {
    let tab = workspace.tab_mut();
    tab.engine_region = region.map(|value| Anchored { anchor: tab.anchor(), value });
    workspace.controls.tool = Tool::Play;
}

/// Whether a region is set, or is being chosen.
pub fn keeps_to_region(workspace: &Workspace) -> bool {
    workspace.tab().engine_region().is_some() || workspace.controls.tool == Tool::Region
}

pub fn toggle_region(workspace: &mut Workspace) {
    if keeps_to_region(workspace) {
        set_region(workspace, None);
    } else {
        workspace.controls.tool = Tool::Region;
    }
}

/// The advice for the position on the board.
pub fn shown(workspace: &Workspace) -> Option<&Advice> {
    let Anchored { anchor, value: advice } = workspace.tab().advice.as_ref()?;
    (anchor.node == workspace.editor().cursor() && advice.work.is_for(&Constraints::of(workspace)))
        .then_some(advice)
}

pub fn toggle_live(workspace: &mut Workspace) {
    workspace.engines.is_live ^= true;
    (workspace.tab_mut().advice, workspace.controls.panel) = (None, Panel::Engine);
    if workspace.engines.is_live {
        network::offer_once(workspace);
    }
}

pub fn toggle_ownership(workspace: &mut Workspace) {
    workspace.settings.show_ownership ^= true;
    if workspace.settings.show_ownership && ownership(workspace).is_empty() {
        network::offer_once(workspace);
        if !workspace.engines.may(&workspace.settings.engine(), |can| can.ownership) {
            workspace.messages.complain(tr!("engine-no-ownership"));
        }
    }
}

pub fn toggle_top_moves(workspace: &mut Workspace) {
    workspace.settings.top_moves ^= true;
    if workspace.settings.top_moves && candidates(workspace).is_empty() {
        network::offer_once(workspace);
    }
}

pub fn consult(workspace: &mut Workspace, question: Consultation) {
    if question != Consultation::Live {
        network::look_again(workspace);
        workspace.controls.panel = Panel::Engine;
    }
    // What the tree lacks, and which of its moves is best, changes with the tree.
    let tab = workspace.tab();
    let anchor = if question == Consultation::Missing { tab.tree_anchor() } else { tab.anchor() };
    let options @ Constraints { turn, region, .. } = Constraints::of(workspace);
    let node = anchor.node;
    let tree = workspace.editor().tree().clone();
    let waker = workspace.tasks.waker.clone();
    let (sender, answers) = mpsc::channel();
    // A search that is kept with its position must have been free to play anywhere.
    let is_free = region.is_none() && turn == workspace.editor().position().turn;

    let evaluation = workspace.editor().evaluation();
    let moves =
        (question == Consultation::Missing).then(|| TreeMoves::of(&tree, evaluation, node, turn));
    let level_effort =
        joseki::is_joseki(workspace.tab()).then_some(workspace.settings.engine_limits.effort);
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        let mut position = EnginePosition::at(&tree, node);
        position.turn = turn;
        let scope = Scope { region, ..Scope::default() };
        let name = engine.identity();
        let checksum = Checksums::default().at(&tree, node);
        let send = |search: SearchResult, verdict| {
            let is_kept = is_free && question != Consultation::Missing && search.is_plain_search();
            let finding =
                is_kept.then(|| Finding::at(node, checksum, search.clone().kept_for(name.clone())));
            sender.send(EngineAnswer { search, verdict, finding }).ok();
            waker.wake();
        };
        let search = match question {
            Consultation::Suggest => engine.analyze(&position, &scope, progress)?,
            Consultation::Live => engine
                .ponder(&position, &scope, progress, &mut |search| send(search.clone(), None))?,
            Consultation::Missing => {
                let moves = moves.unwrap_or_default();
                let missing = match level_effort
                    .filter(|_| engine.capabilities().scores == Scores::Searched)
                {
                    None => find_missing(engine, &position, moves, region, progress)?,
                    Some(effort) => {
                        let mut rater =
                            LevelRater::for_game(engine, &tree, node, effort, progress)?;
                        let position = JosekiPosition::at(&tree, node).with_turn(turn);
                        let region = region.unwrap_or_else(|| region_at(&tree, node));
                        best_missing(&mut rater, &position, moves, region)?
                    }
                };
                let verdict = missing.verdict(position.board().size());
                send(missing.analysis, Some(verdict));
                return Ok(());
            }
        };
        let verdict = if search.candidates.is_empty() {
            Some(tr!("engine-no-move"))
        } else {
            (region.is_some() && !engine.capabilities().regions).then_some(tr!("engine-no-regions"))
        };
        send(search, verdict.map(str::to_owned));
        Ok(())
    };
    let job = submit(workspace, anchor.tab, &workspace.settings.engine(), work);
    let work = Background::awaiting(options, job);
    let value = Advice { question, answer: EngineAnswer::default(), answers, work };
    workspace.tab_mut().advice = Some(Anchored { anchor, value });
}

pub(super) fn poll(workspace: &mut Workspace, id: TabId) {
    let Some(Tab { advice: Some(Anchored { value: advice, .. }), editor, view, .. }) =
        workspace.tabs.get_mut(id)
    else {
        return;
    };
    let outcome = advice.work.poll();
    if let Some(latest) = advice.answers.try_iter().last() {
        advice.answer = latest;
    }
    if let Some(finding) = advice.answer.finding.take() {
        editor.keep_findings(vec![finding]);
        // In a game it changes the losses, and so is worth a question before it is lost.
        if workspace.settings.save_analysis && *view == View::Game {
            editor.mark_unsaved();
        }
    }
    if let Some(Err(error)) = outcome {
        report_error(workspace, id, &error);
    }
}

/// Live analysis follows the board. It rests during a drill, whose answer it would give away.
pub(super) fn keep_live(workspace: &mut Workspace) {
    let shown_in =
        shown(workspace).map(|_| workspace.tab().id).filter(|_| workspace.engines.is_live);
    for tab in workspace.tabs.all_mut().iter_mut().filter(|tab| Some(tab.id) != shown_in) {
        tab.advice.take_if(|advice| advice.value.is_live());
    }
    if workspace.engines.is_live && shown_in.is_none() && workspace.drill().is_none() {
        consult(workspace, Consultation::Live);
    }
}

/// The moves for the position on the board: the engine's present advice, or else those that are
/// kept from an earlier search.
pub fn candidates(workspace: &Workspace) -> &[Candidate] {
    let advised = shown(workspace).map(|advice| &advice.search().candidates[..]);
    let kept =
        || Some(&kept_search(workspace, |search| !search.candidates.is_empty())?.candidates[..]);
    advised.filter(|candidates| !candidates.is_empty()).or_else(kept).unwrap_or_default()
}

/// Likewise; empty if it is not known.
pub fn ownership(workspace: &Workspace) -> &[f32] {
    let advised = shown(workspace).map(|advice| &advice.search().ownership[..]);
    let kept =
        || Some(&kept_search(workspace, |search| !search.ownership.is_empty())?.ownership[..]);
    advised.filter(|shares| !shares.is_empty()).or_else(kept).unwrap_or_default()
}

/// An earlier search of the position on the board, unless the user has given the other player the move.
pub fn kept_search(workspace: &Workspace, has: fn(&SearchResult) -> bool) -> Option<&SearchResult> {
    let editor = Some(workspace.editor()).filter(|it| it.mover() == it.position().turn)?;
    editor.analysis()?.searches.all_at(editor.cursor()).iter().map(|it| &**it).find(|it| has(it))
}

pub fn moves_of(editor: &Editor, candidate: &Candidate) -> Vec<Move> {
    line_moves(&editor.position().board, editor.mover(), &candidate.line)
}

/// Adds a candidate's whole line, with the engine's score at its end. In a joseki that score would
/// not compare with the others, so the line gets a level rating.
pub fn add_line(workspace: &mut Workspace, vertex: Vertex) {
    let Some(candidate) = candidates(workspace).iter().find(|it| it.vertex == vertex) else {
        return;
    };
    let editor = workspace.editor();
    let is_level = candidate.score.is_some() && joseki::is_joseki(workspace.tab());
    let moves = moves_of(editor, candidate);
    let score = candidate.score.filter(|_| !is_level);
    let first_new = editor.tree().id_limit();
    let (from, board) = (editor.cursor(), editor.position().board.clone());
    let name = workspace.settings.engine().name;
    let report = workspace.editor_mut().edit_now(move |tree: &mut _, _: &_| {
        let edits = line_edits(tree, from, &board, &moves, score, &name);
        let report =
            if edits.is_empty() { tr!("engine-line-known") } else { tr!("engine-line-added") };
        Planned { edits, report: report.to_owned() }
    });
    workspace.messages.inform(report);
    let newest = workspace.editor().tree().ids().next_back();
    if let Some(leaf) = newest.filter(|node| is_level && node.index() >= first_new) {
        batch::give_level_rating(workspace, leaf);
    }
}
