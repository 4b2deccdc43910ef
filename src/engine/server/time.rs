//! The commands that set the clock.

use super::{Arguments, GtpFailure};
use crate::engine::{Clock, Period};

pub const SYSTEMS: &str = "none absolute byoyomi canadian fischer fischer-capped";

#[derive(Default)]
pub struct Timing {
    pub clock: Clock,
    /// In Japanese byo-yomi, `time_left` gives the periods that are left in place of the stones.
    counts_periods: bool,
}

/// Some controllers send fractions of a second, or a time that has run out.
fn seconds(arguments: &mut Arguments) -> Result<u32, GtpFailure> {
    arguments.real().map(|seconds| seconds as u32)
}

impl Timing {
    /// The arguments are as in `time_settings`.
    pub fn set_canadian(&mut self, arguments: &mut Arguments) -> Result<(), GtpFailure> {
        let main = seconds(arguments)?;
        let overtime = Period { seconds: seconds(arguments)?, stones: arguments.count()? };
        *self = Timing { clock: Clock::set(main, overtime), counts_periods: false };
        Ok(())
    }

    /// The arguments are as in `kgs-time_settings` and `kata-time_settings`.
    pub fn set(&mut self, arguments: &mut Arguments) -> Result<(), GtpFailure> {
        let system = arguments.word()?.to_ascii_lowercase();
        let clock = match system.as_str() {
            "canadian" => return self.set_canadian(arguments),
            "none" => Clock::default(),
            "absolute" => Clock::set(seconds(arguments)?, Period::default()),
            // A period or an increment is time that each move is sure of.
            "byoyomi" | "fischer" | "fischer-capped" => {
                let (main, each_move) = (seconds(arguments)?, seconds(arguments)?);
                let is_given = system != "byoyomi" || arguments.count()? > 0;
                let overtime = is_given.then_some(Period { seconds: each_move, stones: 1 });
                Clock::set(main, overtime.unwrap_or_default())
            }
            _ => return Err(GtpFailure::Syntax),
        };
        *self = Timing { clock, counts_periods: system == "byoyomi" };
        Ok(())
    }

    pub fn set_left(&mut self, arguments: &mut Arguments) -> Result<(), GtpFailure> {
        let color = arguments.color()?;
        let seconds = seconds(arguments)?;
        let count = arguments.count()?;
        let stones = if self.counts_periods { count.min(1) } else { count };
        self.clock.set_left(color, Period { seconds, stones });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::go::Color;

    fn timing(settings: &str, left: &str) -> Timing {
        let mut timing = Timing::default();
        timing.set(&mut Arguments::new(settings.split(' ').collect())).unwrap();
        if !left.is_empty() {
            timing.set_left(&mut Arguments::new(left.split(' ').collect())).unwrap();
        }
        timing
    }

    #[test]
    fn each_system_gives_a_move_its_share() {
        for (settings, left, seconds) in [
            ("none", "", None),
            ("absolute 600", "", Some(10)),
            ("absolute 600", "b 120.5 0", Some(2)),
            ("byoyomi 60 30 5", "", Some(30)),
            ("byoyomi 60 30 5", "b 30 3", Some(30)),
            ("byoyomi 60 30 0", "", Some(1)),
            ("canadian 0 300 25", "b 30 3", Some(10)),
            ("fischer 600 5.5", "b 60 0", Some(5)),
            ("fischer-capped 1200 5 1800 -1", "", Some(20)),
        ] {
            let share = timing(settings, left).clock.time_for_move(Color::Black);
            assert_eq!(share, seconds.map(Duration::from_secs), "{settings}; {left}");
        }
    }

    #[test]
    fn it_keeps_its_own_time_if_it_is_never_told_what_is_left() {
        let mut clock = timing("absolute 300", "").clock;
        let mut spent = Duration::ZERO;
        for _ in 0..400 {
            let share = clock.time_for_move(Color::White).unwrap();
            clock.spend(Color::White, share);
            spent += share;
        }
        assert!((200..=300).contains(&spent.as_secs()), "{spent:?}");
    }
}
