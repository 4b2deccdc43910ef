//! A root that starts from the position at some node, so that what follows can stand alone.

use super::{GameInfo, InfoNodes, Position, is_game_info, is_root_property, komi_value};
use crate::go::{Board, ByColor, Color, Point};
use crate::record::tree::{NodeId, Properties, Tree};

/// The root of a game that begins at `node`, with the information of the line through it.
pub fn root_for_position(tree: &Tree, node: NodeId) -> String {
    let (nodes, info) = (InfoNodes::of_line(tree, node), GameInfo::of(tree, node));
    let root = tree.properties(nodes.root());
    let mut text = root.retained(is_root_property);
    for property in nodes.below_root().flat_map(Properties::iter) {
        if is_game_info(property.name) {
            text = Properties::new(&text).with(property.name, &[property.value().raw()]);
        }
    }
    // The stones are no longer a handicap, so White's points for them become komi. Black's
    // stones alone would still look like one, unless `HA` denies it.
    text = Properties::new(&text).without("HA");
    let compensation = info.conditions().compensation();
    if info.komi().is_some() || compensation != 0.0 {
        text = Properties::new(&text).with("KM", &[komi_value(compensation, root)]);
    }
    let position = Position::at(tree, node);
    if position.board.stones().all(|stone| stone.color == Color::Black)
        && position.board.stones().nth(1).is_some()
    {
        text += "HA[0]";
    }
    let empty = Board::new(position.board.size(), position.board.suicide);
    text + &setup_properties(&empty, &position)
}

/// The properties of a setup node that turns the board `from` into the position `to`.
pub fn setup_properties(from: &Board, to: &Position) -> String {
    let Position { board, turn, move_number, .. } = to;
    let mut text = String::new();
    for (name, stone) in [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)] {
        let changed = (board.size().region().points())
            .filter(|&point| board.stone(point) == stone && from.stone(point) != stone);
        text = Properties::new(&text).with(name, &Vec::from_iter(changed.map(Point::to_sgf)));
    }
    let ko = board.ko.filter(|ban| ban.banned == *turn).map(|ban| ban.point);
    let state = carried_state_properties(ko, board.captures, *move_number);
    format!("{text}PL[{}]{}", turn.letter(), state)
}

/// What a set-up position needs and FF[4] cannot say, in Yomi's own properties.
pub fn carried_state_properties(ko: Option<Point>, captures: ByColor<u32>, moves: u32) -> String {
    let ko = ko.map(|point| format!("YK[{}]", point.to_sgf()));
    let captures = (captures != ByColor::default())
        .then(|| format!("YP[{}:{}]", captures.black, captures.white));
    let moves = (moves > 0).then(|| format!("YN[{moves}]"));
    [ko, captures, moves].into_iter().flatten().collect()
}
