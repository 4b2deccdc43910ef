//! The engine's check of a tree: the replies that it lacks, and the ratings of the user's that are
//! wrong.

use std::collections::HashMap;

use super::replies::moves_at;
use super::{Fault, JosekiPosition, LevelRater, Objection};
use crate::engine::EngineError;
use crate::engine::variations::Partial;
use crate::go::{Move, Region, Vertex};
use crate::record::tree::{Edit, NodeId, Tree, Walk};
use crate::record::{Setup, node_move};
use crate::study::joseki::region_at;
use crate::study::rating::{Evaluation, Measure, own_rating};

/// Less than this may be the engine's own error.
const LEAST_GAIN: f64 = 1.0;
/// People rate in whole points.
const LEAST_DISPUTE: f64 = 2.0;
/// A line is cut short if playing elsewhere at its end loses this much.
const LEAST_URGENCY: f64 = 3.0;
/// A fault weighs half as much if the moves that lead to it lose this many points.
const HALVING_LOSS: f64 = 4.0;
/// Each node on the way counts as such a loss too, since few games get deep into a tree.
const LOSS_PER_NODE: f64 = 0.2;

#[derive(Debug, Default)]
pub struct JosekiCheck {
    /// The weightiest first.
    pub findings: Vec<Objection>,
    pub engine: String,
    pub checked: usize,
    /// Left out by a cancellation or a failure.
    pub unseen: usize,
}

/// The tree as it would be with the faults mended that have been found so far.
struct Mended {
    tree: Tree,
    evaluation: Evaluation,
}

impl Mended {
    fn apply(&mut self, edits: Vec<Edit>) {
        let changed = Vec::from_iter(edits.iter().filter_map(Edit::changed_node));
        self.tree.apply_all(edits);
        self.evaluation.update(&self.tree, &changed);
    }
}

impl JosekiCheck {
    /// Replies keep to `region`, or else to the corner of their line.
    pub fn of(
        rater: &mut LevelRater,
        tree: &Tree,
        top: NodeId,
        region: Option<Region>,
    ) -> Partial<JosekiCheck> {
        let rated = Evaluation::with_transpositions(tree, rater.progress)
            .unwrap_or_else(|_| Evaluation::of(tree));
        let nodes = nodes_that_count(tree, &rated, top);
        let mut mended = Mended { tree: tree.clone(), evaluation: rated.clone() };
        let mut check = JosekiCheck {
            engine: rater.engine_name(),
            unseen: nodes.len(),
            ..JosekiCheck::default()
        };
        let has_ratings = rated[top].provisional().is_some();
        // Children come first and are mended, so that one hole is not found again at each node above.
        let outcome = nodes.iter().rev().try_for_each(|&node| {
            rater.progress.report(check.checked, nodes.len())?;
            let position = JosekiPosition::at(tree, node);
            let region = region.unwrap_or_else(|| region_at(tree, node));
            let finding = match tree.is_leaf(node) {
                true => check_leaf(
                    rater,
                    &mut mended,
                    node,
                    &position,
                    Some(region).filter(|_| has_ratings),
                ),
                false => missing_reply(rater, &mended, node, &position, region),
            };
            let finding = finding
                .or_else(|it| if it == EngineError::NoLiberties { Ok(None) } else { Err(it) })?;
            if let Some(finding) = finding {
                let edits = finding.edits(&mut mended.tree, &check.engine);
                mended.apply(edits);
                check.findings.push(finding);
            }
            (check.checked, check.unseen) = (check.checked + 1, check.unseen - 1);
            Ok(())
        });
        let losses = losses_on_the_way(tree, &nodes, [&rated, &mended.evaluation]);
        let weight = |it: &Objection| it.points / (1.0 + losses[&it.node] / HALVING_LOSS);
        check.findings.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        Partial { found: check, failure: outcome.err() }
    }
}

/// The nodes in file order, without the what-ifs.
fn nodes_that_count(tree: &Tree, evaluation: &Evaluation, top: NodeId) -> Vec<NodeId> {
    let mut walk = Walk::new(top);
    let mut nodes = Vec::new();
    while let Some(node) = walk.next_entered(tree) {
        if node != top && evaluation.is_left_out(tree, node) {
            walk.skip_subtree();
        } else {
            nodes.push(node);
        }
    }
    nodes
}

/// What both players must give up to reach each node. A move that is good by either evaluation
/// costs nothing: a hole can make a mistake look good, and the way to that mistake look bad.
fn losses_on_the_way(
    tree: &Tree,
    nodes: &[NodeId],
    evaluations: [&Evaluation; 2],
) -> HashMap<NodeId, f64> {
    let mut losses = HashMap::new();
    for &node in nodes {
        let through = |parent: NodeId| {
            let loss = |evaluation: &Evaluation| {
                let [above, own] = [parent, node].map(|it| evaluation[it].provisional());
                Some((above?.for_black() - own?.for_black()).abs())
            };
            let least = evaluations.into_iter().filter_map(loss).reduce(f64::min);
            Some(losses.get(&parent)? + least.unwrap_or(0.0) + LOSS_PER_NODE)
        };
        losses.insert(node, tree.parent(node).and_then(through).unwrap_or(0.0));
    }
    losses
}

/// An unrated leaf gets the engine's rating in the mended tree. It is looked at for an urgent move
/// within `region`, which is `None` in a tree whose rating has not begun.
fn check_leaf(
    rater: &mut LevelRater,
    mended: &mut Mended,
    node: NodeId,
    position: &JosekiPosition,
    region: Option<Region>,
) -> Result<Option<Objection>, EngineError> {
    let own = own_rating(mended.tree.properties(node));
    if own.is_none() && !mended.evaluation[node].is_unrated() {
        return Ok(None);
    }
    let rating = rater.rate(position)?;
    if let Some(own) = own {
        // The user may have assumed either ladder.
        let values = rating.ladder.map_or([rating.value; 2], |it| [it.for_black, it.for_white]);
        let points = (own.for_black() - rating.value.for_black()).abs();
        let is_wrong =
            values.iter().all(|it| (own.for_black() - it.for_black()).abs() >= LEAST_DISPUTE);
        let objection = Objection { node, fault: Fault::Disputed(own), rating, points };
        return Ok(is_wrong.then_some(objection));
    }
    let text = rating.written_into(mended.tree.properties(node), "", Some(Measure::Level)).into();
    mended.apply(vec![Edit::SetProperties { node, text }]);
    let Some(region) = region else { return Ok(None) };
    let ignored = rater.glance(&position.after(Vertex::Pass), region)?.value;
    let points = (rating.value.for_black() - ignored) * position.turn().sign();
    if points < LEAST_URGENCY {
        return Ok(None);
    }
    let Some(&best) = rater.replies(position, region, &[])?.first() else { return Ok(None) };
    let fault = Fault::CutShort(Move::at(position.turn(), best.point));
    let rating = rater.rate(&position.after(Vertex::At(best.point)))?;
    Ok(Some(Objection { node, fault, rating, points }))
}

fn missing_reply(
    rater: &mut LevelRater,
    Mended { tree, evaluation }: &Mended,
    node: NodeId,
    position: &JosekiPosition,
    region: Region,
) -> Result<Option<Objection>, EngineError> {
    // A child with the same position is checked as a node of its own.
    let repeats = |child| {
        let properties = tree.properties(child);
        node_move(properties, rater.size).is_none() && !Setup::is_in(properties)
    };
    let has_move = |child| node_move(tree.properties(child), rater.size).is_some();
    let is_choice = !tree.children(node).any(repeats) && tree.children(node).any(has_move);
    let Some(best) = evaluation[node].provisional().filter(|_| is_choice) else { return Ok(None) };
    let gain = |value: f64| (value - best.for_black()) * position.turn().sign();
    let glance = rater.glance(position, region)?;
    // A first look only picks out what is worth a full one.
    if gain(glance.value) < LEAST_GAIN / 2.0 {
        return Ok(None);
    }
    let known = moves_at(tree, node, position);
    let has_tenuki = known.contains(&Vertex::Pass)
        || tree.children(node).any(|it| evaluation.is_tenuki(node, it));
    let local = rater.replies(position, region, &known)?.first().copied();
    let local = local.filter(|reply| gain(reply.value) >= LEAST_GAIN / 2.0);
    let tenuki = (glance.prefers_tenuki && !has_tenuki).then_some(Vertex::Pass);
    let mut found: Option<Objection> = None;
    for vertex in local.map(|reply| Vertex::At(reply.point)).into_iter().chain(tenuki) {
        let rating = rater.rate(&position.after(vertex))?;
        let points = gain(rating.value.for_black());
        // A move in the corner teaches more than a tenuki that is hardly better.
        if points >= LEAST_GAIN + found.map_or(0.0, |local| local.points) {
            let fault = Fault::Missing(Move { color: position.turn(), vertex });
            found = Some(Objection { node, fault, rating, points });
        }
    }
    Ok(found)
}
