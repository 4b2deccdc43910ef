//! Scripted engines over in-memory pipes.

use std::io::{PipeWriter, Write};
use std::time::Duration;

use super::connection::{Connection, lines_of};
use super::{GtpEngine, Speaker, Transcript};
use crate::engine::Limits;
use crate::task::Progress;

pub const KATAGO: &str =
    "undo set_position kata-analyze kata-search_analyze kata-set-rules kata-set-param final_score";

pub struct Scripted {
    pub engine: GtpEngine,
    transcript: Transcript,
}

impl Scripted {
    /// `script` gives the raw output for a command, or `None` for a plain success. The output
    /// `EXIT` ends the engine.
    pub fn new(
        commands: &'static str,
        mut script: impl FnMut(&str) -> Option<String> + Send + 'static,
    ) -> Scripted {
        Scripted::writing(commands, move |command, _| script(command))
    }

    fn writing(
        commands: &'static str,
        mut script: impl FnMut(&str, &mut PipeWriter) -> Option<String> + Send + 'static,
    ) -> Scripted {
        let (engine_input, our_output) = std::io::pipe().unwrap();
        let (our_input, mut engine_output) = std::io::pipe().unwrap();
        std::thread::spawn(move || {
            for command in lines_of(engine_input) {
                let output = script(&command, &mut engine_output).unwrap_or_else(|| match command
                    .as_str()
                {
                    "" => String::new(),
                    "name" => "= Script\n\n".to_owned(),
                    "list_commands" => format!("= {}\n\n", commands.replace(' ', "\n")),
                    _ => "= \n\n".to_owned(),
                });
                if output == "EXIT" || engine_output.write_all(output.as_bytes()).is_err() {
                    return;
                }
            }
        });
        let transcript = Transcript::default();
        let connection =
            Connection::over(our_input, our_output, transcript.clone(), Duration::from_secs(30));
        let engine = GtpEngine::greet(connection, Limits::default(), &Progress::default()).unwrap();
        transcript.lines().clear();
        Scripted { engine, transcript }
    }

    /// Answers the commands that begin with `prefix` with these replies in turn.
    pub fn replying(commands: &'static str, prefix: &'static str, replies: &[&str]) -> Scripted {
        let mut replies =
            replies.iter().map(|reply| format!("{reply}\n\n")).collect::<Vec<_>>().into_iter();
        Scripted::new(commands, move |command| {
            command.starts_with(prefix).then(|| replies.next().unwrap_or("EXIT".to_owned()))
        })
    }

    /// Answers the command that begins with `prefix` with `=` and then `pieces` without end.
    pub fn endless(
        commands: &'static str,
        prefix: &'static str,
        mut pieces: impl FnMut(u32) -> String + Send + 'static,
    ) -> Scripted {
        Scripted::writing(commands, move |command, output| {
            if command.starts_with(prefix) {
                output.write_all(b"= ").ok();
                (0..).try_for_each(|count| output.write_all(pieces(count).as_bytes())).ok();
            }
            None
        })
    }

    /// The commands since the last call, separated by semicolons.
    pub fn heard(&self) -> String {
        let mut lines = self.transcript.lines();
        let sent = lines.drain(..).filter(|line| line.speaker == Speaker::Yomi);
        sent.map(|line| line.text).collect::<Vec<_>>().join("; ")
    }
}
