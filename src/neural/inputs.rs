//! What a network is told of a position: KataGo's inputs of version 7, which its model versions 8
//! to 17 share. Inputs that only its cleanup phases or handicap training use stay zero.

use super::game::{Area, Ladders, Observation, PointSet};
use super::network::NetworkHeader;
use crate::go::{BoardSize, KoRule, Rules, Scoring, SuicideRule, Symmetry, Tax, Vertex};

pub const PLANES: usize = 22;
pub const GLOBALS: usize = 19;

const ON_BOARD: usize = 0;
/// Each of these two is the player to move's, and is followed by the opponent's.
const STONES: usize = 1;
const AREA: usize = 18;
/// The plane of stones with one liberty. Those for two and three follow it.
const ONE_LIBERTY: usize = 3;
const KO_BANS: usize = 6;
/// Each of these two is followed by the same for earlier turns.
const LAST_MOVE: usize = 9;
const LADDERED: usize = 14;
const LADDER_ATARIS: usize = 17;

pub struct InputPlanes {
    pub size: BoardSize,
    /// For each point, row by row, a bit for each plane.
    pub planes: Vec<u32>,
    pub globals: [f32; GLOBALS],
}

impl InputPlanes {
    pub fn of(
        observation: &Observation,
        symmetry: Symmetry,
        header: &NetworkHeader,
    ) -> InputPlanes {
        let &Observation { size, turn, rules, ref stones, .. } = observation;
        let mut planes = vec![0; size.area()];
        let mut fill = |plane: usize, points: PointSet| {
            points
                .points()
                .for_each(|point| planes[size.index(symmetry.apply(point, size))] |= 1 << plane);
        };
        fill(ON_BOARD, size.region().points().collect());
        fill(KO_BANS, observation.ko_bans);
        let suicide =
            if header.assumes_suicide { SuicideRule::GroupsAllowed } else { rules.suicide };
        let area = (rules.scoring == Scoring::Area)
            .then(|| Area::of(&stones[0], Rules { suicide, ..rules }));
        for (side, color) in [turn, turn.opponent()].into_iter().enumerate() {
            fill(STONES + side, stones[0].of[color]);
            area.iter().for_each(|area| fill(AREA + side, area.of[color]));
            for chain in stones[0].of[color].parts() {
                if let liberties @ 1..=3 = stones[0].liberties(chain).len() {
                    fill(ONE_LIBERTY + liberties - 1, chain);
                }
            }
        }
        for (moves_ago, vertex) in observation.recent.iter().enumerate() {
            fill(LAST_MOVE + moves_ago, vertex.point().into_iter().collect());
        }
        for (moves_ago, stones) in stones.iter().enumerate() {
            let ladders = Ladders::on(stones, turn.opponent());
            fill(LADDERED + moves_ago, ladders.captured);
            if moves_ago == 0 {
                fill(LADDER_ATARIS, ladders.ataris);
            }
        }
        InputPlanes { size, planes, globals: globals(observation) }
    }
}

fn globals(observation: &Observation) -> [f32; GLOBALS] {
    let (rules, area) = (observation.rules, observation.size.area() as f32);
    let komi = observation.own_komi().clamp(-area - 20.0, area + 20.0);
    let was_pass =
        |moves_ago: usize| f32::from(observation.recent.get(moves_ago) == Some(&Vertex::Pass));
    [
        was_pass(0),
        was_pass(1),
        was_pass(2),
        was_pass(3),
        was_pass(4),
        komi / 20.0,
        f32::from(rules.ko != KoRule::Simple),
        match rules.ko {
            KoRule::Simple => 0.0,
            KoRule::PositionalSuperko => 0.5,
            KoRule::SituationalSuperko => -0.5,
        },
        f32::from(rules.suicide == SuicideRule::GroupsAllowed),
        f32::from(rules.scoring == Scoring::Territory),
        f32::from(rules.tax != Tax::None),
        f32::from(rules.tax == Tax::All),
        0.0,
        0.0,
        f32::from(observation.would_pass_end),
        0.0,
        0.0,
        f32::from(observation.has_button),
        if rules.scoring == Scoring::Area { komi_parity(komi, area) } else { 0.0 },
    ]
}

/// Area scores go in steps of two, so only every other point of komi matters. This is a triangle
/// wave that rises through each komi that allows a draw.
fn komi_parity(komi: f32, area: f32) -> f32 {
    match (komi - area).rem_euclid(2.0) {
        above @ ..0.5 => above,
        above @ ..1.5 => 1.0 - above,
        above => above - 2.0,
    }
}
