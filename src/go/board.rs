use std::hash::Hasher;

use super::{BoardSize, ByColor, Color, Move, Point, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{}", tr!("illegal-off-board"))]
    OffBoard,
    #[error("{}", tr!("illegal-occupied"))]
    Occupied,
    #[error("{}", tr!("illegal-ko"))]
    Ko,
    #[error("{}", tr!("illegal-superko"))]
    Superko,
    #[error("{}", tr!("illegal-suicide"))]
    Suicide,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SuicideRule {
    #[default]
    Forbidden,
    /// Suicide of two or more stones is legal.
    GroupsAllowed,
}

/// A point where one player may not play on the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KoBan {
    pub point: Point,
    pub banned: Color,
}

/// Connected stones of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub color: Color,
    pub stones: Vec<Point>,
    pub liberties: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: BoardSize,
    pub suicide: SuicideRule,
    stones: Vec<Option<Color>>,
    /// The stones that each player has captured.
    pub captures: ByColor<u32>,
    pub ko: Option<KoBan>,
}

impl Board {
    pub fn new(size: BoardSize, suicide: SuicideRule) -> Board {
        let stones = vec![None; size.area()];
        Board { size, suicide, stones, captures: ByColor::default(), ko: None }
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        self.size.contains(point).then(|| self.stones[self.size.index(point)]).flatten()
    }

    /// Row by row, each as the move that would place it.
    pub fn stones(&self) -> impl Iterator<Item = Move> {
        self.size.region().points().filter_map(|point| Some(Move::at(self.stone(point)?, point)))
    }

    /// Where the stones stand, row by row.
    pub fn occupied_points(&self) -> impl Iterator<Item = Point> {
        self.stones().filter_map(|stone| stone.vertex.point())
    }

    pub fn is_empty(&self) -> bool {
        self.stones().next().is_none()
    }

    pub fn has_both_colors(&self) -> bool {
        Color::BOTH.into_iter().all(|color| self.stones.contains(&Some(color)))
    }

    /// Places or removes a stone without capturing, as SGF setup does.
    pub fn set_up(&mut self, point: Point, stone: Option<Color>) {
        if self.size.contains(point) {
            self.stones[self.size.index(point)] = stone;
            self.ko = None;
        }
    }

    /// The points connected to `start` that hold what it holds, be that a stone or nothing.
    pub fn chain(&self, start: Point) -> Vec<Point> {
        let mut is_seen = vec![false; self.size.area()];
        let mut chain = Vec::new();
        let mut pending = Vec::from_iter(self.size.contains(start).then_some(start));
        while let Some(point) = pending.pop() {
            if self.stone(point) == self.stone(start)
                && !std::mem::replace(&mut is_seen[self.size.index(point)], true)
            {
                chain.push(point);
                pending.extend(self.size.neighbors(point));
            }
        }
        chain
    }

    pub fn liberties(&self, stone: Point) -> Vec<Point> {
        let around = self.chain(stone).into_iter().flat_map(|point| self.size.neighbors(point));
        let mut liberties: Vec<Point> =
            around.filter(|&point| self.stone(point).is_none()).collect();
        liberties.sort();
        liberties.dedup();
        liberties
    }

    /// The liberty of the chain at `stone`, if it has just one.
    pub fn last_liberty(&self, stone: Point) -> Option<Point> {
        let free = self.size.neighbors(stone).filter(|&point| self.stone(point).is_none());
        if free.count() > 1 {
            return None;
        }
        if let [liberty] = self.liberties(stone)[..] { Some(liberty) } else { None }
    }

    /// The board without its prisoners and its ko.
    pub fn turned(&self, symmetry: super::Symmetry) -> Board {
        let mut turned = Board::new(self.size, self.suicide);
        self.size
            .region()
            .points()
            .for_each(|point| turned.set_up(symmetry.apply(point, self.size), self.stone(point)));
        turned
    }

    pub fn has_same_stones(&self, other: &Board) -> bool {
        self.stones == other.stones
    }

    pub(super) fn hash_stones(&self, hasher: &mut impl Hasher) {
        let digit = |stone: &Option<Color>| stone.map_or(0, |color| color as u64 + 1);
        for stones in self.stones.chunks(32) {
            hasher.write_u64(stones.iter().fold(0, |packed, stone| packed << 2 | digit(stone)));
        }
    }

    /// Whether stones of `color` surround the point, and the enemy has not made it a false eye.
    pub fn is_eye(&self, point: Point, color: Color) -> bool {
        let size = self.size;
        let hostile = || {
            size.diagonals(point).filter(|&next| self.stone(next) == Some(color.opponent())).count()
        };
        size.neighbors(point).all(|next| self.stone(next) == Some(color))
            && hostile() + usize::from(size.line(point) == 1) < 2
    }

    pub fn chains(&self) -> Vec<Chain> {
        let mut is_seen = vec![false; self.size.area()];
        let mut chains = Vec::new();
        for point in self.size.region().points() {
            if let Some(color) = self.stone(point).filter(|_| !is_seen[self.size.index(point)]) {
                let stones = self.chain(point);
                stones.iter().for_each(|&stone| is_seen[self.size.index(stone)] = true);
                chains.push(Chain { color, stones, liberties: self.liberties(point) });
            }
        }
        chains
    }

    /// Setup stones can make a chain that no move could.
    pub fn all_have_liberties(&self) -> bool {
        let mut trial = self.clone();
        self.size
            .region()
            .points()
            .all(|point| self.stone(point).is_none() || trial.remove_if_surrounded(point) == 0)
    }

    /// Why a new move would be refused, if it would be. Superko needs a [`super::History`].
    pub fn check(&self, new_move: Move) -> Result<(), Illegal> {
        self.clone().execute(new_move).map_or(Ok(()), Err)
    }

    /// Plays the move whether or not it is legal, as FF[4] demands, and names the rule it broke.
    pub fn execute(&mut self, Move { color, vertex }: Move) -> Option<Illegal> {
        let ban = self.ko.take();
        let Vertex::At(point) = vertex else { return None };
        if !self.size.contains(point) {
            return Some(Illegal::OffBoard);
        }
        let was_occupied = self.stones[self.size.index(point)].replace(color).is_some();

        let mut captured = 0;
        let mut last_captured = point;
        for neighbor in self.size.neighbors(point) {
            if self.stone(neighbor) == Some(color.opponent()) {
                let count = self.remove_if_surrounded(neighbor);
                if count > 0 {
                    captured += count;
                    last_captured = neighbor;
                }
            }
        }
        let lost = self.remove_if_surrounded(point);
        self.captures[color] = self.captures[color].saturating_add(captured);
        self.captures[color.opponent()] = self.captures[color.opponent()].saturating_add(lost);

        let is_lone_stone_in_atari = || {
            (self.size.neighbors(point))
                .all(|next| next == last_captured || self.stone(next) == Some(color.opponent()))
        };
        if captured == 1 && is_lone_stone_in_atari() {
            self.ko = Some(KoBan { point: last_captured, banned: color.opponent() });
        }

        if was_occupied {
            Some(Illegal::Occupied)
        } else if ban == Some(KoBan { point, banned: color }) {
            Some(Illegal::Ko)
        } else if lost == 1 || (lost > 1 && self.suicide == SuicideRule::Forbidden) {
            Some(Illegal::Suicide)
        } else {
            None
        }
    }

    /// Takes the chain at `start` off the board if it has no liberty, and counts its stones.
    fn remove_if_surrounded(&mut self, start: Point) -> u32 {
        let size = self.size;
        if size.neighbors(start).any(|point| self.stone(point).is_none()) {
            return 0;
        }
        let color = self.stone(start);
        let mut seen_by_row = [0_u64; BoardSize::MAX_SIDE as usize];
        seen_by_row[usize::from(start.y)] = 1 << start.x;
        let mut chain = Vec::with_capacity(32);
        chain.push(start);
        let mut next = 0;
        while let Some(&point) = chain.get(next) {
            next += 1;
            for neighbor in size.neighbors(point) {
                let stone = self.stone(neighbor);
                let row = &mut seen_by_row[usize::from(neighbor.y)];
                if stone.is_none() {
                    return 0;
                } else if stone == color && *row & (1 << neighbor.x) == 0 {
                    *row |= 1 << neighbor.x;
                    chain.push(neighbor);
                }
            }
        }
        for &point in &chain {
            self.stones[size.index(point)] = None;
        }
        chain.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::Color::{Black, White};
    use super::*;

    /// Rows of `X`, `O` and `.`, separated by blanks.
    fn board(diagram: &str) -> Board {
        let rows: Vec<&str> = diagram.split(' ').collect();
        let size = BoardSize::new(rows[0].len() as u8, rows.len() as u8).unwrap();
        let mut board = Board::new(size, SuicideRule::Forbidden);
        for (point, mark) in size.region().points().zip(rows.concat().chars()) {
            board.set_up(point, Color::BOTH.get("XO.".find(mark).unwrap()).copied());
        }
        board
    }

    fn at(color: Color, x: u8, y: u8) -> Move {
        Move::at(color, Point::new(x, y))
    }

    #[test]
    fn one_move_captures_several_chains() {
        let mut played = board("OO.OX XXOX. ..X..");
        assert_eq!(played.execute(at(Black, 2, 0)), None);
        assert_eq!(played.stones, board("..X.X XX.X. ..X..").stones);
        assert_eq!(played.captures, ByColor { black: 4, white: 0 });
        assert_eq!(played.ko, None);
    }

    #[test]
    fn a_ko_is_banned_for_one_move() {
        let mut played = board(".XO. XO.O .XO.");
        assert_eq!(played.execute(at(Black, 2, 1)), None);
        assert_eq!(played.check(at(White, 1, 1)), Err(Illegal::Ko));
        assert_eq!(played.check(at(Black, 1, 1)), Ok(()));
        played.execute(Move { color: White, vertex: Vertex::Pass });
        assert_eq!(played.check(at(White, 1, 1)), Ok(()));
    }

    #[test]
    fn a_snapback_is_no_ko() {
        let mut snapback = board("X.OX OOOX XXXX ....");
        assert_eq!(snapback.execute(at(White, 1, 0)), None);
        assert_eq!(snapback.execute(at(Black, 0, 0)), None);
        assert_eq!(snapback.captures, ByColor { black: 5, white: 1 });
    }

    #[test]
    fn recorded_illegal_moves_are_executed() {
        let mut played = board("X.O. OOO. ....");
        assert_eq!(played.execute(at(Black, 1, 0)), Some(Illegal::Suicide));
        assert_eq!(played.captures.white, 2);
        assert_eq!(played.execute(at(Black, 2, 0)), Some(Illegal::Occupied));
        assert_eq!(played.stones, board("..X. OOO. ....").stones);
    }

    #[test]
    fn some_rules_allow_the_suicide_of_a_group_but_never_of_one_stone() {
        let lenient = |diagram| Board { suicide: SuicideRule::GroupsAllowed, ..board(diagram) };
        assert_eq!(lenient("X.O. OOO.").check(at(Black, 1, 0)), Ok(()));
        assert_eq!(lenient(".O. OO.").check(at(Black, 0, 0)), Err(Illegal::Suicide));
    }
}
