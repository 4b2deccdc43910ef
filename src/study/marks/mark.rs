//! What one node says of the line that it is on.

use super::words::verdict;
use crate::go::Color;
use crate::record::CoreProperties;
use crate::record::tree::Properties;

/// A verdict stands at the start of a comment, and `RIGHT` at the end of a short one.
const COMMENT_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AuthorMark {
    Right,
    Wrong,
    /// A comment says that this player succeeds, or that the other fails.
    WonBy(Color),
    /// A book's side line, which is neither its answer nor a failure.
    Variation,
    /// `TE` on this player's move.
    GoodMove(Color),
    /// `BM` on this player's move.
    BadMove(Color),
    /// `GB` or `GW` at the end of a line.
    GoodFor(Color),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineVerdict {
    Right,
    Wrong,
    /// The author leaves the line open.
    Open,
}

/// The node's name and its comments.
pub(super) fn texts(properties: Properties<'_>) -> impl Iterator<Item = std::borrow::Cow<'_, str>> {
    let comments = properties.values("C");
    properties.values("N").chain(comments).map(|value| value.start(COMMENT_BYTES).text())
}

impl AuthorMark {
    pub fn of(properties: Properties, is_leaf: bool) -> Option<AuthorMark> {
        if properties.as_plain().is_some() {
            return None;
        }
        let has = |name| properties.get(name).is_some();
        let mover = || CoreProperties::of(properties).mover;
        (has("WV").then_some(AuthorMark::Wrong))
            .or_else(|| texts(properties).find_map(|text| verdict(&text)))
            .or_else(|| mover().filter(|_| has("BM")).map(AuthorMark::BadMove))
            .or_else(|| mover().filter(|_| has("TE")).map(AuthorMark::GoodMove))
            .or_else(|| (is_leaf && has("GB")).then_some(AuthorMark::GoodFor(Color::Black)))
            .or_else(|| (is_leaf && has("GW")).then_some(AuthorMark::GoodFor(Color::White)))
    }

    /// Games and joseki dictionaries use these too.
    pub fn is_annotation(self) -> bool {
        matches!(
            self,
            AuthorMark::GoodMove(_)
                | AuthorMark::BadMove(_)
                | AuthorMark::GoodFor(_)
                | AuthorMark::Variation
        )
    }

    /// `None` for a remark on the opponent's move, which does not judge the solver's play.
    pub fn verdict(self, solver: Color) -> Option<LineVerdict> {
        match self {
            AuthorMark::Right => Some(LineVerdict::Right),
            AuthorMark::Wrong => Some(LineVerdict::Wrong),
            AuthorMark::Variation => Some(LineVerdict::Open),
            AuthorMark::WonBy(winner) | AuthorMark::GoodFor(winner) => {
                Some(if winner == solver { LineVerdict::Right } else { LineVerdict::Wrong })
            }
            AuthorMark::GoodMove(mover) => (mover == solver).then_some(LineVerdict::Right),
            AuthorMark::BadMove(mover) => (mover == solver).then_some(LineVerdict::Wrong),
        }
    }
}
