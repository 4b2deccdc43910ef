//! Finding a pattern in every game. A [`sieve`] rules out nearly all its places, and the [`tracker`]
//! replays the game for those that are left.

mod pattern;
mod sieve;
mod statistics;
mod tracker;

pub use pattern::Pattern;
pub(super) use pattern::{MirrorImages, Whereabouts};
use sieve::{FixedSieve, SlidingSieve};
pub use statistics::{Found, NextMove, Statistics, Trend};
use tracker::{Sighting, Tracker};

use super::filter::Sifter;
use super::{Filter, GameId, GameView, IndexedGame, Library};
use crate::go::{Color, Move};
use crate::task::{Cancelled, Progress};

/// What came after a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sequel {
    /// The next move in the region, as on the pattern's board.
    Move(Move),
    /// Play went on elsewhere, and nobody added a move to the pattern.
    Tenuki,
    GameEnd,
}

impl Sequel {
    pub fn played(self) -> Option<Move> {
        if let Sequel::Move(played) = self { Some(played) } else { None }
    }
}

/// The first time that a game has the pattern in one place and orientation.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub game: GameId,
    pub location: Whereabouts,
    /// The moves played by then.
    pub move_number: u32,
    /// The game's changes by then.
    pub(super) changes: u32,
    pub sequel: Sequel,
    /// Moves elsewhere came before the sequel.
    pub is_delayed: bool,
}

impl Match {
    /// The game at this match, turned as the pattern is.
    pub fn view(&self) -> GameView {
        GameView { changes: self.changes, symmetry: self.location.placement.symmetry.inverse() }
    }
}

/// Where mirror images of a move are the same move, `preferred` chooses which of them is named.
pub fn search(
    library: &Library,
    pattern: &Pattern,
    filter: &Filter,
    preferred: &[Move],
    progress: &Progress,
) -> Result<Found, Cancelled> {
    let mut counter = statistics::Counter::new(pattern.size);
    let searched = for_each_match(library, pattern, filter, preferred, progress, |found, game| {
        counter.add(found, game)
    })?;
    Ok(counter.finish(searched, filter.to_move))
}

enum Sieve {
    Fixed(FixedSieve),
    Sliding(SlidingSieve),
}

/// Game after game. Returns how many games were searched.
pub(super) fn for_each_match<'a>(
    library: &'a Library,
    pattern: &Pattern,
    filter: &'a Filter,
    preferred: &[Move],
    progress: &Progress,
    mut visit: impl FnMut(Match, IndexedGame<'a>),
) -> Result<usize, Cancelled> {
    let images = pattern.images(!filter.has_fixed_colors);
    let mover = filter.to_move.unwrap_or(pattern.turn);
    let is_empty = !Color::BOTH.into_iter().any(|color| pattern.has_stone(color));
    let mirror_images = MirrorImages::of(pattern, !filter.has_fixed_colors, preferred);
    let mut tracker = Tracker::new(pattern, &images);
    let mut sieve = if pattern.slides() {
        Sieve::Sliding(SlidingSieve::new(&images, pattern.size))
    } else {
        tracker.watch(&Vec::from_iter(pattern::fixed_candidates(&images)));
        Sieve::Fixed(FixedSieve::new(&images, pattern.size))
    };
    let mut candidates = Vec::new();
    let mut searched = 0;
    let mut selection = Sifter::new(library, filter);
    selection.for_each_game(Some(pattern.size), progress, |selection, id, game| {
        searched += 1;
        let mut report = |Sighting { location, move_number, changes, turn, sequel, is_delayed }| {
            // An empty region waits for whoever plays there first.
            let player = sequel.played().filter(|_| is_empty).map_or(turn, |played| played.color);
            let mut location = mirror_images.assign(location, mover, player);
            let named =
                sequel.played().and_then(|it| mirror_images.name(pattern, &mut location, it));
            let sequel = named.map_or(sequel, Sequel::Move);
            if selection.takes_match(id, game, location.placement, (!is_delayed).then_some(turn)) {
                visit(Match { game: id, location, move_number, changes, sequel, is_delayed }, game);
            }
        };
        let changes = game.changes();
        match &mut sieve {
            Sieve::Fixed(sieve) => {
                tracker.replay(changes, sieve.passing_images(changes), &mut report)
            }
            Sieve::Sliding(sieve) => {
                sieve.find_candidates(changes, &mut candidates);
                for batch in candidates.chunks(Tracker::CAPACITY) {
                    tracker.watch(batch);
                    let all = u64::MAX >> (Tracker::CAPACITY - batch.len());
                    tracker.replay(changes, all, &mut report);
                }
            }
        }
    })?;
    Ok(searched)
}
