//! What views and drills need to know of a command.

use super::dispatch::Effect;
use super::{Command, Menu};
use crate::app::workspace::Tool;
use crate::record::Annotation;
use crate::study::RatingSource;
use crate::study::rating::Rating;

impl Command {
    pub const PRESETS: [Command; 5] = [
        Command::RateMinus2,
        Command::RateMinus1,
        Command::RateZero,
        Command::RatePlus1,
        Command::RatePlus2,
    ];

    pub fn preset_rating(self) -> Option<Rating> {
        if let Effect::Rate(rating) = self.effect() { Some(rating) } else { None }
    }

    pub fn tool(self) -> Option<Tool> {
        if let Effect::UseTool(tool) = self.effect() { Some(tool) } else { None }
    }

    pub fn annotation(self) -> Option<Annotation> {
        if let Effect::Annotate(annotation) = self.effect() { Some(annotation) } else { None }
    }

    pub fn rating_source(self) -> Option<RatingSource> {
        if let Effect::Import(source) = self.effect() { Some(source) } else { None }
    }

    pub(super) fn is_of_drill(self) -> bool {
        matches!(
            self,
            Command::DrillNext
                | Command::DrillRetry
                | Command::DrillHint
                | Command::DrillAnswer
                | Command::DrillInGame
                | Command::DrillAddMove
                | Command::DrillGoOn
                | Command::StopDrill
        )
    }

    /// The others would edit the scratch game or give the answer away.
    pub(super) fn works_in_drill(self) -> bool {
        let harmless = [
            Command::Pass,
            Command::Quit,
            Command::Preferences,
            Command::Open,
            Command::Back,
            Command::Forward,
            Command::Start,
            Command::End,
        ];
        self.is_of_drill()
            || harmless.contains(&self)
            || Menu::View.commands().chain(Menu::Help.commands()).any(|command| command == self)
    }
}
