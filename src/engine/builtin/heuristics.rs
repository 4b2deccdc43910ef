//! Simple rules for a move anywhere on the board. They make a legal, weak opponent.

use std::collections::VecDeque;

use crate::go::{
    Board, ByColor, Chain, Color, Conditions, Count, History, KoRule, Move, Ownership, Point,
    PointMap, RuleSet, Symmetry, ladder,
};

/// What each rule adds to a move's score, roughly in points.
const CAPTURE: f32 = 30.0;
const CAPTURE_PER_STONE: f32 = 6.0;
const EMPTY_CORNER: f32 = 26.0;
const ENCLOSURE: f32 = 18.0;
const CONTACT: f32 = 34.0;
const CLOSING_A_BORDER: f32 = 0.5;
const INFLUENCE_PER_POINT: f32 = 0.3;
/// The factor on a move's gain in influence, for the first to the fourth line.
const LINE_FACTORS: [f32; 4] = [0.1, 0.6, 1.2, 1.1];
/// A stone controls the empty points that are nearer to it than to any other, up to this distance.
const INFLUENCE_RANGE: u8 = 3;
/// A point is settled if its ownership, from -1 to 1, is further from zero than this.
const SETTLED: f32 = 0.8;

/// Adds up the score that the rules give to each point.
struct MoveScorer<'a> {
    board: &'a Board,
    color: Color,
    chains: Vec<Chain>,
    score: PointMap<f32>,
}

/// The allowed move with the highest score, or `None` for a pass. `last` is the opponent's latest
/// stone.
pub fn choose(
    board: &Board,
    color: Color,
    last: Option<Point>,
    is_allowed: impl Fn(Point) -> bool,
) -> Option<Point> {
    let size = board.size();
    let mut scorer =
        MoveScorer { board, color, chains: board.chains(), score: PointMap::filled(size, 0.0) };
    scorer.capture_and_escape();
    scorer.take_corners();
    last.into_iter().for_each(|last| scorer.extend_from_contact(last));
    scorer.gain_influence();
    let mut points: Vec<Point> =
        size.region().points().filter(|&point| scorer.score[point] > 0.0).collect();
    points.sort_by(|&a, &b| scorer.score[b].total_cmp(&scorer.score[a]));
    points.into_iter().find(|&point| is_allowed(point) && scorer.is_sound(point))
}

impl MoveScorer<'_> {
    fn after(&self, point: Point) -> Option<Board> {
        let mut next = self.board.clone();
        next.execute(Move::at(self.color, point)).is_none().then_some(next)
    }

    /// Whether the move is legal, fills no eye of its own, and either captures or cannot be caught
    /// in a ladder.
    fn is_sound(&self, point: Point) -> bool {
        let is_kept =
            |next: Board| next.captures != self.board.captures || !ladder::is_caught(&next, point);
        !self.board.is_eye(point, self.color) && self.after(point).is_some_and(is_kept)
    }

    /// Captures, escapes from atari, and ataris that win a ladder.
    fn capture_and_escape(&mut self) {
        let mut moves = Vec::new();
        for chain in self.chains.iter().filter(|chain| chain.liberties.len() <= 2) {
            let stone = chain.stones[0];
            let stake = CAPTURE + CAPTURE_PER_STONE * chain.stones.len() as f32;
            if chain.color != self.color {
                let is_caught =
                    |next: Board| next.stone(stone).is_none() || ladder::is_doomed(&next, stone);
                // Capturing is less urgent if the stones cannot escape even by moving first.
                let is_urgent = chain.liberties.len() == 2 || !ladder::is_doomed(self.board, stone);
                let score =
                    stake / chain.liberties.len() as f32 * if is_urgent { 1.0 } else { 0.8 };
                let liberties = chain.liberties.iter();
                let catching = liberties.filter(|&&point| self.after(point).is_some_and(is_caught));
                moves.extend(catching.map(|&point| MoveBonus { point, score }));
            } else if let [liberty] = chain.liberties[..] {
                let beside =
                    chain.stones.iter().flat_map(|&stone| self.board.size().neighbors(stone));
                let enemies =
                    beside.filter(|&point| self.board.stone(point) == Some(self.color.opponent()));
                let captures = enemies.filter_map(|enemy| self.board.last_liberty(enemy));
                let mut escapes: Vec<Point> = captures.chain([liberty]).collect();
                escapes.sort();
                escapes.dedup();
                escapes.retain(|&point| {
                    self.after(point).is_some_and(|next| !ladder::is_caught(&next, stone))
                });
                moves.extend(escapes.into_iter().map(|point| MoveBonus { point, score: stake }));
            }
        }
        moves.into_iter().for_each(|MoveBonus { point, score }| self.score[point] += score);
    }

    fn take_corners(&mut self) {
        let size = self.board.size();
        let side = size.width().min(size.height());
        let home = if side >= 12 { 3 } else { 2 };
        let reach = (side / 2).min(7);
        if side < 7 {
            return;
        }
        for symmetry in Symmetry::all(size).take(4) {
            let at = |x: u8, y: u8| symmetry.apply(Point::new(x, y), size);
            let square = (0..reach).flat_map(|x| (0..reach).map(move |y| Point::new(x, y)));
            let stones: Vec<Point> =
                square.filter(|point| self.board.stone(at(point.x, point.y)).is_some()).collect();
            match stones[..] {
                [] => self.score[at(home, home)] += EMPTY_CORNER,
                // A knight's move encloses the own stone's corner, and approaches the enemy's.
                [Point { x, y }] if side >= 12 && (2..=3).contains(&x) && (2..=3).contains(&y) => {
                    self.score[if x <= y { at(x + 2, 2) } else { at(2, y + 2) }] += ENCLOSURE;
                }
                _ => {}
            }
        }
    }

    fn extend_from_contact(&mut self, last: Point) {
        let size = self.board.size();
        let is_touched = |chain: &&Chain| {
            chain.color == self.color && chain.stones.iter().any(|stone| stone.distance(last) == 1)
        };
        let near = self.chains.iter().filter(is_touched);
        let touched = near.filter(|chain| (2..=3).contains(&chain.liberties.len()));
        let extensions: Vec<Point> =
            touched.flat_map(|chain| chain.liberties.iter().copied()).collect();
        for point in extensions.into_iter().filter(|&point| size.line(point) > 1) {
            if self.after(point).is_some_and(|next| next.liberties(point).len() >= 4) {
                self.score[point] += CONTACT;
            }
        }
    }

    /// Scores each move by the points that it brings under control. It also clears the score of
    /// points whose owner is settled, so that the engine passes at the end of the game.
    fn gain_influence(&mut self) {
        let size = self.board.size();
        let ownership = Ownership::of(self.board);
        let dead = ownership.dead_stones(self.board);
        let mut living = self.board.clone();
        dead.iter().for_each(|&stone| living.set_up(stone, None));
        // Under area scoring the eyes of a seki are territory too, and so are never filled.
        let by_area = Conditions { rules: RuleSet::Chinese.rules(), ..Conditions::default() };
        let territory =
            Count::of(self.board, &dead, &History::new(KoRule::Simple), by_area).territory;
        let nearest = ByColor::from_fn(|color| {
            distances(
                &living,
                size.region().points().filter(|&point| living.stone(point) == Some(color)),
            )
        });
        let control = |own: u8, theirs: u8| f32::from(theirs.cmp(&own) as i8);
        for point in size.region().points().filter(|&point| self.board.stone(point).is_none()) {
            let owned = ownership.share(point, self.color);
            let touches = |color: Color| nearest[color][point] == 1;
            let is_walled_in = Color::BOTH.into_iter().any(|color| {
                territory[color].contains(&point) && ownership.share(point, color) > SETTLED / 2.0
            });
            let is_border = !is_walled_in && Color::BOTH.into_iter().all(touches);
            if is_walled_in || (owned.abs() > SETTLED && !is_border) {
                let is_in_a_fight =
                    self.score[point] > CAPTURE && (owned > -SETTLED || !is_walled_in);
                self.score[point] *= f32::from(is_in_a_fight);
                continue;
            }
            let reached = distances(&living, [point].into_iter());
            let gain: f32 =
                (size.region().points().filter(|&other| reached[other] <= INFLUENCE_RANGE))
                    .map(|other| {
                        let (own, theirs) =
                            (nearest[self.color][other], nearest[self.color.opponent()][other]);
                        control(own.min(reached[other]), theirs) - control(own, theirs)
                    })
                    .sum();
            let line_factor =
                LINE_FACTORS.get(usize::from(size.line(point)) - 1).copied().unwrap_or(0.8);
            let safety = (1.0 + owned).min(1.0);
            self.score[point] += (gain * INFLUENCE_PER_POINT * safety
                + f32::from(is_border) * CLOSING_A_BORDER)
                * line_factor;
        }
    }
}

struct MoveBonus {
    point: Point,
    score: f32,
}

/// The distance from `from` to each point, in steps over empty points. All points beyond
/// `INFLUENCE_RANGE` count as equally far.
fn distances(board: &Board, from: impl Iterator<Item = Point>) -> PointMap<u8> {
    let mut steps = PointMap::filled(board.size(), INFLUENCE_RANGE + 1);
    let mut pending: VecDeque<Point> = from.collect();
    pending.iter().for_each(|&point| steps[point] = 0);
    while let Some(point) = pending.pop_front() {
        for next in board.size().neighbors(point) {
            if board.stone(next).is_none() && steps[point] + 1 < steps[next] {
                steps[next] = steps[point] + 1;
                pending.push_back(next);
            }
        }
    }
    steps
}
