//! Random problems: made-up groups on the edge, and fights picked from games.

use fastrand::Rng;

use crate::go::{Board, BoardSize, Color, Point, SuicideRule, Symmetry};
use crate::solver::problem::{BentFour, Points, Problem, Situation, Stake};
use crate::solver::target::groups::ChainMap;
use crate::solver::target::region::Reach;

/// A ragged ring of white stones around some eye space, inside a ragged black ring.
pub fn enclosed_group(random: &mut Rng, eye_space: usize) -> Board {
    let size = BoardSize::STANDARD;
    let mut inside = Points::from([Point::new(if random.bool() { 0 } else { random.u8(1..9) }, 0)]);
    while inside.len() < eye_space {
        inside
            .extend(random.choice(size.border(&inside)).filter(|point| random.u8(0..3) >= point.y));
    }
    let mut board = Board::new(size, SuicideRule::Forbidden);
    let mut scatter = |points: &Points, black: f32, white: f32, random: &mut Rng| {
        for &point in points {
            let roll = random.f32();
            let color = if roll < black { Color::Black } else { Color::White };
            board.set_up(point, (roll < black + white).then_some(color));
        }
    };
    scatter(&inside, random.f32().powi(2) * 0.35, random.f32() * 0.15, random);
    let own_wall = [0.06, 0.6 + random.f32() * 0.3];
    for [black, white] in [own_wall, [0.55 + random.f32() * 0.45, 0.03], [0.35, 0.02]] {
        let mut ring = size.border(&inside);
        // In problems the walls mostly stop short of the first line.
        let gaps = Points::from_iter(
            ring.iter().copied().filter(|&point| size.line(point) == 1 && random.u8(..3) > 0),
        );
        ring.retain(|point| !gaps.contains(point));
        inside.extend(gaps);
        scatter(&ring, black, white, random);
        inside.extend(ring);
    }
    board
}

/// Some of the fights on `board`, turned at random.
pub fn pick_problems(board: &Board, count: usize, random: &mut Rng) -> Vec<Problem> {
    let symmetries = Vec::from_iter(Symmetry::all(board.size()));
    let mut board = board.turned(symmetries[random.usize(..symmetries.len())]);
    board.ko = None;
    let situation = Situation { board, turn: Color::Black, bent_four: BentFour::Dead };
    let chain_map = ChainMap::of(&situation.board);
    let groups = chain_map.groups_at_risk();
    // Problems are mostly about groups of some size near the edge.
    let oddness = |group: &&Points| {
        let lines = group.iter().map(|&stone| situation.board.size().line(stone));
        usize::from(lines.min().unwrap_or(0).max(3)) + 3 - group.len().min(3)
    };
    let mut pick = || {
        let reach = Reach(random.u8(4..=9));
        let stake = match random.u8(..10) {
            0 => return chain_map.connection(&random.choice(chain_map.loose_pairs())?, reach),
            1 | 2 => Stake::EveryStone,
            _ => Stake::Life,
        };
        let drawn = [random.choice(&groups)?, random.choice(&groups)?, random.choice(&groups)?];
        chain_map.target(drawn.into_iter().min_by_key(oddness)?, stake, reach)
    };
    (0..count).filter_map(|_| pick()).map(|target| situation.with(target)).collect()
}
