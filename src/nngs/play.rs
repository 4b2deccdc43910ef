//! Playing one game to its end. The record follows the server alone: even the engine's own move
//! counts only once the server has sent it back.

use std::collections::BTreeSet;
use std::time::Instant;

use super::game::Handicap;
use super::message::{Message, VertexName};
use super::status::ServerBoard;
use super::{Game, GameResult, NngsError, Session};
use crate::engine::{Choice, Engine, EngineError, EnginePosition, Scope, builtin};
use crate::go::{Color, Illegal, Point, Settlement, Vertex};
use crate::task::Progress;

/// The marking of dead stones after two passes.
struct Counting {
    start: Instant,
    /// The dead stones as the engine judges them.
    dead: BTreeSet<Point>,
    removed: BTreeSet<Point>,
}

struct Client<'a> {
    connection: &'a mut Session,
    engine: &'a mut dyn Engine,
    game: &'a mut Game,
    progress: &'a Progress,
    /// What the server has been sent, and has not yet confirmed.
    unconfirmed: Option<Choice>,
    counting: Option<Counting>,
    /// After how many moves the opponent last took a count back.
    rejected_count: Option<usize>,
}

/// `save` is called whenever the record has changed.
pub fn play(
    connection: &mut Session,
    engine: &mut dyn Engine,
    game: &mut Game,
    mut save: impl FnMut(&Game),
    progress: &Progress,
) -> Result<GameResult, NngsError> {
    connection.send("status");
    let mut player = Client {
        connection,
        engine,
        game,
        progress,
        unconfirmed: None,
        counting: None,
        rejected_count: None,
    };
    loop {
        let patience = player.connection.patience.with_opponent;
        if player.counting.as_ref().is_some_and(|counting| counting.start.elapsed() > patience) {
            return Err(NngsError::UnfinishedCount(player.game.terms.opponent.clone()));
        }
        let Some(message) = player.connection.poll(progress)? else { continue };
        if player.follow(&message)? {
            save(player.game);
            progress.report(player.game.move_count(), player.game.terms.size.area()).ok();
        }
        match player.game.outcome {
            Some(outcome) => return Ok(outcome),
            None => player.respond(&message)?,
        }
    }
}

impl Client<'_> {
    /// Brings the game up to date, and returns whether its record has changed.
    fn follow(&mut self, message: &Message) -> Result<bool, NngsError> {
        let game = &mut *self.game;
        match message {
            Message::Clocks { left, .. } => {
                game.set_time_left(*left);
                return Ok(false);
            }
            // After an undo the server repeats the move before.
            Message::Moved { number, .. } if *number < game.next_number() => return Ok(false),
            Message::Moved { number, color, vertex } => {
                let is_next = *number == game.next_number() && *color == game.turn();
                let vertex = vertex.on(game.terms.size).filter(|_| is_next);
                game.add_move(vertex.ok_or(NngsError::OutOfStep)?);
                self.unconfirmed = None;
            }
            Message::Handicap if game.next_number() == 0 => {
                (game.handicap, self.unconfirmed) = (Handicap::Announced, None);
            }
            Message::CountBegins => {
                game.add_move(Vertex::Pass);
                self.unconfirmed = None;
            }
            Message::Undone => {
                if self.counting.take().is_some() {
                    self.rejected_count = Some(game.move_count());
                }
                game.undo();
            }
            Message::Removed(name) => {
                self.note_removal(name);
                return Ok(false);
            }
            Message::Status(status) if game.is_shown_by(status) => return self.note_status(status),
            Message::Ended(outcome) => self.note_end(*outcome),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn note_status(&mut self, status: &ServerBoard) -> Result<bool, NngsError> {
        let game = &mut *self.game;
        if self.counting.is_some() {
            game.territory = status.territory();
            return Ok(false);
        }
        let (komi, handicap) = (game.komi, game.handicap_stones().len());
        game.update(status)?;
        Ok(komi != game.komi || handicap != game.handicap_stones().len())
    }

    fn note_removal(&mut self, name: &VertexName) {
        let stone = name.on(self.game.terms.size).and_then(Vertex::point);
        if let (Some(counting), Some(stone)) = (&mut self.counting, stone) {
            counting.removed.extend(self.game.position().board().chain(stone));
        }
    }

    fn note_end(&mut self, outcome: GameResult) {
        self.game.outcome = Some(outcome);
        if let (GameResult::Counted(_), Some(Counting { dead, removed, .. })) =
            (outcome, self.counting.take())
            && dead != removed
        {
            // The server counts the board as it stands.
            let settlement = Settlement::of_dead(Vec::from_iter(dead));
            self.game.disputed_lead = Some(self.game.position().count(&settlement));
        }
    }

    fn respond(&mut self, message: &Message) -> Result<(), NngsError> {
        let is_to_move = self.game.turn() == self.game.terms.color
            && self.counting.is_none()
            && self.unconfirmed.is_none();
        match message {
            // Only a status has the komi, the handicap stones and the time as it is now.
            Message::Handicap => self.connection.send("status"),
            Message::Moved { .. } | Message::Undone if is_to_move => self.connection.send("status"),
            Message::Status(status) if is_to_move && self.game.is_shown_by(status) => {
                self.make_move()?;
            }
            Message::MoveRefused => {
                if let Some(Choice::Play(vertex)) = self.unconfirmed {
                    return Err(NngsError::MoveRefused(vertex.name(self.game.terms.size)));
                }
            }
            Message::CountBegins => self.mark_dead_stones()?,
            // Each removal cancels both players' consent.
            Message::Removed(_) | Message::DoneAgain if self.counting.is_some() => {
                self.connection.send("done");
            }
            _ => {}
        }
        Ok(())
    }

    fn make_move(&mut self) -> Result<(), NngsError> {
        let position = self.game.position();
        self.engine.set_clock(self.game.clock);
        let think = |progress: &Progress| choose_move(self.engine, &position, progress);
        self.unconfirmed = self.connection.listen_during(self.progress, think)?.transpose()?;
        match self.unconfirmed {
            Some(Choice::Play(vertex)) => {
                self.connection.send(&vertex.name(self.game.terms.size).to_lowercase());
            }
            Some(Choice::Resign) => self.connection.send("resign"),
            None => {}
        }
        Ok(())
    }

    /// Either player may remove any stones, and the server has no way to settle a dispute.
    fn mark_dead_stones(&mut self) -> Result<(), NngsError> {
        let position = self.game.position();
        let judge = |progress: &Progress| dead_stones(self.engine, &position, progress);
        let judged = self.connection.listen_during(self.progress, judge)?.transpose()?;
        let mut dead = BTreeSet::new();
        let was_rejected = self.rejected_count == Some(self.game.move_count());
        // An opponent who takes the count back and passes again insists that their stones live.
        let may_remove = |color: Color| color == self.game.terms.color || !was_rejected;
        for chain in position.board().chains() {
            if judged.iter().flatten().any(|stone| chain.stones.contains(stone)) {
                if may_remove(chain.color) {
                    let name = position.board().size().point_name(chain.stones[0]);
                    self.connection.send(&name.to_lowercase());
                }
                dead.extend(chain.stones);
            }
        }
        if judged.is_some() {
            self.connection.send("done");
        }
        self.counting = Some(Counting { start: Instant::now(), dead, removed: BTreeSet::new() });
        Ok(())
    }
}

/// An engine that knows only simple ko, as GNU Go does, may choose a move that the server forbids.
/// It then plays its next best move, or passes if it names none.
fn choose_move(
    engine: &mut dyn Engine,
    position: &EnginePosition,
    progress: &Progress,
) -> Result<Choice, EngineError> {
    let size = position.board().size();
    let repeats = |vertex: &Vertex| position.check(*vertex) == Err(Illegal::Superko);
    match engine.choose_move(position, progress) {
        Err(EngineError::IllegalChoice(name)) if Vertex::named(&name, size).iter().any(repeats) => {
        }
        choice => return choice,
    }
    let scope = Scope { except: size.vertices().filter(repeats).collect(), ..Scope::default() };
    let best = match engine.analyze(position, &scope, progress) {
        Err(EngineError::IllegalChoice(_)) => None,
        analysis => analysis?.candidates.first().map(|candidate| candidate.vertex),
    };
    Ok(Choice::Play(best.unwrap_or(Vertex::Pass)))
}

fn dead_stones(
    engine: &mut dyn Engine,
    position: &EnginePosition,
    progress: &Progress,
) -> Result<Vec<Point>, EngineError> {
    match engine.dead_stones(position, progress) {
        Err(EngineError::Unable(_) | EngineError::Refused { .. }) => {
            Ok(builtin::dead_stones(position.board()))
        }
        judged => Ok(judged?.dead),
    }
}
