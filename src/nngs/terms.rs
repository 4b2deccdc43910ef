use std::fmt;

use super::PlayerName;
use crate::engine::{Period, TimeControl};
use crate::go::{BoardSize, Color};
use crate::study::wording::counted;

/// The server has no other kind of overtime.
const OVERTIME_STONES: u32 = 25;

/// A game begins once both players have asked for the same terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub opponent: PlayerName,
    /// The engine's.
    pub color: Color,
    pub size: BoardSize,
    /// Zero for a game without a clock.
    pub minutes: u16,
    pub overtime_minutes: u16,
}

impl Terms {
    pub(super) fn command(&self) -> String {
        let Terms { opponent, color, size, minutes, overtime_minutes } = self;
        format!("match {opponent} {} {} {minutes} {overtime_minutes}", color.letter(), size.width())
    }

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        let overtime = match u32::from(self.overtime_minutes) {
            0 => Period::default(),
            minutes => Period { seconds: 60 * minutes, stones: OVERTIME_STONES },
        };
        (self.minutes > 0)
            .then_some(TimeControl { main_seconds: 60 * u32::from(self.minutes), overtime })
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = |count: u16| counted(count, "minute", "minutes");
        write!(f, "{} as {} against {}, ", self.size, self.color, self.opponent)?;
        match (self.minutes, self.overtime_minutes) {
            (0, _) => write!(f, "without a clock"),
            (main, 0) => write!(f, "with {} each", minutes(main)),
            (main, overtime) => write!(
                f,
                "with {} each and then {OVERTIME_STONES} moves in {}",
                minutes(main),
                minutes(overtime)
            ),
        }
    }
}
