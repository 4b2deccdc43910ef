//! The exact search of one game, for up to 64 candidates at once. Each has a bit in every mask.

use super::Sequel;
use super::pattern::{Alignment, Image, Pattern, Whereabouts};
use crate::go::{BoardSize, Color};
use crate::library::change::{CELLS, Change, Kind, PASS};

/// The candidates that care about one point.
#[derive(Clone, Copy, Default)]
struct Watchers {
    covering: u64,
    /// Those that have a stone there, for each colour.
    wanting: [u64; 2],
    /// Those for which a move there is the sequel. This differs from `covering` for a pass.
    continued: u64,
}

/// A match in the game's own colours and coordinates.
pub struct Sighting {
    pub location: Whereabouts,
    pub move_number: u32,
    pub changes: u32,
    /// Who was to move when the pattern arose.
    pub turn: Color,
    pub sequel: Sequel,
    pub is_delayed: bool,
}

/// A position of the game.
#[derive(Clone, Copy)]
struct GamePoint {
    changes: u32,
    move_number: u32,
    turn: Color,
}

pub struct Tracker<'a> {
    size: BoardSize,
    images: &'a [Image],
    is_whole_board: bool,
    candidates: Vec<Alignment>,
    watchers: Box<[Watchers; CELLS]>,
    /// For each candidate, its stones that are missing and the other stones that are in its way.
    differences: [i32; Tracker::CAPACITY],
    /// When each candidate first matched.
    arisen: [GamePoint; Tracker::CAPACITY],
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize % Tracker::CAPACITY)?;
        mask &= mask - 1;
        Some(bit)
    })
}

impl<'a> Tracker<'a> {
    pub const CAPACITY: usize = 64;

    pub fn new(pattern: &Pattern, images: &'a [Image]) -> Tracker<'a> {
        Tracker {
            size: pattern.size,
            images,
            is_whole_board: pattern.is_whole_board(),
            candidates: Vec::new(),
            watchers: Box::new([Watchers::default(); CELLS]),
            differences: [0; _],
            arisen: [GamePoint { changes: 0, move_number: 0, turn: Color::Black }; _],
        }
    }

    /// In place of the earlier ones; no more than [`Tracker::CAPACITY`].
    pub fn watch(&mut self, candidates: &[Alignment]) {
        let Tracker { size, images, watchers, .. } = self;
        for old in &self.candidates {
            let points = images[old.image].region_at(old.origin).points();
            points.for_each(|point| watchers[size.index(point)] = Watchers::default());
        }
        for (bit, &Alignment { image, origin }) in candidates.iter().enumerate() {
            for point in images[image].region_at(origin).points() {
                watchers[size.index(point)].covering |= 1 << bit;
                watchers[size.index(point)].continued |= 1 << bit;
            }
            for stone in &images[image].stones {
                watchers[size.index(origin + stone.offset)].wanting[stone.color as usize] |=
                    1 << bit;
            }
        }
        watchers[PASS].continued = if self.is_whole_board { u64::MAX } else { 0 };
        candidates.clone_into(&mut self.candidates);
    }

    /// For the candidates whose bits are in `possible`. Each is possible until it matches or never
    /// can, and after a match it stands until its sequel.
    pub fn replay(
        &mut self,
        changes: &[Change],
        mut possible: u64,
        report: &mut impl FnMut(Sighting),
    ) {
        if possible == 0 {
            return;
        }
        let stones = self.images[0].stones.len();
        bits(possible).for_each(|bit| self.differences[bit] = stones as i32);
        let mut matching = if stones == 0 { possible } else { 0 };
        let mut standing = 0;
        // The position before the current node, and the one after it.
        let mut now = GamePoint { changes: 0, move_number: 0, turn: Color::Black };
        let mut next = now;
        for (index, &change) in changes.iter().enumerate() {
            if change.begins_node() {
                now = GamePoint { changes: index as u32, ..next };
                if change.is_move() {
                    (now.turn, next.turn) = (change.color(), change.color().opponent());
                    next.move_number += 1;
                }
                if matching & possible != 0 {
                    bits(matching & possible).for_each(|bit| self.arisen[bit] = now);
                    (standing, possible) = (standing | matching & possible, possible & !matching);
                }
            }
            let watchers = self.watchers[change.cell()];
            if standing & watchers.continued != 0 {
                let sequel = change.as_move(self.size).map_or(Sequel::Tenuki, Sequel::Move);
                bits(standing & watchers.continued)
                    .for_each(|bit| report(self.sighting(bit, now, sequel)));
                standing &= !watchers.continued;
            }
            let wanting = watchers.wanting[change.color() as usize];
            if change.is(Kind::LastingMove) {
                possible &= wanting | !watchers.covering;
            }
            for bit in bits(possible & watchers.covering) {
                let is_nearer = (wanting >> bit & 1 == 1) != change.is(Kind::Removal);
                self.differences[bit] += if is_nearer { -1 } else { 1 };
                matching = matching & !(1 << bit) | u64::from(self.differences[bit] == 0) << bit;
            }
            if possible | standing == 0 {
                return;
            }
        }
        let end = GamePoint { changes: changes.len() as u32, ..next };
        bits(standing).for_each(|bit| report(self.sighting(bit, end, Sequel::Tenuki)));
        for bit in bits(matching & possible) {
            self.arisen[bit] = end;
            report(self.sighting(bit, end, Sequel::GameEnd));
        }
    }

    fn sighting(&self, bit: usize, last: GamePoint, sequel: Sequel) -> Sighting {
        let (Alignment { image, origin }, arisen) = (self.candidates[bit], self.arisen[bit]);
        let image = &self.images[image];
        let is_delayed = last.move_number != arisen.move_number;
        Sighting {
            location: Whereabouts { placement: image.placement, region: image.region_at(origin) },
            move_number: arisen.move_number,
            changes: arisen.changes,
            turn: arisen.turn,
            sequel,
            is_delayed,
        }
    }
}
