//! A game as the server has told it.

use jiff::civil::Date;

use super::status::ServerBoard;
use super::{Address, NngsError, PlayerName, Terms};
use crate::engine::{Clock, EnginePosition, Period};
use crate::go::{Board, ByColor, Color, Conditions, KoRule, Move, Point, Rules, Tax, Vertex};
use crate::record::result_text;
use crate::study::drill::today;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameResult {
    /// Each player's points, with komi.
    Counted(ByColor<f64>),
    /// The player who has resigned.
    Resigned(Color),
    OutOfTime(Color),
    /// A player has left.
    Adjourned,
}

impl GameResult {
    /// The value of `RE`.
    pub fn result(self) -> String {
        match self {
            GameResult::Counted(points) => result_text(points.black - points.white),
            GameResult::Resigned(loser) => format!("{}+R", loser.opponent().letter()),
            GameResult::OutOfTime(loser) => format!("{}+T", loser.opponent().letter()),
            GameResult::Adjourned => "Void".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TimedMove {
    pub played: Move,
    pub time_left: Option<Period>,
}

#[derive(Clone, Debug)]
pub(super) enum Handicap {
    None,
    /// The server says only how many stones it has placed. Its next status shows where.
    Announced,
    Placed(Vec<Point>),
}

#[derive(Debug)]
pub struct Game {
    pub terms: Terms,
    pub(super) players: ByColor<PlayerName>,
    pub(super) ranks: ByColor<Option<String>>,
    pub(super) server: Address,
    pub(super) engine: String,
    pub(super) date: Date,
    /// `None` until the first status.
    pub(super) komi: Option<f64>,
    pub(super) handicap: Handicap,
    pub(super) clock: Clock,
    pub(super) moves: Vec<TimedMove>,
    pub(super) territory: ByColor<Vec<Point>>,
    pub outcome: Option<GameResult>,
    /// Black's lead by the engine's dead stones, if the count was made with others.
    pub(super) disputed_lead: Option<f64>,
}

/// The server counts as Japanese rules do, but for the eyes in a seki, and it forbids repetition.
fn server_rules() -> Rules {
    Rules { ko: KoRule::SituationalSuperko, tax: Tax::None, ..Rules::default() }
}

impl Game {
    pub(super) fn new(
        terms: Terms,
        players: ByColor<PlayerName>,
        server: Address,
        engine: String,
    ) -> Game {
        Game {
            clock: Clock::of(terms.time_control()),
            terms,
            players,
            ranks: ByColor::default(),
            server,
            engine,
            date: today(),
            komi: None,
            handicap: Handicap::None,
            moves: Vec::new(),
            territory: ByColor::default(),
            outcome: None,
            disputed_lead: None,
        }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// As the server numbers it.
    pub(super) fn next_number(&self) -> usize {
        self.moves.len() + usize::from(!matches!(self.handicap, Handicap::None))
    }

    pub(super) fn turn(&self) -> Color {
        Color::BOTH[self.next_number() % 2]
    }

    pub(super) fn handicap_stones(&self) -> &[Point] {
        if let Handicap::Placed(stones) = &self.handicap { stones } else { &[] }
    }

    pub(super) fn position(&self) -> EnginePosition {
        let rules = server_rules();
        let stones = self.handicap_stones();
        let mut board = Board::new(self.terms.size, rules.suicide);
        stones.iter().for_each(|&stone| board.set_up(stone, Some(Color::Black)));
        let komi = self.komi.unwrap_or_default();
        let handicap = stones.len() as u32;
        let mut position = EnginePosition::of_game(board, Conditions { rules, komi, handicap });
        self.moves.iter().for_each(|timed| position.play(timed.played));
        position.turn = self.turn();
        position
    }

    /// In a game without a clock the server makes up times.
    pub(super) fn set_time_left(&mut self, left: ByColor<Period>) {
        self.clock.left = ByColor::from_fn(|color| self.clock.control.map(|_| left[color]));
    }

    pub(super) fn add_move(&mut self, vertex: Vertex) {
        let color = self.turn();
        let time_left = self.clock.left[color];
        self.moves.push(TimedMove { played: Move { color, vertex }, time_left });
    }

    pub(super) fn undo(&mut self) {
        if self.moves.pop().is_none() {
            self.handicap = Handicap::None;
        }
    }

    pub(super) fn is_shown_by(&self, status: &ServerBoard) -> bool {
        Color::BOTH.into_iter().all(|color| status.players[color].name == self.players[color])
    }

    /// Takes over what only a status tells, and makes sure that both sides have the same board.
    pub(super) fn update(&mut self, status: &ServerBoard) -> Result<(), NngsError> {
        let board = status.board().filter(|board| board.size() == self.terms.size);
        let board = board.ok_or(NngsError::OutOfStep)?;
        self.komi = Some(status.players.white.komi);
        self.ranks = ByColor::from_fn(|color| status.players[color].rank.clone());
        self.set_time_left(ByColor::from_fn(|color| status.players[color].time_left));
        if let Handicap::Announced = self.handicap {
            let is_played = |stone: &Move| self.moves.iter().any(|timed| timed.played == *stone);
            let placed = board.stones().filter(|stone| !is_played(stone));
            self.handicap =
                Handicap::Placed(placed.filter_map(|stone| stone.vertex.point()).collect());
        }
        self.position().board().has_same_stones(&board).then_some(()).ok_or(NngsError::OutOfStep)
    }
}
