use std::cmp::Ordering;
use std::fmt;

use crate::go::{Color, rounded};
use crate::record::parse_real;
use crate::record::tree::Value;

/// A finite number, positive when good for Black.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Rating(f64);

impl Rating {
    pub(crate) fn new(for_black: f64) -> Option<Rating> {
        // Adding zero turns -0 into 0.
        for_black.is_finite().then_some(Rating(for_black + 0.0))
    }

    pub(crate) const fn whole(for_black: i8) -> Rating {
        Rating(for_black as f64)
    }

    pub fn for_black(self) -> f64 {
        self.0
    }

    /// An engine's score, rounded to a tenth of a point, since it is no more accurate than that.
    pub(crate) fn from_score(lead: f64) -> Option<Rating> {
        Rating::new(rounded(lead, 1))
    }

    /// The same result with the colours swapped.
    pub(crate) fn negated(self) -> Rating {
        Rating(0.0 - self.0)
    }

    pub(crate) fn from_sgf(value: Value) -> Option<Rating> {
        parse_real(value.raw()).map(Rating)
    }

    pub(crate) fn to_sgf(self) -> String {
        self.0.to_string()
    }

    /// What a user types: `-2.5`, `2,5`, `b2.5` or `W+2.5`.
    pub(crate) fn from_typed(text: &str) -> Option<Rating> {
        let text = text.trim();
        match text.strip_prefix(['w', 'W']) {
            Some(lead) => Rating::new(-parse_real(lead)?),
            None => parse_real(text.strip_prefix(['b', 'B']).unwrap_or(text)).map(Rating),
        }
    }

    /// `Less` when `chooser` would rather have `self`, so that sorting puts the best first.
    pub(crate) fn rank_for(self, chooser: Color, other: Rating) -> Ordering {
        match chooser {
            Color::Black => other.0.total_cmp(&self.0),
            Color::White => self.0.total_cmp(&other.0),
        }
    }
}

/// Signed, and to at most two decimals: `+1.5`, `0`, `-3`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if self.0 == 0.0 {
            "0".to_owned()
        } else if (0.005..1e9).contains(&self.0.abs()) {
            format!("{:+}", rounded(self.0, 2))
        } else {
            format!("{:+.0e}", self.0)
        };
        f.pad(&text)
    }
}

/// Whole numbers go out as `2`, not `2.0`.
impl serde::Serialize for Rating {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 && self.0.abs() < 1e15 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}
