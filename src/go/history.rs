//! What the rules need to know of a game's past: its earlier positions, and who passed first.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Board, Color, Illegal, KoRule, Move, Vertex};

/// More than any game has. With no limit, the time for a long line would grow with its square.
const REMEMBERED_POSITIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub ko_rule: KoRule,
    /// Hashes of the positions before each move. Simple ko needs none.
    earlier: VecDeque<u64>,
    first_pass: Option<Color>,
}

impl History {
    pub fn new(ko_rule: KoRule) -> History {
        History { ko_rule, earlier: VecDeque::new(), first_pass: None }
    }

    pub fn first_pass(&self) -> Option<Color> {
        self.first_pass
    }

    /// For when stones are set up, which starts a new game as far as repetition goes.
    pub fn forget_positions(&mut self) {
        self.earlier.clear();
    }

    /// [`Board::execute`], with superko among the rules.
    pub fn execute(&mut self, board: &mut Board, played: Move) -> Option<Illegal> {
        if played.vertex == Vertex::Pass {
            self.first_pass.get_or_insert(played.color);
        }
        if self.ko_rule != KoRule::Simple {
            if self.earlier.len() == REMEMBERED_POSITIONS {
                self.earlier.pop_front();
            }
            self.earlier.push_back(self.hash(board, played.color));
        }
        board.execute(played).or_else(|| self.repetition(board, played))
    }

    /// [`Board::check`], with superko among the rules.
    pub fn check(&self, board: &Board, new_move: Move) -> Result<(), Illegal> {
        let mut after = board.clone();
        after.execute(new_move).or_else(|| self.repetition(&after, new_move)).map_or(Ok(()), Err)
    }

    fn repetition(&self, after: &Board, played: Move) -> Option<Illegal> {
        let is_repeated = played.vertex != Vertex::Pass
            && !self.earlier.is_empty()
            && self.earlier.contains(&self.hash(after, played.color.opponent()));
        is_repeated.then_some(Illegal::Superko)
    }

    fn hash(&self, board: &Board, to_play: Color) -> u64 {
        let mut hasher = DefaultHasher::new();
        board.hash_stones(&mut hasher);
        (self.ko_rule == KoRule::SituationalSuperko).then_some(to_play).hash(&mut hasher);
        hasher.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go::{BoardSize, Point};
    use crate::testing::board_from;

    /// What each ko rule says of the last of these moves, which alternate from Black's.
    fn verdicts(rows: &[&str], moves: &str) -> [Option<Illegal>; 3] {
        [KoRule::Simple, KoRule::PositionalSuperko, KoRule::SituationalSuperko].map(|rule| {
            let (mut board, mut history) =
                (board_from(rows, BoardSize::STANDARD), History::new(rule));
            let mut verdict = None;
            for (letters, color) in moves.split(' ').zip(Color::BOTH.into_iter().cycle()) {
                assert_eq!(verdict, None, "before {letters}");
                let played = Move { color, vertex: Point::from_sgf(letters).into() };
                let foreseen = history.check(&board, played).err();
                verdict = history.execute(&mut board, played);
                assert_eq!(verdict, foreseen);
            }
            verdict
        })
    }

    #[test]
    fn a_triple_ko_may_go_round_only_under_simple_ko() {
        let kos = [".XO...XO...XO.", "XO.O.X.XO.XO.O", ".XO...XO...XO."];
        let superko = Some(Illegal::Superko);
        assert_eq!(verdicts(&kos, "cb gb mb bb hb lb"), [None, superko, superko]);
        assert_eq!(verdicts(&kos, "cb gb mb bb hb pass"), [None; 3]);
    }

    #[test]
    fn sending_two_and_returning_one_repeats_the_stones_with_the_other_player_to_move() {
        let corner = [".X.X", "OOXX"];
        assert_eq!(verdicts(&corner, "aa ca ba"), [None, Some(Illegal::Superko), None]);
    }
}
