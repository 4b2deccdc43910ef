use crate::app::editor::Series;
use crate::go::Color;
use crate::record::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("tool-no-stone"))]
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
                tr!("tool-insert")
            }
            Tool::Line | Tool::Arrow => tr!("tool-line"),
            Tool::Dim => tr!("tool-dim"),
            Tool::Count => tr!("tool-count"),
            Tool::FindMove => tr!("tool-find-move"),
            Tool::Region => tr!("tool-region"),
            Tool::SearchRegion => {
                tr!("tool-search-region")
            }
            Tool::Group => tr!("tool-group"),
            Tool::SolverGroup => {
                tr!("tool-solver-group")
            }
            Tool::SolverRegion => {
                tr!("tool-solver-region")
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
