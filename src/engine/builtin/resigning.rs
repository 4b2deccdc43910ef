//! When a game is lost beyond hope, even against a player who makes mistakes.

use super::leaves_half_empty;
use crate::engine::{EnginePosition, Level};
use crate::go::Color;

/// A game that is nearer than this in points is played out and counted.
const CLOSE_GAME: f32 = 8.0;
/// Nobody resigns before one point in so many has a stone.
const POINTS_PER_STONE: usize = 4;
/// The share of the undecided points that a player can still hope to gain on the opponent. It is
/// more against someone who has taken a handicap, or has chosen a weak level.
const USUAL_HOPE: f32 = 0.15;
const HOPE_PER_HANDICAP_STONE: f32 = 0.08;
const HOPE_OF_A_WEAK_LEVEL: f32 = 0.6;
const LEAST_WINRATE: f32 = 0.02;

/// The network's judgement, from Black's side.
pub struct Outlook<'a> {
    pub winrate: f32,
    pub lead: f32,
    pub ownership: &'a [f32],
}

impl Outlook<'_> {
    /// It is judged for the player to move.
    pub fn is_hopeless(&self, position: &EnginePosition, level: Level) -> bool {
        let (board, is_white) = (position.board(), position.turn == Color::White);
        let handicap = if is_white { position.handicap_stones() } else { 0 };
        let usual = if level.attention().is_some() { HOPE_OF_A_WEAK_LEVEL } else { USUAL_HOPE };
        let hope = usual + HOPE_PER_HANDICAP_STONE * handicap as f32;
        let undecided: f32 = self.ownership.iter().map(|owner| 1.0 - owner.abs()).sum();
        let winrate = if is_white { 1.0 - self.winrate } else { self.winrate };
        winrate < LEAST_WINRATE
            && -position.turn.sign() as f32 * self.lead > CLOSE_GAME + hope * undecided
            && board.stones().count() * POINTS_PER_STONE >= board.size().area()
            // The score of the whole board means nothing in a problem.
            && !leaves_half_empty(&position.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::first_game;

    fn is_hopeless(sgf: &str, level: Level, lead: f32, undecided: usize) -> bool {
        let (tree, root) = first_game(sgf);
        let position = EnginePosition::at(&tree, tree.main_line(root).last().unwrap());
        let ownership = Vec::from_iter((0..81).map(|index| f32::from(index >= undecided)));
        let winrate = f32::from(lead > 0.0);
        Outlook { winrate, lead, ownership: &ownership }.is_hopeless(&position, level)
    }

    #[test]
    fn it_gives_up_only_a_game_that_is_well_under_way_and_far_gone() {
        let even = "(;SZ[9]AB[aa:ia][ac:ic]AW[ai:ii]PL[W])";
        assert!(is_hopeless(even, Level::Full, 16.0, 40));
        assert!(!is_hopeless(even, Level::Full, -16.0, 40), "White is ahead");
        assert!(!is_hopeless(even, Level::Full, 7.0, 0), "it is close enough to count");
        assert!(!is_hopeless(even, Level::Weak, 16.0, 40));
        assert!(is_hopeless(even, Level::Weak, 16.0, 5));
        assert!(!is_hopeless(&even.replace("SZ", "HA[4]SZ"), Level::Full, 16.0, 40));
        assert!(!is_hopeless("(;SZ[9];B[ee];W[aa];B[cc])", Level::Full, 80.0, 40));
        assert!(!is_hopeless("(;SZ[9]AB[aa:ib]AW[ad:id]PL[W])", Level::Full, 80.0, 0));
    }
}
