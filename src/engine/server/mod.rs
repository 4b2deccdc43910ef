//! Yomi as a GTP 2 engine, over any two streams.

mod arguments;
mod clock;
mod commands;
mod game;
mod handicap;

use std::io::{self, BufRead, Read, Write};

use arguments::Arguments;
use clock::Clock;
use game::Game;

use super::builtin::Book;
use crate::go::Rules;

const MAX_LINE_BYTES: u64 = 1 << 20;

/// The protocol fixes most of these texts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Refusal {
    #[error("unknown command")]
    UnknownCommand,
    #[error("syntax error")]
    Syntax,
    #[error("unacceptable size")]
    Size,
    #[error("illegal move")]
    IllegalMove,
    #[error("cannot undo")]
    NothingToUndo,
    #[error("board not empty")]
    BoardNotEmpty,
    #[error("invalid number of stones")]
    StoneCount,
    #[error("bad vertex list")]
    VertexList,
    #[error("unknown rules")]
    Rules,
    #[error("cannot load file: {0}")]
    File(String),
}

type Reply = Result<String, Refusal>;

struct Server {
    game: Game,
    rules: Rules,
    komi: f64,
    clock: Clock,
    book: Book,
    has_quit: bool,
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    book: Book,
    rules: Rules,
) -> io::Result<()> {
    let mut server = Server {
        game: Game::default(),
        rules,
        komi: 0.0,
        clock: Clock::default(),
        book,
        has_quit: false,
    };
    let mut line = Vec::new();
    while !server.has_quit && input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? > 0
    {
        // The rest of an endless line must not pass for another command.
        if line.last() != Some(&b'\n') && line.len() as u64 == MAX_LINE_BYTES {
            input.skip_until(b'\n')?;
        }
        if let Some(response) = server.respond(&String::from_utf8_lossy(&line)) {
            output.write_all(response.as_bytes())?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}

impl Server {
    /// `None` for a line that holds no command.
    fn respond(&mut self, line: &str) -> Option<String> {
        let line = line.split('#').next()?.replace('\t', " ").replace(char::is_control, "");
        let mut words = line.split(' ').filter(|word| !word.is_empty()).peekable();
        words.peek()?;
        let id = words
            .next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
            .unwrap_or_default();
        let command = words.next().and_then(commands::named).ok_or(Refusal::UnknownCommand);
        let mut arguments = Arguments::new(words.collect());
        Some(match command.and_then(|command| (command.run)(self, &mut arguments)) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(refusal) => {
                format!("?{id} {}\n\n", refusal.to_string().replace(char::is_control, " "))
            }
        })
    }
}

#[cfg(test)]
mod tests;
