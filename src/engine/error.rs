use crate::go::BoardSize;
use crate::neural::NetworkError;
use crate::solver::Unsolvable;
use crate::task::{Cancelled, Lost};
use crate::words::plainly;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum EngineError {
    #[error("{}", tr!("engine-not-started",cause = plainly(.0)))]
    NotStarted(String),
    #[error("{}", with_last_words(tr!("engine-ended", status), .stderr))]
    Ended { status: String, stderr: Vec<String> },
    #[error("{}", with_last_words(tr!("engine-silent", command, seconds), .stderr))]
    Silent { command: String, seconds: u64, stderr: Vec<String> },
    #[error("{}", tr!("engine-stalled", command, seconds))]
    Stalled { command: String, seconds: u64 },
    #[error("{}", tr!("engine-too-long", command))]
    TooLong { command: String },
    #[error("{}", tr!("engine-garbled", command, answer))]
    Garbled { command: String, answer: String },
    #[error("{}", tr!("engine-refused", command, reason))]
    Refused { command: String, reason: String },
    #[error("{}", tr!("engine-illegal-choice", text = .0))]
    IllegalChoice(String),
    #[error(transparent)]
    Unable(Inability),
    #[error("{}", tr!("engine-board-size", size = .0))]
    BoardSize(BoardSize),
    #[error("{}", tr!("engine-no-network"))]
    NoNetwork,
    #[error("{}", tr!("engine-too-large-for-network", size = .0))]
    TooLargeForNetwork(BoardSize),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error("{}", tr!("engine-no-liberties"))]
    NoLiberties,
    #[error("{}", tr!("engine-other-scale"))]
    NotInPoints,
    #[error("{}", tr!("engine-unsolvable", cause = .0))]
    Unsolvable(#[from] Unsolvable),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Lost(#[from] Lost),
}

fn with_last_words(cause: String, stderr: &[String]) -> String {
    if stderr.is_empty() {
        cause
    } else {
        tr!("engine-its-last-words", cause, lines = stderr.join("\n"))
    }
}

/// What an engine was asked for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Inability {
    #[error("{}", tr!("engine-score"))]
    Score,
    #[error("{}", tr!("engine-win-rate"))]
    WinRate,
    #[error("{}", tr!("engine-figures"))]
    Figures,
    #[error("{}", tr!("engine-joseki-score"))]
    JosekiScore,
    #[error("{}", tr!("engine-count"))]
    Count,
    #[error("{}", tr!("engine-dead-stones"))]
    DeadStones,
    #[error("{}", tr!("engine-cannot-judge"))]
    LifeAndDeath,
    #[error("{}", tr!("engine-cannot-own"))]
    Ownership,
    #[error("{}", tr!("engine-console"))]
    Console,
    #[error("{}", tr!("engine-raw-output"))]
    RawOutput,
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
