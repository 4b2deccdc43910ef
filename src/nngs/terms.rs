use super::PlayerName;
use crate::engine::{Period, TimeControl};
use crate::go::{BoardSize, Color};

/// The server has no other kind of overtime.
pub const OVERTIME_STONES: u32 = 25;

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
