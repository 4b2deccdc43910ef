//! The network and the search take turns. In each round the network looks twice as far as in the
//! last, and the search reads the question that then seems likeliest.

use super::Consultation;
use super::resistance::Resistance;
use super::stakes::Stakes;
use crate::go::Point;
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::problem::{Points, Problem, Stake, Target};
use crate::solver::target::candidate::Contender;
use crate::solver::target::groups::ChainMap;
use crate::solver::target::questions::{Agenda, Question};
use crate::solver::tuning::*;
use crate::solver::{Solved, TimeBudget};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Unproven,
    /// Its proof has overcome the network's resistance, in a line that is worth this.
    Tested {
        worth: f32,
    },
    /// Its proof has failed the test, and the region cannot hold what it lacks.
    Withdrawn,
}

/// A question that has been the likeliest at some time.
#[derive(Clone)]
pub struct Case {
    /// As it was asked, before its region grew.
    asked: Target,
    pub contender: Contender,
    pub standing: Standing,
    /// No move makes a difference to it.
    pub is_void: bool,
}

impl Case {
    fn is_about(&self, target: &Target) -> bool {
        (&self.asked.stones, self.asked.stake) == (&target.stones, target.stake)
    }
}

/// Keeps the network's first move to a group's own space. Left to itself, a network that has missed
/// the key goes on looking for a consolation outside.
struct Focus {
    moves: Points,
    /// With less, the move outside was the answer after all.
    least_worth: f32,
}

pub struct Rounds<'a> {
    pub consultation: &'a Consultation<'a>,
    pub chain_map: ChainMap<'a>,
    pub agenda: &'a Agenda,
    pub cases: Vec<Case>,
}

impl Consultation<'_> {
    fn rounds<'a>(&'a self, agenda: &'a Agenda) -> Rounds<'a> {
        let chain_map = ChainMap::of(&self.situation.board);
        Rounds { consultation: self, chain_map, agenda, cases: Vec::new() }
    }

    /// `None` if the network gives no opinion.
    pub fn answer(&self, agenda: &Agenda, time_budget: &TimeBudget) -> Option<Solved> {
        let mut rounds = self.rounds(agenda);
        let choosing = time_budget.share(ROUNDS_SHARE);
        let (mut visits, mut stakes, mut focus) = (FIRST_VISITS, None, None::<Focus>);
        loop {
            let start = choosing.mark();
            let looking = choosing.share(if stakes.is_none() { 0.5 } else { 1.0 });
            let newer = self.stakes(visits, focus.as_ref().map(|it| &it.moves), &looking);
            let is_poor = |newer: &Stakes| {
                focus.as_ref().is_some_and(|it| self.worth(&newer.moving) < it.least_worth)
            };
            // A look that was cut short may have seen less than the one before it.
            let stakes = match (&mut stakes, newer) {
                (Some(known), Some(newer)) if choosing.is_spent() || is_poor(&newer) => known,
                (slot, newer) => slot.insert(newer?),
            };
            let is_agreed = rounds.is_agreed(stakes);
            let factor = if is_agreed { READING_WHEN_AGREED } else { READING_PER_LOOK };
            let reading = choosing.as_long_as(start, factor);
            while let Some(leader) = rounds.read_leader(stakes, &reading, time_budget) {
                let is_time = choosing.is_spent() || visits >= rounds.visits_for(leader, stakes);
                if !is_time {
                    break;
                } else if let Some(solved) = rounds.conclude(leader, stakes, time_budget) {
                    return Some(solved);
                }
            }
            let is_quiet = rounds.leaders(stakes).is_empty();
            if is_quiet && (choosing.is_spent() || visits >= rounds.visits_when_quiet()) {
                return rounds.conclude_quietly(stakes, time_budget);
            }
            visits = visits.saturating_mul(2);
            if focus.is_none() && visits > VISITS_FOR_A_PART {
                focus = rounds.focus(stakes);
            }
        }
    }

    /// The likeliest question that `played` answers. `None` if it seems to answer none.
    pub fn question_behind(
        &self,
        played: Point,
        agenda: &Agenda,
        time_budget: &TimeBudget,
    ) -> Option<Problem> {
        let mut rounds = self.rounds(agenda);
        let stakes = self.stakes_of(played, time_budget)?;
        let leader = rounds.read_leader(&stakes, &time_budget.share(0.5), time_budget)?;
        Some(rounds.cases.swap_remove(leader).contender.reading.problem)
    }
}

impl Rounds<'_> {
    fn targets(&self, stakes: &Stakes) -> Vec<Target> {
        let asked = self.agenda.questions.iter().filter(|question| question.is_asked);
        let mut targets = Vec::from_iter(asked.map(|question| question.target.clone()));
        if !self.agenda.has_stones {
            targets.extend(stakes.targets(&self.chain_map, self.agenda.goal));
        }
        targets.retain(|target| !self.agenda.is_trifle(target));
        targets
    }

    pub fn case_for(&mut self, target: Target) -> Option<usize> {
        if let Some(known) = self.cases.iter().position(|case| case.is_about(&target)) {
            return Some(known);
        }
        let (situation, question) = (self.consultation.situation, Question::asked(target.clone()));
        let contender = Contender::of(situation, question, &Points::new()).ok()?;
        self.cases.push(Case {
            asked: target,
            contender,
            standing: Standing::Unproven,
            is_void: false,
        });
        Some(self.cases.len() - 1)
    }

    /// The questions to which a move may yet matter, with their weights.
    fn weighed(&self, stakes: &Stakes) -> Vec<(f32, Target)> {
        let is_void = |it: &Target| self.cases.iter().any(|case| case.is_void && case.is_about(it));
        let open = self.targets(stakes).into_iter().filter(|target| !is_void(target));
        open.map(|it| (stakes.weight(&self.chain_map, &it, &self.agenda.marked), it)).collect()
    }

    /// The likeliest question, and in a capturing race also the same question from the other side.
    fn leaders(&mut self, stakes: &Stakes) -> Vec<usize> {
        let weighed = self.weighed(stakes);
        // Among equals the larger group is the whole one.
        let heaviest = |fits: &dyn Fn(&Target) -> bool| {
            let fitting = weighed.iter().filter(|(_, target)| fits(target));
            fitting.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.stones.len().cmp(&b.1.stones.len())))
        };
        let is_bound = self.agenda.has_stones || self.agenda.goal.is_some();
        let Some((weight, leader)) =
            heaviest(&|_| true).filter(|it| is_bound || it.0 >= LEAST_WEIGHT)
        else {
            return Vec::new();
        };
        let touching = self.consultation.situation.board.size().border(&leader.stones);
        let rival = heaviest(&|target| {
            target.defender != leader.defender
                && matches!(target.stake, Stake::Life | Stake::AnyStone)
                && !target.stones.is_disjoint(&touching)
                && stakes.gain(leader) >= stakes.gain(target) * SAME_FATE
        });
        let rival = rival.filter(|it| it.0 >= (weight * RACE_SHARE).max(LEAST_WEIGHT));
        let targets = [leader].into_iter().chain(rival.map(|(_, target)| target));
        targets.filter_map(|target| self.case_for(target.clone())).collect()
    }

    /// Reads the likeliest question, and the next if that proves void, until `reading` is spent.
    fn read_leader(
        &mut self,
        stakes: &Stakes,
        reading: &TimeBudget,
        time_budget: &TimeBudget,
    ) -> Option<usize> {
        loop {
            let leaders = self.leaders(stakes);
            let is_proven = |case: &Case| matches!(case.standing, Standing::Tested { .. });
            for (place, &index) in leaders.iter().enumerate() {
                let share = reading.share(1.0 / (leaders.len() - place) as f32);
                self.read(index, stakes, &share, time_budget);
                if is_proven(&self.cases[index]) {
                    break;
                }
            }
            if leaders.iter().all(|&index| !self.cases[index].is_void) {
                let proven = leaders.iter().find(|&&index| is_proven(&self.cases[index]));
                return proven.or(leaders.first()).copied();
            }
        }
    }

    /// Searches until the case has a proof that stands the test, or `reading` is spent.
    pub fn read(
        &mut self,
        index: usize,
        stakes: &Stakes,
        reading: &TimeBudget,
        time_budget: &TimeBudget,
    ) {
        let (solver, case) = (self.consultation.solver, &mut self.cases[index]);
        while case.standing == Standing::Unproven {
            let contender = &mut case.contender;
            if !reading.is_spent() {
                solver.read(&mut contender.reading, FateBound::CAPTURE_BOUNDS, reading);
            }
            if !contender.reading.is_proven(FateBound::CAPTURE_BOUNDS) {
                break;
            }
            let first = self.consultation.move_to_test(&contender.reading, stakes, reading);
            match self.consultation.resistance(&contender.reading, first, time_budget) {
                Some(Resistance::Overcome { worth }) => case.standing = Standing::Tested { worth },
                Some(Resistance::Beyond(points)) => {
                    case.standing = Standing::Withdrawn;
                    case.widen(points);
                }
                None => case.standing = Standing::Withdrawn,
            }
        }
        let contender = &mut case.contender;
        if contender.after_pass.problem.target != contender.reading.problem.target
            && !contender.after_pass.has_grown
        {
            contender.after_pass = contender.reading.after_pass();
        }
        // The network has judged the pass, so it is read only as far as the move's proof went.
        if contender.reading.is_finished(FateBound::CAPTURE_BOUNDS) && !contender.is_finished() {
            let (mover, proof) = (contender.reading.mover(), contender.reading.search.work());
            let [_, any_win, ..] = FateSearch::bounds_for(mover);
            solver.read_while(
                &mut contender.after_pass,
                FateBound::CAPTURE_BOUNDS,
                reading,
                |it| it.may_be_won_by(mover, any_win) && it.work() < proof,
            );
        }
        case.is_void |= contender.is_finished() && contender.gain_over_pass() < MIN_GAIN;
    }

    /// `None` unless the question is an enclosed group, for which the network has found no move.
    fn focus(&mut self, stakes: &Stakes) -> Option<Focus> {
        let leaders = self.leaders(stakes);
        let Case { asked, contender, standing, .. } = &self.cases[*leaders.first()?];
        let is_hidden = asked.stake == Stake::Life
            && *standing == Standing::Unproven
            && contender.reading.problem.may_hide_move()
            && stakes.gain(asked) < PLAIN_GAIN;
        let boards = leaders.iter().map(|&it| &self.cases[it].contender.reading.search.local_board);
        is_hidden.then(|| Focus {
            moves: boards.flat_map(|board| board.points(board.inside)).collect(),
            least_worth: self.consultation.worth(&stakes.moving) - FOCUS_TOLERANCE,
        })
    }

    /// Whether the network is sure of a move that the search so far has found to work.
    fn is_agreed(&mut self, stakes: &Stakes) -> bool {
        let advised = &stakes.moving.best;
        let agrees = |case: &Case| {
            let Contender { reading, .. } = &case.contender;
            reading.verdict().best == Some(advised.point)
                && case.contender.success(reading) > CONVINCED
                && stakes.gain(&case.asked) >= PLAIN_GAIN
        };
        advised.share >= SURE_SHARE
            && self.leaders(stakes).first().is_some_and(|&leader| agrees(&self.cases[leader]))
    }

    /// How far the network must have looked before the case is answered.
    fn visits_for(&self, index: usize, stakes: &Stakes) -> u32 {
        let Case { asked, standing, .. } = &self.cases[index];
        let is_plain = asked.stake == Stake::Life && stakes.gain(asked) >= PLAIN_GAIN;
        match standing {
            Standing::Tested { .. } if is_plain || self.agenda.has_stones => FIRST_VISITS,
            Standing::Tested { .. } => VISITS_FOR_A_PART,
            _ => MOST_VISITS,
        }
    }

    fn visits_when_quiet(&self) -> u32 {
        if self.agenda.lone_group.is_some() { VISITS_FOR_A_PART } else { MOST_VISITS }
    }
}

impl Case {
    /// Begins anew in a region that also holds `points`. Returns whether there is such a region.
    pub fn widen(&mut self, points: Points) -> bool {
        let Some(wider) = self.contender.reading.widened(points.into_iter()) else { return false };
        (self.contender.after_pass, self.contender.reading) = (wider.after_pass(), wider);
        self.standing = Standing::Unproven;
        true
    }
}
