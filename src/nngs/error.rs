use super::{Address, PlayerName};
use crate::engine::EngineError;
use crate::engine::gtp::PASSWORD_VARIABLE;
use crate::task::Cancelled;
use crate::words::plainly;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NngsError {
    #[error("{}", tr!("server-unreachable", address, cause = plainly(.cause)))]
    Unreachable { address: Address, cause: String },
    #[error("{}", tr!("server-connection-lost"))]
    ConnectionLost,
    #[error("{}", tr!("server-silent", count = .0))]
    Silent(u64),
    #[error("{}", tr!("server-too-much-text"))]
    TooMuchText,
    #[error("{}", tr!("server-login-refused", text = .0))]
    LoginRefused(String),
    #[error("{}", tr!("server-no-password", player = .0, password_variable = PASSWORD_VARIABLE))]
    NoPassword(PlayerName),
    #[error("{}", tr!("server-unusable-password"))]
    UnusablePassword,
    #[error("{}", tr!("server-wrong-password", player = .0))]
    WrongPassword(PlayerName),
    #[error("{}", tr!("server-unknown-opponent", player = .0))]
    UnknownOpponent(PlayerName),
    #[error("{}", tr!("server-match-refused", text = .0))]
    MatchRefused(String),
    #[error("{}", tr!("server-declined", player = .0))]
    Declined(PlayerName),
    #[error("{}", tr!("server-unanswered", player = .0))]
    Unanswered(PlayerName),
    #[error("{}", tr!("server-unagreed-game"))]
    UnagreedGame,
    #[error("{}", tr!("server-move-refused", text = .0))]
    MoveRefused(String),
    #[error("{}", tr!("server-out-of-step"))]
    OutOfStep,
    #[error("{}", tr!("server-unfinished-count", player = .0))]
    UnfinishedCount(PlayerName),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// As much of the server's words as a message quotes.
pub(super) fn quotable(text: &str) -> String {
    text.trim().chars().take(200).collect()
}
