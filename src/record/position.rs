use super::node::{Setup, mover};
use super::values::{self, points, simple_text};
use super::{Opening, board_size};
use crate::go::{
    Board, BoardSize, ByColor, Color, History, Illegal, KoBan, Move, Point, Region, Rules,
};
use crate::record::tree::{NodeId, Properties, Tree, Value};

/// The state of a game at one node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub turn: Color,
    pub history: History,
    /// The moves played so far, passes included, or else the number that `MN` leads to.
    pub move_number: u32,
    /// Whether an `MN` stands here or above.
    pub is_renumbered: bool,
    /// This node's own move.
    pub last_move: Option<Move>,
    /// The rule that this node's move broke.
    pub illegal: Option<Illegal>,
    /// From the nearest `VW` above.
    pub view: Option<Region>,
    /// From the nearest `DD` above.
    pub dimmed: Vec<Point>,
}

impl Position {
    /// The board on which a game's root is played: empty, but for an implied handicap.
    pub fn before_root(tree: &Tree, root: NodeId) -> Position {
        let (opening, rules) = (Opening::of(tree, root), Rules::default());
        let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
        let mut board = Board::new(size, rules.suicide);
        opening.implied_stones.iter().for_each(|&point| board.set_up(point, Some(Color::Black)));
        Position {
            board,
            turn: opening.turn,
            history: History::new(rules.ko),
            move_number: 0,
            is_renumbered: false,
            last_move: None,
            illegal: None,
            view: None,
            dimmed: Vec::new(),
        }
    }

    /// Replays the game from its root.
    pub fn at(tree: &Tree, node: NodeId) -> Position {
        let ancestry: Vec<NodeId> = tree.ancestry(node).collect();
        let mut position = Position::before_root(tree, *ancestry.last().unwrap_or(&node));
        ancestry.iter().rev().for_each(|&node| position.advance(tree.properties(node)));
        position
    }

    /// The same, but a problem below a fork that does not say whose turn it is goes by its own first
    /// moves.
    pub fn of_problem(tree: &Tree, node: NodeId) -> Position {
        let core = |node| super::CoreProperties::of(tree.properties(node));
        let mut position = Position::at(tree, node);
        let mut movers =
            tree.children(problem_start(tree, node)).filter_map(|child| core(child).mover);
        if tree.ancestry(node).all(|node| core(node).turn().is_none()) {
            position.turn = movers
                .next()
                .filter(|&first| movers.all(|mover| mover == first))
                .unwrap_or(position.turn);
        }
        position
    }

    /// Goes on to a child. Where a node has both, its setup comes before its move.
    pub fn advance(&mut self, properties: Properties) {
        let size = self.board.size();
        let (mut player, mut ko) = (None, None);
        self.last_move = None;
        for property in properties.iter() {
            let listed = || points(property.values(), size);
            if let Some(setup) = Setup::of(property) {
                listed().for_each(|point| self.board.set_up(point, setup.stone()));
                self.history.forget_positions();
                continue;
            }
            match property.name {
                "RU" => {
                    let rules = Rules::named(&simple_text(property.value())).unwrap_or_default();
                    (self.board.suicide, self.history.ko_rule) = (rules.suicide, rules.ko);
                }
                "MN" => {
                    if let Some(number) = set_move_number(property.value()) {
                        (self.move_number, self.is_renumbered) = (number - 1, true);
                    }
                }
                "PL" => player = player.or(values::color(property.value())),
                "VW" => self.view = Region::around(listed()),
                "DD" => self.dimmed = listed().collect(),
                "YK" => ko = listed().next(),
                "YP" => {
                    self.board.captures = prisoners(property.value()).unwrap_or(self.board.captures)
                }
                "YN" => {
                    self.move_number = property.value().raw().parse().unwrap_or(self.move_number)
                }
                _ => {
                    if let (Some(color), None) = (mover(property), self.last_move) {
                        let vertex = values::vertex(property.value(), size);
                        self.last_move = Some(Move { color, vertex });
                    }
                }
            }
        }
        self.illegal = None;
        if let Some(played) = self.last_move {
            self.play(played);
        }
        self.turn = player.unwrap_or(self.turn);
        if let Some(point) = ko.filter(|&point| self.board.stone(point).is_none()) {
            self.board.ko = Some(KoBan { point, banned: self.turn });
        }
    }

    /// Why a new move would be refused, if it would be.
    pub fn check(&self, new_move: Move) -> Result<(), Illegal> {
        self.history.check(&self.board, new_move)
    }

    pub fn play(&mut self, played: Move) {
        self.illegal = self.history.execute(&mut self.board, played);
        self.last_move = Some(played);
        self.move_number = self.move_number.saturating_add(1);
        self.turn = played.color.opponent();
    }
}

/// Whether [`Position::advance`] lets this property change the board or the turn.
pub(super) fn changes_position(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE" | "PL" | "YK" | "YP" | "B" | "W")
}

/// The number that an `MN` gives its node's move. In a node without one, as at the head of a
/// figure, it is the number of the next move.
fn set_move_number(value: Value) -> Option<u32> {
    value.raw().trim().parse::<u32>().ok().map(|number| number.max(1))
}

fn prisoners(value: Value) -> Option<ByColor<u32>> {
    let (black, white) = value.raw().split_once(':')?;
    Some(ByColor { black: black.parse().ok()?, white: white.parse().ok()? })
}

/// The most nodes that a position is set up in.
const SETUP_NODES: usize = 1000;

/// The last node before the first move or fork: many problems set their stones up below the root.
pub fn problem_start(tree: &Tree, root: NodeId) -> NodeId {
    let is_followed_by_setup = |node| {
        !tree.is_fork(node)
            && tree.first_child(node).is_some_and(|next| {
                super::CoreProperties::of(tree.properties(next)).mover.is_none()
            })
    };
    tree.main_line(root).take(SETUP_NODES).find(|&node| !is_followed_by_setup(node)).unwrap_or(root)
}

/// The number of each move among `nodes`, counting from `first` until an `MN` says otherwise.
pub fn move_numbers(tree: &Tree, nodes: &[NodeId], first: u32) -> Vec<u32> {
    let (mut next, mut numbers) = (first, Vec::new());
    for properties in nodes.iter().map(|&node| tree.properties(node)) {
        next = properties.get("MN").and_then(set_move_number).unwrap_or(next);
        if super::CoreProperties::of(properties).mover.is_some() {
            numbers.push(next);
            next = next.saturating_add(1);
        }
    }
    numbers
}
