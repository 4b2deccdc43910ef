//! How long the engine may think about a move.

use std::time::Duration;

use crate::go::{ByColor, Color};

/// The main time is shared out as if this many moves were always left.
const MOVES_AHEAD: u32 = 60;

/// Time for some stones; for no stones, it is the main time.
#[derive(Clone, Copy, Debug, Default)]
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

#[derive(Debug, Default)]
pub struct Clock {
    /// `None` where time is not limited.
    main: Option<Period>,
    overtime: Period,
    left: ByColor<Option<Period>>,
}

impl Clock {
    pub fn set(main_seconds: u32, overtime: Period) -> Clock {
        let is_endless = overtime.seconds > 0 && overtime.stones == 0;
        let main = (!is_endless).then_some(Period { seconds: main_seconds, stones: 0 });
        Clock {
            main,
            overtime: if is_endless { Period::default() } else { overtime },
            left: ByColor::default(),
        }
    }

    pub fn restart(&mut self) {
        self.left = ByColor::default();
    }

    pub fn set_left(&mut self, color: Color, left: Period) {
        self.left[color] = Some(left);
    }

    /// `None` where time is not limited.
    pub fn time_for_move(&self, color: Color) -> Option<Duration> {
        let share = |left: Period| {
            if left.stones == 0 {
                left.per_move().max(self.overtime.per_move())
            } else {
                left.per_move()
            }
        };
        self.left[color].or(self.main).map(share)
    }
}
