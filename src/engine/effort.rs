//! How hard an engine is to think. Users choose a time, which becomes visits by the engine's pace.

use crate::study::analysis::ROUGH_VISITS;

/// Normal effort for an engine whose pace is not known.
pub const USUAL_VISITS: u32 = 100;
/// More add little, so a fast computer finishes sooner instead.
const MOST_NORMAL_VISITS: f64 = 400.0;
/// Fewer would be no more than a first look.
const LEAST_VISITS: u32 = ROUGH_VISITS + 2;
const FIRST_LOOK_SECONDS: f64 = 0.025;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    Quick,
    #[default]
    Normal,
    Deep,
    /// This many for every search, however long they take.
    Visits(u32),
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One of the positions of a game of the usual length, on average.
    Review,
    /// A leaf, a tried move, or a step in growing or checking a tree.
    Rating,
    /// A move in a game, or a suggestion.
    Move,
}

impl Purpose {
    fn normal_seconds(self) -> f64 {
        match self {
            Purpose::Review => 0.33,
            Purpose::Rating => 0.4,
            Purpose::Move => 1.5,
        }
    }
}

/// Visits a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace(f64);

impl Pace {
    /// The nearest of ..., 56, 64, 80, 96, 112, 128, 160, ..., so that one computer mostly gets the
    /// same answers each day. Wider steps would make a review overrun its time.
    pub fn about(visits_a_second: f64) -> Pace {
        let step = visits_a_second.log2().floor().exp2() / 4.0;
        Pace((visits_a_second / step).round() * step)
    }

    pub fn visits_in(self, seconds: f64) -> u32 {
        (self.0 * seconds).round() as u32
    }

    pub fn times(self, factor: f64) -> Pace {
        Pace(self.0 * factor)
    }

    /// The visits for the first graph of a review.
    pub fn first_look(pace: Option<Pace>) -> u32 {
        pace.map_or(ROUGH_VISITS, |pace| pace.visits_in(FIRST_LOOK_SECONDS).clamp(2, ROUGH_VISITS))
    }
}

impl Effort {
    pub const NAMED: [Effort; 3] = [Effort::Quick, Effort::Normal, Effort::Deep];

    /// `pace` is `None` where it is not known.
    pub fn visits(self, purpose: Purpose, pace: Option<Pace>) -> u32 {
        let share = match self {
            Effort::Quick => 1.0 / 3.0,
            Effort::Normal => 1.0,
            Effort::Deep => 4.0,
            Effort::Visits(visits) => return visits,
        };
        let normal = pace.map_or(f64::from(USUAL_VISITS), |Pace(pace)| {
            (pace * purpose.normal_seconds()).min(MOST_NORMAL_VISITS)
        });
        ((normal * share).round() as u32).max(LEAST_VISITS)
    }

    /// As the settings and the command line have it.
    pub fn word(self) -> &'static str {
        match self {
            Effort::Quick => "quick",
            Effort::Normal => "normal",
            Effort::Deep => "deep",
            Effort::Visits(_) => "visits",
        }
    }

    pub fn named(word: &str) -> Option<Effort> {
        Effort::NAMED.into_iter().find(|effort| effort.word() == word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_follow_the_pace_within_bounds_unless_they_are_given() {
        let visits = |effort: Effort, pace: f64| {
            [Purpose::Review, Purpose::Rating, Purpose::Move]
                .map(|purpose| effort.visits(purpose, Some(Pace::about(pace))))
        };
        assert_eq!([73.0, 87.0].map(|pace| visits(Effort::Normal, pace)), [[26, 32, 120]; 2]);
        assert_eq!(visits(Effort::Deep, 80.0), [106, 128, 480]);
        assert_eq!(visits(Effort::Quick, 0.5), [LEAST_VISITS; 3]);
        assert_eq!(visits(Effort::Normal, 1e9), [400; 3]);
        assert_eq!(visits(Effort::Visits(3), 1e9), [3; 3]);
        assert_eq!(Effort::Normal.visits(Purpose::Review, None), USUAL_VISITS);
    }
}
