//! What a file says of its problem: the rules, the goal that its words state, and the marked stones.

use crate::record::tree::{NodeId, Tree};
use crate::record::{GameInfo, Markup, Position, Shape, comment, node_name, player_to_move};
use crate::solver::{BentFour, Hints, Points, Situation};
use crate::study::marks::{MarkedProblem, stated_goal};

pub fn situation_at(tree: &Tree, node: NodeId) -> Situation {
    let Position { board, turn, .. } = Position::of_problem(tree, node);
    Situation { board, turn, bent_four: BentFour::under(GameInfo::of(tree, node).rules) }
}

/// The start of the problem among whose variations the node is.
pub fn start_above(tree: &Tree, node: NodeId) -> Option<NodeId> {
    let start = MarkedProblem::around(tree, node).ok()?.start;
    tree.ancestry(node).skip(1).find(|&above| above == start)
}

/// The variations play no part. In a game, a comment counts only if it sets a player a task.
pub fn hints_at(tree: &Tree, node: NodeId, Situation { board, turn, .. }: &Situation) -> Hints {
    let is_start = MarkedProblem::around(tree, node).is_ok_and(|problem| problem.start == node);
    let speaking = tree.ancestry(node).take(if is_start { usize::MAX } else { 1 });
    let texts = speaking
        .map(|node| tree.properties(node))
        .flat_map(|properties| [comment(properties), node_name(properties).unwrap_or_default()]);
    let text = Vec::from_iter(texts).join("\n");
    let is_task = is_start || player_to_move(&text).is_some();
    let Markup { marks, labels, .. } = Markup::of(tree.properties(node), board.size());
    let is_mentioned =
        |label: &str| text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == label);
    let labelled = labels.iter().filter(|label| is_mentioned(&label.text)).map(|label| label.point);
    let shapes = marks.iter().filter(|mark| !matches!(mark.shape, Shape::Territory(_)));
    let marked = shapes.map(|mark| mark.point);
    let marked: Points =
        marked.chain(labelled).filter(|&point| board.stone(point).is_some()).collect();
    Hints { stated_goal: stated_goal(&text, *turn).filter(|_| is_task), marked, ..Hints::default() }
}
