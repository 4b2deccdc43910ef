//! Judges one move of a corner by the book. Its moves are turned and coloured as the book's.

use super::book::{Filing, KnownMove, Repertoire, TreeArea};
use super::{Cost, Decision, Deviation};
use crate::go::{Color, Move, Vertex};
use crate::record::tree::NodeId;
use crate::record::{PositionKey, node_move};
use crate::study::drill::is_my_move;

/// An engine's ratings are not exact enough to blame a smaller loss.
const LEAST_COST: f64 = 0.5;

/// A move in the corner.
pub struct CornerMove {
    pub before: PositionKey,
    pub after: PositionKey,
    pub played: Move,
    /// Who played in the corner before it.
    pub last_mover: Option<Color>,
    /// Both players had stones there.
    pub is_contested: bool,
}

/// A departure, before it is turned as the tree is.
pub struct Lapse {
    pub from: Filing,
    pub choice: Decision,
    pub verdict: Deviation,
}

pub struct Judge<'a> {
    pub book: &'a Repertoire<'a>,
    pub area: TreeArea,
    pub user: Option<Color>,
    pub has_stones_nearby: bool,
}

impl Judge<'_> {
    /// At most a tenuki before the move, and the move itself.
    pub fn findings(&self, step: CornerMove) -> Vec<Lapse> {
        let CornerMove { before, after, played, last_mover, is_contested } = step;
        let (book, area) = (self.book, self.area);
        let entries = book.entries(area, before);
        let [own, theirs] =
            [played.color, played.color.opponent()].map(|it| book.moves(area, entries, it));
        let mut findings = Vec::new();
        // Leaving a lone stone or an enclosure alone is no tenuki, as there is nothing to answer.
        let is_after_tenuki = is_contested && last_mover == Some(played.color);
        if is_after_tenuki && !theirs.is_empty() {
            let pass = theirs.iter().find(|it| it.played.vertex == Vertex::Pass);
            let reached = pass.or(self.best(&own)).map(|it| it.node);
            findings.extend(self.weigh(&theirs, reached, Decision::Tenuki(played)));
            if own.is_empty() {
                return findings;
            }
        }
        let chosen = self.best(own.iter().filter(|it| it.played == played)).map(|it| it.node);
        let transposed = || book.node_after(area, after, played.color);
        // A tree with a single first move does not claim to know the others.
        let has_one_start =
            before == PositionKey::default() && own.iter().all(|it| it.node == own[0].node);
        // If the opponent has just played, the tree has these stones only with the other player to move.
        let has_come_first = last_mover != Some(played.color.opponent());
        let options = if own.is_empty() && has_come_first { &theirs } else { &own };
        match chosen.or_else(transposed) {
            Some(_) if own.is_empty() => {}
            None if has_one_start => {}
            reached => findings.extend(self.weigh(options, reached, Decision::Move(played))),
        }
        findings
    }

    fn value(&self, node: NodeId, color: Color) -> Option<f64> {
        Some(self.book.evaluation[node].provisional()?.for_black() * color.sign())
    }

    /// Of equal ones the first, and an unrated one only if all are.
    fn best<'m>(&self, moves: impl IntoIterator<Item = &'m KnownMove>) -> Option<&'m KnownMove> {
        let value = |it: &KnownMove| self.value(it.node, it.played.color).unwrap_or(f64::MIN);
        moves.into_iter().min_by(|a, b| value(b).total_cmp(&value(a)))
    }

    /// `reached` is where the choice leads, if the tree has it. Without options the line has ended.
    fn weigh(
        &self,
        options: &[KnownMove],
        reached: Option<NodeId>,
        choice: Decision,
    ) -> Option<Lapse> {
        let (Repertoire { tree, evaluation, .. }, color) = (self.book, choice.color());
        let Some(node) = reached else {
            let from = self.naming(options, options.first()?.from.node, choice)?;
            return Some(Lapse { from, choice, verdict: Deviation::NotInTree });
        };
        let is_marked = |node| is_my_move(tree.properties(node));
        let is_users = self.user == Some(color);
        let marked = options.iter().find(|it| is_users && is_marked(it.node));
        let instead = marked.or(self.best(options))?;
        let is_provisional = evaluation[node].is_unrated() || evaluation[instead.node].is_unrated();
        let values = self.value(instead.node, color).zip(self.value(node, color));
        let cost = values.map(|(best, reached)| Cost {
            amount: best - reached,
            is_provisional,
            has_stones_nearby: self.has_stones_nearby && best > reached,
        });
        let is_departure = match marked {
            // The mark may be on a mirror image, or on the same move after another order.
            Some(_) => !options.iter().any(|it| {
                is_marked(it.node) && (it.node == node || Decision::Move(it.played) == choice)
            }),
            None => cost.is_some_and(|cost| cost.amount >= LEAST_COST - 1e-9),
        };
        let verdict = Deviation::Inferior {
            node,
            instead: node_move(tree.properties(instead.node), self.area.size)?,
            cost,
        };
        let from = self.naming(options, instead.from.node, choice)?;
        is_departure.then_some(Lapse { from, choice, verdict })
    }

    /// In a symmetric position, the mirror images of a choice must get one name to be counted
    /// together: the tree's, if it has one.
    fn naming(&self, options: &[KnownMove], node: NodeId, choice: Decision) -> Option<Filing> {
        let rank = |option: &&KnownMove| {
            let named =
                option.from.symmetry.inverse().apply_to_move(choice.stone(), self.area.size);
            (option.played == choice.stone(), named.vertex.point())
        };
        Some(options.iter().filter(|it| it.from.node == node).max_by_key(rank)?.from)
    }
}
