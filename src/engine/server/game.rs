//! The position that the controller has built, and its history.

use std::path::Path;

use super::GtpFailure;
use crate::engine::EnginePosition;
use crate::files;
use crate::go::{Board, BoardSize, Color, Conditions, History, Move, Rules, SuicideRule};
use crate::record::{GameInfo, Position, node_move};
use crate::task::Progress;

pub struct GtpGame {
    pub board: Board,
    /// The board before each move that can be undone.
    pub earlier: Vec<Board>,
    /// The moves that were played on those boards.
    moves: Vec<Move>,
    pub handicap: u32,
    /// The player for commands that name no colour.
    pub turn: Color,
}

pub struct Loaded {
    pub game: GtpGame,
    pub komi: Option<f64>,
    pub rules: Option<Rules>,
}

impl Default for GtpGame {
    fn default() -> GtpGame {
        GtpGame::on(BoardSize::STANDARD)
    }
}

impl GtpGame {
    pub fn on(size: BoardSize) -> GtpGame {
        GtpGame::starting_from(Board::new(size, Rules::default().suicide), 0)
    }

    pub fn starting_from(board: Board, handicap: u32) -> GtpGame {
        let turn = if handicap >= 2 { Color::White } else { Color::Black };
        GtpGame { board, earlier: Vec::new(), moves: Vec::new(), handicap, turn }
    }

    /// Worked out anew each time, as the controller may change the rules in mid-game.
    pub fn history(&self, rules: Rules) -> History {
        let mut history = History::new(rules.ko);
        for (before, &played) in self.earlier.iter().zip(&self.moves) {
            history.execute(&mut before.clone(), played);
        }
        history
    }

    /// It begins after the last setup or illegal move.
    pub fn position(&self, turn: Color, conditions: Conditions) -> EnginePosition {
        let board_before = |index: usize| {
            let mut board = self.earlier.get(index).unwrap_or(&self.board).clone();
            board.suicide = conditions.rules.suicide;
            board
        };
        let is_break = |&index: &usize| {
            let mut board = board_before(index);
            board.execute(self.moves[index]).is_some()
                || !board.has_same_stones(&board_before(index + 1))
        };
        let first = (0..self.moves.len()).rfind(is_break).map_or(0, |index| index + 1);
        let mut position = EnginePosition::after(
            board_before(first),
            &self.moves[first..],
            self.history(conditions.rules),
        );
        (position.turn, position.conditions) = (turn, conditions);
        position
    }

    /// The controller is the referee, and Sabaki allows a retaken ko and a group's suicide under
    /// any rules. So only what no rules allow is refused.
    pub fn play(&mut self, played: Move, rules: Rules) -> Result<(), GtpFailure> {
        let mut lenient = self.board.clone();
        (lenient.suicide, lenient.ko) = (SuicideRule::GroupsAllowed, None);
        lenient.check(played).map_err(|_| GtpFailure::IllegalMove)?;
        self.board.suicide = rules.suicide;
        self.earlier.push(self.board.clone());
        self.moves.push(played);
        self.board.execute(played);
        self.turn = played.color.opponent();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), GtpFailure> {
        self.board = self.earlier.pop().ok_or(GtpFailure::NothingToUndo)?;
        self.turn = self.moves.pop().map_or(self.turn, |undone| undone.color);
        Ok(())
    }

    /// The main line of the file's first game, up to just before the move of this number.
    pub fn load(path: &Path, stop_before: Option<u32>) -> Result<Loaded, GtpFailure> {
        let opened = files::open(path, None, &Progress::default())
            .map_err(|cause| GtpFailure::File(cause.to_string()))?;
        let tree = &opened.collection.tree;
        let root = tree.games().next().ok_or(GtpFailure::File("it holds no game".to_owned()))?;
        let info = GameInfo::of(tree, root);
        if !BoardSize::LARGEST_IN_GTP.contains(info.size.region().max) {
            return Err(GtpFailure::File(format!("GTP cannot name the points of {}", info.size)));
        }
        let mut position = Position::before_root(tree, root);
        let (mut earlier, mut moves) = (Vec::new(), Vec::new());
        for properties in tree.main_line(root).map(|node| tree.properties(node)) {
            if let Some(played) = node_move(properties, info.size) {
                if stop_before.is_some_and(|number| moves.len() + 1 >= number as usize) {
                    break;
                }
                earlier.push(position.board.clone());
                moves.push(played);
            }
            position.advance(properties);
        }
        Ok(Loaded {
            game: GtpGame {
                board: position.board,
                earlier,
                moves,
                handicap: info.handicap,
                turn: position.turn,
            },
            komi: info.komi(),
            rules: info.names_rules.then_some(info.rules),
        })
    }

    pub fn diagram(&self) -> String {
        let stones = self.board.diagram(self.board.size().region(), |_| None);
        let captures = self.board.captures;
        format!(
            "\n{stones}\nBlack (X) has captured {}, White (O) {}.",
            captures.black, captures.white
        )
    }
}
