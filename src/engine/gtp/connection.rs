//! A GTP conversation over any two streams. No call waits beyond its patience or a cancellation,
//! and no reply takes more than a few megabytes, whatever the engine sends.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::process::{Process, Spawned};
use super::{Speaker, Transcript};
use crate::engine::EngineError;
use crate::engine::error::shortened;
use crate::task::{Cancelled, Progress};

/// The limit of a plain reply, and of each line of a streamed one. Real ones are far shorter.
const MAX_REPLY_BYTES: usize = 1 << 20;
/// Lines of noise before any reply.
const MAX_NOISE_LINES: usize = 2000;
/// Lines that are read but not yet handled.
const QUEUED_LINES: usize = 8;
/// Ends a running analysis and changes nothing. Pachi would not stop for an empty line.
const INTERRUPTION: &str = "protocol_version";
const CANCEL_CHECK: Duration = Duration::from_millis(15);

/// A line longer than a reply may be comes in pieces, each just over that length.
pub fn lines_of(stream: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length =
            reader.by_ref().take(MAX_REPLY_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
        let text = String::from_utf8_lossy(&line);
        (length > 0)
            .then(|| if length > MAX_REPLY_BYTES { &text } else { text.trim_end() }.to_owned())
    })
}

/// What the reader of a streamed reply makes of a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    /// The engine got further, which renews the patience.
    Advanced,
    Continue,
    Stop,
}

/// How far a reply has been read.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Idle,
    AwaitingStatus,
    InBody,
}

pub struct Connection {
    // Dropped in this order: closing the input asks the engine to end.
    commands: Sender<String>,
    lines: Receiver<String>,
    process: Option<Process>,
    transcript: Transcript,
    stage: Stage,
    /// The reply to an [`INTERRUPTION`] follows the one that is being read.
    is_interrupted: bool,
    /// The engine has ended, or its replies can no longer be matched to commands.
    pub is_broken: bool,
    /// How long a reply may take, counted from the command or from its last advance.
    pub patience: Duration,
}

impl Connection {
    pub fn spawn(
        command_line: &str,
        transcript: Transcript,
        patience: Duration,
    ) -> Result<Connection, EngineError> {
        let Spawned { process, input, output } = Process::spawn(command_line, &transcript)?;
        let mut connection = Connection::over(output, input, transcript, patience);
        connection.process = Some(process);
        Ok(connection)
    }

    pub fn over(
        output: impl Read + Send + 'static,
        mut input: impl Write + Send + 'static,
        transcript: Transcript,
        patience: Duration,
    ) -> Connection {
        let (line_sender, lines) = mpsc::sync_channel(QUEUED_LINES);
        std::thread::spawn(move || lines_of(output).try_for_each(|line| line_sender.send(line)));
        // Writing blocks too, once an engine stops reading.
        let (commands, outbox) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            let mut all = outbox.iter().chain(["quit".to_owned()]);
            all.try_for_each(|command| {
                input.write_all((command + "\n").as_bytes()).and_then(|()| input.flush())
            })
        });
        Connection {
            commands,
            lines,
            process: None,
            transcript,
            stage: Stage::Idle,
            is_interrupted: false,
            is_broken: false,
            patience,
        }
    }

    /// The whole reply, trimmed.
    pub fn ask(&mut self, command: &str, progress: &Progress) -> Result<String, EngineError> {
        let mut reply = String::new();
        self.stream(command, progress, |line| {
            reply.extend([line, "\n"]);
            if reply.len() <= MAX_REPLY_BYTES { Flow::Continue } else { Flow::Stop }
        })?;
        if self.stage != Stage::Idle {
            self.is_broken = true;
            return Err(EngineError::TooLong { command: shortened(command) });
        }
        Ok(reply.trim().to_owned())
    }

    /// Hands over each line of the reply as it comes, until its end or [`Flow::Stop`].
    pub fn stream(
        &mut self,
        command: &str,
        progress: &Progress,
        mut on_line: impl FnMut(&str) -> Flow,
    ) -> Result<(), EngineError> {
        self.discard_reply(command, progress)
            .inspect_err(|error| self.is_broken |= error.is_fatal())?;
        // A line break would begin another command.
        let command = command.replace(char::is_control, " ");
        self.transcript.add(Speaker::Yomi, &command);
        self.commands.send(command.clone()).ok();
        self.stage = Stage::AwaitingStatus;
        let outcome = self.read_reply(&command, progress, &mut on_line);
        if self.stage != Stage::Idle {
            self.commands.send(INTERRUPTION.to_owned()).ok();
            self.is_interrupted = true;
        }
        outcome.inspect_err(|error| self.is_broken |= error.is_fatal())
    }

    /// Reads what is left of a reply that was given up, so that it is not taken for the next.
    fn discard_reply(
        &mut self,
        next_command: &str,
        progress: &Progress,
    ) -> Result<(), EngineError> {
        loop {
            match self.read_reply(next_command, progress, &mut |_| Flow::Continue) {
                Ok(()) | Err(EngineError::Refused { .. }) => {}
                Err(error) => return Err(error),
            }
            if !std::mem::take(&mut self.is_interrupted) {
                return Ok(());
            }
            self.stage = Stage::AwaitingStatus;
        }
    }

    fn read_reply(
        &mut self,
        command: &str,
        progress: &Progress,
        on_line: &mut impl FnMut(&str) -> Flow,
    ) -> Result<(), EngineError> {
        let mut refusal = None;
        let mut noise = 0;
        let mut deadline = Instant::now() + self.patience;
        while self.stage != Stage::Idle {
            let line = self.next_line(command, deadline, progress)?;
            let text = if self.stage == Stage::InBody {
                if line.is_empty() {
                    self.stage = Stage::Idle;
                    break;
                }
                &line
            } else if let Some(rest) = line.strip_prefix(['=', '?']) {
                self.stage = Stage::InBody;
                refusal = line.starts_with('?').then(|| shortened(rest.trim()));
                rest.trim_start()
            } else {
                // A banner or a log line is no reply, and buys no time.
                noise += 1;
                if noise > MAX_NOISE_LINES {
                    return Err(EngineError::garbled(command, &line));
                }
                continue;
            };
            if refusal.is_none() && !text.is_empty() {
                match on_line(text) {
                    Flow::Advanced => deadline = Instant::now() + self.patience,
                    Flow::Continue => {}
                    Flow::Stop => break,
                }
            }
        }
        refusal.map_or(Ok(()), |reason| {
            Err(EngineError::Refused { command: shortened(command), reason })
        })
    }

    fn next_line(
        &mut self,
        command: &str,
        deadline: Instant,
        progress: &Progress,
    ) -> Result<String, EngineError> {
        while !progress.is_cancelled() {
            match self.lines.recv_timeout(CANCEL_CHECK) {
                _ if Instant::now() > deadline => return Err(self.timeout(command)),
                Ok(line) if line.len() > MAX_REPLY_BYTES => {
                    return Err(EngineError::TooLong { command: shortened(command) });
                }
                Ok(line) => {
                    if !line.is_empty() {
                        self.transcript.add(Speaker::Engine, &line);
                    }
                    return Ok(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self
                        .process
                        .as_mut()
                        .map_or(tr!("engine-closed-output").to_owned(), Process::exit_status);
                    let stderr = self.transcript.stderr_tail();
                    return Err(EngineError::Ended { status, stderr });
                }
            }
        }
        Err(Cancelled.into())
    }

    fn timeout(&self, command: &str) -> EngineError {
        let command = shortened(command);
        let seconds = self.patience.as_secs();
        if self.stage == Stage::InBody {
            EngineError::Stalled { command, seconds }
        } else {
            EngineError::Silent { command, seconds, stderr: self.transcript.stderr_tail() }
        }
    }
}
