//! The border of a region. The search counts a chain with a liberty beyond it as safe, which is
//! not always so. Each proof therefore records where it relied on a doubtful case, and the region
//! then grows there.

use std::ops::{BitOr, BitOrAssign};

use super::cells::{Cell, Cells};
use super::frame::Frame;
use super::local_board::LocalBoard;
use super::position::LocalPosition;
use super::state::{BySide, Play, Side, State};
use super::zone::Grounds;
use crate::go::{Board, Color, Point, ladder};
use crate::solver::problem::{Points, Problem, Stake};

/// No ladder catches a chain with this many liberties.
pub const OUT_OF_LADDER: usize = 3;
/// A chain with this many liberties beyond the region is a safe thing to connect to.
const STRONG_FRIEND: usize = 4;

/// The ways in which the defender may leave the region.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exits {
    /// No exit, for finding whether a group lives by itself.
    None,
    /// Only the exits into the open or to a strong chain. This is for a group that goes on beyond
    /// the frame, whose own far part must not count as a way out.
    Clear,
    All,
}

/// The stretches of the border that a proof relies on, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretches(pub u32);

impl Stretches {
    /// As many as a table entry has room for.
    pub const COUNT: usize = 22;
    pub const NONE: Stretches = Stretches(0);
}

impl BitOr for Stretches {
    type Output = Stretches;
    fn bitor(self, other: Stretches) -> Stretches {
        Stretches(self.0 | other.0)
    }
}

impl BitOrAssign for Stretches {
    fn bitor_assign(&mut self, other: Stretches) {
        self.0 |= other.0;
    }
}

pub struct Border {
    /// The cells where a stone of each side counts as safe, because it has a liberty outside the
    /// region or joins a chain that has one.
    pub anchors: BySide,
    /// The anchors that give a stone too many liberties for a ladder.
    pub roomy: BySide,
    /// The attacker's anchors that no ladder can put in doubt: the roomy ones, and those beside its
    /// stones outside the region.
    pub firm_anchors: Cells,
    /// The defender's anchors that lead into the open or to a strong chain.
    pub clear_exits: Cells,
    /// The defender's anchors that touch none of its stones outside the region.
    pub lone_exits: Cells,
}

/// Whether stones that get to `point` have left the attacker behind. That takes more room on the
/// first two lines, and more for a group that must live than for stones that must not be captured.
fn is_in_the_open(Problem { board, target, .. }: &Problem, point: Point) -> bool {
    let is_low = board.size().line(point) <= 2;
    let room = 1 + u8::from(is_low) + u8::from(target.stake == Stake::Life);
    let mut around = board.size().within(point, room);
    around.all(|near| board.stone(near) != Some(target.defender.opponent()))
}

impl Border {
    /// `inside` are the points that can change.
    pub fn of(problem: &Problem, inside: &Points, frame: Frame, exits: Exits) -> Border {
        let (board, defender) = (&problem.board, problem.target.defender);
        let mut border = Border {
            anchors: BySide::default(),
            roomy: BySide::default(),
            firm_anchors: Cells::NONE,
            clear_exits: Cells::NONE,
            lone_exits: Cells::NONE,
        };
        for &point in inside {
            let cell = Cells::of(frame.cell(point));
            let outside =
                Vec::from_iter(board.size().neighbors(point).filter(|next| !inside.contains(next)));
            for side in Side::BOTH {
                let color = side.color(defender);
                let mut liberties = Points::new();
                let mut has_friend = false;
                for &next in &outside {
                    match board.stone(next) {
                        None => _ = liberties.insert(next),
                        Some(stone) if stone == color => {
                            has_friend = true;
                            liberties.extend(board.liberties(next));
                        }
                        Some(_) => {}
                    }
                }
                liberties.retain(|liberty| !inside.contains(liberty));
                let is_clear = side == Side::Defender
                    && (liberties.len() >= STRONG_FRIEND
                        || liberties.iter().any(|&liberty| is_in_the_open(problem, liberty)));
                let is_open = side == Side::Attacker
                    || exits == Exits::All
                    || (exits == Exits::Clear && is_clear);
                let cell_if = |holds: bool| if holds && is_open { cell } else { Cells::NONE };
                border.anchors[side] |= cell_if(has_friend || !liberties.is_empty());
                border.roomy[side] |= cell_if(liberties.len() >= OUT_OF_LADDER);
                border.firm_anchors |= cell_if(
                    side == Side::Attacker && (has_friend || liberties.len() >= OUT_OF_LADDER),
                );
                border.clear_exits |= cell_if(is_clear);
                border.lone_exits |=
                    cell_if(side == Side::Defender && !has_friend && !liberties.is_empty());
            }
        }
        border
    }

    fn stretch(&self, cell: Cell) -> Stretches {
        let all = self.anchors.both();
        let before = Cells(all.0 & ((1 << cell.index()) - 1));
        Stretches(1 << (before.len() * Stretches::COUNT / all.len().max(Stretches::COUNT)))
    }

    /// The stretches in which any of `cells` lies.
    pub fn stretches(&self, cells: Cells) -> Stretches {
        (cells & self.anchors.both())
            .iter()
            .fold(Stretches::NONE, |all, cell| all | self.stretch(cell))
    }

    pub fn cells(&self, stretches: Stretches) -> Cells {
        self.anchors.both().iter().filter(|&cell| self.stretch(cell).0 & stretches.0 != 0).collect()
    }
}

impl LocalBoard {
    /// The liberties within the region of a chain in `state`.
    pub fn liberties(&self, state: &State, chain: Cells) -> Cells {
        self.grid.around(chain) & (self.playable - state.stones.both())
    }

    /// Whether a chain that reaches the border may have so few liberties that a ladder catches it.
    pub fn is_short(&self, state: &State, side: Side, chain: Cells) -> bool {
        !chain.meets(self.border.roomy[side])
            && self.liberties(state, chain).len() < OUT_OF_LADDER - 1
    }

    /// Whether a ladder on the whole board catches a chain that reaches the border.
    pub fn is_laddered(&self, state: &State, side: Side, chain: Cells) -> bool {
        let Some(stone) = chain.first().map(|cell| self.point(cell)) else { return false };
        let board = self.whole_board(state);
        if state.turn == side {
            board.last_liberty(stone).is_some() && ladder::is_doomed(&board, stone)
        } else {
            ladder::is_caught(&board, stone)
        }
    }

    fn whole_board(&self, state: &State) -> Board {
        let (mut board, start) = (self.board.clone(), self.start.stones);
        let changed = |side: Side| Cells(state.stones[side].0 ^ start[side].0);
        for cell in (changed(Side::Attacker) | changed(Side::Defender)).iter() {
            let side = Side::BOTH.into_iter().find(|&side| state.stones[side].has(cell));
            let stone: Option<Color> = side.map(|side| side.color(self.defender));
            board.set_up(self.point(cell), stone);
        }
        board
    }
}

impl LocalPosition {
    /// What a winning move rests on if its stone counts as safe for standing at the border. That is
    /// in doubt if a ladder would catch it. `zone` is that of the win after it.
    pub fn border_under(&self, local_board: &LocalBoard, play: Play, zone: Cells) -> Grounds {
        let side = self.state.turn;
        if !self.safe_cells[side].meets(play.stone()) {
            return Grounds::default();
        }
        let next = self.state.after(play);
        let chain = local_board.grid.flood(play.stone(), next.stones[side]);
        let is_caught =
            local_board.is_short(&next, side, chain) && local_board.is_laddered(&next, side, chain);
        let doubtful =
            if is_caught { chain & local_board.border.anchors[side] } else { Cells::NONE };
        Grounds {
            zone: self.ladder_zone(local_board, &next, chain, side, zone),
            border: local_board.border.stretches(doubtful),
        }
    }
}
