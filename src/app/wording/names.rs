//! What the choices in the window are called.

use crate::app::workspace::Panel;
use crate::engine::networks::Published;
use crate::engine::{Effort, EngineSpec, Level};
use crate::files::NetworkFile;
use crate::go::{Corner, Goal};
use crate::record::Annotation;
use crate::study::GameChoice;
use crate::study::drill::{ProblemSet, Schedule, Success};
use crate::study::samples::{self, Sample};

impl Corner {
    pub fn name(self) -> &'static str {
        match self {
            Corner::UpperLeft => tr!("name-upper-left"),
            Corner::UpperRight => tr!("name-upper-right"),
            Corner::LowerLeft => tr!("name-lower-left"),
            Corner::LowerRight => tr!("name-lower-right"),
        }
    }
}

impl EngineSpec {
    /// The built-in engine's name is stored in English.
    pub fn title(&self) -> &str {
        if *self == EngineSpec::built_in() { tr!("name-built-in-engine") } else { &self.name }
    }
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Goal::Live => tr!("name-live"),
            Goal::Kill => tr!("name-kill"),
            Goal::Save => tr!("name-save-stones"),
            Goal::Capture => tr!("name-capture-stones"),
            Goal::Connect => tr!("name-connect"),
            Goal::Cut => tr!("name-cut"),
        }
    }
}

impl Effort {
    pub fn title(self) -> String {
        match self {
            Effort::Quick => tr!("name-quick").to_owned(),
            Effort::Normal => tr!("name-normal").to_owned(),
            Effort::Deep => tr!("name-deep").to_owned(),
            Effort::Visits(visits) => tr!("name-visits", visits),
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Effort::Quick => tr!("effort-about-quick"),
            Effort::Normal => tr!("effort-about-normal"),
            Effort::Deep => tr!("effort-about-deep"),
            Effort::Visits(_) => {
                tr!("effort-about-visits")
            }
        }
    }
}

impl Level {
    pub fn title(self) -> &'static str {
        match self {
            Level::Weakest => tr!("level-weakest"),
            Level::Weak => tr!("level-weak"),
            Level::Medium => tr!("level-medium"),
            Level::Strong => tr!("level-strong"),
            Level::Full => tr!("level-full"),
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Level::Weakest => tr!("level-about-weakest"),
            Level::Weak => tr!("level-about-weak"),
            Level::Medium => tr!("level-about-medium"),
            Level::Strong => tr!("level-about-strong"),
            Level::Full => tr!("level-about-full"),
        }
    }
}

impl Panel {
    pub fn title(self) -> &'static str {
        match self {
            Panel::Comment => tr!("panel-comment"),
            Panel::Node => tr!("panel-node"),
            Panel::Find => tr!("panel-find"),
            Panel::Joseki => tr!("panel-joseki"),
            Panel::Solver => tr!("panel-solver"),
            Panel::Engine => tr!("panel-engine"),
            Panel::Console => tr!("panel-console"),
        }
    }
}

impl Annotation {
    /// Short enough to stand beside a node.
    pub fn sign(self) -> &'static str {
        match self.property {
            "TE" => "!",
            "BM" => tr!("sign-bad"),
            "IT" => "!?",
            "DO" => "?!",
            "GB" => "B+",
            "GW" => "W+",
            "DM" => "=",
            "UC" => "∞",
            _ => tr!("sign-hot"),
        }
    }
}

impl Sample {
    pub fn title(self) -> &'static str {
        match self {
            samples::JOSEKI => tr!("sample-joseki"),
            samples::STRAIGHT_THREE => tr!("sample-straight-three"),
            samples::BULKY_FIVE => tr!("sample-bulky-five"),
            samples::RECTANGULAR_SIX => tr!("sample-rectangular-six"),
            samples::REVIEWED_GAME => tr!("sample-reviewed-game"),
            _ => tr!("sample-problems"),
        }
    }
}

impl Published {
    pub fn title(self) -> &'static str {
        match self {
            Published::RECOMMENDED => tr!("name-strong-network"),
            Published::LIGHT => tr!("name-light-network"),
            _ => tr!("name-lightest-network"),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Published::RECOMMENDED => tr!("network-about-strong"),
            Published::LIGHT => tr!("network-about-light"),
            _ => tr!("network-about-lightest"),
        }
    }
}

impl NetworkFile {
    /// What players are told that it is.
    pub fn title(&self) -> String {
        Published::of(self).map_or_else(|| self.name(), |network| network.title().to_owned())
    }
}

impl ProblemSet {
    /// For a teacher: which problems went how at their last try, and when.
    pub fn report(&self, schedule: &Schedule) -> Option<String> {
        let tries = self
            .practised
            .iter()
            .filter_map(|(&place, key)| Some((place, schedule.last_try(key)?)));
        let day = tries.clone().map(|(_, tried)| tried.day).max()?;
        let numbers = |success| {
            let places = tries.clone().filter(|(_, tried)| tried.success == success);
            Some(GameChoice::of_indices(places.map(|(place, _)| place)))
                .filter(|it| *it != GameChoice::default())
        };
        Some(paragraph![
            numbers(Success::AtOnce).map(|numbers| tr!("students-solved", numbers)),
            numbers(Success::WithHelp).map(|numbers| tr!("students-helped", numbers)),
            numbers(Success::Missed).map(|numbers| tr!("students-missed", numbers)),
            tr!("students-last-day", day),
        ])
    }
}
