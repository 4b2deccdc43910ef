//! Estimates who will own each point, by Monte Carlo playouts: finishing the game at random many
//! times.

use fastrand::Rng;

use super::{Board, Chain, Color, Move, Point, PointMap};

/// The number of playouts times the board's area. A larger board gets fewer playouts, so that the
/// work stays about the same.
const PLAYOUT_BUDGET: usize = 30_000;
const MIN_PLAYOUTS: usize = 60;
/// The largest shape that leaves a single eye when it is captured.
const LARGEST_NAKADE: usize = 6;

/// The mean owner of each point, from -1 if it is always White's to 1 if it is always Black's.
pub struct Ownership(PointMap<f32>);

impl Ownership {
    pub fn of(board: &Board) -> Ownership {
        let size = board.size();
        let playouts = (PLAYOUT_BUDGET / size.area()).clamp(MIN_PLAYOUTS, 5 * MIN_PLAYOUTS);
        let mut random = Rng::with_seed(0);
        let mut shares = PointMap::filled(size, 0.0);
        for first in Color::BOTH.into_iter().cycle().take(playouts) {
            let end = play_out(board.clone(), first, &mut random);
            for point in size.region().points() {
                let owner = end
                    .stone(point)
                    .or_else(|| size.neighbors(point).find_map(|next| end.stone(next)));
                shares[point] += owner.map_or(0.0, |owner| owner.sign() as f32) / playouts as f32;
            }
        }
        Ownership(shares)
    }

    pub fn share(&self, point: Point, color: Color) -> f32 {
        self.0[point] * color.sign() as f32
    }

    /// From -1 for a chain that always dies to 1 for one that always lives.
    pub fn kept(&self, chain: &Chain) -> f32 {
        let shares = chain.stones.iter().map(|&stone| self.share(stone, chain.color));
        shares.sum::<f32>() / chain.stones.len() as f32
    }

    pub fn dead_stones(&self, board: &Board) -> Vec<Point> {
        let mut chains = board.chains();
        chains.retain(|chain| self.kept(chain) < 0.0);
        chains.into_iter().flat_map(|chain| chain.stones).collect()
    }
}

/// A move beside an empty point is neither a ko nor suicide, which spares most of the checks.
fn is_legal(board: &Board, played: Move) -> bool {
    let mut beside =
        played.vertex.point().into_iter().flat_map(|point| board.size().neighbors(point));
    beside.any(|next| board.stone(next).is_none()) || board.check(played).is_ok()
}

fn play_out(mut board: Board, mut turn: Color, random: &mut Rng) -> Board {
    let size = board.size();
    let empty_points = |board: &Board| -> Vec<Point> {
        size.region().points().filter(|&point| board.stone(point).is_none()).collect()
    };
    let mut empty = empty_points(&board);
    let mut passes = 0;
    let mut last = None;
    // The number of moves is capped, because kos can repeat for ever.
    for _ in 0..3 * size.area() {
        let is_playable = |point: Point| {
            !board.is_eye(point, turn)
                && is_legal(&board, Move::at(turn, point))
                && !gives_stones_away(&board, turn, point)
        };
        let start = random.usize(..=empty.len());
        let at_random = || {
            empty[start..].iter().chain(&empty[..start]).copied().find(|&point| is_playable(point))
        };
        let answer = last.and_then(|last| answer_to_atari(&board, last));
        last = answer.filter(|&point| is_playable(point)).or_else(at_random);
        passes = if last.is_some() { 0 } else { passes + 1 };
        if passes == 2 {
            break;
        }
        let captures = board.captures;
        board.execute(Move { color: turn, vertex: last.into() });
        empty.retain(|&point| Some(point) != last);
        if board.captures != captures {
            empty = empty_points(&board);
        }
        turn = turn.opponent();
    }
    board
}

/// The move that captures the last stone played, or else extends from its atari. Without such
/// answers, random play would now and then lose a living group.
fn answer_to_atari(board: &Board, last: Point) -> Option<Point> {
    let size = board.size();
    let can_run = |&liberty: &Point| {
        size.neighbors(liberty).filter(|&next| board.stone(next).is_none()).count() >= 2
    };
    let threatened = size
        .neighbors(last)
        .filter(|&next| board.stone(next) == board.stone(last).map(Color::opponent));
    board
        .last_liberty(last)
        .or_else(|| threatened.filter_map(|stone| board.last_liberty(stone)).find(can_run))
}

/// Putting several stones in atari is how random play loses living groups. It is let through only
/// where it may kill by nakade.
fn gives_stones_away(board: &Board, color: Color, point: Point) -> bool {
    let beside = || board.size().neighbors(point);
    if beside().filter(|&next| board.stone(next).is_none()).count() > 1 {
        return false;
    }
    let mut after = board.clone();
    after.execute(Move::at(color, point));
    if after.captures != board.captures || after.last_liberty(point).is_none() {
        return false;
    }
    let stones = after.chain(point);
    let mut around = stones.iter().flat_map(|&stone| board.size().neighbors(stone));
    let is_safe_enemy =
        |it: Point| after.stone(it) == Some(color.opponent()) && after.last_liberty(it).is_none();
    stones.len() > 1 && (stones.len() > LARGEST_NAKADE || around.any(is_safe_enemy))
}
