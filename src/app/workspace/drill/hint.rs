//! A drill's hints: first the part of the board, and then the point.

use super::round::Hint;
use super::session::{Drill, record_attempt};
use crate::app::workspace::Workspace;
use crate::go::{BoardSize, Point, Region, Vertex};

/// The board is cut into squares of this side, so that the move need not be in the middle of one.
const SIDE: u8 = 3;

impl Hint {
    fn around(Point { x, y }: Point, size: BoardSize) -> Hint {
        let start = |at: u8, length: u8| (at / SIDE * SIDE).min(length.saturating_sub(SIDE));
        let min = Point::new(start(x, size.width()), start(y, size.height()));
        let max =
            Point::new((min.x + SIDE).min(size.width()) - 1, (min.y + SIDE).min(size.height()) - 1);
        Hint::Within(Region { min, max })
    }

    pub fn region(self) -> Option<Region> {
        match self {
            Hint::Within(region) => Some(region),
            Hint::Exactly(vertex) => vertex.point().map(Region::of),
        }
    }

    pub(super) fn describe(self, size: BoardSize) -> String {
        match self {
            Hint::Within(_) => tr!("drill-hint-frame").to_owned(),
            Hint::Exactly(Vertex::Pass) => tr!("drill-hint-pass").to_owned(),
            Hint::Exactly(vertex) => tr!("drill-play", name = vertex.title(size)),
        }
    }
}

impl Drill {
    pub fn hint(&self) -> Option<Hint> {
        self.round.hint.filter(|_| !self.attempt().is_over())
    }
}

/// After a miss it first takes the wrong move back.
pub fn give(workspace: &mut Workspace) {
    let Some(drill) = &mut workspace.tabs.drill else { return };
    drill.round.return_to_question();
    let (view, tab) = (drill.round.view, drill.tab().id);
    let answer = match drill.mistake() {
        Some(mistake) => mistake.assessment.better().map(|better| better.vertex),
        None => drill.attempt().answer().map(|answer| view.show(answer).vertex),
    };
    let (round, Some(vertex)) = (&mut drill.round, answer) else { return };
    round.attempt.had_hint = true;
    round.hint = Some(match vertex.point().filter(|_| round.hint.is_none()) {
        Some(point) => Hint::around(point, view.size),
        None => Hint::Exactly(vertex),
    });
    workspace.tasks.abandon(|task| task.tab == Some(tab));
    record_attempt(workspace);
}

/// Gives both hints at once.
pub(super) fn show_move(workspace: &mut Workspace) {
    give(workspace);
    give(workspace);
}
