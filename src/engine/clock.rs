//! A game's clock, and how long an engine may think about a move.

use std::time::Duration;

use crate::go::{ByColor, Color};

/// The main time is shared out as if this many moves were always left.
const MOVES_AHEAD: u32 = 60;

/// Time for some stones; for no stones, it is the main time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    pub seconds: u32,
    pub stones: u32,
}

impl Period {
    fn per_move(self) -> Duration {
        Duration::from_secs(self.seconds.into())
            / if self.stones == 0 { MOVES_AHEAD } else { self.stones }
    }
}

/// Main time and Canadian overtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub main_seconds: u32,
    pub overtime: Period,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// `None` where time is not limited.
    pub control: Option<TimeControl>,
    /// `None` until it has been told.
    pub left: ByColor<Option<Period>>,
    /// Since it was last told, which some controllers never do.
    spent: ByColor<Duration>,
}

impl Clock {
    pub fn of(control: Option<TimeControl>) -> Clock {
        Clock { control, ..Clock::default() }
    }

    /// As in GTP, overtime for no stones means that there is no limit.
    pub fn set(main_seconds: u32, overtime: Period) -> Clock {
        let is_endless = overtime.seconds > 0 && overtime.stones == 0;
        let control = (!is_endless).then_some(TimeControl { main_seconds, overtime });
        Clock::of(control)
    }

    /// The same time for every move, or no limit.
    pub fn for_each_move(seconds: Option<u32>) -> Clock {
        let period = seconds.map(|seconds| Period { seconds, stones: 1 });
        let control = period.map(|overtime| TimeControl { main_seconds: 0, overtime });
        Clock { control, left: ByColor::from_fn(|_| period), ..Clock::default() }
    }

    pub fn restart(&mut self) {
        *self = Clock::of(self.control);
    }

    pub fn set_left(&mut self, color: Color, left: Period) {
        self.left[color] = Some(left);
        self.spent[color] = Duration::ZERO;
    }

    pub fn spend(&mut self, color: Color, time: Duration) {
        self.spent[color] += time;
    }

    /// The period that the player is in, and the overtime that is still to come after it.
    fn periods(&self, color: Color) -> Option<[Period; 2]> {
        let main = self.control.map(|control| Period { seconds: control.main_seconds, stones: 0 });
        let mut current = self.left[color].or(main)?;
        if current.stones == 0 {
            current.seconds = current.seconds.saturating_sub(self.spent[color].as_secs() as u32);
        }
        let to_come = self.control.filter(|_| current.stones == 0).map(|control| control.overtime);
        Some([current, to_come.unwrap_or_default()])
    }

    /// A fair share of the time. `None` where time is not limited.
    pub fn time_for_move(&self, color: Color) -> Option<Duration> {
        self.periods(color).map(|[current, to_come]| current.per_move().max(to_come.per_move()))
    }

    /// How long one move can take before the game is lost. `None` where time is not limited.
    pub fn time_until_loss(&self, color: Color) -> Option<Duration> {
        let seconds = self.periods(color)?.map(|period| u64::from(period.seconds));
        Some(Duration::from_secs(seconds.iter().sum()))
    }
}
