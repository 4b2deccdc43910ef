//! Agreeing on a game: asking a player for one, or waiting to be asked.

use std::time::Instant;

use super::message::Message;
use super::{Game, NngsError, PlayerName, Session, Terms};
use crate::engine::{Engine, EngineError};
use crate::go::{ByColor, Color};
use crate::task::Progress;

pub fn challenge(
    connection: &mut Session,
    engine: &mut dyn Engine,
    terms: &Terms,
    progress: &Progress,
) -> Result<Game, NngsError> {
    let opponent = &terms.opponent;
    engine.prepare_game(terms.size, progress)?;
    if !is_logged_in(connection, opponent, progress)? {
        return Err(NngsError::UnknownOpponent(opponent.clone()));
    }
    connection.send(&terms.command());
    let start = Instant::now();
    while start.elapsed() < connection.patience.with_opponent {
        match connection.poll(progress)? {
            Some(Message::Clocks { players, .. }) => {
                return begin(connection, engine, Some(terms), &players);
            }
            Some(Message::Error(words)) => return Err(NngsError::MatchRefused(words)),
            Some(Message::Declined(name)) if name == *opponent => {
                return Err(NngsError::Declined(name));
            }
            Some(Message::Disconnected(name)) if name == *opponent => {
                return Err(NngsError::UnknownOpponent(name));
            }
            _ => {}
        }
    }
    Err(NngsError::Unanswered(opponent.clone()))
}

/// The server completes a name, so that a request to an absent `bot1` would go to `bot12`.
fn is_logged_in(
    connection: &mut Session,
    player: &PlayerName,
    progress: &Progress,
) -> Result<bool, NngsError> {
    connection.send(&format!("stats {player}"));
    connection.catch_up(progress)?;
    // This also drops the errors for commands that reached the last game too late.
    let answers = std::mem::take(&mut connection.backlog);
    Ok(answers.contains(&Message::Profile(player.clone())) && answers.contains(&Message::IdleTime))
}

/// Waits until a game begins. `is_wanted` decides on each request that the engine could play, and
/// `tell` hears why another came to nothing.
pub fn accept_request(
    connection: &mut Session,
    engine: &mut dyn Engine,
    mut is_wanted: impl FnMut(&Terms, &Progress) -> bool,
    mut tell: impl FnMut(Lapsed),
    progress: &Progress,
) -> Result<Game, NngsError> {
    let mut accepted = None;
    loop {
        match connection.poll(progress)? {
            Some(Message::Clocks { players, .. }) => {
                return begin(connection, engine, accepted.as_ref(), &players);
            }
            Some(Message::UnplayableRequest(name)) => {
                connection.send(&format!("decline {name}"));
                tell(Lapsed::Unusual(name));
            }
            Some(Message::Request(terms)) => {
                let name = &terms.opponent;
                let is_playable = match engine.prepare_game(terms.size, progress) {
                    Err(cause @ EngineError::BoardSize(_)) => {
                        tell(Lapsed::Unplayable(name.clone(), cause));
                        false
                    }
                    prepared => prepared.map(|()| true)?,
                };
                let decide = |progress: &Progress| is_playable && is_wanted(&terms, progress);
                if connection.listen_during(progress, decide)? != Some(true) {
                    connection.send(&format!("decline {name}"));
                    continue;
                }
                if !accept(connection, &terms, progress)? {
                    tell(Lapsed::Withdrawn(name.clone()));
                }
                // The acceptance then stands as a request, which the other may still take up.
                accepted = Some(terms);
            }
            _ => {}
        }
    }
}

/// Returns whether a game has begun. Its first message then comes next.
fn accept(connection: &mut Session, terms: &Terms, progress: &Progress) -> Result<bool, NngsError> {
    connection.send(&terms.command());
    connection.catch_up(progress)?;
    let backlog = &mut connection.backlog;
    let start = backlog.iter().position(|message| matches!(message, Message::Clocks { .. }));
    // The server declines the other requests when a game begins.
    backlog.drain(..start.unwrap_or(0));
    Ok(start.is_some())
}

/// The colours may differ from those asked for, if both players asked at the same time.
fn begin(
    connection: &Session,
    engine: &dyn Engine,
    agreed: Option<&Terms>,
    players: &ByColor<PlayerName>,
) -> Result<Game, NngsError> {
    let color = Color::BOTH.into_iter().find(|&color| players[color] == connection.user);
    match color.zip(agreed) {
        Some((color, terms)) if players[color.opponent()] == terms.opponent => Ok(Game::new(
            Terms { color, ..terms.clone() },
            players.clone(),
            connection.address.clone(),
            engine.identity(),
        )),
        _ => Err(NngsError::UnagreedGame),
    }
}

/// A request that has led to no game.
#[derive(Debug, thiserror::Error)]
pub enum Lapsed {
    #[error("{}", tr!("server-unusual", player = .0))]
    Unusual(PlayerName),
    #[error("{}", tr!("server-unplayable", player = .0, cause = .1))]
    Unplayable(PlayerName, EngineError),
    #[error("{}", tr!("server-withdrawn", player = .0))]
    Withdrawn(PlayerName),
}
