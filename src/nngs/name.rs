use std::fmt;
use std::str::FromStr;

/// A server has a limit of its own, which is usually ten.
const MAX_LETTERS: usize = 32;

/// A name in lower case, as the server ignores case. It is safe to put into a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("server-bad-name", max_letters = MAX_LETTERS))]
pub struct BadName;

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<PlayerName, BadName> {
        let is_valid = text.len() <= MAX_LETTERS
            && text.starts_with(|first: char| first.is_ascii_alphabetic())
            && text.chars().all(|letter| letter.is_ascii_alphanumeric());
        is_valid.then(|| PlayerName(text.to_ascii_lowercase())).ok_or(BadName)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
