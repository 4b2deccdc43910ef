//! The moves that an engine considers in a joseki's corner.

use super::rater::mean_score;
use super::{JosekiPosition, LevelRater};
use crate::engine::{EngineError, Scope};
use crate::go::{Point, Region, Symmetry, Vertex};
use crate::record::node_move;
use crate::record::tree::{NodeId, Tree};
use crate::study::analysis::SearchResult;

/// In steps along the lines: three spaces, and one line up or down.
const LONGEST_EXTENSION: u8 = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reply {
    pub point: Point,
    /// The visits that the searches gave it, which is how plausible it is.
    pub visits: u32,
    /// A first look at its level rating.
    pub value: f64,
}

/// A quick search in which the player on turn may play anywhere.
pub(super) struct Glance {
    pub value: f64,
    /// In no setting is the best move a local one.
    pub prefers_tenuki: bool,
    /// In at least one it is not.
    pub may_tenuki: bool,
}

/// The moves that the player on turn has at a node.
pub(super) fn moves_at(tree: &Tree, node: NodeId, position: &JosekiPosition) -> Vec<Vertex> {
    let size = position.board().size();
    let moves = tree.children(node).filter_map(|child| node_move(tree.properties(child), size));
    moves.filter(|played| played.color == position.turn()).map(|played| played.vertex).collect()
}

/// The points of the region that belong to the joseki. One that is far from its stones is a big
/// point of the side, and so a move elsewhere.
fn local_points(position: &JosekiPosition, region: Region) -> Vec<Point> {
    let stones =
        Vec::from_iter(position.board().occupied_points().filter(|&it| region.contains(it)));
    let is_near =
        |point: &Point| stones.iter().any(|stone| stone.distance(*point) <= LONGEST_EXTENSION);
    region.points().filter(|point| stones.is_empty() || is_near(point)).collect()
}

/// The legal local points that are not `known`, and of mirror images only one.
fn new_points(position: &JosekiPosition, region: Region, known: &[Vertex]) -> Vec<Vertex> {
    let (board, size) = (position.board(), position.board().size());
    let symmetries = Vec::from_iter(Symmetry::keeping(board));
    let is_new = |&point: &Point| {
        symmetries.iter().map(|symmetry| symmetry.apply(point, size)).all(|image| {
            !known.contains(&Vertex::At(image)) && (image <= point || !region.contains(image))
        })
    };
    let new = local_points(position, region).into_iter().filter(is_new);
    new.filter(|&point| position.is_legal(point)).map(Vertex::At).collect()
}

impl LevelRater<'_> {
    fn glance_visits(&self) -> u32 {
        self.visits.div_ceil(2)
    }

    pub(super) fn glance(
        &mut self,
        position: &JosekiPosition,
        region: Region,
    ) -> Result<Glance, EngineError> {
        let searches = self.search(position, &Scope::default(), self.glance_visits())?;
        let local = local_points(position, region);
        let is_local = |search: &SearchResult| {
            let best = search.candidates.first().and_then(|best| best.vertex.point());
            best.is_some_and(|point| local.contains(&point))
        };
        let may_tenuki = !searches.iter().all(is_local);
        let prefers_tenuki = !searches.iter().any(is_local);
        Ok(Glance { may_tenuki, value: mean_score(&searches), prefers_tenuki })
    }

    /// The best first. Only the move itself keeps to the region, so that sente counts.
    pub(super) fn replies(
        &mut self,
        position: &JosekiPosition,
        region: Region,
        known: &[Vertex],
    ) -> Result<Vec<Reply>, EngineError> {
        let scope = Scope { only: new_points(position, region, known), ..Scope::default() };
        if scope.only.is_empty() {
            return Ok(Vec::new());
        }
        let searches = self.search(position, &scope, self.glance_visits())?;
        let mean = mean_score(&searches);
        let mut replies = Vec::<Reply>::new();
        for search in &searches {
            for candidate in search.candidates.iter().filter(|it| scope.admits(it.vertex)) {
                let (Some(point), Some(score), Some(own_mean)) =
                    (candidate.vertex.point(), candidate.score, search.lead)
                else {
                    continue;
                };
                // A move that only one search tried must not carry that setting's bias.
                let value = score - own_mean + mean;
                let visits = candidate.visits.unwrap_or(1).max(1);
                match replies.iter_mut().find(|reply| reply.point == point) {
                    Some(reply) => {
                        reply.visits = reply.visits.saturating_add(visits);
                        reply.value +=
                            (value - reply.value) * f64::from(visits) / f64::from(reply.visits);
                    }
                    None => replies.push(Reply { point, visits, value }),
                }
            }
        }
        replies.sort_by_key(|reply| std::cmp::Reverse(reply.visits));
        Ok(replies)
    }
}
