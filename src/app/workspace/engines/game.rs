//! A game against an engine, or between two, from the cursor on. It belongs to its tab.
//!
//! The game stands at its last move, which only playing a move or taking one back can change.
//! While the user looks at another node, it waits.

use super::state::EngineGame;
use super::submitting::{report_error, submit};
use crate::app::editor::{EditError, Planned};
use crate::app::workspace::{Anchored, Tab, TabId, Tool, Workspace};
use crate::engine::variations::{Ending, Turn, ending_edits, next_turn};
use crate::engine::{Engine, EngineSpec};
use crate::go::{ByColor, Color, Move};
use crate::record::tree::NodeId;
use crate::task::{Background, Progress};

#[derive(Debug, PartialEq)]
pub enum GameStatus<'a> {
    UsersTurn,
    /// The engine of this name is to move.
    Thinking(&'a str),
    /// That engine is starting, or busy with other work.
    EngineBusy(&'a str),
    /// The user looks elsewhere, and the game waits at this node.
    WaitsAt(NodeId),
}

pub fn start(workspace: &mut Workspace, players: ByColor<Option<EngineSpec>>) {
    let tab = workspace.tab_mut();
    let value = EngineGame { players, start: tab.editor.cursor(), turn: Background::default() };
    tab.engine_game = Some(Anchored { anchor: tab.anchor(), value });
    workspace.controls.tool = Tool::Play;
}

pub fn stop(tab: &mut Tab) {
    tab.engine_game = None;
}

/// `None` if the tab has no game.
pub fn status(tab: &Tab) -> Option<GameStatus<'_>> {
    let Anchored { anchor, value: game } = tab.engine_game.as_ref()?;
    let is_waiting = game.turn.progress().is_some_and(Progress::is_waiting);
    Some(match &game.players[tab.editor.position().turn] {
        _ if anchor.node != tab.editor.cursor() => GameStatus::WaitsAt(anchor.node),
        Some(engine) if is_waiting => GameStatus::EngineBusy(engine.title()),
        Some(engine) => GameStatus::Thinking(engine.title()),
        None => GameStatus::UsersTurn,
    })
}

#[cfg(any(test, feature = "internals"))]
pub(super) fn is_thinking(tab: &Tab) -> bool {
    let game = tab.engine_game.as_ref();
    game.is_some_and(|game| game.value.turn.is_busy() && game.anchor.node == tab.editor.cursor())
}

fn go_on_from_cursor(tab: &mut Tab) {
    let anchor = tab.anchor();
    if let Some(game) = &mut tab.engine_game {
        game.anchor = anchor;
        game.value.turn = Background::default();
    }
}

/// Plays a move at the cursor, game or no game. A game goes on from it if it follows the game's last
/// move, or if it is a new move of the user's that replaces one of their earlier ones.
pub fn play(tab: &mut Tab, played: Move) -> Result<(), EditError> {
    let (from, revision) = (tab.editor.cursor(), tab.editor.revision());
    tab.editor.play(played)?;
    let continues = |Anchored { anchor, value: game }: &Anchored<EngineGame>| {
        let is_users_new_move =
            tab.editor.revision() != revision && game.players[played.color].is_none();
        let mut game_line =
            tab.editor.tree().ancestry(anchor.node).take_while(|&node| node >= game.start);
        from == anchor.node || (is_users_new_move && game_line.any(|node| node == from))
    };
    if tab.engine_game.as_ref().is_some_and(continues) {
        go_on_from_cursor(tab);
    }
    Ok(())
}

/// Undoes the last edit. If that was a game's last move, the game goes back to the user's turn.
pub fn undo(tab: &mut Tab) -> Result<(), EditError> {
    let last_move = tab.engine_game.as_ref().map(|game| game.anchor.node);
    let before_it = last_move.and_then(|node| tab.editor.tree().parent(node));
    tab.editor.undo()?;
    let Some(Anchored { anchor, value: game }) = &tab.engine_game else { return Ok(()) };
    let (cursor, turn) = (tab.editor.cursor(), tab.editor.position().turn);
    let is_taken_back =
        before_it == Some(cursor) && tab.editor.tree().parent(anchor.node).is_none();
    if is_taken_back && anchor.node != game.start {
        if game.players[turn].is_some()
            && game.players[turn.opponent()].is_none()
            && cursor != game.start
        {
            tab.editor.take_back()?;
        }
        go_on_from_cursor(tab);
    }
    Ok(())
}

/// The user gives up the game of the shown tab; between two engines, the one on turn does.
pub fn resign(workspace: &mut Workspace) {
    let tab = workspace.tab_mut();
    let Some(Anchored { anchor, value: game }) = &tab.engine_game else { return };
    let user = Color::BOTH.into_iter().find(|&color| game.players[color].is_none());
    tab.editor.go_to(anchor.node);
    let id = tab.id;
    let loser = user.unwrap_or(tab.editor.position().turn);
    end(workspace, id, Ending::Resigned(loser));
}

fn end(workspace: &mut Workspace, id: TabId, ending: Ending) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    let Some(last) = tab.engine_game.take().map(|game| game.anchor.node) else { return };
    let report = tab.editor.edit_now(move |tree: &mut _, _: &_| Planned {
        edits: ending_edits(tree, last, ending),
        report: match ending {
            Ending::Resigned(loser) => {
                tr!("engine-resigns-and-wins", loser, opponent = loser.opponent())
            }
            _ => tr!("engine-game-over", result = ending.result()),
        },
    });
    workspace.inform_about(id, report);
}

pub(super) fn poll(workspace: &mut Workspace, id: TabId) {
    let Some(tab) = workspace.tabs.get_mut(id) else { return };
    let cursor = tab.editor.cursor();
    let Some(game) = tab.engine_game.as_mut().filter(|game| game.anchor.node == cursor) else {
        return;
    };
    match game.value.turn.take() {
        None if game.value.turn.is_for(&cursor) => {}
        None => ask_for_turn(workspace, id),
        Some(Ok(Turn::Moved(played))) => match play(tab, played) {
            Ok(()) => ask_for_turn(workspace, id),
            Err(error) => {
                stop(tab);
                workspace.complain_about(id, error);
            }
        },
        Some(Ok(Turn::Ended(ending))) => end(workspace, id, ending),
        Some(Err(error)) => {
            stop(tab);
            report_error(workspace, id, &error);
        }
    }
}

/// Asks the engine on turn for its move, or after two passes either engine for the count.
fn ask_for_turn(workspace: &mut Workspace, id: TabId) {
    let Some(Tab { editor, engine_game: Some(game), .. }) = workspace.tabs.get(id) else { return };
    let players = &game.value.players;
    let last = game.anchor.node;
    let position = editor.position();
    let counter = players[position.turn.opponent()]
        .as_ref()
        .filter(|_| Turn::is_count_due(editor.tree(), last, position));
    let Some(spec) = players[position.turn].as_ref().or(counter).cloned() else { return };
    let tree = editor.tree().clone();
    let work = move |engine: &mut dyn Engine, progress: &Progress| {
        next_turn(engine, &tree, last, progress)
    };
    let job = submit(workspace, id, &spec, work);
    if let Some(game) = workspace.tabs.get_mut(id).and_then(|tab| tab.engine_game.as_mut()) {
        game.value.turn = Background::awaiting(last, job);
    }
}
