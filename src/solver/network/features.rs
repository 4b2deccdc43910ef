//! The network's input features. Any change here needs the weights trained anew.

use super::backdrop::{
    CHAINS, EMPTIES, OFF_BOARD, OUTSIDE, PATCH_POINTS, POINT_KINDS, PointKind, SAFE,
};
use crate::solver::game::cells::{Cell, Cells};
use crate::solver::game::local_board::LocalBoard;
use crate::solver::game::position::{LaidStone, LocalPosition, OpenChain};
use crate::solver::game::state::{KoThreats, Side};
use crate::solver::problem::Stake;

/// The most values that a feature outside the patch can take.
const VALUES: usize = 16;
const MOVE_FEATURES: usize = 9;
const CHAIN_FEATURES: usize = 8;
const POSITION_FEATURES: usize = 10;
const PER_SIDE: usize =
    PATCH_POINTS * POINT_KINDS + (MOVE_FEATURES + POSITION_FEATURES + CHAIN_FEATURES) * VALUES;
pub const COUNT: usize = 2 * PER_SIDE;
const MAX_DISTANCE: u8 = 6;

/// Two points or chains that touch, by their places among the points and then the chains.
#[derive(Clone, Copy)]
pub struct Link(pub [u8; 2]);

/// The features of a position, each given as the index of its row in the network's weights.
#[derive(Clone, Default)]
pub struct Features {
    pub shared: [u16; POSITION_FEATURES],
    /// The legal moves, and then the empty points where the mover may not play.
    pub points: Vec<[u16; PATCH_POINTS + MOVE_FEATURES]>,
    pub move_count: usize,
    pub chains: Vec<[u16; CHAIN_FEATURES]>,
    pub links: Vec<Link>,
    point_kinds: Vec<PointKind>,
}

/// How many stones the defender needs to get from some cells to each empty one.
struct Distances([u8; Cell::COUNT]);

impl Distances {
    #[inline(always)]
    fn from(local_board: &LocalBoard, position: &LocalPosition, mut front: Cells) -> Distances {
        let grid = &local_board.grid;
        let mut steps = [MAX_DISTANCE; Cell::COUNT];
        let (mut empty, mut stones) = (position.empty, position.state.stones[Side::Defender]);
        for step in 0..MAX_DISTANCE {
            front &= empty;
            if front.is_empty() {
                break;
            }
            front.iter().for_each(|cell| steps[cell.index()] = step);
            let joined = grid.flood(grid.around(front), stones);
            (empty, stones) = (empty - front, stones - joined);
            front = grid.around(front | joined);
        }
        Distances(steps)
    }

    #[inline(always)]
    fn to(&self, cell: Cell) -> usize {
        self.0[cell.index()].into()
    }
}

/// What the features of the points and the chains have in common.
struct Overview<'a> {
    local_board: &'a LocalBoard,
    position: &'a LocalPosition,
    /// The chains in question that are not yet safe. For a connection, its first end.
    group: Cells,
    liberties: Cells,
    from_group: Distances,
    /// For a connection, from its other end.
    from_exit: Distances,
}

impl<'a> Overview<'a> {
    #[inline(always)]
    fn of(local_board: &'a LocalBoard, position: &'a LocalPosition) -> Overview<'a> {
        let (grid, state) = (&local_board.grid, &position.state);
        let mut group = position.group_chains().fold(Cells::NONE, |all, chain| all | chain.stones);
        let mut exits = position.safe_cells[Side::Defender];
        if local_board.stake == Stake::Connection {
            let defenders = state.stones[Side::Defender];
            let first = grid.flood(state.group.only_first(), defenders);
            if !first.covers(state.group) {
                (group, exits) = (first, grid.around(grid.flood(state.group - first, defenders)));
            }
        }
        let liberties = grid.around(group) & position.empty;
        let from_group = Distances::from(local_board, position, liberties);
        let from_exit = Distances::from(local_board, position, exits);
        Overview { local_board, position, group, liberties, from_group, from_exit }
    }

    /// Whose chain it is: 0 for the attacker's, 2 for one in question, 1 for another of the
    /// defender's.
    #[inline(always)]
    fn owner(&self, chain: &OpenChain) -> usize {
        chain.side as usize + usize::from(chain.stones.meets(self.position.state.group))
    }

    #[inline(always)]
    fn ways_out(&self, chain: &OpenChain) -> usize {
        (chain.liberties & self.position.safe_cells[chain.side]).count_to_two()
    }

    #[inline(always)]
    fn position_features(&self) -> [usize; POSITION_FEATURES] {
        let &Overview { local_board, position, group, liberties, .. } = self;
        let state = &position.state;
        let touching = local_board.grid.around(group);
        let adjacent_attackers = position
            .chains
            .iter()
            .filter(|chain| chain.side == Side::Attacker && chain.stones.meets(touching));
        let eyes = position.small_eyes(local_board) & position.eye_space;
        let group_liberties = || position.group_chains().map(|chain| chain.liberties.len());
        let threats = match state.question.threats {
            KoThreats::Prover => 0,
            KoThreats::Nobody | KoThreats::DisproverOnce => 1,
            KoThreats::Disprover | KoThreats::DisproverKeepingOne => 2,
        };
        let stake = (local_board.stake as usize).saturating_sub(Stake::AnyStone as usize);
        let decisive_liberties = if local_board.stake.needs_every_stone() {
            group_liberties().min().map_or(15, |least| 7 + least.min(7))
        } else {
            group_liberties().max().unwrap_or(0).min(7)
        };
        [
            state.question.prover as usize * 6
                + threats * 2
                + usize::from(state.is_waiting || state.ban.is_some()),
            decisive_liberties,
            (position.group_chains().count().min(4) * 4 + (group.len() / 3).min(3))
                .saturating_sub(4),
            (position.eye_space - state.stones[Side::Defender]).len(),
            (position.eye_space & liberties).len(),
            liberties.iter().map(|cell| self.from_exit.to(cell)).min().unwrap_or(0)
                + 8 * usize::from(local_board.stake == Stake::Connection),
            local_board.grid.components(eyes).count().min(2) * 5 + eyes.len().min(5),
            adjacent_attackers.map(|chain| chain.liberties.len().min(6)).min().unwrap_or(0),
            position.empty.len() / 4,
            stake * 2 + usize::from(state.group.meets(position.safe_stones[Side::Defender])),
        ]
    }

    #[inline(always)]
    fn chain_features(&self, chain: &OpenChain) -> [usize; CHAIN_FEATURES] {
        let (position, grid) = (self.position, &self.local_board.grid);
        let (border, beyond) = (grid.around(chain.stones), grid.around(chain.liberties));
        let room = (beyond & position.empty) - chain.liberties;
        let by_side = chain.side as usize * 8;
        let is_decisive = if self.local_board.stake.needs_every_stone() {
            chain.stones.meets(position.state.group)
        } else {
            chain.stones.covers(position.state.group)
        };
        // Captured stones leave a dead shape or a living one by how they bend and branch.
        let [straight, bent] = grid.straight_and_bent(chain.stones);
        let shape = straight.count_to_two() * 3 + bent.count_to_two();
        let meets_safe = position.safe_cells[chain.side];
        [
            self.owner(chain) * 5 + chain.stones.len().min(5) - 1,
            by_side + chain.liberties.len().min(7),
            by_side + self.ways_out(chain) * 2 + usize::from(room.meets(meets_safe)),
            by_side + room.len().min(7),
            by_side + (chain.liberties & position.eye_space).len().min(7),
            by_side
                + (chain.liberties & self.liberties).len().min(3) * 2
                + usize::from(border.meets(self.group)),
            if is_decisive { 1 + chain.liberties.len() } else { 0 },
            if chain.side == Side::Attacker {
                1 + shape + usize::from(chain.stones.len() > 5) * 6
            } else {
                0
            },
        ]
    }

    #[inline(always)]
    fn move_features(
        &self,
        placed: &LaidStone,
        cell: Cell,
        last: Option<Cell>,
    ) -> [usize; MOVE_FEATURES] {
        let &Overview { local_board, position, group, .. } = self;
        let turn = position.state.turn;
        let liberties = if placed.is_safe { 7 } else { placed.liberties.len().min(6) };
        let theirs = position.place(local_board, cell, turn.other());
        let mut joined = [0; 2];
        position.chains_at(cell).for_each(|chain| joined[chain.side as usize] += 1);
        let is_small = liberties == 1 || liberties == 2;
        [
            if theirs.is_safe { 7 } else { theirs.liberties.len().min(6) } * 2
                + usize::from(theirs.stones.meets(group)),
            joined[0].min(2) * 3 + joined[1].min(2),
            liberties * 2 + usize::from(placed.stones.meets(group)),
            if is_small { placed.stones.len().min(7) * 2 + liberties - 1 } else { 0 },
            if placed.play.takes_ko { 7 } else { placed.play.captured.len().min(6) }
                + 8 * usize::from(position.forbidden.has(cell)),
            self.from_group.to(cell),
            self.from_exit.to(cell) + 8 * usize::from(local_board.stake == Stake::Connection),
            (placed.liberties & position.safe_cells[turn]).count_to_two() * 2
                + usize::from(placed.stones.is_single())
                + 6 * usize::from(local_board.border.roomy[Side::Defender].has(cell)),
            last.map_or(0, |last| {
                let (here, there) = (local_board.point(cell), local_board.point(last));
                let (across, down) =
                    (here.x.abs_diff(there.x).min(3), here.y.abs_diff(there.y).min(3));
                usize::from(across.max(down) * 3 + across.min(down))
            }),
        ]
    }

    #[inline(always)]
    fn paint(&self, point_kinds: &mut Vec<PointKind>) {
        let &Overview { local_board, position, liberties, .. } = self;
        point_kinds.clone_from(&local_board.backdrop.point_kinds);
        let mut paint = |cells: Cells, point_kind: PointKind| {
            cells
                .iter()
                .for_each(|cell| point_kinds[local_board.backdrop.place(cell)] = point_kind);
        };
        paint(local_board.playable - position.area, OUTSIDE);
        for side in Side::BOTH {
            paint(position.safe_stones[side], SAFE + side as PointKind);
        }
        let within = position.safe_stones[Side::Defender];
        paint(local_board.grid.flood(position.state.group, within), SAFE + 2);
        for chain in &position.chains {
            let strength = match chain.liberties.len() {
                count @ 0..=2 => {
                    count.saturating_sub(1) * 2 + usize::from(chain.stones.is_single())
                }
                count => count.min(4) + 1,
            };
            let kind = (self.owner(chain) * 3 + self.ways_out(chain)) * 6 + strength;
            paint(chain.stones, CHAINS + kind as PointKind);
        }
        let [walled, exits] = position.safe_cells.0;
        let inner = position.empty - walled - exits;
        let kinds = [
            walled - exits,
            exits - walled,
            walled & exits,
            inner & position.eye_space,
            inner - position.eye_space,
        ];
        for (kind, cells) in (0..).zip(kinds) {
            paint((cells & position.empty) - liberties, EMPTIES + kind * 2);
            paint(cells & liberties, EMPTIES + kind * 2 + 1);
        }
    }
}

impl Features {
    #[inline(always)]
    pub fn extract(
        &mut self,
        local_board: &LocalBoard,
        position: &LocalPosition,
        last: Option<Cell>,
    ) {
        let survey = Overview::of(local_board, position);
        let turn = position.state.turn;
        survey.paint(&mut self.point_kinds);
        let first = turn as usize * PER_SIDE;
        let row = |feature: usize, value: usize| {
            (first + PATCH_POINTS * POINT_KINDS + feature * VALUES + value.min(VALUES - 1)) as u16
        };
        for (feature, value) in survey.position_features().into_iter().enumerate() {
            self.shared[feature] = row(MOVE_FEATURES + feature, value);
        }
        self.chains.clear();
        for chain in &position.chains {
            let values = survey.chain_features(chain);
            self.chains.push(std::array::from_fn(|feature| {
                row(MOVE_FEATURES + POSITION_FEATURES + feature, values[feature])
            }));
        }
        self.points.clear();
        self.move_count = position.moves.len();
        let mut places = [0; Cell::COUNT];
        let forbidden =
            position.forbidden.iter().map(|cell| position.place(local_board, cell, turn));
        for placed in position.moves.iter().copied().chain(forbidden) {
            // A pass takes the last value of each feature, and its patch is all off the board.
            let (mut values, mut patch) = ([VALUES; MOVE_FEATURES], [OFF_BOARD; PATCH_POINTS]);
            if let Some(cell) = placed.play.cell {
                places[cell.index()] = self.points.len() as u8;
                values = survey.move_features(&placed, cell, last);
                for (index, point_kind) in patch.iter_mut().enumerate() {
                    *point_kind = self.point_kinds[local_board.backdrop.patch_place(cell, index)];
                }
            }
            let mut rows = [0; PATCH_POINTS + MOVE_FEATURES];
            for (index, point_kind) in patch.into_iter().enumerate() {
                rows[index] = (first + index * POINT_KINDS + usize::from(point_kind)) as u16;
            }
            for (feature, value) in values.into_iter().enumerate() {
                rows[PATCH_POINTS + feature] = row(feature, value);
            }
            self.points.push(rows);
        }
        self.link(local_board, position, &places);
    }

    /// `places` gives each empty cell's place among the points.
    #[inline(always)]
    fn link(
        &mut self,
        local_board: &LocalBoard,
        position: &LocalPosition,
        places: &[u8; Cell::COUNT],
    ) {
        let grid = &local_board.grid;
        let first_chain = self.points.len() as u8;
        self.links.clear();
        for (cells, step) in grid.with_next(position.empty).into_iter().zip([1, grid.width]) {
            for cell in cells.iter() {
                self.links.push(Link([places[cell.index()], places[Cell(cell.0 + step).index()]]));
            }
        }
        for (place, chain) in (first_chain..).zip(&position.chains) {
            for liberty in chain.liberties.iter() {
                self.links.push(Link([place, places[liberty.index()]]));
            }
            let border = grid.around(chain.stones);
            for (earlier, other) in (first_chain..place).zip(&position.chains) {
                if other.stones.meets(border) {
                    self.links.push(Link([place, earlier]));
                }
            }
        }
    }
}
