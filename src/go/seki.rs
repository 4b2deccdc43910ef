//! Finds the groups of a finished game, and which of them live in seki.
//!
//! The players have named the dead stones, so all others live. A group that lives without two eyes
//! and shares a liberty with an enemy group that has none either can only be in seki. Unlike the
//! test for groups that touch a neutral point, this also holds while dame are unfilled, as they are
//! on most servers.

use super::{Board, Color, Point, PointMap};

/// An eye space this large makes two eyes whatever is played in it.
const LIVING_EYE_SPACE: usize = 7;

/// Chains of one colour that share a liberty or a territory.
pub(super) struct Dragon {
    pub color: Color,
    pub stones: Vec<Point>,
    /// The empty points and those of dead stones that it alone surrounds.
    pub surrounded: Vec<Point>,
    pub is_in_seki: bool,
}

pub fn stones_in_seki(board: &Board, dead: &[Point]) -> Vec<Point> {
    let mut living = board.clone();
    dead.iter().for_each(|&stone| living.set_up(stone, None));
    let in_seki = groups(board, &living).into_iter().filter(|group| group.is_in_seki);
    in_seki.flat_map(|group| group.stones).collect()
}

/// `living` is `board` without its dead stones.
pub(super) fn groups(board: &Board, living: &Board) -> Vec<Dragon> {
    let size = board.size();
    let spaces = surrounded_spaces(living);
    let mut owners = PointMap::filled(size, None);
    for Space { owner, points } in &spaces {
        points.iter().for_each(|&point| owners[point] = Some(*owner));
    }

    let mut group_at: PointMap<Option<usize>> = PointMap::filled(size, None);
    let mut groups: Vec<Dragon> = Vec::new();
    for start in size.region().points() {
        let Some(color) = living.stone(start).filter(|_| group_at[start].is_none()) else {
            continue;
        };
        let mut pending = vec![start];
        let mut stones = Vec::new();
        while let Some(point) = pending.pop() {
            if group_at[point].replace(groups.len()).is_some() {
                continue;
            }
            stones.extend(living.stone(point).map(|_| point));
            for next in size.neighbors(point) {
                match living.stone(next).or(owners[next]) {
                    Some(found) => pending.extend((found == color).then_some(next)),
                    None => pending.extend(
                        size.neighbors(next).filter(|&far| living.stone(far) == Some(color)),
                    ),
                }
            }
        }
        groups.push(Dragon { color, stones, surrounded: Vec::new(), is_in_seki: false });
    }

    let mut eyes = vec![0; groups.len()];
    for space in spaces {
        if let Some(index) = group_at[space.points[0]] {
            eyes[index] += space.eyes(board, living);
            groups[index].surrounded.extend(space.points);
        }
    }
    for point in size.region().points() {
        let near = size.neighbors(point).chain([point]).filter_map(|near| group_at[near]);
        let weak: Vec<usize> = near.filter(|&index| eyes[index] < 2).collect();
        // They share a liberty, or else leave each other in atari, as in a double ko. Groups
        // around a wide open space are merely unfinished.
        let is_standoff = || match living.stone(point) {
            None => living.chain(point).len() < LIVING_EYE_SPACE,
            Some(_) => living.last_liberty(point).is_some(),
        };
        if weak.iter().any(|&index| groups[index].color != groups[weak[0]].color) && is_standoff() {
            weak.into_iter().for_each(|index| groups[index].is_in_seki = true);
        }
    }
    groups
}

/// Connected empty points with stones of only one colour around them.
struct Space {
    owner: Color,
    points: Vec<Point>,
}

fn surrounded_spaces(living: &Board) -> Vec<Space> {
    let size = living.size();
    let mut is_seen = PointMap::filled(size, false);
    let mut spaces = Vec::new();
    for start in size.region().points() {
        if living.stone(start).is_some() || is_seen[start] {
            continue;
        }
        let points = living.chain(start);
        points.iter().for_each(|&point| is_seen[point] = true);
        let mut border = (points.iter().flat_map(|&point| size.neighbors(point)))
            .filter_map(|point| living.stone(point));
        if let Some(owner) = border.next().filter(|&first| border.all(|color| color == first)) {
            spaces.push(Space { owner, points });
        }
    }
    spaces
}

impl Space {
    /// How many eyes its owner can make of it, up to two.
    fn eyes(&self, board: &Board, living: &Board) -> u32 {
        let is_empty = |&point: &Point| board.stone(point).is_none();
        let divides = |&point: &Point| {
            let mut divided = living.clone();
            divided.set_up(point, Some(self.owner));
            let other = self.points.iter().find(|&&other| other != point);
            other.is_some_and(|&other| divided.chain(other).len() + 1 < self.points.len())
        };
        match self.points[..] {
            [only] => living.is_eye(only, self.owner).into(),
            _ if self.points.len() >= LIVING_EYE_SPACE => 2,
            // No single stone divides the rectangular six, which lives all the same.
            [_, _, _, _, _, _] if self.points.iter().all(is_empty) => 2,
            _ if self.points.iter().filter(|point| is_empty(point)).any(divides) => 2,
            _ => 1,
        }
    }
}
