//! The two values of a leaf that turns on a ladder, which `YL` holds beside its rating.

use super::Rating;
use crate::record::parse_real;
use crate::record::tree::Properties;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LadderValues {
    /// The value if the ladder is good for Black.
    pub for_black: Rating,
    pub for_white: Rating,
}

impl LadderValues {
    pub fn of(properties: Properties) -> Option<LadderValues> {
        LadderValues::from_sgf(properties.get("YL")?.raw())
    }

    pub fn from_sgf(raw: &str) -> Option<LadderValues> {
        let (for_black, for_white) = raw.split_once(':')?;
        let rating = |text| Rating::new(parse_real(text)?);
        Some(LadderValues { for_black: rating(for_black)?, for_white: rating(for_white)? })
    }

    pub fn to_sgf(self) -> String {
        format!("{}:{}", self.for_black.to_sgf(), self.for_white.to_sgf())
    }

    /// The values for the same position with the colours swapped.
    pub fn swapped(self) -> LadderValues {
        LadderValues { for_black: self.for_white.negated(), for_white: self.for_black.negated() }
    }
}
