//! The commands that need a network.

use std::io::{self, Write};

use super::analysis::{AnalysisRequest, Dialect};
use super::{Arguments, GtpFailure, Handled, Server, raw};
use crate::engine::EngineError;
use crate::engine::builtin::{Budget, Listener, Searcher};
use crate::neural::{GameState, Report};
use crate::task::Progress;

/// A reply that is written as its search goes on.
pub struct Stream {
    request: AnalysisRequest,
    /// It ends by itself with a move, and not at the next line of input.
    pub plays: bool,
}

impl From<EngineError> for GtpFailure {
    fn from(error: EngineError) -> GtpFailure {
        GtpFailure::Engine(error.to_string())
    }
}

impl Server {
    /// `None` without a network, or on a board that is too large for it.
    pub(super) fn searcher(&mut self) -> Option<&mut Searcher> {
        self.player.searcher.as_mut().filter(|_| GameState::fits(self.game.board.size()))
    }

    pub(super) fn required_searcher(&mut self) -> Result<&mut Searcher, EngineError> {
        let size = self.game.board.size();
        self.searcher().ok_or(EngineError::TooLargeForNetwork(size))
    }

    pub(super) fn begin_stream(
        &mut self,
        arguments: &mut Arguments,
        dialect: Dialect,
        plays: bool,
    ) -> Result<Stream, GtpFailure> {
        self.required_searcher()?;
        let request =
            AnalysisRequest::parse(arguments, dialect, self.game.board.size(), self.game.turn)?;
        if plays && !request.avoid.is_empty() {
            return Err(GtpFailure::Syntax);
        }
        Ok(Stream { request, plays })
    }

    /// Writes the lines of the reply, but not the empty one that ends it.
    pub(super) fn stream(
        &mut self,
        Stream { request, plays }: Stream,
        progress: &Progress,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut written = Ok(());
        let mut write = |report: &Report| {
            if let Some(line) = request.line(report).filter(|_| written.is_ok()) {
                written = writeln!(output, "{line}")
                    .and_then(|()| output.flush())
                    .inspect_err(|_| progress.cancel());
            }
        };
        let color = request.color;
        let listener = Listener { interval: request.interval, hear: &mut write };
        let outcome = if plays {
            self.generate(color, Some(listener)).map(|vertex| format!("play {vertex}\n"))
        } else {
            self.analyze(&request, progress, listener).map(|()| String::new())
        };
        // The reply has begun as a success, so a failure can only be told inside it.
        let last = outcome.unwrap_or_else(|refusal| format!("error: {}\n", refusal.one_line()));
        written.and_then(|()| output.write_all(last.as_bytes()))
    }

    fn analyze(
        &mut self,
        request: &AnalysisRequest,
        progress: &Progress,
        listener: Listener,
    ) -> Result<(), GtpFailure> {
        let position = self.position(request.color);
        match self.required_searcher()?.analyze(
            &position,
            request.avoid.clone(),
            Budget::ENDLESS,
            progress,
            Some(listener),
        ) {
            Ok(_) | Err(EngineError::Cancelled(_)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub(super) fn raw_network(&mut self, arguments: &mut Arguments) -> Handled {
        let numbers = match arguments.word()? {
            "all" => 0..raw::SYMMETRIES,
            word => word
                .parse()
                .ok()
                .filter(|&number| number < raw::SYMMETRIES)
                .map(|number| number..number + 1)
                .ok_or(GtpFailure::Syntax)?,
        };
        let (position, size) = (self.position(self.game.turn), self.game.board.size());
        let searcher = self.required_searcher()?;
        let texts = numbers.map(|number| {
            Ok(raw::text(
                number,
                &searcher.raw(&position, raw::symmetry_numbered(number, size))?,
                size,
            ))
        });
        texts.collect::<Result<Vec<_>, GtpFailure>>().map(|texts| texts.join("\n"))
    }
}
