//! A position of a joseki tree, with the count of the stones that each player has spent on it.

use crate::engine::EnginePosition;
use crate::engine::position::Follower;
use crate::go::{Board, Color, Corner, Move, Point, Vertex};
use crate::record::tree::{NodeId, Properties, Tree};
use crate::record::{Position, PositionKey, Setup, move_properties, node_move};
use crate::study::joseki::joseki_region;

/// Steps along the lines, beyond which a move at the edge has nothing to do with a stone.
const FAR: u8 = 5;

#[derive(Clone)]
pub struct JosekiPosition {
    line: Follower,
    /// Who had the first stone. `None` while there is none.
    first: Option<Color>,
}

/// Stones that one move took off the board.
struct Capture {
    color: Color,
    points: Vec<Point>,
}

impl Capture {
    fn between(before: &Board, after: &Board, color: Color) -> Capture {
        let is_gone =
            |&point: &Point| before.stone(point) == Some(color) && after.stone(point).is_none();
        Capture { color, points: before.occupied_points().filter(is_gone).collect() }
    }

    /// Whether a setup node has put the stones back, or removed one of those that took them.
    fn is_undone(&self, before: &Board, after: &Board) -> bool {
        let taker = Some(self.color.opponent());
        self.points.iter().any(|&point| {
            let mut neighbors = before.size().neighbors(point);
            (before.stone(point).is_none() && after.stone(point) == Some(self.color))
                || neighbors.any(|it| before.stone(it) == taker && after.stone(it) != taker)
        })
    }
}

impl JosekiPosition {
    /// Dictionaries go from one diagram to another by setup, so a capture that setup undoes leaves
    /// no prisoner.
    pub fn at(tree: &Tree, node: NodeId) -> JosekiPosition {
        let mut position = JosekiPosition { line: Follower::of_line(tree, node), first: None };
        let mut captures: Vec<Capture> = Vec::new();
        for node in Vec::from_iter(tree.ancestry(node)).into_iter().rev() {
            let before = position.board().clone();
            let properties = tree.properties(node);
            match node_move(properties, before.size()).filter(|&it| stands_for_tenuki(it, &before))
            {
                Some(Move { color, .. }) => {
                    position.advance(Properties::new(&properties.with(color.letter(), &[""])))
                }
                None => position.advance(properties),
            }
            let Follower { position: Position { board, .. }, for_engine } = &mut position.line;
            if Setup::is_in(properties) && properties.get("YP").is_none() {
                for undone in
                    Vec::from_iter(captures.extract_if(.., |it| it.is_undone(&before, board)))
                {
                    let taken = &mut board.captures[undone.color.opponent()];
                    *taken = taken.saturating_sub(undone.points.len() as u32);
                }
                for_engine.set_up(board.clone());
            } else if board.captures != before.captures {
                captures.extend(Color::BOTH.map(|color| Capture::between(&before, board, color)));
            }
        }
        position
    }

    fn advance(&mut self, properties: Properties) {
        self.line.advance(properties);
        if self.board().is_empty() {
            self.first = None;
        } else if self.first.is_none() {
            self.first = Some(match stone_lead(self.board()) {
                0 => self.turn(),
                1.. => Color::Black,
                _ => Color::White,
            });
        }
    }

    /// The position after a move of the player on turn.
    pub(super) fn after(&self, vertex: Vertex) -> JosekiPosition {
        let mut next = self.clone();
        next.advance(Properties::new(&move_properties(Move { color: self.turn(), vertex })));
        next
    }

    pub fn with_turn(mut self, turn: Color) -> JosekiPosition {
        (self.line.position.turn, self.line.for_engine.turn) = (turn, turn);
        self
    }

    pub(super) fn board(&self) -> &Board {
        &self.line.position.board
    }

    pub(super) fn turn(&self) -> Color {
        self.line.position.turn
    }

    pub(super) fn first(&self) -> Color {
        self.first.unwrap_or(self.turn())
    }

    pub(super) fn for_engine(&self) -> &EnginePosition {
        &self.line.for_engine
    }

    pub(super) fn is_legal(&self, point: Point) -> bool {
        self.line.position.check(Move::at(self.turn(), point)).is_ok()
    }

    /// The same for a position and its mirror images.
    pub(super) fn key(&self) -> PositionKey {
        PositionKey::of(&self.line.position, true, true)
    }
}

/// Some authors write a tenuki as a move at a far edge, where nobody would really play.
fn stands_for_tenuki(played: Move, board: &Board) -> bool {
    let size = board.size();
    played.vertex.point().filter(|&point| size.line(point) <= 2).is_some_and(|point| {
        let stones = Vec::from_iter(board.occupied_points());
        stones.iter().all(|stone| stone.distance(point) > FAR)
            && Corner::nearest(&stones, size)
                .is_some_and(|corner| !joseki_region(corner, size).contains(point))
    })
}

/// How many more stones Black has put on the board than White, the captured ones included.
fn stone_lead(board: &Board) -> i64 {
    let on_board: i64 = board.stones().map(|stone| stone.color.sign() as i64).sum();
    on_board + i64::from(board.captures.white) - i64::from(board.captures.black)
}

/// How many moves Black is ahead of a game in which `first` began and nobody played elsewhere.
pub(super) fn extra_moves(position: &EnginePosition, first: Color) -> f64 {
    stone_lead(position.board()) as f64 + (position.turn.sign() - first.sign()) / 2.0
}
