//! What reading or checking a file can find.

use crate::go::Illegal;
use crate::record::sgf::RepairKind;
use crate::record::{Oddity, PropertyExcerpt, Unsupported, Violation};
use crate::study::rating::RatingFinding;

/// Encodings go by their names, such as `GBK`.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Irregularity {
    #[error(transparent)]
    Repair(#[from] RepairKind),
    #[error(transparent)]
    Value(#[from] Oddity),
    #[error(transparent)]
    Rating(#[from] RatingFinding),
    #[error(transparent)]
    Violation(#[from] Violation),
    #[error("{}", tr!("warning-game-kept-file", cause = .0))]
    NotShown(Unsupported),
    #[error("{}", tr!("warning-ratings-left-out", count = .0))]
    OutdatedRatings(usize),
    #[error("{}", tr!("warning-move-is-illegal", number, played, reason))]
    IllegalMove { number: u32, played: String, reason: Illegal },
    #[error("{}", tr!("warning-some-bytes-not", encoding, remedy))]
    Malformed { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-file-read-ca", encoding, remedy))]
    DoubtfulCharset { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-file-names-no", encoding, remedy))]
    GuessedEncoding { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-game-read-ca", encoding))]
    BorrowedCharset { encoding: &'static str },
    #[error("{}", tr!("warning-not-followed-text", written, encoding))]
    IgnoredCharset { written: PropertyExcerpt, encoding: &'static str },
    #[error("{}", tr!("warning-file-not-named"))]
    NoRecord,
    #[error("{}", tr!("warning-file-left-out", cause = .0))]
    UnreadableMember(String),
}

/// What to do about text that may be garbled.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Remedy {
    #[error("{}", tr!("warning-text-looks-like", encoding))]
    Likelier { encoding: &'static str },
    #[error("{}", tr!("warning-try-another-encoding"))]
    AnyOther,
}
