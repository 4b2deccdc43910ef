use crate::go::BoardSize;
use crate::neural::NetworkError;
use crate::solver::Unsolvable;
use crate::task::{Cancelled, Lost};
use crate::words::plainly;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EngineError {
    #[error("the engine could not be started: {}", plainly(.0))]
    NotStarted(String),
    #[error("the engine has ended ({status}){}", last_words(.stderr))]
    Ended { status: String, stderr: Vec<String> },
    #[error("the engine gave no answer to \"{command}\" in {seconds} seconds{}", last_words(.stderr))]
    Silent { command: String, seconds: u64, stderr: Vec<String> },
    #[error("the engine's answer to \"{command}\" went on for {seconds} seconds without progress")]
    Stalled { command: String, seconds: u64 },
    #[error("the engine's answer to \"{command}\" is too long to be a real one")]
    TooLong { command: String },
    #[error("the engine's answer to \"{command}\" makes no sense: \"{answer}\"")]
    Garbled { command: String, answer: String },
    #[error("the engine refused \"{command}\": {reason}")]
    Refused { command: String, reason: String },
    #[error("the engine chose {0}, which is illegal here")]
    IllegalChoice(String),
    #[error("this engine cannot {0}")]
    Unable(&'static str),
    #[error("this engine cannot play on {0}")]
    BoardSize(BoardSize),
    #[error("the built-in engine needs a network for this, and has none")]
    NoNetwork,
    #[error("a network knows boards up to 19x19, and this one is {0}")]
    TooLargeForNetwork(BoardSize),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error("the position has a group without liberties, which no engine accepts")]
    NoLiberties,
    #[error("level ratings are points, and this game is rated on another scale")]
    NotInPoints,
    #[error("the solver cannot begin: {0}")]
    Unsolvable(#[from] Unsolvable),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Lost(#[from] Lost),
}

fn last_words(stderr: &[String]) -> String {
    if stderr.is_empty() {
        String::new()
    } else {
        format!(". Its last words:\n{}", stderr.join("\n"))
    }
}

impl EngineError {
    /// Whether the engine must be started anew before it is asked again.
    pub fn is_fatal(&self) -> bool {
        use EngineError::{Ended, Garbled, NotStarted, Silent, Stalled, TooLong};
        matches!(
            self,
            NotStarted(_)
                | Ended { .. }
                | Silent { .. }
                | Stalled { .. }
                | TooLong { .. }
                | Garbled { .. }
        )
    }

    /// Whether the engine may well manage another game.
    pub fn is_about_the_position(&self) -> bool {
        use EngineError::{BoardSize, NoLiberties, Refused, TooLargeForNetwork};
        matches!(self, BoardSize(_) | TooLargeForNetwork(_) | NoLiberties | Refused { .. })
    }

    pub(super) fn garbled(command: &str, answer: &str) -> EngineError {
        EngineError::Garbled { command: shortened(command), answer: shortened(answer) }
    }
}

pub(super) fn shortened(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    format!("{}{}", &text[..end], if end < text.len() { "..." } else { "" })
}
