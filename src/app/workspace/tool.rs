use crate::app::editor::Series;
use crate::go::Color;
use crate::record::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Click a stone of the group.")]
pub struct NoStone;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Play,
    /// Plays a move between the current one and all that follows.
    Insert,
    Stones(Color),
    Mark(Shape),
    Serial(Series),
    Label,
    Line,
    Arrow,
    Dim,
    /// Marks dead stones.
    Count,
    FindMove,
    /// Drags out the region that the engine keeps to.
    Region,
    /// Picks the group whose life an engine rates.
    Group,
    /// Picks the group that the solver judges.
    SolverGroup,
    /// Corrects the region in which the solver plays.
    SolverRegion,
    /// Drags out the region that the library is searched for.
    SearchRegion,
}

impl Tool {
    /// What the user is to do with it, where that is not plain.
    pub fn instruction(self) -> Option<&'static str> {
        Some(match self {
            Tool::Insert => {
                "Each move goes in here, and the rest of the line follows it. Escape ends."
            }
            Tool::Line | Tool::Arrow => "Drag from point to point. The same drag again removes it.",
            Tool::Dim => "Click a point or drag over several to dim them, here and below.",
            Tool::Count => "Click a group to mark it dead or alive.",
            Tool::FindMove => "Click a point to go to the move there.",
            Tool::Region => "Drag over the part of the board that the engine should keep to.",
            Tool::SearchRegion => {
                "Drag over the shape to search for, with the empty points that belong to it."
            }
            Tool::Group => "Click a stone of the group whose life is in question.",
            Tool::SolverGroup => {
                "Click the group, or click it again for just that chain. To connect or cut, click both ends."
            }
            Tool::SolverRegion => {
                "Drag out a new region, or click points in and out of it. Escape ends."
            }
            _ => return None,
        })
    }

    /// Whether dragging a stone moves it.
    pub fn moves_stones(self) -> bool {
        matches!(self, Tool::Play | Tool::Insert | Tool::Stones(_))
    }

    pub fn drags(self) -> bool {
        self.moves_stones()
            || matches!(
                self,
                Tool::Region
                    | Tool::SolverRegion
                    | Tool::SearchRegion
                    | Tool::Line
                    | Tool::Arrow
                    | Tool::Dim
            )
    }
}
