//! What an even result looks like to an engine. It is measured anew for each piece of work, since
//! it differs between engines, networks and board sizes.

use super::position::extra_moves;
use super::surroundings::{Surroundings, finished_joseki};
use crate::engine::{Engine, EngineError, EnginePosition, Inability, Scope};
use crate::go::{Board, BoardSize, ByColor, Color, Corner, Move, SuicideRule};
use crate::study::analysis::SearchResult;
use crate::task::Progress;

/// About what a move in the opening is worth. An engine scores best where the game is close, so it
/// is told the komi that would make it so.
const NOMINAL_MOVE: f64 = 12.0;
/// The most that KataGo takes.
const LARGEST_KOMI: f64 = 150.0;
pub const NO_SCORE: EngineError = EngineError::Unable(Inability::JosekiScore);

/// For one set of stones around the joseki, in leads without komi.
#[derive(Clone, Copy)]
pub struct Standard {
    /// Black's lead before the joseki's first move, if this player makes it.
    lead: ByColor<f64>,
    /// What a move elsewhere is worth.
    pub tenuki: f64,
}

/// Each by the owner of the ladders.
#[derive(Clone, Copy)]
pub struct AmongStones {
    pub surroundings: ByColor<Standard>,
    /// The standard with the opposite corner alone.
    pub ladder_breakers: ByColor<Standard>,
}

pub struct Standards {
    pub empty_board: Standard,
    /// `None` on a board that has no room for surroundings.
    pub among_stones: Option<AmongStones>,
}

/// A position as the engine is given it.
pub struct Setting {
    pub position: EnginePosition,
    /// Turns the engine's score into a level rating.
    offset: f64,
}

/// With the komi that makes the game about even.
fn balanced(position: &EnginePosition, stones: &[Move]) -> EnginePosition {
    let mut balanced = position.among(stones, 0.0);
    let komi = NOMINAL_MOVE * (0.5 + extra_moves(&balanced, Color::Black));
    balanced.conditions.komi = (komi + 0.5).clamp(-LARGEST_KOMI, LARGEST_KOMI);
    balanced
}

impl Standard {
    /// `stones` are those that it was measured with.
    pub fn setting(self, position: &EnginePosition, stones: &[Move], first: Color) -> Setting {
        let paid = self.tenuki * extra_moves(position, first);
        let position = balanced(position, stones);
        Setting { offset: position.conditions.komi - self.lead[first] - paid, position }
    }

    /// This one for Black's ladders, and for White's the same with all colours swapped.
    fn for_either_owner(self) -> ByColor<Standard> {
        let lead = ByColor { black: -self.lead.white, white: -self.lead.black };
        ByColor { black: self, white: Standard { lead, ..self } }
    }
}

impl Standards {
    pub fn measure(
        engine: &mut dyn Engine,
        size: BoardSize,
        visits: u32,
        progress: &Progress,
    ) -> Result<Standards, EngineError> {
        let mut lead = |stones: &[Move], turn: Color| {
            let mut empty = EnginePosition::of(Board::new(size, SuicideRule::Forbidden));
            empty.turn = turn;
            let position = balanced(&empty, stones);
            let search = engine.search(&position, &Scope::default(), visits, progress)?;
            Ok::<f64, EngineError>(search.lead.ok_or(NO_SCORE)? + position.conditions.komi)
        };
        let first_move = lead(&[], Color::Black)?;
        let empty_board = Standard {
            lead: ByColor { black: first_move, white: -first_move },
            tenuki: 2.0 * first_move,
        };
        if !Surroundings::fit(size) {
            return Ok(Standards { empty_board, among_stones: None });
        }
        let mut leads = |stones: &[Move]| {
            Ok::<_, EngineError>(ByColor {
                black: lead(stones, Color::Black)?,
                white: lead(stones, Color::White)?,
            })
        };
        let around = Surroundings { corner: Corner::default(), ladder_owner: Color::Black };
        let mut surroundings = Standard { lead: leads(&around.stones(size))?, tenuki: 0.0 };
        // A move elsewhere is worth what the turn is once the joseki's corner is settled too. Both
        // players have as many stones in it, since an engine scores a lopsided board less exactly.
        for owner in Color::BOTH {
            let settled = leads(
                &[around.stones(size), finished_joseki(around.corner, owner, size)].concat(),
            )?;
            surroundings.tenuki += (settled.black - settled.white) / 2.0;
        }
        let ladder_breakers =
            Standard { lead: leads(&around.ladder_breakers(size))?, ..empty_board };
        let among_stones = AmongStones {
            surroundings: surroundings.for_either_owner(),
            ladder_breakers: ladder_breakers.for_either_owner(),
        };
        Ok(Standards { empty_board, among_stones: Some(among_stones) })
    }
}

impl Setting {
    /// A search of its position, with level scores.
    pub fn levelled(&self, mut search: SearchResult) -> Result<SearchResult, EngineError> {
        search.lead = Some(search.lead.ok_or(NO_SCORE)? + self.offset);
        for candidate in &mut search.candidates {
            candidate.score = candidate.score.map(|score| score + self.offset);
        }
        Ok(search)
    }
}
