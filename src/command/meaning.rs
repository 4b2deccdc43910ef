//! The commands that differ only in a value: which tool, annotation, transform or rating.

use super::Command;
use crate::editor::Series;
use crate::go::Color;
use crate::rating::Rating;
use crate::record::{Annotation, Shape};
use crate::reshape::Transform;
use crate::workspace::Tool;

impl Command {
    pub const PRESETS: [Command; 5] = [
        Command::RateMinus2,
        Command::RateMinus1,
        Command::RateZero,
        Command::RatePlus1,
        Command::RatePlus2,
    ];

    pub fn preset_rating(self) -> Option<Rating> {
        let place = Command::PRESETS.iter().position(|&preset| preset == self)?;
        Some(Rating::whole(place as i8 - 2))
    }

    pub fn tool(self) -> Option<Tool> {
        Some(match self {
            Command::ToolPlay => Tool::Play,
            Command::ToolBlack => Tool::Stones(Color::Black),
            Command::ToolWhite => Tool::Stones(Color::White),
            Command::ToolTriangle => Tool::Mark(Shape::Triangle),
            Command::ToolSquare => Tool::Mark(Shape::Square),
            Command::ToolCircle => Tool::Mark(Shape::Circle),
            Command::ToolCross => Tool::Mark(Shape::Cross),
            Command::ToolLetters => Tool::Serial(Series::Letters),
            Command::ToolNumbers => Tool::Serial(Series::Numbers),
            Command::ToolLabel => Tool::Label,
            Command::ToolLine => Tool::Line,
            Command::ToolArrow => Tool::Arrow,
            Command::ToolDim => Tool::Dim,
            Command::ToolCount => Tool::Count,
            Command::ToolFindMove => Tool::FindMove,
            Command::RateByLife => Tool::Group,
            _ => return None,
        })
    }

    pub fn annotation(self) -> Option<Annotation> {
        Some(match self {
            Command::GoodMove => Annotation::GOOD_MOVE,
            Command::BadMove => Annotation::BAD_MOVE,
            Command::InterestingMove => Annotation::INTERESTING,
            Command::DoubtfulMove => Annotation::DOUBTFUL,
            Command::GoodForBlack => Annotation::GOOD_FOR_BLACK,
            Command::GoodForWhite => Annotation::GOOD_FOR_WHITE,
            Command::EvenPosition => Annotation::EVEN,
            Command::UnclearPosition => Annotation::UNCLEAR,
            Command::Hotspot => Annotation::HOTSPOT,
            _ => return None,
        })
    }

    pub(super) fn transform(self) -> Option<Transform> {
        Some(match self {
            Command::Rotate => Transform::RotateClockwise,
            Command::MirrorLeftRight => Transform::MirrorLeftRight,
            Command::MirrorTopBottom => Transform::MirrorTopBottom,
            Command::SwapColors => Transform::SwapColors,
            _ => return None,
        })
    }
}
