//! The server's account of a game as it stands: a line for each player, then the board.

use super::PlayerName;
use super::message::period;
use crate::engine::Period;
use crate::go::{Board, BoardSize, ByColor, Color, Point, SuicideRule};
use crate::record::parse_real;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlayerStatus {
    pub name: PlayerName,
    /// Such as `3k*`.
    pub rank: Option<String>,
    pub time_left: Period,
    pub komi: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ServerBoard {
    pub players: ByColor<PlayerStatus>,
    /// From left to right, each with a digit for each point from the top.
    columns: Vec<String>,
}

impl ServerBoard {
    fn size(&self) -> Option<BoardSize> {
        let side = u8::try_from(self.columns.len()).ok()?;
        BoardSize::new(side, side)
    }

    fn points_marked(&self, digit: char) -> impl Iterator<Item = Point> {
        self.columns.iter().zip(0..).flat_map(move |(column, x)| {
            let marked = column.chars().zip(0..).filter(move |&(mark, _)| mark == digit);
            marked.map(move |(_, y)| Point::new(x, y))
        })
    }

    /// `None` if a stone is off the board.
    pub fn board(&self) -> Option<Board> {
        let size = self.size()?;
        let mut board = Board::new(size, SuicideRule::Forbidden);
        for (color, digit) in [(Color::Black, '0'), (Color::White, '1')] {
            for point in self.points_marked(digit) {
                board.set_up(size.contains(point).then_some(point)?, Some(color));
            }
        }
        Some(board)
    }

    /// Only the status that comes with a count has any.
    pub fn territory(&self) -> ByColor<Vec<Point>> {
        let black = self.points_marked('5').collect();
        ByColor { black, white: self.points_marked('4').collect() }
    }
}

/// Puts a status together from its lines.
#[derive(Default)]
pub(super) struct StatusReader {
    /// The two that were named last. White comes first.
    players: [Option<PlayerStatus>; 2],
    columns: Vec<String>,
}

impl StatusReader {
    pub fn read(&mut self, words: &[&str]) -> Option<ServerBoard> {
        match *words {
            [name, ref rank @ .., _captures, seconds, stones, _, komi, _handicap] => {
                let is_rank = |word: &&&str| word.len() <= 4 && word.starts_with(char::is_numeric);
                let player = PlayerStatus {
                    name: name.parse().ok()?,
                    rank: rank.first().filter(is_rank).map(|&rank| rank.to_owned()),
                    time_left: period(seconds, stones)?,
                    komi: parse_real(komi)?,
                };
                self.players = [self.players[1].take(), Some(player)];
                self.columns.clear();
                None
            }
            [_number, column] if column.len() <= BoardSize::LARGEST_IN_GTP.height().into() => {
                self.columns.push(column.to_owned());
                if self.columns.len() < column.len() {
                    return None;
                }
                let StatusReader { players: [white, black], columns } = std::mem::take(self);
                Some(ServerBoard { players: ByColor { black: black?, white: white? }, columns })
            }
            _ => None,
        }
    }
}
