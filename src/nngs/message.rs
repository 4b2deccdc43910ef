//! The server's messages that matter to a player. Each line begins with a number for its kind, so
//! that what other users say, which has numbers of its own, is never taken for one of these.

use super::error::quotable;
use super::status::{ServerBoard, StatusReader};
use super::{GameResult, PlayerName, Terms};
use crate::engine::Period;
use crate::go::{BoardSize, ByColor, Color, Vertex};
use crate::record::parse_real;

/// Such as `E5` or `Pass`. It takes a board to say which point that is.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct VertexName(String);

impl VertexName {
    pub fn on(&self, size: BoardSize) -> Option<Vertex> {
        Vertex::named(&self.0, size)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    /// The answer to `ayt`, which stands for "are you there?"
    Yes,
    Error(String),
    /// The first line of a player's statistics.
    Profile(PlayerName),
    /// A line that those have only while the player is logged in.
    IdleTime,
    Disconnected(PlayerName),
    Request(Terms),
    /// A request for another kind of match, such as one by Ing's rules.
    UnplayableRequest(PlayerName),
    Declined(PlayerName),
    /// It begins a game, and comes before each move.
    Clocks {
        players: ByColor<PlayerName>,
        left: ByColor<Period>,
    },
    /// The server counts from 0, and takes a handicap for a move.
    Moved {
        number: usize,
        color: Color,
        vertex: VertexName,
    },
    Handicap,
    MoveRefused,
    Undone,
    /// It comes in place of the second pass.
    CountBegins,
    Removed(VertexName),
    DoneAgain,
    Status(ServerBoard),
    Ended(GameResult),
}

impl Message {
    pub fn read(line: &str, status_reader: &mut StatusReader) -> Option<Message> {
        let words = Vec::from_iter(line.split_whitespace());
        Some(match *words.as_slice() {
            ["5", "Illegal", "Move!"] => Message::MoveRefused,
            ["5", ..] => Message::Error(quotable(&line[1..])),
            ["9", ref words @ ..] => return information(words),
            ["15", "Game", _, _, ref players @ ..] => return clocks(players),
            ["15", _, "Handicap", _] => Message::Handicap,
            ["15", label, vertex] => {
                let (number, color) = label.strip_suffix("):")?.split_once('(')?;
                let number = number.parse().ok()?;
                let color = Color::from_letter(color)?;
                Message::Moved { number, color, vertex: VertexName(quotable(vertex)) }
            }
            ["21", name, "has", "disconnected}"] => {
                Message::Disconnected(name.strip_prefix('{')?.parse().ok()?)
            }
            ["22", ref words @ ..] => Message::Status(status_reader.read(words)?),
            ["28", _, "undid", ..] => Message::Undone,
            ref words => return about_request(words),
        })
    }

    /// Whether a move or a count that the engine is working on is no longer wanted.
    pub fn outdates_position(&self) -> bool {
        matches!(self, Message::Handicap | Message::Undone | Message::Ended(_))
    }

    /// Whether the server may send any number of these about other players.
    pub fn is_broadcast(&self) -> bool {
        matches!(self, Message::Disconnected(_) | Message::Status(_))
    }
}

fn information(words: &[&str]) -> Option<Message> {
    Some(match *words {
        ["yes"] => Message::Yes,
        ["Player:", name] => Message::Profile(name.parse().ok()?),
        ["Idle", "Time:", ..] => Message::IdleTime,
        ["You", "can", "check", "your", "score", ..] => Message::CountBegins,
        ["Removing", "@", vertex] => Message::Removed(VertexName(quotable(vertex))),
        [.., "type", "\"done\"", "again."] => Message::DoneAgain,
        ["{Game", _, _, "vs", _, ":", ref result @ ..] => Message::Ended(outcome(result)?),
        _ => return about_request(words),
    })
}

/// These come without a number too: with a counter-offer, and in the moment after the login.
fn about_request(words: &[&str]) -> Option<Message> {
    Some(match *words {
        [name, "declines", "your", "request", "for", "a", "match."] => {
            Message::Declined(name.parse().ok()?)
        }
        ["Use", ref command @ .., "or", "<decline", name, "to", "respond."] => {
            let name = name.strip_suffix('>')?.parse().ok()?;
            terms(command).map_or(Message::UnplayableRequest(name), Message::Request)
        }
        _ => return None,
    })
}

fn clocks(words: &[&str]) -> Option<Message> {
    let [white, _, white_seconds, white_stones, "vs", black, _, black_seconds, black_stones] =
        *words
    else {
        return None;
    };
    Some(Message::Clocks {
        players: ByColor { black: black.parse().ok()?, white: white.parse().ok()? },
        left: ByColor {
            black: period(black_seconds, black_stones)?,
            white: period(white_seconds, white_stones)?,
        },
    })
}

fn terms(command: &[&str]) -> Option<Terms> {
    let ["<match", opponent, color, side, minutes, overtime] = *command else { return None };
    let side = side.parse().ok().filter(|&side| side <= BoardSize::LARGEST_IN_GTP.width())?;
    Some(Terms {
        opponent: opponent.parse().ok()?,
        color: Color::from_letter(color)?,
        size: BoardSize::new(side, side)?,
        minutes: minutes.parse().ok()?,
        overtime_minutes: overtime.strip_suffix('>')?.parse().ok()?,
    })
}

fn outcome(words: &[&str]) -> Option<GameResult> {
    Some(match *words {
        // The server says that the loser of a count "resigns".
        [.., "W", white, "B", black] => GameResult::Counted(ByColor {
            black: parse_real(black.strip_suffix('}')?)?,
            white: parse_real(white)?,
        }),
        [name, "resigns.}"] => GameResult::Resigned(Color::from_protocol_name(name)?),
        [name, "forfeits", "on", "time.}"] => {
            GameResult::OutOfTime(Color::from_protocol_name(name)?)
        }
        _ => GameResult::Adjourned,
    })
}

/// The server gives -1 stones during the main time, and lets the seconds run below zero.
pub(super) fn period(seconds: &str, stones: &str) -> Option<Period> {
    let count = |word: &str| Some(word.trim_end_matches(')').parse::<i32>().ok()?.max(0) as u32);
    Some(Period { seconds: count(seconds)?, stones: count(stones)? })
}
