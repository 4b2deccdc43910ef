//! What holds only for the first move of a search.

use super::tree::{Edge, SearchNode};
use super::values::Utility;
use crate::go::{Point, Scoring, Symmetry, Vertex};
use crate::neural::{GameState, PointSet};

/// Ownership from which a point counts as settled.
const SETTLED: f32 = 0.95;
/// The cost in points. It is too small to outweigh any real gain.
const POINTLESS_MOVE_COST: f32 = 0.5;

/// The ways of turning the board that change nothing, other than not turning it.
pub fn symmetries(state: &GameState) -> Vec<Symmetry> {
    let keeps = |symmetry: &Symmetry| {
        let sets = [state.stones.of.black, state.stones.of.white, state.ko_bans()];
        sets.iter()
            .all(|set| set.points().all(|point| set.contains(symmetry.apply(point, state.size))))
    };
    Symmetry::all(state.size).skip(1).filter(keeps).collect()
}

/// The other moves that are the same as this one.
pub fn mirror_images(state: &GameState, symmetries: &[Symmetry], vertex: Vertex) -> PointSet {
    let Some(point) = vertex.point() else { return PointSet::default() };
    let images = symmetries.iter().map(|symmetry| symmetry.apply(point, state.size));
    images.filter(|&image| image != point).collect()
}

/// Keeps one of each set of equal moves, with the priors of all.
pub fn merge_mirror_images(
    state: &GameState,
    symmetries: &[Symmetry],
    edges: Vec<Edge>,
) -> Vec<Edge> {
    let mut merged: Vec<Edge> = Vec::new();
    for edge in edges {
        let images = mirror_images(state, symmetries, edge.vertex);
        match merged
            .iter_mut()
            .find(|kept| kept.vertex.point().is_some_and(|point| images.contains(point)))
        {
            Some(kept) => kept.prior += edge.prior,
            None => merged.push(edge),
        }
    }
    merged.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    merged
}

/// Utility for each move, so that a game ends as people end it: with the dame filled, and without
/// moves inside settled territory, which area scoring does not punish.
pub fn ending_bonuses(state: &GameState, root: &SearchNode, utility: Utility) -> Vec<f32> {
    let (sign, stones) = (state.turn.sign() as f32, &state.stones);
    let pointlessness = |point: Point| {
        let own_share =
            sign * f32::from(root.ownership[state.size.index(point)]) / f32::from(i8::MAX);
        let stone = PointSet::of(point);
        let touches_atari = |color| stones.in_atari_beside(color, stone).next().is_some();
        let is_useful = if own_share > 0.0 {
            // It takes a liberty of dead stones, or connects what must be connected one day.
            stone.dilated().meets(stones.of[state.turn.opponent()]) || touches_atari(state.turn)
        } else {
            touches_atari(state.turn.opponent())
        };
        let may_be_ko_threat = stones.ko.is_some();
        if is_useful || may_be_ko_threat {
            0.0
        } else {
            (own_share.abs() - SETTLED).max(0.0) / (1.0 - SETTLED)
        }
    };
    let (score, deviation) = (root.own.score, root.own.score_deviation());
    let bonus = |edge: &Edge| {
        let cost = POINTLESS_MOVE_COST
            * match edge.vertex {
                Vertex::At(point) => pointlessness(point),
                Vertex::Pass if state.rules.scoring == Scoring::Territory => 2.0 / 3.0,
                Vertex::Pass => 0.0,
            };
        sign * (utility.of_score(score - sign * cost, deviation)
            - utility.of_score(score, deviation))
    };
    root.edges.iter().map(bonus).collect()
}
