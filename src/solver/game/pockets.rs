//! Counts a group's eyes pocket by pocket, which shows it dead long before it is captured.
//!
//! The group's stones divide the points around them into pockets: the eye space, and the ways out
//! along each edge. A search of the whole must try every exchange in one pocket with every exchange
//! in the others. Here each is read alone, on terms that favour the defender: its group never runs
//! out of liberties, it moves first in every pocket, and the attacker takes no ko. If the pockets
//! still hold at most one eye between them and no way out, the group is dead.

use std::hash::{Hash, Hasher};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rustc_hash::FxHasher;

use super::cells::{Cell, Cells, Grid};
use super::local_board::{HostileDiagonals, LocalBoard};
use super::position::LocalPosition;
use super::state::Side;

/// A pocket ends this many steps from the group. Whatever gets further counts as out.
const POCKET_DEPTH: usize = 4;
/// With more points for eyes near the group, a count would seldom show it dead.
const MOST_EYE_SPACE: usize = 8;
/// The most positions for one count, and the most pairs of moves in one of its lines.
const BUDGET: u32 = 200;
const DEPTH: u32 = 12;
/// The attacker tries only its likeliest moves, and the defender every move.
const ATTACKERS_TRIES: usize = 4;

/// The results for pockets, which recur in thousands of positions. All threads share it.
pub struct PocketTable(Vec<AtomicU64>);

impl PocketTable {
    pub fn of_bytes(bytes: usize) -> PocketTable {
        let count = (bytes / size_of::<AtomicU64>()).max(1);
        PocketTable(std::iter::repeat_with(AtomicU64::default).take(count).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    fn get(&self, key: u64) -> Option<bool> {
        let stored = self.slot(key).load(Relaxed);
        (stored | 1 == key | 1).then_some(stored & 1 == 1)
    }

    fn put(&self, key: u64, is_held: bool) {
        self.slot(key).store(key & !1 | u64::from(is_held), Relaxed);
    }
}

/// How many eyes the attacker may allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Eyes {
    None,
    One,
}

/// One pocket or several. Stones that join the group or the attacker's wall are no longer part of it.
#[derive(Clone, Copy, Debug, Hash)]
struct Pocket {
    cells: Cells,
    attackers: Cells,
    defenders: Cells,
    beside_group: Cells,
    beside_wall: Cells,
    /// The cells that lead out. A defending stone there cannot be captured.
    exits: Cells,
    /// The cells that could still become a real eye.
    eye_space: Cells,
    /// The cells that one more safe attacking stone on a diagonal makes false.
    half_false: Cells,
}

impl Pocket {
    fn part(&self, cells: Cells) -> Pocket {
        Pocket {
            cells,
            attackers: self.attackers & cells,
            defenders: self.defenders & cells,
            beside_group: self.beside_group & cells,
            beside_wall: self.beside_wall & cells,
            exits: self.exits & cells,
            eye_space: self.eye_space & cells,
            half_false: self.half_false & self.eye_space & cells,
        }
    }

    fn empty(&self) -> Cells {
        self.cells - self.attackers - self.defenders
    }

    /// Whether it has no more than `eyes` even if the attacker never plays here again.
    fn is_settled(&self, grid: &Grid, eyes: Eyes) -> bool {
        let is_small = self.eye_space.is_empty()
            || (eyes == Eyes::One && grid.is_one_eye_at_most(self.eye_space));
        self.exits.is_empty() && is_small
    }

    /// The chains of `stones` beside `stone` that have no liberty but `stone`.
    fn captured_by(&self, grid: &Grid, stone: Cells, stones: Cells, immune: Cells) -> Cells {
        let touched = grid.around(stone) & stones;
        if touched.is_empty() {
            return Cells::NONE;
        }
        let beside = grid.flood(touched, stones);
        beside - grid.flood(grid.around(self.empty() - stone) | immune, beside)
    }

    /// `None` if the move is suicide.
    fn after_defence(&self, grid: &Grid, cell: Cell) -> Option<Defended> {
        let stone = Cells::of(cell);
        let mut next = *self;
        next.attackers -= self.captured_by(grid, stone, self.attackers, Cells::NONE);
        next.defenders |= stone;
        let chain = grid.flood(stone, next.defenders);
        match (chain.meets(self.beside_group), chain.meets(self.exits)) {
            (true, true) => Some(Defended::Out),
            (true, false) => {
                next.beside_group |= grid.around(chain);
                Some(Defended::Inside(next.part(self.cells - chain)))
            }
            (false, is_safe) => (is_safe || grid.around(chain).meets(next.empty()))
                .then_some(Defended::Inside(next)),
        }
    }

    /// `None` if the move is suicide, takes a ko, or rests on liberties beyond the pocket.
    fn after_attack(&self, grid: &Grid, cell: Cell, has_false_eyes: bool) -> Option<Pocket> {
        let stone = Cells::of(cell);
        let captured = self.captured_by(grid, stone, self.defenders, self.exits);
        let mut next = *self;
        next.defenders -= captured;
        next.attackers |= stone;
        let chain = grid.flood(stone, next.attackers);
        if !chain.meets(self.beside_wall) {
            let liberties = grid.around(chain) & next.empty();
            let takes_ko = chain == stone && captured.is_single() && liberties == captured;
            return (!liberties.is_empty() && !takes_ko && !stone.meets(self.exits))
                .then_some(next);
        }
        next.beside_wall |= grid.around(chain);
        next.eye_space -= grid.around(chain);
        if has_false_eyes {
            let known = HostileDiagonals { once: self.half_false, twice: Cells::NONE };
            let hostile = grid.diagonals(chain).into_iter().fold(known, HostileDiagonals::with);
            (next.half_false, next.eye_space) = (hostile.once, next.eye_space - hostile.twice);
        }
        Some(next.part(grid.flood(self.beside_group, self.cells - chain)))
    }
}

enum Defended {
    Out,
    Inside(Pocket),
}

struct PocketReader<'a> {
    grid: &'a Grid,
    table: &'a PocketTable,
    has_false_eyes: bool,
    /// The positions that it may still look at. This also bounds the depth of its calls.
    budget: u32,
}

impl PocketReader<'_> {
    /// Whether the attacker holds all the pockets to `eyes` in sum, though the defender is to move.
    fn holds_all(&mut self, pockets: &Pocket, mut eyes: Eyes, depth: u32) -> bool {
        let grid = self.grid;
        let mut open = pockets.cells;
        while !open.is_empty() {
            let pocket = pockets.part(grid.flood(open.only_first(), open));
            open -= pocket.cells;
            let is_last = !open.meets(pockets.exits | pockets.eye_space);
            if pocket.beside_group.is_empty() || pocket.is_settled(grid, Eyes::None) {
                continue;
            } else if is_last {
                return self.holds(&pocket, eyes, depth);
            }
            let is_sealed = pocket.beside_wall.is_empty();
            if is_sealed || !self.holds(&pocket, Eyes::None, depth) {
                if eyes == Eyes::None || !self.holds(&pocket, Eyes::One, depth) {
                    return false;
                }
                eyes = Eyes::None;
            }
        }
        true
    }

    /// The same for one pocket.
    fn holds(&mut self, pocket: &Pocket, eyes: Eyes, depth: u32) -> bool {
        if pocket.is_settled(self.grid, eyes) {
            return true;
        } else if eyes == Eyes::None && pocket.beside_wall.is_empty() {
            return false;
        }
        let mut hasher = FxHasher::default();
        (pocket, eyes, self.grid.width, self.has_false_eyes).hash(&mut hasher);
        let key = fastrand::Rng::with_seed(hasher.finish()).u64(..);
        if let Some(known) = self.table.get(key) {
            return known;
        } else if self.budget == 0 || depth == 0 {
            return false;
        }
        self.budget -= 1;
        let (grid, empty) = (self.grid, pocket.empty());
        let near = empty & pocket.beside_group;
        let is_held = self.holds_by_moving(pocket, eyes, depth - 1)
            && near.iter().chain((empty - near).iter()).all(|cell| {
                match pocket.after_defence(grid, cell) {
                    Some(Defended::Inside(next)) => self.holds_by_moving(&next, eyes, depth - 1),
                    Some(Defended::Out) => false,
                    None => true,
                }
            });
        if is_held || self.budget > 0 || depth == DEPTH {
            self.table.put(key, is_held);
        }
        is_held
    }

    /// The same with the attacker to move.
    fn holds_by_moving(&mut self, pockets: &Pocket, eyes: Eyes, depth: u32) -> bool {
        let (grid, empty) = (self.grid, pockets.empty());
        if pockets.is_settled(grid, eyes) {
            return true;
        }
        // With the outside filled the group is in atari, and must capture the stones in its eye.
        if eyes == Eyes::One
            && pockets.beside_wall.is_empty()
            && let Some(last) = empty.first().filter(|_| empty.is_single())
        {
            return match pockets.after_defence(grid, last) {
                Some(Defended::Inside(next)) if !next.empty().is_empty() => {
                    depth > 0 && self.holds_by_moving(&next, eyes, depth - 1)
                }
                _ => false,
            };
        }
        let mut tries = [(i32::MAX, None); ATTACKERS_TRIES];
        for cell in empty.iter() {
            let Some(next) = pockets.after_attack(grid, cell, self.has_false_eyes) else {
                continue;
            };
            if next.is_settled(grid, eyes) {
                return true;
            }
            let around = grid.around(Cells::of(cell));
            let cost = 2 * next.eye_space.len() as i32 + 5 * i32::from(!next.exits.is_empty())
                - 2 * (around & next.eye_space).len() as i32
                - 3 * (pockets.defenders.len() - next.defenders.len()).min(1) as i32
                - i32::from(around.meets(pockets.beside_group))
                - 2 * i32::from(pockets.beside_group.has(cell));
            if let Some(place) = tries.iter().position(|(other, _)| cost < *other) {
                tries[place..].rotate_right(1);
                tries[place] = (cost, Some(next));
            }
        }
        tries.iter().flat_map(|(_, next)| next).any(|next| self.holds_all(next, eyes, depth))
    }
}

impl LocalPosition {
    /// The cells by which the group is dead even if the defender moves first, if its pockets show that.
    pub fn death_by_pockets(&self, local_board: &LocalBoard, table: &PocketTable) -> Option<Cells> {
        let (grid, stones) = (&local_board.grid, self.state.stones);
        let group = grid.flood(self.state.group, stones[Side::Defender]);
        if group.meets(self.safe_stones[Side::Defender]) || !local_board.has_shortcuts {
            return None;
        }
        let (open, beside_group) = (self.area - group, grid.around(group));
        let mut cells = beside_group & open;
        for _ in 1..POCKET_DEPTH {
            cells |= grid.around(cells) & open;
        }
        // No attacking chain may have a liberty that the pockets leave out.
        loop {
            let attackers = grid.flood(cells, stones[Side::Attacker] & open);
            let whole = cells | attackers | (grid.around(attackers) & open);
            if whole == cells {
                break;
            }
            cells = whole;
        }
        let wall = self.safe_stones[Side::Attacker];
        let border = &local_board.border;
        let hostile = local_board
            .hostile_diagonals
            .map(|fixed| grid.diagonals(wall).into_iter().fold(fixed, HostileDiagonals::with));
        let pockets = Pocket {
            cells,
            attackers: stones[Side::Attacker],
            defenders: stones[Side::Defender],
            beside_group,
            beside_wall: grid.around(wall) | border.firm_anchors,
            exits: self.safe_cells[Side::Defender] | grid.around(open - cells),
            eye_space: self.eye_space,
            half_false: hostile.map_or(Cells::NONE, |hostile| hostile.once),
        }
        .part(cells);
        if pockets.exits.meets(pockets.beside_group & pockets.empty())
            || (pockets.eye_space & grid.around(pockets.beside_group)).len() > MOST_EYE_SPACE
        {
            return None;
        }
        let has_false_eyes = hostile.is_some();
        let mut reader = PocketReader { grid, table, has_false_eyes, budget: BUDGET };
        let is_dead = reader.holds_all(&pockets, Eyes::One, DEPTH);
        is_dead.then(|| cells | group | (grid.around(cells | group) & wall))
    }
}
