//! What a root node says about its record: the game, the board and the version of SGF.

use sgf_parse::go::Prop;

use super::is_game_info;
use super::values::typed;
use crate::go::BoardSize;
use crate::record::tree::{NodeId, Properties, Tree};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("{}", tr!("record-other-game", cause = .0))]
    OtherGame(&'static str),
    #[error("{}", tr!("record-unknown-game", cause = .0))]
    UnknownGame(i64),
    #[error("{}", tr!("record-board-too-large", count = .0))]
    BoardTooLarge(u64),
}

/// The games that FF[4] numbers from 2 on.
const OTHER_GAMES: &str = "Othello,chess,Gomoku or Renju,Nine Men's Morris,backgammon,\
    Chinese chess,shogi,Lines of Action,Ataxx,Hex,Jungle,Neutron,Philosopher's Football,\
    Quadrature,Trax,Tantrix,Amazons,Octi,Gess,Twixt,Zertz,Plateau,Yinsh,Punct,Gobblet,Hive,Exxit,\
    Hnefatafl,Kuba,Tripples,Chase,Tumbling Down,Sahara,Byte,Focus,Dvonn,Tamsk,Gipf,Kropki";

/// Other games are only carried along.
pub fn is_go(tree: &Tree, root: NodeId) -> bool {
    board_size(tree.properties(root)).is_ok()
}

pub fn go_games(tree: &Tree) -> impl Iterator<Item = NodeId> {
    tree.games().filter(|&root| is_go(tree, root))
}

/// The board of a game of Go. A size that cannot be read counts as 19x19.
pub fn board_size(root: Properties) -> Result<BoardSize, Unsupported> {
    if let Some(Prop::GM(number @ 2..)) = root.get("GM").map(|value| typed("GM", value)) {
        let name = OTHER_GAMES.split(',').nth(number as usize - 2);
        return Err(name.map_or(Unsupported::UnknownGame(number), Unsupported::OtherGame));
    }
    let sides = root.get("SZ").into_iter().flat_map(|value| value.raw().split([':', 'x']));
    match sides.filter_map(|side| side.trim().parse::<u64>().ok()).max() {
        Some(side) if side > BoardSize::MAX_SIDE.into() => Err(Unsupported::BoardTooLarge(side)),
        _ => Ok(written_size(root).unwrap_or(BoardSize::STANDARD)),
    }
}

pub(super) fn written_size(root: Properties) -> Option<BoardSize> {
    let sides = root.get("SZ")?.raw();
    let (width, height) = sides.split_once([':', 'x']).unwrap_or((sides, sides));
    BoardSize::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
}

/// Whether the game claims to follow FF[4]. One that names no version is FF[1].
pub fn declares_ff4(root: Properties) -> bool {
    matches!(root.get("FF").map(|value| typed("FF", value)), Some(Prop::FF(4)))
}

/// Whether a property speaks of a whole game, and not of one position in it.
pub fn is_root_property(name: &str) -> bool {
    matches!(name, "AP" | "CA" | "FF" | "GM" | "ST" | "SZ" | "YS" | "YT") || is_game_info(name)
}
