//! How a game begins, where its root does not say it outright: the handicap and the first turn.

use std::collections::BTreeSet;

use super::node::{CoreProperties, Setup};
use super::{board_size, node_move, player_to_move, points, problem_start};
use crate::go::{BoardSize, ByColor, Color, Point};
use crate::record::tree::{NodeId, Properties, Property, Tree};

/// How many nodes of the main line, and of the first fork are examined. No handicap or problem
/// takes more.
const NODES_EXAMINED: usize = 64;
/// No handicap stone is captured this early, so a move on its point shows that it was never there.
const OPENING_MOVES: usize = 8;
/// A comment names the player to move near its start.
const TASK_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// Who plays first, unless a `PL` says otherwise.
    pub turn: Color,
    /// No `PL` before the first move counts, as the rest of the record says otherwise.
    pub overrules_named_turn: bool,
    /// The customary stones of a handicap that the record names but does not place.
    pub implied_stones: Vec<Point>,
    /// The number of handicap stones that the record places but does not name.
    pub unnamed_handicap: Option<u32>,
    /// Whether stones of each colour are set up before the first move.
    pub sets_up: ByColor<bool>,
    /// How many moves Black plays before White's first, on the main line.
    pub black_moves: u32,
}

/// A `PL` that both the comment and every first move contradict. Some editors write `PL[B]` into every
/// position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ContradictedTurn {
    pub node: NodeId,
    /// Who really is to play.
    pub turn: Color,
}

impl ContradictedTurn {
    /// `start` is the last node before a problem's first move.
    pub fn at(tree: &Tree, start: NodeId) -> Option<ContradictedTurn> {
        let core = |node| CoreProperties::of(tree.properties(node));
        let (node, naming) =
            tree.ancestry(start).map(|node| (node, core(node))).find(|it| it.1.turn().is_some())?;
        let turn = naming.player.filter(|_| naming.mover.is_none())?.opponent();
        let mut movers = tree.children(start).take(NODES_EXAMINED).map(|child| core(child).mover);
        let is_contradicted = !tree.is_leaf(start)
            && movers.all(|mover| mover == Some(turn))
            && stated_turn(tree, start) == Some(turn);
        is_contradicted.then_some(ContradictedTurn { node, turn })
    }
}

/// The player whom the nearest comment gives the move.
fn stated_turn(tree: &Tree, start: NodeId) -> Option<Color> {
    let mut texts = tree.ancestry(start).filter_map(|node| tree.properties(node).get("C"));
    texts.find_map(|text| player_to_move(&text.start(TASK_BYTES).text()))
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
        let mut written = None;
        let mut sets_up = ByColor::<bool>::default();
        let mut first_mover = None;
        for node in line() {
            let added = Setup::colors(tree.properties(node));
            sets_up = ByColor::from_fn(|color| sets_up[color] || added[color]);
            written = written.or(written_handicap(tree.properties(node)));
            first_mover = mover(node);
            if first_mover.is_some() {
                break;
            }
        }
        let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
        let start = problem_start(tree, root);

        let mut options = tree.children(start).take(NODES_EXAMINED).map(mover);
        let known_turn = match options.next().flatten() {
            Some(first) if options.all(|other| other == Some(first)) => Some(first),
            Some(_) => Some(opening_turn(tree.properties(root))),
            None if sets_up.black && sets_up.white => stated_turn(tree, start),
            None => None,
        };
        let overrules_named_turn = ContradictedTurn::at(tree, start).is_some();
        let named_turn = || {
            let named = |node| CoreProperties::of(tree.properties(node)).turn();
            tree.ancestry(start).find_map(named).filter(|_| !overrules_named_turn)
        };
        let unnamed_handicap = (written.is_none() && sets_up.black && !sets_up.white)
            .then(|| handicap_in_setup(tree, start, size, named_turn().or(known_turn)))
            .flatten();
        let handicap = written.or(unnamed_handicap).unwrap_or(0);

        let lacks_stones = sets_up == ByColor::default() && first_mover != Some(Color::Black);
        let implied_count = u8::try_from(handicap).ok().filter(|_| lacks_stones).unwrap_or(0);
        let mut implied_stones = size.handicap_points(implied_count);
        let mut played = (line().take(OPENING_MOVES))
            .filter_map(|node| node_move(tree.properties(node), size)?.vertex.point());
        if !implied_stones.is_empty() && played.any(|point| implied_stones.contains(&point)) {
            implied_stones.clear();
        }
        let black_moves = line().filter_map(mover).take_while(|&color| color == Color::Black);
        Opening {
            turn: known_turn.unwrap_or_else(|| turn_after_handicap(handicap, sets_up)),
            overrules_named_turn,
            implied_stones,
            unnamed_handicap,
            sets_up,
            black_moves: black_moves.count() as u32,
        }
    }
}

/// Black's stones alone are a handicap if White is to play. If the turn is not known, they must
/// stand on star points.
fn handicap_in_setup(
    tree: &Tree,
    start: NodeId,
    size: BoardSize,
    turn: Option<Color>,
) -> Option<u32> {
    let lists = tree.ancestry(start).flat_map(|node| tree.properties(node).iter());
    let black = lists.filter(|&list| Setup::of(list) == Some(Setup::Add(Color::Black)));
    let stones: BTreeSet<Point> = points(black.flat_map(Property::values), size).collect();
    let is_handicap = match turn {
        Some(turn) => turn == Color::White,
        None => stones.is_subset(&BTreeSet::from_iter(size.handicap_points(size.max_handicap()))),
    };
    (is_handicap && (2..=9).contains(&stones.len())).then_some(stones.len() as u32)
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
