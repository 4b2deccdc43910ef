use super::node::{Setup, has_move, mover};
use super::opening::ContradictedTurn;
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
    /// The view from the nearest `VW` above.
    pub view: Option<Region>,
    /// The points from the nearest `DD` above.
    pub dimmed: Vec<Point>,
    /// See [`Opening::overrules_named_turn`]. It ends with the first move.
    ignores_named_turn: bool,
}

impl Position {
    /// The board on which a game's root is played: empty, but for an implied handicap.
    pub fn before_root(tree: &Tree, root: NodeId) -> Position {
        let opening = Opening::of(tree, root);
        let rules = Rules::default();
        let size = board_size(tree.properties(root)).unwrap_or(BoardSize::STANDARD);
        let mut board = Board::new(size, rules.suicide);
        opening.implied_stones.iter().for_each(|&point| board.set_up(point, Some(Color::Black)));
        let ignores_named_turn = opening.overrules_named_turn;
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
            ignores_named_turn,
        }
    }

    /// Replays the game from its root.
    pub fn at(tree: &Tree, node: NodeId) -> Position {
        let ancestry: Vec<NodeId> = tree.ancestry(node).collect();
        let mut position = Position::before_root(tree, *ancestry.last().unwrap_or(&node));
        ancestry.iter().rev().for_each(|&node| position.advance(tree.properties(node)));
        position.take_own_turn(tree, node);
        position
    }

    /// Call it after advancing to `node`. Each problem of a set may be for either player.
    pub fn take_own_turn(&mut self, tree: &Tree, node: NodeId) {
        if self.move_number == 0 && tree.parent(node).is_some() {
            self.turn = turn_by_first_moves(tree, node).unwrap_or(self.turn);
        }
    }

    /// Before the move of `node`, which may stand in a root.
    pub fn before_move(tree: &Tree, node: NodeId) -> Position {
        if let Some(parent) = tree.parent(node) {
            return Position::at(tree, parent);
        }
        let mut position = Position::before_root(tree, node);
        position.advance(Properties::new(&before_own_move(tree.properties(node))));
        position
    }

    /// The same as [`Position::at`], but a problem that does not say whose turn it is goes by its
    /// own first moves, in a root too.
    pub fn of_problem(tree: &Tree, node: NodeId) -> Position {
        let position = Position::at(tree, node);
        Position { turn: turn_by_first_moves(tree, node).unwrap_or(position.turn), ..position }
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
        self.turn = player.filter(|_| !self.ignores_named_turn).unwrap_or(self.turn);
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
        self.ignores_named_turn = false;
        self.move_number = self.move_number.saturating_add(1);
        self.turn = played.color.opponent();
    }
}

/// Who is to play at the start of a problem, where only its first moves tell that.
fn turn_by_first_moves(tree: &Tree, node: NodeId) -> Option<Color> {
    let core = |node| super::CoreProperties::of(tree.properties(node));
    // The `PL` of a root that only holds a set of problems is not about any one of them.
    let begins_problem = |node| tree.parent(node).is_some_and(|fork| is_set(tree, fork));
    let naming = tree.ancestry(node).find(|&it| core(it).turn().is_some() || begins_problem(it));
    match naming.map(core) {
        Some(named) if named.mover.is_some() => None,
        Some(named) if named.player.is_some() => {
            Some(ContradictedTurn::at(tree, problem_start(tree, node))?.turn)
        }
        _ => {
            let start = problem_start(tree, node);
            let mut movers = tree.children(start).filter_map(|child| core(child).mover);
            movers.next().filter(|&first| movers.all(|mover| mover == first))
        }
    }
}

/// A node's text as it would be just before its move.
pub fn before_own_move(properties: Properties) -> String {
    let Some(player) = super::CoreProperties::of(properties).mover else {
        return properties.text().to_owned();
    };
    properties.retained(|name| !matches!(name, "B" | "W" | "PL"))
        + &format!("PL[{}]", player.letter())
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

/// Whether each branch of this fork sets up a position of its own.
fn is_set(tree: &Tree, node: NodeId) -> bool {
    let sets_up = |branch| {
        let before_moves =
            tree.main_line(branch).take(SETUP_NODES).take_while(|&it| !has_move(tree, it));
        before_moves.map(|it| tree.properties(it)).any(Setup::is_in)
    };
    tree.is_fork(node) && tree.children(node).all(sets_up)
}

/// Some files hold a whole set of problems as one tree, with a branch for each, and perhaps with a
/// branch for each chapter above those. These are the first nodes of those problems. Any other
/// game has none.
pub fn setup_branches(tree: &Tree, root: NodeId) -> Vec<NodeId> {
    let mut branches = Vec::new();
    let mut pending = vec![root];
    while let Some(top) = pending.pop() {
        let start = problem_start(tree, top);
        if is_set(tree, start) && !has_move(tree, top) {
            let children = Vec::from_iter(tree.children(start));
            pending.extend(children.into_iter().rev());
        } else if top != root {
            branches.push(top);
        }
    }
    branches
}

/// The number of each move among `nodes`, counting from `first` until an `MN` says otherwise.
pub fn move_numbers(tree: &Tree, nodes: &[NodeId], first: u32) -> Vec<u32> {
    let mut next = first;
    let mut numbers = Vec::new();
    for properties in nodes.iter().map(|&node| tree.properties(node)) {
        next = properties.get("MN").and_then(set_move_number).unwrap_or(next);
        if super::CoreProperties::of(properties).mover.is_some() {
            numbers.push(next);
            next = next.saturating_add(1);
        }
    }
    numbers
}
