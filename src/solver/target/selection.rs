//! Picks the question from the searched candidates, and has it answered.
//!
//! A problem has few answers, whereas a lesser aim in the same position can be reached by many
//! moves. So the first moves of the best candidates, the finalists, are all tried, and each
//! finalist divides its weight among those that work. The question is the one that gives most to
//! the move with the greatest total.

use std::sync::{Mutex, PoisonError};

use super::candidate::Contender;
use super::groups::ChainMap;
use super::questions::{Agenda, Question, side_questions};
use crate::go::{Move, Point};
use crate::solver::consultation::Consultation;
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::first_moves::FirstMoves;
use crate::solver::goal::Hints;
use crate::solver::problem::{Points, Problem, Situation, Target, Unsolvable};
use crate::solver::tuning::*;
use crate::solver::{Solved, Solver, TimeBudget, greatest};

struct Finalist {
    candidate: Contender,
    first_moves: FirstMoves,
}

impl Finalist {
    fn of(candidate: Contender) -> Finalist {
        let [clean_win, any_win, ..] = FateSearch::bounds_for(candidate.reading.mover());
        let is_ko = candidate.reading.believed().fate().is_ko();
        let bound =
            if is_ko || candidate.success(&candidate.reading) < 0.5 { any_win } else { clean_win };
        let mut first_moves = FirstMoves::of(&candidate.reading, bound);
        first_moves.learn_from_pass(&candidate.after_pass);
        Finalist { candidate, first_moves }
    }

    /// How sure it is that the move works. The candidate's own move has had the longer search.
    fn chance_at(&self, point: Point) -> f32 {
        if self.candidate.reading.verdict().best == Some(point) {
            1.0
        } else {
            self.first_moves.chance_at(point).powi(2)
        }
    }

    fn support_for(&self, point: Point) -> f32 {
        let answers: f32 =
            self.first_moves.moves.iter().map(|first| self.chance_at(first.point)).sum();
        self.candidate.weight() * self.chance_at(point) / answers.max(1.0)
    }
}

struct Pick {
    /// Of the finalist that gives most to `favorite`.
    index: usize,
    /// The move with the greatest total.
    favorite: Option<Point>,
}

/// `None` if no finalist is asked.
fn pick(finalists: &[Finalist]) -> Option<Pick> {
    let asked = || (0..finalists.len()).filter(|&index| finalists[index].candidate.is_asked);
    let points =
        asked().flat_map(|index| &finalists[index].first_moves.moves).map(|first| first.point);
    let favorite = greatest(Points::from_iter(points), |&point| {
        finalists.iter().map(|finalist| finalist.support_for(point)).sum()
    });
    let support =
        |&index: &usize| favorite.map_or(0.0, |point| finalists[index].support_for(point));
    Some(Pick { index: greatest(asked().rev(), support)?, favorite })
}

/// The candidate with the most stones for its empty points. That a connection or every stone is
/// beyond help is no news, so any other question comes first.
fn most_enclosed(candidates: impl Iterator<Item = Contender>) -> Option<Contender> {
    let (lesser, plain): (Vec<_>, Vec<_>) = candidates
        .partition(|candidate| candidate.reading.problem.target.stake.needs_every_stone());
    greatest(if plain.is_empty() { lesser } else { plain }, |candidate| {
        candidate.prior / (candidate.reading.problem.empty_points() as f32 + 1.0).powi(2)
    })
}

impl Solver {
    /// Chooses the question, as far as `hints` leave it open, and answers it.
    pub fn propose(
        &self,
        situation: &Situation,
        hints: &Hints,
        time_budget: &TimeBudget,
    ) -> Result<Solved, Unsolvable> {
        self.take_up(situation, Agenda::of(situation, hints)?, time_budget)
    }

    /// Answers a given question in full.
    pub fn examine(
        &self,
        problem: Problem,
        time_budget: &TimeBudget,
    ) -> Result<Solved, Unsolvable> {
        let situation = problem.situation();
        self.take_up(&situation, Agenda::for_target(&situation, problem.target)?, time_budget)
    }

    fn take_up(
        &self,
        situation: &Situation,
        agenda: Agenda,
        time_budget: &TimeBudget,
    ) -> Result<Solved, Unsolvable> {
        let consultation = Consultation::of(self, situation, agenda.given());
        let given = agenda.given().map(|target| situation.with(target.clone()));
        let plain = given.and_then(|it| self.at_a_glance(it, consultation.as_ref(), time_budget));
        match plain.or_else(|| consultation?.answer(&agenda, time_budget)) {
            Some(solved) => Ok(solved),
            None => {
                self.choose_and_answer(situation, agenda.questions, &agenda.marked, time_budget)
            }
        }
    }

    /// The other questions within the target's region to which a move seems to matter.
    pub(in crate::solver) fn side_issues(
        &self,
        situation: &Situation,
        target: &Target,
        time_budget: &TimeBudget,
    ) -> Vec<Contender> {
        let questions = side_questions(situation, target);
        let mut others = self.survey(situation, questions, &Points::new(), time_budget);
        others.retain(|other| other.gain_over_pass() >= MIN_GAIN);
        others.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        others.truncate(MAX_FINALISTS);
        others
    }

    fn choose_and_answer(
        &self,
        situation: &Situation,
        questions: Vec<Question>,
        marked: &Points,
        time_budget: &TimeBudget,
    ) -> Result<Solved, Unsolvable> {
        let has_choice = questions.iter().filter(|question| question.is_asked).count() > 1;
        let mut candidates =
            self.survey(situation, questions, marked, &time_budget.share(SURVEY_SHARE));
        candidates.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        let (mut urgent, quiet): (Vec<_>, Vec<_>) =
            candidates.into_iter().partition(|candidate| candidate.gain_over_pass() >= MIN_GAIN);
        let Some(leader) = urgent.iter().find(|candidate| candidate.is_asked) else {
            let chosen = most_enclosed(quiet.into_iter().filter(|candidate| candidate.is_asked));
            urgent.truncate(MAX_FINALISTS);
            let solved =
                self.answer(chosen.ok_or(Unsolvable::NoGroup)?, &urgent, None, time_budget);
            let is_last_resort = has_choice && solved.verdict.best.is_none();
            return Ok(Solved { is_last_resort, ..solved });
        };
        let least = leader.weight() * FINALIST_SHARE;
        urgent.sort_by_key(|candidate| !candidate.is_asked);
        urgent.retain(|candidate| candidate.weight() >= least || !candidate.is_asked);
        urgent.truncate(MAX_FINALISTS);
        let mut finalists = self.try_first_moves(urgent, &time_budget.share(FINALISTS_SHARE));
        loop {
            let Pick { index, favorite } = pick(&finalists).ok_or(Unsolvable::NoGroup)?;
            let mut chosen = finalists.remove(index).candidate;
            let for_chosen = time_budget.share(CHOSEN_SHARE);
            while !chosen.reading.is_finished(FateBound::CAPTURE_BOUNDS) && !for_chosen.is_spent() {
                chosen.advance(|slice| self.run_slice(slice, &for_chosen));
            }
            // The longer search may show that no move helps after all. Then it was not the question.
            let is_void = chosen.is_finished() && chosen.gain_over_pass() < MIN_GAIN;
            if !is_void || finalists.iter().all(|finalist| !finalist.candidate.is_asked) {
                let others = Vec::from_iter(finalists.into_iter().map(|it| it.candidate));
                let solved = self.answer(chosen, &others, favorite, time_budget);
                return Ok(Solved { is_last_resort: is_void && has_choice, ..solved });
            }
        }
    }

    fn try_first_moves(
        &self,
        candidates: Vec<Contender>,
        time_budget: &TimeBudget,
    ) -> Vec<Finalist> {
        let mut finalists = Vec::from_iter(candidates.into_iter().map(Finalist::of));
        if finalists.iter().filter(|finalist| finalist.candidate.is_asked).count() > 1 {
            // In two passes, so that a short time is shared fairly.
            for budget in [FINALIST_BUDGET / 6, FINALIST_BUDGET] {
                let queue = Mutex::new(finalists.iter_mut());
                let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
                self.on_all_cores(|| {
                    std::iter::from_fn(next)
                        .for_each(|finalist| finalist.first_moves.probe(self, budget, time_budget))
                });
            }
        }
        finalists
    }

    /// The likeliest question that `played` answers, if a move matters to it.
    pub fn explain(
        &self,
        situation: &Situation,
        played: Point,
        time_budget: &TimeBudget,
    ) -> Option<Problem> {
        let agenda = Agenda::of(situation, &Hints::default()).ok()?;
        let advised = Consultation::of(self, situation, None)
            .and_then(|it| it.question_behind(played, &agenda, &time_budget.share(SURVEY_SHARE)));
        if advised.is_some() {
            return advised;
        }
        let mut candidates = self.survey(
            situation,
            agenda.questions,
            &Points::new(),
            &time_budget.share(SURVEY_SHARE),
        );
        candidates.retain(|candidate| candidate.gain_over_pass() >= MIN_GAIN);
        candidates.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        candidates.truncate(MAX_FINALISTS);
        let mut finalists = self.try_first_moves(candidates, &time_budget.share(FINALISTS_SHARE));
        finalists.sort_by(|a, b| b.support_for(played).total_cmp(&a.support_for(played)));
        finalists.into_iter().find_map(|Finalist { candidate, .. }| {
            let problem = &candidate.reading.problem;
            let after = self
                .solve(&problem.after(Move::at(problem.turn, played)), &time_budget.share(0.5))
                .ok()?;
            let [reached, best, idle] =
                [after, candidate.reading.verdict(), candidate.after_pass.verdict()]
                    .map(|verdict| problem.preference(verdict.fate));
            (reached >= best && reached > idle).then(|| problem.clone())
        })
    }

    /// A move that is proven to save or to kill an enclosed group, where a pass would not.
    pub fn urgent_move(
        &self,
        situation: &Situation,
        is_allowed: &dyn Fn(Point) -> bool,
        time_budget: &TimeBudget,
    ) -> Option<Point> {
        let mut targets = ChainMap::of(&situation.board).whole_groups();
        targets.retain(|target| situation.with(target.clone()).is_enclosed());
        let questions = targets.into_iter().map(Question::asked);
        let mut urgent = self.survey(situation, questions.collect(), &Points::new(), time_budget);
        if let [only] = &mut urgent[..] {
            while !only.is_finished() && !time_budget.is_spent() {
                only.advance(|slice| self.run_slice(slice, time_budget));
            }
        }
        urgent.retain(|candidate| {
            candidate.reading.is_proven(FateBound::CAPTURE_BOUNDS)
                && candidate.gain_over_pass() >= URGENT_GAIN
                && candidate.reading.verdict().best.is_some_and(is_allowed)
        });
        let most_urgent =
            greatest(urgent, |candidate| candidate.prior * candidate.gain_over_pass())?;
        most_urgent.reading.verdict().best
    }
}
