//! Sums the matches up: how often each move followed, how it scored, and how that went over the years.

use std::cmp::Reverse;
use std::fmt;

use super::{Match, Sequel};
use crate::go::{BoardSize, ByColor, Color, Move};
use crate::library::{IndexedGame, Library};
use crate::record::GameInfo;

const YEARS: usize = GameInfo::LAST_YEAR as usize + 1;
const MOST_PERIODS: usize = 8;
const LEAST_MATCHES_IN_PERIOD: usize = 30;
/// A trend's size in standard errors. Chance alone gives such a difference once in 370 times.
const LEAST_SIGNIFICANCE: f64 = 3.0;
/// The ratio of the larger share to the smaller.
const LEAST_RATIO: f64 = 1.3;

/// The wins with the colours of the pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub count: u32,
    pub wins: ByColor<u32>,
}

impl Wins {
    /// The games that have a winner.
    pub fn decided(self) -> u32 {
        self.wins.black + self.wins.white
    }

    pub fn win_rate(self, color: Color) -> Option<f64> {
        (self.decided() > 0).then(|| f64::from(self.wins[color]) / f64::from(self.decided()))
    }

    fn plus(self, other: Wins) -> Wins {
        let wins = ByColor::from_fn(|color| self.wins[color] + other.wins[color]);
        Wins { count: self.count + other.count, wins }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trend {
    Rising,
    Falling,
}

impl Trend {
    pub fn word(self) -> &'static str {
        if self == Trend::Rising { "rising" } else { "falling" }
    }
}

/// Whole years that hold about as many matches as each other period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Era {
    pub first_year: u16,
    pub last_year: u16,
    pub matches: u32,
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first_year == self.last_year {
            true => write!(f, "{}", self.first_year),
            false => write!(f, "{}–{}", self.first_year, self.last_year),
        }
    }
}

/// The sums of some of the matches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub tally: Wins,
    /// The matches in which moves elsewhere came first.
    pub delayed: u32,
    /// How many fall into each of the [`Found::periods`].
    pub by_period: Vec<u32>,
}

impl Statistics {
    pub fn shares(&self, periods: &[Era]) -> impl Iterator<Item = f64> {
        let share = |(&own, period): (&u32, &Era)| f64::from(own) / f64::from(period.matches);
        self.by_period.iter().zip(periods).map(share)
    }

    /// The last period against all earlier ones, by a two-proportion z-test. `None` unless the
    /// difference is both large and sure.
    pub fn direction(&self, periods: &[Era]) -> Option<Trend> {
        let own = self.by_period.split_last()?;
        let all = periods.split_last()?;
        let [own_last, own_earlier] = [*own.0, own.1.iter().sum()].map(f64::from);
        let [last, earlier] =
            [all.0.matches, all.1.iter().map(|it| it.matches).sum()].map(f64::from);
        let (now, before) = (own_last / last, own_earlier / earlier);
        let pooled = (own_last + own_earlier) / (last + earlier);
        let error = (pooled * (1.0 - pooled) * (1.0 / last + 1.0 / earlier)).sqrt();
        // The test does not hold for a move of which only a few are to be expected.
        let is_clear = pooled * last.min(earlier) >= 5.0
            && (now - before).abs() > LEAST_SIGNIFICANCE * error
            && now.max(before) >= LEAST_RATIO * now.min(before);
        is_clear.then_some(if now > before { Trend::Rising } else { Trend::Falling })
    }

    fn plus(mut self, other: &Statistics) -> Statistics {
        self.by_period.resize(other.by_period.len(), 0);
        self.by_period.iter_mut().zip(&other.by_period).for_each(|(own, other)| *own += other);
        let delayed = self.delayed + other.delayed;
        Statistics { tally: self.tally.plus(other.tally), delayed, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NextMove {
    pub sequel: Sequel,
    pub statistics: Statistics,
}

#[derive(Debug, Default)]
pub struct Found {
    pub searched_games: usize,
    pub games: usize,
    pub tally: Wins,
    /// The commonest first. Each match counts for exactly one.
    pub next: Vec<NextMove>,
    /// Empty if too few games have a date.
    pub periods: Vec<Era>,
    /// The matches in the library's order. A game has one for each different sequel.
    pub listed: Vec<Match>,
    /// The player as the filter asked.
    pub to_move: Option<Color>,
}

impl Found {
    pub fn list_newest_first(&mut self, library: &Library) {
        self.listed.sort_by_cached_key(|listed| {
            let game = library.game(listed.game);
            Reverse((game.year(), game.date()))
        });
    }

    /// Whether the player to move left the pattern to the opponent, or nobody came back to it.
    pub fn is_tenuki(&self, sequel: Sequel) -> bool {
        match sequel {
            Sequel::Move(played) => self.to_move == Some(played.color.opponent()),
            Sequel::Tenuki => true,
            Sequel::GameEnd => false,
        }
    }

    /// The sums of all those sequels together.
    pub fn tenuki(&self) -> Statistics {
        let tenuki = self.next.iter().filter(|next| self.is_tenuki(next.sequel));
        tenuki.fold(Statistics::default(), |sum, next| sum.plus(&next.statistics))
    }

    pub fn share(&self, statistics: &Statistics) -> f64 {
        f64::from(statistics.tally.count) / f64::from(self.tally.count.max(1))
    }
}

struct SequelCount {
    sequel: Sequel,
    tally: Wins,
    delayed: u32,
    by_year: Vec<u32>,
    /// The last match that was listed.
    listed: Option<Match>,
}

pub struct Counter {
    size: BoardSize,
    /// Indexed by [`Counter::slot`].
    counts: Vec<Option<SequelCount>>,
    found: Found,
}

impl Counter {
    pub fn new(size: BoardSize) -> Counter {
        let counts = (0..2 * size.area() + 4).map(|_| None).collect();
        Counter { size, counts, found: Found::default() }
    }

    fn slot(&self, sequel: Sequel) -> usize {
        match sequel {
            Sequel::GameEnd => 0,
            Sequel::Tenuki => 1,
            Sequel::Move(Move { color, vertex }) => {
                2 + 2 * self.size.vertex_index(vertex) + color as usize
            }
        }
    }

    /// The matches of one game must come together.
    pub fn add(&mut self, found: Match, game: IndexedGame) {
        let slot = self.slot(found.sequel);
        let count = self.counts[slot].get_or_insert_with(|| SequelCount {
            sequel: found.sequel,
            tally: Wins::default(),
            delayed: 0,
            by_year: vec![0; YEARS],
            listed: None,
        });
        count.tally.count += 1;
        count.delayed += u32::from(found.is_delayed);
        let winner = game.winner().map(|winner| found.location.placement.color(winner));
        winner.into_iter().for_each(|winner| count.tally.wins[winner] += 1);
        let in_year = game.year().and_then(|year| count.by_year.get_mut(usize::from(year)));
        in_year.into_iter().for_each(|matches| *matches += 1);
        let is_of_new_game = |last: Option<&Match>| last.is_none_or(|last| last.game != found.game);
        self.found.games += usize::from(is_of_new_game(self.found.listed.last()));
        if is_of_new_game(count.listed.as_ref()) {
            self.found.listed.push(*count.listed.insert(found));
        }
    }

    pub fn finish(self, searched_games: usize, to_move: Option<Color>) -> Found {
        let counts = Vec::from_iter(self.counts.into_iter().flatten());
        let mut by_year = vec![0; YEARS];
        for count in &counts {
            by_year.iter_mut().zip(&count.by_year).for_each(|(all, own)| *all += own);
        }
        let periods = periods(&by_year);
        let mut next = Vec::from_iter(counts.iter().map(
            |&SequelCount { sequel, tally, delayed, ref by_year, .. }| {
                let within =
                    |it: &Era| by_year[it.first_year.into()..=it.last_year.into()].iter().sum();
                let by_period = periods.iter().map(within).collect();
                NextMove { sequel, statistics: Statistics { tally, delayed, by_period } }
            },
        ));
        next.sort_by_key(|next| Reverse(next.statistics.tally.count));
        let tally = counts.iter().fold(Wins::default(), |sum, count| sum.plus(count.tally));
        Found { searched_games, tally, next, periods, to_move, ..self.found }
    }
}

/// They are cut from the last year back, so that the latest period is never a mere remainder.
fn periods(by_year: &[u32]) -> Vec<Era> {
    let total = by_year.iter().sum::<u32>() as usize;
    let least = total.div_ceil(MOST_PERIODS).max(LEAST_MATCHES_IN_PERIOD);
    let mut periods = Vec::<Era>::new();
    let mut left = total;
    for (year, &matches) in (0..by_year.len() as u16).zip(by_year).rev().filter(|it| *it.1 > 0) {
        match periods.last_mut().filter(|it| (it.matches as usize) < least || left < least / 2) {
            Some(open) => (open.first_year, open.matches) = (year, open.matches + matches),
            None => periods.push(Era { first_year: year, last_year: year, matches }),
        }
        left -= matches as usize;
    }
    periods.reverse();
    if periods.len() < 2 { Vec::new() } else { periods }
}
