use super::{Address, PlayerName};
use crate::engine::EngineError;
use crate::engine::gtp::PASSWORD_VARIABLE;
use crate::task::Cancelled;
use crate::words::plainly;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NngsError {
    #[error("{}", tr!("server-cannot-connect-to", address, cause = plainly(.cause)))]
    Unreachable { address: Address, cause: String },
    #[error("{}", tr!("server-connection-lost"))]
    ConnectionLost,
    #[error("{}", tr!("server-gave-no", count = .0))]
    Silent(u64),
    #[error("{}", tr!("server-sent-far"))]
    TooMuchText,
    #[error("{}", tr!("server-refused-login", text = .0))]
    LoginRefused(String),
    #[error("{}", tr!("server-wants-password", player = .0, password_variable = PASSWORD_VARIABLE))]
    NoPassword(PlayerName),
    #[error("{}", tr!("server-password-line-break"))]
    UnusablePassword,
    #[error("{}", tr!("server-did-not", player = .0))]
    WrongPassword(PlayerName),
    #[error("{}", tr!("server-no-player-named", player = .0))]
    UnknownOpponent(PlayerName),
    #[error("{}", tr!("server-refused-match", text = .0))]
    MatchRefused(String),
    #[error("{}", tr!("server-declined-the-match", player = .0))]
    Declined(PlayerName),
    #[error("{}", tr!("server-did-not-answer", player = .0))]
    Unanswered(PlayerName),
    #[error("{}", tr!("server-began-game"))]
    UnagreedGame,
    #[error("{}", tr!("server-refused-move", text = .0))]
    MoveRefused(String),
    #[error("{}", tr!("server-game-differs"))]
    OutOfStep,
    #[error("{}", tr!("server-did-not-finish", player = .0))]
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
