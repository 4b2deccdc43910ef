//! What is at stake in a position: the stones that the network sees change hands between the best
//! move and a pass, and the questions that follow from that.

use super::Consultation;
use crate::go::{Chain, Color, Goal, Point, Vertex};
use crate::solver::advice::Opinion;
use crate::solver::problem::{Points, Situation, Stake, Target};
use crate::solver::target::groups::{ChainMap, gap};
use crate::solver::tuning::*;
use crate::solver::{TimeBudget, greatest};

pub struct Stakes<'a> {
    situation: &'a Situation,
    pub moving: Opinion,
    passing: Opinion,
}

impl<'a> Consultation<'a> {
    /// The best move is one of `focus`, if there is one.
    pub(super) fn stakes(
        &self,
        visits: u32,
        focus: Option<&Points>,
        time_budget: &TimeBudget,
    ) -> Option<Stakes<'a>> {
        let moving = self.look_among(&[], focus, visits, time_budget)?;
        let passing =
            self.look(&[Vertex::Pass], (visits / 2).min(MOST_PASS_VISITS), time_budget)?;
        Some(Stakes { situation: self.situation, moving, passing })
    }

    /// The same if `played` is known to be the best move.
    pub(super) fn stakes_of(&self, played: Point, time_budget: &TimeBudget) -> Option<Stakes<'a>> {
        self.stakes(2 * FIRST_VISITS, Some(&[played].into()), time_budget)
    }

    /// The chance that the target's stones survive if the attacker moves first.
    pub fn survival(&self, target: &Target, time_budget: &TimeBudget) -> Option<f32> {
        let Situation { board, turn, .. } = self.situation;
        let line = Vec::from_iter((*turn == target.defender).then_some(Vertex::Pass));
        Some(self.look(&line, FIRST_VISITS, time_budget)?.success(target.defender, board, target))
    }
}

impl Stakes<'_> {
    /// How much likelier the best move makes it than a pass does that the mover gets these points.
    fn swing(&self, points: &[Point]) -> f32 {
        let turn = self.situation.turn;
        self.moving.chance_to_own(turn, points) - self.passing.chance_to_own(turn, points)
    }

    /// The mover's chances with the target, after the best move and after a pass.
    pub fn successes(&self, target: &Target) -> [f32; 2] {
        let Situation { board, turn, .. } = self.situation;
        [&self.moving, &self.passing].map(|opinion| opinion.success(*turn, board, target))
    }

    pub fn gain(&self, target: &Target) -> f32 {
        let [moving, passing] = self.successes(target);
        (moving - passing).max(0.0)
    }

    /// For each colour, the neighbouring chains that change hands about as surely as any of its own.
    fn changing_groups(&self, chain_map: &ChainMap) -> Vec<Points> {
        let mut groups = Vec::new();
        for color in Color::BOTH {
            let mut chains = Vec::from_iter(chain_map.chains.iter().filter(|it| it.color == color));
            let most = chains.iter().map(|chain| self.swing(&chain.stones)).fold(0.0, f32::max);
            chains.retain(|it| self.swing(&it.stones) > (most * SAME_FATE).max(SWING_OF_A_MOVE));
            while let Some(first) = chains.pop() {
                let (mut group, mut pending): (_, Vec<&Chain>) = (Points::new(), vec![first]);
                while let Some(chain) = pending.pop() {
                    group.extend(&chain.stones);
                    pending.extend(chains.extract_if(.., |it| gap(chain, it) <= SAME_GROUP_GAP));
                }
                groups.push(group);
            }
        }
        groups
    }

    /// The questions about the stones that change hands, as far as they fit the goal.
    pub fn targets(&self, chain_map: &ChainMap, goal: Option<Goal>) -> Vec<Target> {
        let groups = self.changing_groups(chain_map).into_iter();
        let targets = groups.flat_map(|group| chain_map.targets_for_changing(&group, goal));
        let fits = |target: &Target| {
            goal.is_none_or(|goal| Goal::of(&self.situation.with(target.clone())) == goal)
        };
        targets.filter(fits).collect()
    }

    /// The stones nearest to the best move that it does most to, for want of any question.
    pub fn nominal_target(&self, chain_map: &ChainMap) -> Option<Target> {
        let chain = greatest(&chain_map.chains, |chain| self.swing(&chain.stones))?;
        chain_map.target_for(&chain.stones.iter().copied().collect(), Stake::AnyStone)
    }

    /// Whether the opinion gives the mover a way between all the target's stones.
    fn is_joined(&self, opinion: &Opinion, target: &Target) -> bool {
        let is_held = |&point: &Point| {
            target.region.contains(&point)
                && opinion.chance_to_own(self.situation.turn, &[point]) > HELD_POINT
        };
        let (mut reached, mut pending) =
            (Points::new(), Vec::from_iter(target.stones.first().copied()));
        while let Some(point) = pending.pop() {
            if reached.insert(point) {
                pending.extend(self.situation.board.size().neighbors(point).filter(is_held));
            }
        }
        target.stones.is_subset(&reached)
    }

    /// The group that the best move saves by joining one end of the target to the other, which is
    /// safe in any case.
    fn saved_by_connecting(&self, chain_map: &ChainMap, target: &Target) -> Option<Points> {
        let turn = self.situation.turn;
        let is_safe = |stone: &Point| self.passing.chance_to_own(turn, &[*stone]) > SAFE_END;
        let (safe, weak): (Points, Points) = target.stones.iter().copied().partition(is_safe);
        let saved: Points = weak.iter().flat_map(|&stone| chain_map.group_at(stone)).collect();
        let is_joined =
            self.is_joined(&self.moving, target) && !self.is_joined(&self.passing, target);
        (is_joined && !safe.is_empty()).then_some(saved)
    }

    /// How likely it is that the position is about this target. How hard it is to search plays no
    /// part.
    pub fn weight(&self, chain_map: &ChainMap, target: &Target, marked: &Points) -> f32 {
        let is_defenders_turn = target.defender == self.situation.turn;
        let swing_of = |stones: &Points| -> f32 {
            stones.iter().map(|&stone| (self.swing(&[stone]) - SWING_OF_A_MOVE).max(0.0)).sum()
        };
        let seen = match (target.stake, is_defenders_turn) {
            (Stake::Life, _) => swing_of(&target.stones),
            (Stake::AnyStone, false) | (Stake::EveryStone, true) => {
                swing_of(&target.stones) * PART_WEIGHT
            }
            (Stake::Connection, true) => {
                let saved = self.saved_by_connecting(chain_map, target);
                saved.map_or(0.0, |saved| swing_of(&saved) * CONNECTION_WEIGHT)
            }
            (Stake::AnyStone, true) => swing_of(&target.stones) * RESCUE_WEIGHT,
            _ => swing_of(&target.stones) * LESSER_AIM_WEIGHT,
        } * self.gain(target);
        // The network may have overlooked the very move that the problem is about.
        let may_hide_move =
            target.stake == Stake::Life && self.situation.with(target.clone()).may_hide_move();
        let [moving, passing] = self.successes(target);
        let lost = (1.0 - moving.max(passing)).powi(2) * target.stones.len() as f32;
        let unseen = if may_hide_move { lost * OVERLOOKED_MOVE_CHANCE } else { 0.0 };
        (seen + unseen) * if target.stones.is_disjoint(marked) { 1.0 } else { MARKED_WEIGHT }
    }
}
