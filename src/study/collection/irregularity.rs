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
    #[error("{}", tr!("warning-not-shown", cause = .0))]
    NotShown(Unsupported),
    #[error("{}", tr!("warning-outdated-ratings", count = .0))]
    OutdatedRatings(usize),
    #[error("{}", tr!("warning-illegal-move", number, played, reason))]
    IllegalMove { number: u32, played: String, reason: Illegal },
    #[error("{}", tr!("warning-malformed", encoding, remedy))]
    Malformed { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-doubtful-charset", encoding, remedy))]
    DoubtfulCharset { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-guessed-encoding", encoding, remedy))]
    GuessedEncoding { encoding: &'static str, remedy: Remedy },
    #[error("{}", tr!("warning-borrowed-charset", encoding))]
    BorrowedCharset { encoding: &'static str },
    #[error("{}", tr!("warning-ignored-charset", written, encoding))]
    IgnoredCharset { written: PropertyExcerpt, encoding: &'static str },
    #[error("{}", tr!("warning-no-record"))]
    NoRecord,
    #[error("{}", tr!("warning-unreadable-member", cause = .0))]
    UnreadableMember(String),
}

/// What to do about text that may be garbled.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Remedy {
    #[error("{}", tr!("warning-likelier", encoding))]
    Likelier { encoding: &'static str },
    #[error("{}", tr!("warning-any-other"))]
    AnyOther,
}
