use super::{Address, PlayerName};
use crate::engine::EngineError;
use crate::engine::gtp::PASSWORD_VARIABLE;
use crate::study::wording::counted;
use crate::task::Cancelled;
use crate::words::plainly;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NngsError {
    #[error("cannot connect to {address}: {}", plainly(.cause))]
    Unreachable { address: Address, cause: String },
    #[error("the connection to the server was lost")]
    ConnectionLost,
    #[error("the server gave no answer in {}", counted(*.0, "second", "seconds"))]
    Silent(u64),
    #[error("the server sent far more text than an NNGS server would")]
    TooMuchText,
    #[error("the server refused the login: \"{0}\"")]
    LoginRefused(String),
    #[error("the server wants a password for {0}; put it in {PASSWORD_VARIABLE}")]
    NoPassword(PlayerName),
    #[error("the password has a line break or another control code in it")]
    UnusablePassword,
    #[error("the server did not accept the password for {0}")]
    WrongPassword(PlayerName),
    #[error("no player named {0} is logged in")]
    UnknownOpponent(PlayerName),
    #[error("the server refused the match: \"{0}\"")]
    MatchRefused(String),
    #[error("{0} declined the match")]
    Declined(PlayerName),
    #[error("{0} did not answer the request for a match")]
    Unanswered(PlayerName),
    #[error("the server began a game that was not agreed on; Yomi cannot resume an adjourned one")]
    UnagreedGame,
    #[error("the server refused the move {0}")]
    MoveRefused(String),
    #[error("the server's game differs from the moves that it has sent")]
    OutOfStep,
    #[error("{0} did not finish marking the dead stones")]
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
