//! Talking to the user at the terminal, on which no text from a file or a server may act.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::words::plainly;

/// Control codes, and the marks that reorder the text around them.
fn acts_on_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: impl Display) -> String {
    text.to_string().replace(acts_on_terminal, "\u{fffd}")
}

/// JSON escapes only the control codes below the blank; this escapes the others too.
pub fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    for piece in json.split_inclusive(acts_on_terminal) {
        match piece.chars().next_back().filter(|&last| acts_on_terminal(last)) {
            Some(last) => {
                write!(
                    out,
                    "{}\\u{:04x}",
                    &piece[..piece.len() - last.len_utf8()],
                    u32::from(last)
                )?;
            }
            None => out.write_all(piece.as_bytes())?,
        }
    }
    Ok(())
}

/// One line on standard error, where a failure to write has nowhere left to be told.
pub fn tell(message: impl Display) {
    io::stderr().write_all(format!("{}\n", printable(plainly(message))).as_bytes()).ok();
}

/// Whether there is a person to ask.
pub fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Empty if no line can be read.
pub fn read_answer() -> String {
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_default()
}
