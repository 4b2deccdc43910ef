//! What a count assumes about a game whose record stops before its last formalities.

use super::{Board, Color, Conditions, Count, History, KoRule, Move, Point, PointMap, RuleSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settlement {
    pub dead: Vec<Point>,
    /// The dame, and the connections that filling them forces, in the order of play.
    pub moves: Vec<Move>,
    /// One stone of each chain whose fate is in doubt, whether it is called dead or alive.
    pub unsure: Vec<Point>,
    /// So much of the board is undecided that nothing was played out.
    pub is_unfinished: bool,
}

impl Settlement {
    pub fn of_dead(dead: Vec<Point>) -> Settlement {
        Settlement { dead, ..Settlement::default() }
    }

    /// `board` is the one before the assumed moves, here and below.
    fn end(&self, board: &Board) -> EndPosition {
        let mut end = EndPosition { board: board.clone(), dead: self.dead.clone() };
        self.moves.iter().for_each(|&played| end.play(played));
        end
    }

    pub fn count(&self, board: &Board, history: &History, conditions: Conditions) -> Count {
        let end = self.end(board);
        Count::of(&end.board, &end.dead, history, conditions)
    }

    /// Those that are on the board at the end.
    pub fn assumed_stones(&self, board: &Board) -> Vec<Move> {
        let is_new =
            |stone: &Move| stone.vertex.point().and_then(|it| board.stone(it)) != Some(stone.color);
        self.end(board).board.stones().filter(is_new).collect()
    }
}

/// A board on which the players have agreed which stones are dead.
#[derive(Clone, Debug)]
pub struct EndPosition {
    pub board: Board,
    pub dead: Vec<Point>,
}

impl EndPosition {
    pub fn play(&mut self, played: Move) {
        self.board.execute(played);
        self.dead.retain(|&stone| self.board.stone(stone).is_some());
    }

    /// Who has each point by area scoring. The dame have no owner.
    pub fn owners(&self) -> PointMap<Option<Color>> {
        let by_area = Conditions { rules: RuleSet::Chinese.rules(), ..Conditions::default() };
        let count = Count::of(&self.board, &self.dead, &History::new(KoRule::Simple), by_area);
        let mut owners = PointMap::filled(self.board.size(), None);
        for point in self.board.occupied_points().filter(|point| !self.dead.contains(point)) {
            owners[point] = self.board.stone(point);
        }
        for color in Color::BOTH {
            count.territory[color].iter().for_each(|&point| owners[point] = Some(color));
        }
        owners
    }

    /// The empty points that neither player surrounds.
    pub fn dame(&self) -> Vec<Point> {
        let owners = self.owners();
        let is_dame = |&point: &Point| owners[point].is_none() && self.board.stone(point).is_none();
        self.board.size().region().points().filter(is_dame).collect()
    }

    /// Whether the move takes any stone that is not called dead.
    pub fn takes_living_stones(&self, played: Move) -> bool {
        let mut after = self.board.clone();
        after.execute(played);
        let is_taken = |point: Point| after.stone(point).is_none() && !self.dead.contains(&point);
        self.board.occupied_points().any(is_taken)
    }
}
