//! The commands that ask for a move.

use std::time::Instant;

use super::game::GtpGame;
use super::{Arguments, GtpFailure, Handled, Server};
use crate::engine::builtin::{self, Listener, MoveRequest, PlayStyle, Suggestion};
use crate::engine::{Choice, Scope};
use crate::go::{Color, Move, Vertex};
use crate::study::analysis::MoveSource;
use crate::task::Progress;

impl Server {
    /// `None` to resign. `only` is empty for no such limit.
    fn choose(
        &mut self,
        color: Color,
        only: &[Vertex],
        may_resign: bool,
        listener: Option<Listener>,
    ) -> Result<Option<Suggestion>, GtpFailure> {
        let by_clock = self.timing.clock.time_for_move(color);
        let allowed = by_clock.into_iter().chain(self.parameters.max_time).min();
        let progress = &Progress::default();
        if self.searcher().is_none() {
            let GtpGame { board, earlier, .. } = &self.game;
            let time = builtin::thinking_time(allowed);
            let request = MoveRequest { board, color, earlier, only, time, progress };
            return Ok(Some(builtin::suggest(&self.player.book, &request)));
        }
        let position = self.position(color);
        let scope = Scope { only: only.to_vec(), ..Scope::default() };
        if let Some(first) =
            builtin::move_before_network(&self.player.book, &position, &scope, allowed, progress)
        {
            return Ok(Some(first));
        }
        let manner = PlayStyle { may_resign, ..self.player.manner };
        let effort = self.effort();
        let searcher = self.required_searcher()?;
        let budget = searcher.budget_for_move(effort, position.board().size(), allowed);
        let choice = if only.is_empty() {
            searcher.choose_move(&position, manner, budget, progress, listener)?
        } else {
            let avoid = builtin::outside(&scope, &position)?;
            let report = searcher.search(&position, avoid, budget, progress, listener)?;
            Choice::Play(report.moves.first().map_or(Vertex::Pass, |best| best.vertex))
        };
        Ok(match choice {
            Choice::Play(vertex) => Some(Suggestion { vertex, source: MoveSource::Network }),
            Choice::Resign => None,
        })
    }

    pub(super) fn suggest(
        &mut self,
        color: Color,
        only: &[Vertex],
    ) -> Result<Suggestion, GtpFailure> {
        let pass = Suggestion { vertex: Vertex::Pass, source: MoveSource::Network };
        Ok(self.choose(color, only, false, None)?.unwrap_or(pass))
    }

    fn play_own(&mut self, played: Move, began: Instant) -> Handled {
        self.game.play(played, self.rules)?;
        self.timing.clock.spend(played.color, began.elapsed());
        Ok(played.vertex.name(self.size()))
    }

    pub(super) fn generate(&mut self, color: Color, listener: Option<Listener>) -> Handled {
        let began = Instant::now();
        match self.choose(color, &[], self.player.manner.may_resign, listener)? {
            Some(Suggestion { vertex, .. }) => self.play_own(Move { color, vertex }, began),
            None => Ok("resign".to_owned()),
        }
    }

    /// After a dispute KGS counts every stone as alive, so it passes only once the dead are gone.
    pub(super) fn clean_up(&mut self, arguments: &mut Arguments) -> Handled {
        let color = arguments.color()?;
        let began = Instant::now();
        let mut vertex = self.suggest(color, &[])?.vertex;
        if vertex == Vertex::Pass {
            let (dead, position) = (self.dead_stones()?, self.position(color));
            let board = position.board();
            let hostile = dead.iter().filter(|&&stone| board.stone(stone) != Some(color));
            let beside = hostile.flat_map(|&stone| board.size().neighbors(stone)).map(Vertex::At);
            let liberties = Vec::from_iter(beside.filter(|&it| position.check(it).is_ok()));
            if let Some(&any) = liberties.first() {
                let best = self.suggest(color, &liberties)?.vertex;
                vertex = if best == Vertex::Pass { any } else { best };
            }
        }
        self.play_own(Move { color, vertex }, began)
    }

    /// A move, from among the vertices given if there are any, and where it came from.
    pub(super) fn explain(&mut self, arguments: &mut Arguments) -> Handled {
        let Suggestion { vertex, source } =
            self.suggest(arguments.color()?, &arguments.vertices(self.size())?)?;
        Ok(format!("{} {}", vertex.name(self.size()), source.word()))
    }
}
