//! How a game begins, where its root does not say it outright: the handicap and the first turn.

use super::node::{CoreProperties, Setup};
use super::{board_size, problem_start};
use crate::go::{BoardSize, ByColor, Color, Point};
use crate::record::tree::{NodeId, Properties, Tree};

/// Of the main line, and of the first fork. No handicap or problem takes more.
const NODES_EXAMINED: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// Who plays first, unless a `PL` says otherwise.
    pub turn: Color,
    /// The customary stones of a handicap that the record names but does not place.
    pub implied_stones: Vec<Point>,
    /// Whether stones of each colour are set up before the first move.
    pub sets_up: ByColor<bool>,
    /// How many moves Black plays before White's first, on the main line.
    pub black_moves: u32,
}

/// `HD` is the handicap in the dialect of the Nihon Ki-in and of Oro.
pub(super) fn written_handicap(properties: Properties) -> Option<u32> {
    properties.get("HA").or_else(|| properties.get("HD"))?.raw().trim().parse().ok()
}

/// Who is to play before the root has its say, as far as the root alone tells.
pub fn opening_turn(root: Properties) -> Color {
    turn_after_handicap(written_handicap(root).unwrap_or(0), Setup::colors(root))
}

fn turn_after_handicap(handicap: u32, sets_up: ByColor<bool>) -> Color {
    let has_its_one_stone = handicap == 1 && sets_up.black && !sets_up.white;
    if handicap >= 2 || has_its_one_stone { Color::White } else { Color::Black }
}

impl Opening {
    pub fn of(tree: &Tree, root: NodeId) -> Opening {
        let mover = |node| CoreProperties::of(tree.properties(node)).mover;
        let line = || tree.main_line(root).take(NODES_EXAMINED);
        let (mut handicap, mut sets_up, mut first_mover) = (None, ByColor::<bool>::default(), None);
        for node in line() {
            let added = Setup::colors(tree.properties(node));
            sets_up = ByColor::from_fn(|color| sets_up[color] || added[color]);
            handicap = handicap.or(written_handicap(tree.properties(node)));
            first_mover = mover(node);
            if first_mover.is_some() {
                break;
            }
        }
        let handicap = handicap.unwrap_or(0);
        let lacks_stones = sets_up == ByColor::default() && first_mover != Some(Color::Black);
        let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
        let implied_count = u8::try_from(handicap).ok().filter(|_| lacks_stones).unwrap_or(0);

        let mut options = tree.children(problem_start(tree, root)).take(NODES_EXAMINED).map(mover);
        let turn = match options.next().flatten() {
            Some(first) if options.all(|other| other == Some(first)) => first,
            Some(_) => opening_turn(tree.properties(root)),
            None => turn_after_handicap(handicap, sets_up),
        };
        let black_moves = line().filter_map(mover).take_while(|&color| color == Color::Black);
        Opening {
            turn,
            implied_stones: size.handicap_points(implied_count),
            sets_up,
            black_moves: black_moves.count() as u32,
        }
    }
}

/// The root's text with its implied handicap stones written out, for an edit after which they
/// would no longer follow from `HA`.
pub fn with_implied_stones(tree: &Tree, root: NodeId) -> String {
    let stones = Opening::of(tree, root).implied_stones;
    if stones.is_empty() {
        return tree.properties(root).text().to_owned();
    }
    tree.properties(root).with("AB", &Vec::from_iter(stones.into_iter().map(Point::to_sgf)))
}
