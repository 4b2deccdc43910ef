//! A position with all of its past that the rules or the networks care about.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::point_set::MAX_SIDE;
use super::stones::Stones;
use super::{Area, PointSet};
use crate::go::{Board, BoardSize, Color, Conditions, KoRule, Move, Rules, Scoring, Vertex};

/// The networks see this many moves back.
const SEEN_MOVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    Passes,
    /// A cycle such as a triple ko, under the simple ko rule.
    NoResult,
}

/// An earlier position.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Earlier {
    stones_hash: u64,
    played: Move,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub size: BoardSize,
    pub turn: Color,
    pub rules: Rules,
    pub(in crate::neural) stones: Stones,
    /// Komi, and all else that White gets. Territory is counted as area less a point for each
    /// stone played, so those points are here too.
    compensation: f32,
    /// The part of it that the network is not told, and that is added to its answers.
    untold: f32,
    has_button: bool,
    /// The last first, as are the stones before the last two of them.
    recent: Vec<Vertex>,
    recent_stones: [Stones; 2],
    earlier: Vec<Earlier>,
    /// Only a move here, or a suicide, can repeat a position.
    ever_occupied: PointSet,
    passes: u8,
    pub ending: Option<GameEnd>,
}

/// All that a network is told of a position. Equal observations have equal evaluations.
#[derive(Clone, Hash)]
pub struct Observation {
    pub size: BoardSize,
    pub turn: Color,
    pub rules: Rules,
    /// Now, and one and two moves ago.
    pub stones: [Stones; 3],
    pub ko_bans: PointSet,
    pub recent: Vec<Vertex>,
    /// The bits of a float, so that they can be hashed.
    compensation_bits: u32,
    untold_bits: u32,
    pub has_button: bool,
    pub would_pass_end: bool,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Observation {
    pub fn key(&self) -> u64 {
        hash(self)
    }

    /// What the player to move gets.
    pub fn own_komi(&self) -> f32 {
        -self.turn.sign() as f32 * f32::from_bits(self.compensation_bits)
    }

    /// What White gets beyond that.
    pub fn untold_komi(&self) -> f32 {
        f32::from_bits(self.untold_bits)
    }

    pub fn legal_points(&self) -> PointSet {
        let stones = self.stones[0];
        let is_legal = |&point: &_| {
            stones.liberties(PointSet::of(point)).len() > 1
                || stones.after(self.turn, point, self.rules.suicide).is_some()
        };
        (stones.empty - self.ko_bans).points().filter(is_legal).collect()
    }
}

impl GameState {
    pub fn fits(size: BoardSize) -> bool {
        usize::from(size.width().max(size.height())) <= MAX_SIDE
    }

    /// `None` for a board that is too large. Every stone must have a liberty.
    pub fn new(board: &Board, turn: Color, conditions: Conditions) -> Option<GameState> {
        let stones = GameState::fits(board.size()).then(|| Stones::on(board))?;
        let is_banned = board.ko.is_some_and(|ban| ban.banned == turn);
        let stones = Stones { ko: stones.ko.filter(|_| is_banned), ..stones };
        let played = |color: Color| {
            stones.of[color].len() as f64 + f64::from(board.captures[color.opponent()])
        };
        let surplus = match conditions.rules.scoring {
            Scoring::Territory => played(Color::Black) - played(Color::White),
            Scoring::Area => 0.0,
        };
        Some(GameState {
            size: board.size(),
            turn,
            rules: conditions.rules,
            stones,
            compensation: (conditions.compensation() + surplus).clamp(-1e6, 1e6) as f32,
            untold: 0.0,
            has_button: conditions.rules.has_button,
            recent: Vec::new(),
            recent_stones: [stones; 2],
            earlier: Vec::new(),
            ever_occupied: stones.of.black | stones.of.white,
            passes: 0,
            ending: None,
        })
    }

    pub fn legal_points(&self) -> PointSet {
        self.observation().legal_points()
    }

    /// The largest komi for either side that networks know on any board of this size.
    pub fn usual_komi(&self) -> f32 {
        (self.size.area().isqrt() + 1) as f32
    }

    /// The komi with all else that White gets.
    pub fn komi(&self) -> f32 {
        self.compensation
    }

    /// Tells the network the nearest komi in the range. Whole points are left out, so that the
    /// komi still says whether the game can be drawn.
    pub fn limit_told_komi(&mut self, least: f32, most: f32) {
        self.untold = (self.compensation - self.compensation.clamp(least, most)).round();
    }

    /// The last moves, the latest first.
    pub fn recent(&self) -> &[Vertex] {
        &self.recent
    }

    /// Hides the moves that have led here, so that their order cannot sway the network.
    pub fn without_recent_moves(mut self) -> GameState {
        self.recent.clear();
        self
    }

    /// The last two moves with the stones around the last, which is what makes two fights the same.
    pub(in crate::neural) fn local_key(&self) -> Option<u64> {
        let [Vertex::At(last), before, ..] = self.recent[..] else { return None };
        let near = PointSet::of(last).dilated().dilated();
        let stones = Color::BOTH.map(|color| self.stones.of[color] & near);
        Some(hash((self.turn, last, before, stones, self.stones.ko)))
    }

    /// Gives the turn to `color`. If that is a change, the last moves and the ko no longer count.
    pub fn give_turn(&mut self, color: Color) {
        if color != self.turn {
            (self.turn, self.stones.ko) = (color, None);
            self.earlier.clear();
            self.forget_passes();
        }
    }

    fn forget_passes(&mut self) {
        (self.passes, self.ending) = (0, None);
        self.recent.clear();
        if self.rules.ko == KoRule::Simple {
            self.earlier.clear();
        }
    }

    /// The position as one that play goes on from. Players agree on the dead stones when they have
    /// passed, but a network that sees the end coming expects every stone to count as alive.
    pub fn resumed(mut self) -> GameState {
        if self.ending.is_some() || (self.rules.scoring == Scoring::Area && self.would_pass_end()) {
            self.forget_passes();
        }
        self
    }

    /// A move of the player on turn, which must not be on a stone.
    pub fn play(&mut self, vertex: Vertex) {
        let played = Move { color: self.turn, vertex };
        let before = self.stones;
        let sign = self.turn.sign() as f32;
        let is_last_pass = vertex == Vertex::Pass && self.would_pass_end();
        self.recent.truncate(if self.ending.is_some() { 1 } else { SEEN_MOVES - 1 });
        self.recent.insert(0, vertex);
        self.recent_stones = [before, self.recent_stones[0]];
        self.earlier.push(Earlier { stones_hash: hash(before.of), played });
        (self.turn, self.stones.ko, self.ending) = (self.turn.opponent(), None, None);
        match vertex {
            Vertex::At(point) => {
                (self.stones, self.passes) = (before.with(played.color, point), 0);
                self.ever_occupied |= PointSet::of(point);
                if self.rules.scoring == Scoring::Territory {
                    self.compensation += sign;
                }
                self.ending = self.is_third_repetition().then_some(GameEnd::NoResult);
            }
            Vertex::Pass if self.has_button => {
                self.take_button(played.color);
                self.earlier.clear();
            }
            Vertex::Pass => {
                self.passes = self.passes.saturating_add(1);
                self.ending = is_last_pass.then_some(GameEnd::Passes);
            }
        }
    }

    /// For a button that was taken before the moves that are known.
    pub fn take_button(&mut self, color: Color) {
        if std::mem::take(&mut self.has_button) {
            self.compensation -= 0.5 * color.sign() as f32;
        }
    }

    fn is_third_repetition(&self) -> bool {
        let now = hash(self.stones.of);
        let since_pass =
            self.earlier.iter().rev().take_while(|earlier| earlier.played.vertex != Vertex::Pass);
        let mut repetitions = since_pass
            .filter(|earlier| earlier.stones_hash == now && earlier.played.color == self.turn);
        self.rules.ko == KoRule::Simple && repetitions.nth(1).is_some()
    }

    /// Under simple ko, passing twice in one position also ends the game, or some cycles never would.
    fn has_passed_here(&self) -> bool {
        let played = Move { color: self.turn, vertex: Vertex::Pass };
        let pass = Earlier { stones_hash: hash(self.stones.of), played };
        self.rules.ko == KoRule::Simple && self.earlier.contains(&pass)
    }

    fn would_pass_end(&self) -> bool {
        self.passes > 0 || self.has_passed_here()
    }

    /// The points that the ko rule forbids.
    pub fn ko_bans(&self) -> PointSet {
        let Self { stones, turn, rules, .. } = self;
        let repeats = |&point: &_| {
            let Some(after) = stones.after(*turn, point, rules.suicide).map(|after| hash(after.of))
            else {
                return false;
            };
            self.earlier.iter().any(|earlier| {
                earlier.stones_hash == after
                    && (rules.ko == KoRule::PositionalSuperko || earlier.played.color != *turn)
            })
        };
        let surrounded = || {
            stones.empty.points().filter(|&point| stones.liberties(PointSet::of(point)).len() == 1)
        };
        let suspects = match rules.ko {
            KoRule::Simple => PointSet::default(),
            _ => (stones.empty & self.ever_occupied) | surrounded().collect(),
        };
        suspects.points().filter(repeats).chain(stones.ko).collect()
    }

    /// Who has what, with White's compensation in the lead. Only for area scoring.
    pub fn counted(&self) -> Area {
        let area = Area::of(&self.stones, self.rules);
        Area { black_lead: area.black_lead - self.compensation, ..area }
    }

    pub fn observation(&self) -> Observation {
        // Where dead stones need not be captured, the network must not learn that the end is near.
        let is_pass_hidden = self.rules.allows_friendly_pass
            && self.rules.scoring == Scoring::Area
            && self.passes == 1
            && !self.has_passed_here();
        let seen = match self.ending {
            _ if is_pass_hidden => 0,
            Some(_) => self.recent.len().min(1),
            None => self.recent.len(),
        };
        let stones = [self.stones, self.recent_stones[0], self.recent_stones[1]];
        let stones = [0, 1, 2].map(|moves_ago| stones[seen.min(moves_ago)]);
        Observation {
            size: self.size,
            turn: self.turn,
            rules: self.rules,
            stones,
            ko_bans: self.ko_bans(),
            recent: self.recent[..seen].to_vec(),
            compensation_bits: (self.compensation - self.untold).to_bits(),
            untold_bits: self.untold.to_bits(),
            has_button: self.has_button,
            would_pass_end: self.would_pass_end() && !is_pass_hidden,
        }
    }
}
