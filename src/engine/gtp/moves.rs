//! Asking for a move, by the best command that the engine has.

use super::search::VisitWatch;
use super::{GtpEngine, reply};
use crate::engine::{
    Candidate, Choice, Clock, EngineError, EnginePosition, Period, Scope, TimeControl,
};
use crate::go::{Color, Move, Vertex};
use crate::study::analysis::{MoveSource, SearchResult};
use crate::task::Progress;

/// GNU Go splits a command near 1000 bytes and answers twice.
const MAX_COMMAND_BYTES: usize = 950;
/// GTP says this with overtime for no stones.
const NO_TIME_LIMIT: TimeControl =
    TimeControl { main_seconds: 0, overtime: Period { seconds: 1, stones: 0 } };

impl GtpEngine {
    /// The moves of an engine that has no analysis command, without figures.
    pub(super) fn ask_moves(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        self.sync(position, progress)?;
        if self.is_yomi() {
            return self.ask_yomi(position, scope, progress);
        }
        let (size, color) = (position.board().size(), position.turn);
        let admitted = size.region().points().filter(|&point| {
            scope.admits(Vertex::At(point)) && position.board().stone(point).is_none()
        });
        let start = format!("restricted_genmove {}", color.letter());
        let restricted = admitted.fold(start, |line, point| line + " " + &size.point_name(point));
        let top_moves = format!("top_moves_{}", color.protocol_name());
        let mut vertices = Vec::new();
        if self.knows(&top_moves) {
            // The numbers between the moves are no scores.
            vertices.extend(
                self.ask(&top_moves, progress)?
                    .split_whitespace()
                    .filter_map(|word| Vertex::named(word, size)),
            );
            vertices.retain(|&vertex| scope.admits(vertex) && position.check(vertex).is_ok());
        }
        if vertices.is_empty() {
            let can_restrict = *scope != Scope::default()
                && self.knows("restricted_genmove")
                && restricted.len() < MAX_COMMAND_BYTES;
            let choice = if can_restrict {
                self.ask_choice(&restricted, position, progress)?
            } else if self.knows("reg_genmove") {
                self.ask_choice(&format!("reg_genmove {}", color.letter()), position, progress)?
            } else {
                self.generate(position, progress)?
            };
            if let Choice::Play(vertex) = choice {
                // An engine that cannot keep to a region still gets to name its move.
                vertices.extend(
                    Scope { region: None, ..scope.clone() }.admits(vertex).then_some(vertex),
                );
            }
        }
        let candidates = vertices.into_iter().map(Candidate::bare).collect();
        Ok(SearchResult { candidates, ..SearchResult::default() })
    }

    fn ask_yomi(
        &mut self,
        position: &EnginePosition,
        scope: &Scope,
        progress: &Progress,
    ) -> Result<SearchResult, EngineError> {
        let size = position.board().size();
        let command = scope
            .listed(size)
            .into_iter()
            .fold(format!("yomi-suggest {}", position.turn.letter()), |line, vertex| {
                line + " " + &vertex.name(size)
            });
        let answer = self.ask(&command, progress)?;
        let (vertex, word) = answer.split_once(' ').unwrap_or((&answer, ""));
        let candidates = match checked_choice(&command, vertex, position)? {
            Choice::Play(vertex) if scope.admits(vertex) => vec![Candidate::bare(vertex)],
            _ => Vec::new(),
        };
        let source = MoveSource::ALL.into_iter().find(|source| source.word() == word);
        Ok(SearchResult { candidates, source, ..SearchResult::default() })
    }

    /// The engine's move in a game.
    pub(super) fn generate(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        self.sync(position, progress)?;
        self.bound_visits(self.visits(), progress)?;
        self.tell_time(position.turn, progress)?;
        // An engine may spend all that the game's clock allows on one move.
        let usual_patience = self.connection.patience;
        self.connection.patience +=
            self.clock.and_then(|clock| clock.time_until_loss(position.turn)).unwrap_or_default();
        let choice = self.ask_genmove(position, progress);
        self.connection.patience = usual_patience;
        choice
    }

    fn tell_time(&mut self, color: Color, progress: &Progress) -> Result<(), EngineError> {
        let Clock { control, left, .. } =
            self.clock.unwrap_or(Clock::for_each_move(self.limits.move_seconds));
        if self.knows("time_settings")
            && std::mem::replace(&mut self.held.time_control, control) != control
        {
            let TimeControl { main_seconds, overtime: Period { seconds, stones } } =
                control.unwrap_or(NO_TIME_LIMIT);
            self.ask(&format!("time_settings {main_seconds} {seconds} {stones}"), progress)?;
        }
        if let (true, Some(Period { seconds, stones })) = (self.knows("time_left"), left[color]) {
            self.ask(&format!("time_left {} {seconds} {stones}", color.letter()), progress)?;
        }
        Ok(())
    }

    fn ask_genmove(
        &mut self,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        let color = position.turn.letter();
        let held = self.held.position.take();
        // An engine can think in silence for minutes, unless it is asked to report.
        let reporting = ["kata-genmove_analyze", "lz-genmove_analyze"]
            .into_iter()
            .find(|name| self.knows(name));
        let choice = if let Some(name) = reporting {
            let command = format!("{name} {color} 100");
            let mut last = String::new();
            let mut watch =
                VisitWatch::up_to(self.held.visits.filter(|_| self.knows("kata-set-param")));
            self.connection.stream(&command, progress, |line| {
                line.clone_into(&mut last);
                watch.note(reply::visits(line, position.board().size()))
            })?;
            checked_choice(&command, last.trim_start_matches("play "), position)?
        } else {
            self.ask_choice(&format!("genmove {color}"), position, progress)?
        };
        // After it resigns, Leela Zero analyses nothing until its board is cleared.
        if let (Choice::Play(vertex), Some(mut held)) = (choice, held) {
            held.moves.push(Move { color: position.turn, vertex });
            self.held.position = Some(held);
        }
        Ok(choice)
    }

    fn ask_choice(
        &mut self,
        command: &str,
        position: &EnginePosition,
        progress: &Progress,
    ) -> Result<Choice, EngineError> {
        checked_choice(command, &self.ask(command, progress)?, position)
    }
}

fn checked_choice(
    command: &str,
    answer: &str,
    position: &EnginePosition,
) -> Result<Choice, EngineError> {
    let size = position.board().size();
    match reply::choice(answer, size).ok_or_else(|| EngineError::garbled(command, answer))? {
        Choice::Play(vertex) if position.check(vertex).is_err() => {
            Err(EngineError::IllegalChoice(vertex.name(size)))
        }
        choice => Ok(choice),
    }
}
