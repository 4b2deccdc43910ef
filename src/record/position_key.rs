//! One key for a position, however it was reached and turned: for transpositions, for the engine's
//! book, for a repertoire and for the progress of drills.

use crate::go::{Color, Move, Point, Symmetry};
use crate::record::Position;

/// A Zobrist hash of a position. With 128 bits, two different positions never collide in practice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PositionKey(pub u128);

/// The pseudo-random key of one feature, made by SplitMix64's finaliser for each half. Saved drill
/// progress is filed under these numbers, so they must not change.
fn zobrist_key(feature: u64) -> u128 {
    let mix = |seed: u64| {
        let z = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        u128::from(z ^ (z >> 31))
    };
    mix(feature.wrapping_mul(2).wrapping_add(1)) << 64
        | mix(feature.wrapping_mul(2).wrapping_add(2))
}

/// `kind` is the colour of a stone, or [`KO`].
fn key_at(kind: u64, Point { x, y }: Point) -> u128 {
    zobrist_key(kind << 16 | u64::from(y) << 8 | u64::from(x))
}

const KO: u64 = 2;

impl PositionKey {
    /// With `symmetric`, all the ways to turn and mirror the position share the key.
    pub fn of(position: &Position, counts_prisoners: bool, symmetric: bool) -> PositionKey {
        let Position { board, turn, .. } = position;
        let size = board.size();
        let ko = board.ko.filter(|ban| ban.banned == *turn);
        let lead = board.captures.black.wrapping_sub(board.captures.white);
        let state =
            PositionKey::default().with_state(*turn, if counts_prisoners { lead } else { 0 });
        let seen_by = |symmetry: Symmetry| {
            let stones = board.stones().map(|stone| symmetry.apply_to_move(stone, size));
            let ko = ko.map_or(0, |ban| key_at(KO, symmetry.apply(ban.point, size)));
            PositionKey(state.0 ^ ko ^ PositionKey::of_stones(stones).0)
        };
        Symmetry::all(size).take(if symmetric { 8 } else { 1 }).map(seen_by).min().unwrap_or(state)
    }

    pub fn of_stones(stones: impl IntoIterator<Item = Move>) -> PositionKey {
        let key = |stone: Move| Some(key_at(stone.color as u64, stone.vertex.point()?));
        PositionKey(stones.into_iter().filter_map(key).fold(0, |all, key| all ^ key))
    }

    pub fn with_state(self, turn: Color, prisoner_lead: u32) -> PositionKey {
        let is_white = turn == Color::White;
        PositionKey(
            self.0 ^ zobrist_key(1 << 40 | u64::from(prisoner_lead) << 1 | u64::from(is_white)),
        )
    }

    /// Adds the stone, or takes it out again.
    pub fn toggle(&mut self, color: Color, point: Point) {
        self.0 ^= key_at(color as u64, point);
    }
}
