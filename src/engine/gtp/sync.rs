//! The shortest list of commands that takes an engine from one position to another.

use crate::engine::EnginePosition;
use crate::go::Move;

#[derive(Clone, Copy, Debug)]
pub struct SyncCommands {
    pub undo: bool,
    pub set_position: bool,
    pub set_free_handicap: bool,
}

impl SyncCommands {
    pub fn announces_handicap(self, position: &EnginePosition) -> bool {
        self.set_free_handicap && position.starts_from_handicap()
    }
}

/// `has` is `None` when the engine's position is unknown. Its board size must be right already.
pub fn plan(
    has: Option<&EnginePosition>,
    wanted: &EnginePosition,
    dialect: SyncCommands,
) -> Vec<String> {
    let size = wanted.start.size();
    let play = |played: &Move| format!("play {}", played.name(size));
    let stones: Vec<Move> = wanted.start.stones().collect();
    let mut afresh = vec!["clear_board".to_owned()];
    if dialect.announces_handicap(wanted) {
        afresh.push(stones.iter().fold("set_free_handicap".to_owned(), |line, stone| {
            line + " " + &stone.vertex.name(size)
        }));
    } else if dialect.set_position && !stones.is_empty() {
        afresh.push(
            stones
                .iter()
                .fold("set_position".to_owned(), |line, stone| line + " " + &stone.name(size)),
        );
    } else {
        afresh.extend(stones.iter().map(play));
    }
    afresh.extend(wanted.moves.iter().map(play));

    let starts_alike = |has: &&EnginePosition| {
        has.start == wanted.start
            && dialect.announces_handicap(has) == dialect.announces_handicap(wanted)
    };
    let Some(has) = has.filter(starts_alike) else { return afresh };
    let shared = has.moves.iter().zip(&wanted.moves).take_while(|(a, b)| a == b).count();
    let undos = has.moves.len() - shared;
    let onward: Vec<String> = std::iter::repeat_n("undo".to_owned(), undos)
        .chain(wanted.moves[shared..].iter().map(play))
        .collect();
    if (dialect.undo || undos == 0) && onward.len() <= afresh.len() { onward } else { afresh }
}
