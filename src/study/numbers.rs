//! Moves and games as people choose them by their numbers: `51-100`, `1-9, 12`.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("range-not-arange", text = .0))]
pub struct NotARange(String);

/// A range counted from 1, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberRange {
    pub first: usize,
    /// `None` runs to the end.
    pub last: Option<usize>,
}

impl NumberRange {
    pub fn contains(self, number: usize) -> bool {
        number >= self.first && self.last.is_none_or(|last| number <= last)
    }
}

impl FromStr for NumberRange {
    type Err = NotARange;

    fn from_str(text: &str) -> Result<NumberRange, NotARange> {
        let number = |word: &str| word.trim().parse().ok().filter(|&number: &usize| number > 0);
        let read = || {
            let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
            let first = number(first)?;
            let last = if last.trim().is_empty() { None } else { Some(number(last)?) };
            last.is_none_or(|last| last >= first).then_some(NumberRange { first, last })
        };
        read().ok_or_else(|| NotARange(text.trim().to_owned()))
    }
}

impl fmt::Display for NumberRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            Some(last) if last == self.first => write!(f, "{last}"),
            Some(last) => write!(f, "{}-{last}", self.first),
            None => write!(f, "{}-", self.first),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("range-no-such-game", number, last))]
pub struct NoSuchGame {
    number: usize,
    last: usize,
}

/// Games of a collection, in the order in which they are named.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameChoice(Vec<NumberRange>);

impl GameChoice {
    /// `indices` count from 0.
    pub fn of_indices(indices: impl IntoIterator<Item = usize>) -> GameChoice {
        let mut ranges: Vec<NumberRange> = Vec::new();
        for index in indices {
            match ranges.last_mut() {
                Some(range) if range.last == Some(index) => range.last = Some(index + 1),
                _ => ranges.push(NumberRange { first: index + 1, last: Some(index + 1) }),
            }
        }
        GameChoice(ranges)
    }

    pub fn among<T: Clone>(&self, games: &[T]) -> Result<Vec<T>, NoSuchGame> {
        let mut chosen = Vec::new();
        for &NumberRange { first, last } in &self.0 {
            let number = last.unwrap_or(games.len()).max(first);
            let found = games.get(first - 1..number);
            chosen.extend_from_slice(found.ok_or(NoSuchGame { number, last: games.len() })?);
        }
        Ok(chosen)
    }
}

impl FromStr for GameChoice {
    type Err = NotARange;

    fn from_str(text: &str) -> Result<GameChoice, NotARange> {
        let parts = text.trim().trim_end_matches(',').split([',', ';', '，', '、']);
        parts.map(str::parse).collect::<Result<_, _>>().map(GameChoice)
    }
}

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(NumberRange::to_string)).join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_come_in_the_order_named_and_a_wrong_number_is_told() {
        let chosen = |text: &str| match text.parse::<GameChoice>() {
            Ok(choice) => choice
                .among(b"abcde")
                .map_or_else(|cause| cause.to_string(), |games| String::from_utf8(games).unwrap()),
            Err(cause) => cause.to_string(),
        };
        assert_eq!(chosen(" 4 - , 1–2,"), "deab");
        assert_eq!(chosen("2-6"), "there is no game 6; the last is number 5");
        assert_eq!(chosen("7-"), "there is no game 7; the last is number 5");
        for bad in ["0", "3-2", "x", "-3", ""] {
            assert!(chosen(bad).starts_with(&format!("\"{bad}\" is neither")));
        }
        assert_eq!(GameChoice::of_indices([0, 1, 2, 4]).to_string(), "1-3, 5");
    }
}
