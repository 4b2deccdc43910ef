//! Playing a game with an engine, move by move.

use crate::engine::{Choice, Engine, EngineError, EnginePosition};
use crate::go::{Color, Move, Vertex};
use crate::record::tree::{Draft, Edit, NodeId, Tree, escape};
use crate::record::{InfoChange, InfoNodes, Position, comment, node_move, result_text};
use crate::task::Progress;

/// A game this many times as long as the board has points is going round in a cycle.
const MOVES_PER_POINT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Resigned(Color),
    /// Black's lead, unless the engine cannot count.
    Counted(Option<f64>),
    Endless,
}

impl Ending {
    /// The value of `RE`.
    pub fn result(self) -> String {
        match self {
            Ending::Resigned(loser) => format!("{}+R", loser.opponent().letter()),
            Ending::Counted(Some(lead)) => result_text(lead),
            Ending::Counted(None) => "?".to_owned(),
            Ending::Endless => "Void".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Moved(Move),
    Ended(Ending),
}

impl Turn {
    pub fn is_count_due(tree: &Tree, node: NodeId, position: &Position) -> bool {
        let last_two = tree
            .ancestry(node)
            .take(2)
            .filter_map(|node| node_move(tree.properties(node), position.board.size()));
        last_two.filter(|played| played.vertex == Vertex::Pass).count() == 2
    }
}

/// The engine's move at `node`, or after two passes its count.
pub fn next_turn(
    engine: &mut dyn Engine,
    tree: &Tree,
    node: NodeId,
    progress: &Progress,
) -> Result<Turn, EngineError> {
    let (for_engine, position) = (EnginePosition::at(tree, node), Position::at(tree, node));
    if Turn::is_count_due(tree, node, &position) {
        return match engine.final_score(&for_engine, progress) {
            Ok(lead) => Ok(Turn::Ended(Ending::Counted(Some(lead)))),
            Err(EngineError::Unable(_) | EngineError::Refused { .. }) => {
                Ok(Turn::Ended(Ending::Counted(None)))
            }
            Err(error) => Err(error),
        };
    } else if tree.ancestry(node).count() > MOVES_PER_POINT * position.board.size().area() + 10 {
        return Ok(Turn::Ended(Ending::Endless));
    }
    Ok(match engine.choose_move(&for_engine, progress)? {
        Choice::Play(vertex) => Turn::Moved(Move { color: position.turn, vertex }),
        Choice::Resign => Turn::Ended(Ending::Resigned(position.turn)),
    })
}

/// Notes the result at `last`, and in the game's information if this is the main line of a game
/// that has none.
pub fn ending_edits(tree: &mut Tree, last: NodeId, ending: Ending) -> Vec<Edit> {
    let is_the_game = tree.main_line(tree.root_of(last)).last() == Some(last)
        && InfoNodes::of_line(tree, last).get("RE").is_none();
    let mut draft = Draft::new(tree);
    let result = tr!("comment-result", result = ending.result());
    let note = format!("{}\n\n{}", comment(draft.properties(last)), result);
    draft.set_text(last, &draft.properties(last).with("C", &[escape(note.trim_start())]));
    if is_the_game {
        InfoChange { name: "RE", value: Some(ending.result()) }.apply(&mut draft, last);
    }
    draft.finish()
}
