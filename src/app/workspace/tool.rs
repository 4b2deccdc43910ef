use crate::app::editor::Series;
use crate::go::Color;
use crate::record::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("tool-click-a-stone-of"))]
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
                tr!("tool-each-move-goes")
            }
            Tool::Line | Tool::Arrow => tr!("tool-drag-point-point"),
            Tool::Dim => tr!("tool-click-point-drag"),
            Tool::Count => tr!("tool-click-group-mark"),
            Tool::FindMove => tr!("tool-click-point-go"),
            Tool::Region => tr!("tool-drag-over-part"),
            Tool::SearchRegion => {
                tr!("tool-drag-over-shape")
            }
            Tool::Group => tr!("tool-click-stone-group"),
            Tool::SolverGroup => {
                tr!("tool-click-group-click")
            }
            Tool::SolverRegion => {
                tr!("tool-drag-out-new")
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
