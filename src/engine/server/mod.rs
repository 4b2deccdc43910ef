//! Yomi as a GTP 2 engine, over any two streams.

mod analysis;
mod arguments;
mod commands;
mod game;
mod handicap;
mod moves;
mod network;
mod parameters;
mod raw;
mod time;

use std::io::{self, BufRead, Read, Write};

use arguments::Arguments;
use commands::Run;
use game::GtpGame;
use network::Stream;
use parameters::Parameters;
use time::Timing;

use super::Effort;
use super::builtin::{Book, PlayStyle, Searcher};
use crate::go::Rules;
use crate::task::Progress;

const MAX_LINE_BYTES: u64 = 1 << 20;

/// The protocol fixes most of these texts.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum GtpFailure {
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
    #[error("unknown parameter")]
    Parameter,
    #[error("only maxVisits and maxTime can be changed")]
    FixedParameter,
    #[error("{0}")]
    Engine(String),
}

impl GtpFailure {
    fn one_line(&self) -> String {
        self.to_string().replace(char::is_control, " ")
    }
}

type Handled = Result<String, GtpFailure>;

/// Who answers.
pub struct Persona {
    pub name: String,
    pub book: Book,
    /// `None` without a network.
    pub searcher: Option<Searcher>,
    pub effort: Effort,
    pub manner: PlayStyle,
}

struct Server {
    game: GtpGame,
    rules: Rules,
    komi: f64,
    timing: Timing,
    parameters: Parameters,
    player: Persona,
    has_quit: bool,
}

/// What a line of input is answered with.
struct Response {
    /// All of it, or the head of a stream.
    text: String,
    stream: Option<Stream>,
}

/// `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    // The rest of an endless line must not pass for another command.
    if line.last() != Some(&b'\n') && line.len() as u64 == MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write + Send,
    player: Persona,
    rules: Rules,
) -> io::Result<()> {
    let mut server = Server {
        game: GtpGame::default(),
        rules,
        komi: 0.0,
        timing: Timing::default(),
        parameters: Parameters::default(),
        player,
        has_quit: false,
    };
    while !server.has_quit
        && let Some(line) = read_line(&mut input)?
    {
        let Some(Response { text, stream }) = server.respond(&line) else { continue };
        output.write_all(text.as_bytes())?;
        output.flush()?;
        let Some(stream) = stream else { continue };
        let progress = Progress::default();
        let is_endless = !stream.plays;
        std::thread::scope(|scope| {
            let streaming = scope.spawn(|| server.stream(stream, &progress, &mut output));
            let mut waited = Ok(());
            if is_endless {
                // Any input ends an analysis. It stays in the buffer, to be read as the next command.
                waited = input.fill_buf().map(drop);
                progress.cancel();
            }
            waited.and(streaming.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        output.write_all(b"\n")?;
        output.flush()?;
    }
    Ok(())
}

impl Server {
    /// `None` for a line that holds no command.
    fn respond(&mut self, line: &str) -> Option<Response> {
        let line = line.split('#').next()?.replace('\t', " ").replace(char::is_control, "");
        let mut words = line.split(' ').filter(|word| !word.is_empty()).peekable();
        words.peek()?;
        let id = words
            .next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
            .unwrap_or_default();
        let command = words.next().and_then(|name| self.command_named(name));
        let mut arguments = Arguments::new(words.collect());
        let response =
            command.ok_or(GtpFailure::UnknownCommand).and_then(|command| match command.run {
                Run::Reply(run) => {
                    let text = run(self, &mut arguments)?;
                    Ok(Response { text: format!("={id} {text}\n\n"), stream: None })
                }
                Run::Stream { dialect, plays } => {
                    let stream = Some(self.begin_stream(&mut arguments, dialect, plays)?);
                    Ok(Response { text: format!("={id}\n"), stream })
                }
            });
        let refused = |refusal: GtpFailure| Response {
            text: format!("?{id} {}\n\n", refusal.one_line()),
            stream: None,
        };
        Some(response.unwrap_or_else(refused))
    }
}

#[cfg(test)]
mod network_tests;
#[cfg(test)]
mod tests;
