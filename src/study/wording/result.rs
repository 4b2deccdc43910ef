//! What a position or a move is worth, in words.

use std::fmt;

use crate::go::{Color, Goal, rounded};
use crate::study::analysis::Loss;
use crate::study::marks::ProblemTask;
use crate::study::rating::{LadderValues, Rating, Scale};

/// Black's lead as players write it: `B+3.2`, `W+0.6` or `Even`.
pub fn lead_text(points: f64) -> String {
    match rounded(points, 1) {
        0.0 => tr!("even").to_owned(),
        lead => format!("{}+{:.1}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs()),
    }
}

impl ProblemTask {
    /// The task in the usual words, such as "Black to kill".
    pub fn plain(player: Color, goal: Option<Goal>) -> ProblemTask {
        let text = match goal {
            None => tr!("task-play", player),
            Some(Goal::Live) => tr!("task-live", player),
            Some(Goal::Kill) => tr!("task-kill", player),
            Some(Goal::Save) => tr!("task-save", player),
            Some(Goal::Capture) => tr!("task-capture", player),
            Some(Goal::Connect) => tr!("task-connect", player),
            Some(Goal::Cut) => tr!("task-cut", player),
        };
        ProblemTask { player, goal, text }
    }

    /// What a line with this value comes to, such as "Black kills".
    pub fn outcome(&self, value: Rating, scale: Scale) -> String {
        let ProblemTask { player, goal, .. } = *self;
        let winner = if value.for_black() > 0.0 { Color::Black } else { Color::White };
        match (scale, value.for_black().abs()) {
            (Scale::LifeAndDeath, 2.0) if winner != player => tr!("result-fails", player),
            (Scale::LifeAndDeath, 2.0) => match goal {
                None => tr!("result-succeeds", player),
                Some(Goal::Live) => tr!("result-lives", player),
                Some(Goal::Kill) => tr!("result-kills", player),
                Some(Goal::Save) => tr!("result-saves-stones", player),
                Some(Goal::Capture) => tr!("result-captures", player),
                Some(Goal::Connect) => tr!("result-connects", player),
                Some(Goal::Cut) => tr!("result-cuts", player),
            },
            (Scale::LifeAndDeath, 1.0) => tr!("result-ko", winner),
            (Scale::LifeAndDeath, 0.0) => tr!("result-seki").to_owned(),
            (Scale::LifeAndDeath, _) => tr!("result-value-is", value),
            (_, 0.0) => tr!("result-even").to_owned(),
            (Scale::Steps, 2.0..) => tr!("result-is-clearly-better", winner),
            (Scale::Steps, _) => tr!("result-is-slightly-better", winner),
            (Scale::Points, points) => {
                tr!("result-better-by", winner, points = rounded(points, 2))
            }
        }
    }
}

impl Loss {
    /// The loss with its unit.
    pub fn phrase(self) -> String {
        match self.points() {
            Some(_) => tr!("loss-in-points", loss = self),
            None => tr!("loss-in-win-rate", loss = self),
        }
    }
}

impl Scale {
    /// The rating in words, where this scale has a word for it.
    pub fn word(self, rating: Rating) -> Option<&'static str> {
        let words = match self {
            Scale::Points => return None,
            Scale::Steps => ["W++", "W+", tr!("even"), "B+", "B++"],
            Scale::LifeAndDeath => [
                tr!("result-w-wins"),
                tr!("result-w-ko"),
                tr!("result-seki-label"),
                tr!("result-b-ko"),
                tr!("result-b-wins"),
            ],
        };
        (-2..=2).position(|step| Rating::whole(step) == rating).map(|place| words[place])
    }

    pub fn name(self, rating: Rating) -> String {
        self.word(rating).map_or_else(|| rating.to_string(), str::to_owned)
    }
}

impl fmt::Display for LadderValues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let LadderValues { for_black, for_white } = self;
        f.write_str(&tr!("result-ladder", for_black, for_white))
    }
}
