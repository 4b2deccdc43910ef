//! The reply to `kata-raw-nn`, which is from White's side.

use crate::go::{BoardSize, Point, Symmetry, Vertex};
use crate::neural::{Inference, Uncertainty};

pub const SYMMETRIES: usize = 8;

/// KataGo numbers the two plain mirrorings the other way round, and never transposes a rectangle.
pub fn symmetry_numbered(number: usize, size: BoardSize) -> Symmetry {
    let all = Vec::from_iter(Symmetry::all(size));
    all[[0, 2, 1, 3, 4, 5, 6, 7][number % all.len()]]
}

pub fn text(number: usize, evaluation: &Inference, size: BoardSize) -> String {
    let &Inference { wins, lead, score, score_squared, .. } = evaluation;
    let unknown = Uncertainty { variance_time: -1.0, value_error: -1.0, score_error: -1.0 };
    let Uncertainty { variance_time, value_error, score_error } =
        evaluation.uncertainty.unwrap_or(unknown);
    let prior = |vertex: Vertex| {
        let prior = evaluation.policy.iter().find(|prior| prior.vertex == vertex);
        prior.map_or("     NAN".to_owned(), |prior| format!("{:.6}", prior.probability))
    };
    let grid = |cell: &dyn Fn(Point) -> String| {
        let row = |y| Vec::from_iter((0..size.width()).map(|x| cell(Point::new(x, y)))).join(" ");
        Vec::from_iter((0..size.height()).map(row)).join("\n")
    };
    let owners = grid(&|point| format!("{:.7}", -evaluation.ownership[size.index(point)]));
    [
        format!("symmetry {number}"),
        format!("whiteWin {:.6}", wins.white),
        format!("whiteLoss {:.6}", wins.black),
        format!("noResult {:.6}", (1.0 - wins.black - wins.white).max(0.0)),
        format!("whiteLead {:.3}", -lead),
        format!("whiteScoreSelfplay {:.3}", -score),
        format!("whiteScoreSelfplaySq {score_squared:.3}"),
        format!("varTimeLeft {variance_time:.3}"),
        format!("shorttermWinlossError {value_error:.3}"),
        format!("shorttermScoreError {score_error:.3}"),
        format!("policy\n{}", grid(&|point| prior(Vertex::At(point)))),
        format!("policyPass {}", prior(Vertex::Pass)),
        format!("whiteOwnership\n{owners}"),
    ]
    .join("\n")
}
