//! What the rounds come to: a proof, a guess at a question, or just the network's move.

use super::Consultation;
use super::resistance::Resistance;
use super::rounds::{Case, Rounds, Standing};
use super::stakes::Stakes;
use crate::go::{Point, Vertex, line_moves};
use crate::solver::fate_search::FateSearch;
use crate::solver::first_moves::FirstMoves;
use crate::solver::problem::{Fate, Stake, Target};
use crate::solver::reading::{Reading, Verdict};
use crate::solver::target::questions::Agenda;
use crate::solver::tuning::*;
use crate::solver::{Doubt, Solved, TimeBudget, greatest};

impl Consultation<'_> {
    /// The network's move if that does as well as the proof's own. `None` if no move helps.
    pub(super) fn move_to_test(
        &self,
        reading: &Reading,
        stakes: &Stakes,
        time_budget: &TimeBudget,
    ) -> Option<Point> {
        let bound = FateSearch::bound_won(reading.mover(), reading.search.fate())
            .filter(|bound| bound.0 != Fate::Seki)?;
        let (advised, own) = (stakes.moving.best.point, reading.search.best());
        let mut after = reading.after(advised).filter(|_| own != Some(advised));
        let works = after.as_mut().is_some_and(|after| {
            self.solver.read_while(after, &[bound], time_budget, |search| {
                search.work() < reading.search.work()
            });
            after.is_proven(&[bound]) && after.search.proven_winner(bound) == Some(reading.mover())
        });
        if works { Some(advised) } else { own }
    }

    /// The move that the unfinished search and the network together make likeliest.
    fn guess(&self, reading: &Reading, stakes: &Stakes, time_budget: &TimeBudget) -> Point {
        let believed = reading.believed();
        let is_unseen = stakes.gain(&reading.problem.target) < MIN_GAIN
            && believed.success(reading.mover()) > SURE_GUESS;
        if let Some(own) = believed.best().filter(|_| is_unseen) {
            return own;
        }
        let [clean_win, any_win, ..] = FateSearch::bounds_for(reading.mover());
        let is_clean = believed.success(reading.mover()) > 0.5 && !believed.fate().is_ko();
        let mut first_moves = FirstMoves::of(reading, if is_clean { clean_win } else { any_win });
        first_moves.moves.retain(|first| {
            stakes.moving.of_move(first.point).is_some() || believed.best() == Some(first.point)
        });
        first_moves.probe(self.solver, GUESS_BUDGET, time_budget);
        let advised = stakes.moving.best.point;
        if first_moves.moves.iter().all(|first| first.point != advised) {
            return advised;
        }
        let likeliest = greatest(&first_moves.moves, |first| {
            let share = stakes.moving.of_move(first.point).map_or(0.0, |it| it.share);
            let chance = first_moves.chance(first);
            (share + LEAST_SHARE) * (chance + ODDS_MARGIN) / (1.0 - chance + ODDS_MARGIN)
        });
        likeliest.map_or(advised, |first| first.point)
    }

    /// The unproven answer with this move, and with the network's line for it.
    fn estimate(&self, solved: Solved, best: Point, stakes: &Stakes) -> Solved {
        let line = stakes.moving.of_move(best).map_or(&[][..], |advised| &advised.line);
        // A move far from the line so far means that the fight is over, and shows nothing.
        let is_local = |&place: &usize| {
            let is_near = |earlier: &Vertex| {
                let pair = earlier.point().zip(line[place].point());
                pair.is_some_and(|(one, other)| one.distance(other) <= WIDEST_STEP)
            };
            place == 0 || line[..place].iter().any(is_near)
        };
        let shown = (0..line.len().min(LONGEST_EXPECTED_LINE)).take_while(is_local).count();
        let line = line_moves(&self.situation.board, self.situation.turn, &line[..shown]);
        let verdict = Verdict { best: Some(best), is_proven: false, ..solved.verdict };
        Solved { verdict, line, ..solved }
    }

    /// The network's move as the answer, beside which a proof is at most a remark.
    fn bare_estimate(&self, solved: Solved, stakes: &Stakes) -> Solved {
        let bare = Solved::unread(solved.problem.clone(), solved.verdict, Doubt::NoQuestion);
        let side_remark =
            (solved.is_read_out() && solved.verdict.best.is_some()).then(|| Box::new(solved));
        self.estimate(Solved { side_remark, ..bare }, stakes.moving.best.point, stakes)
    }
}

impl Rounds<'_> {
    fn solved(&self, index: usize, stakes: &Stakes, time_budget: &TimeBudget) -> Solved {
        let Consultation { solver, situation, .. } = *self.consultation;
        let contender = self.cases[index].contender.clone();
        let target = &contender.reading.problem.target;
        let others = solver.side_issues(situation, target, &time_budget.share(SIDE_ISSUES_SHARE));
        let mut solved =
            solver.answer(contender, &others, Some(stakes.moving.best.point), time_budget);
        solved.prefer(stakes.moving.moves().map(|advised| advised.point));
        solved
    }

    /// The answer for the leading case. `None` if the case turns out to be void, or needs more
    /// reading.
    pub fn conclude(
        &mut self,
        index: usize,
        stakes: &Stakes,
        time_budget: &TimeBudget,
    ) -> Option<Solved> {
        let consultation = self.consultation;
        let Standing::Tested { worth } = self.cases[index].standing else {
            return Some(self.unproven(index, stakes, time_budget));
        };
        let solved = self.solved(index, stakes, time_budget);
        let advised = stakes.moving.best.point;
        if self.agenda.has_stones || solved.moves.iter().any(|working| working.point == advised) {
            return Some(solved);
        } else if solved.moves.is_empty() && solved.verdict.best.is_some() {
            // The group survives, and the time has run out over whether that is in seki.
            let reading = &self.cases[index].contender.reading;
            let best = consultation.guess(reading, stakes, time_budget);
            return Some(consultation.estimate(solved, best, stakes));
        } else if solved.moves.is_empty() {
            self.cases[index].is_void = true;
            return None;
        }
        let mut rival = consultation.worth(&stakes.moving);
        if !solved.unread_moves.contains(&advised)
            && solved.problem.target.region.contains(&advised)
        {
            match consultation.resistance(
                &self.cases[index].contender.reading,
                Some(advised),
                time_budget,
            ) {
                Some(Resistance::Overcome { worth }) => rival = worth,
                Some(Resistance::Beyond(points)) => {
                    let is_widened = !time_budget.is_spent() && self.cases[index].widen(points);
                    if is_widened {
                        return None;
                    }
                }
                None => {}
            }
        }
        let Target { stake, stones, .. } = &solved.problem.target;
        let margin = if *stake == Stake::Life { RIVAL_MARGIN * stones.len() as f32 } else { 0.0 };
        let is_outdone = rival > worth + margin && !self.agenda.is_users;
        Some(if is_outdone { consultation.bare_estimate(solved, stakes) } else { solved })
    }

    fn unproven(&self, index: usize, stakes: &Stakes, time_budget: &TimeBudget) -> Solved {
        let Case { contender, standing, .. } = &self.cases[index];
        let (reading, consultation) = (&contender.reading, self.consultation);
        let problem = reading.problem.clone();
        let is_withdrawn = *standing == Standing::Withdrawn;
        let [advised, _] = stakes.successes(&problem.target);
        // An unfinished search is too hopeful to be believed where the network sees no move matter.
        let is_open = !is_withdrawn && stakes.gain(&problem.target) >= MIN_GAIN;
        let least = if is_open { 0.5 } else { SURE_GUESS };
        let succeeds = advised > CONVINCED || (!is_withdrawn && contender.success(reading) > least);
        let fate = match reading.believed().fate() {
            fate @ (Fate::KoAttackerFirst | Fate::KoDefenderFirst) if is_open => fate,
            _ if succeeds == problem.is_defenders_turn() => Fate::Alive,
            _ => Fate::Dead,
        };
        // A move that seems to fail in the question must have been chosen for something else.
        let worst = if problem.is_defenders_turn() { Fate::Dead } else { Fate::Alive };
        let Agenda { goal, has_stones, lone_group, .. } = self.agenda;
        let is_aimless = fate == worst && goal.is_none() && !has_stones && lone_group.is_none();
        let (doubt, best) = if is_aimless {
            (Doubt::NoQuestion, stakes.moving.best.point)
        } else if is_withdrawn {
            (Doubt::Disputed, stakes.moving.best.point)
        } else {
            (Doubt::about(reading), consultation.guess(reading, stakes, time_budget))
        };
        let solved = Solved::unread(problem, Verdict { fate, is_proven: false, best: None }, doubt);
        consultation.estimate(solved, best, stakes)
    }

    /// The answer where no question is left to which a move seems to matter.
    pub fn conclude_quietly(
        &mut self,
        stakes: &Stakes,
        time_budget: &TimeBudget,
    ) -> Option<Solved> {
        let is_asked = self.agenda.has_stones || self.agenda.is_users;
        let settled = self.agenda.lone_group.clone();
        let is_settled = settled.is_some();
        let index = match settled {
            Some(target) => self.case_for(target)?,
            None if !self.cases.is_empty() => 0,
            None => self.case_for(stakes.nominal_target(&self.chain_map)?)?,
        };
        let is_answer = is_asked || is_settled;
        if is_answer {
            self.read(index, stakes, &time_budget.share(ROUNDS_SHARE), time_budget);
        }
        let solved = match self.cases[index].standing {
            Standing::Tested { .. } => self.solved(index, stakes, time_budget),
            _ => self.unproven(index, stakes, time_budget),
        };
        Some(if is_answer { solved } else { self.consultation.bare_estimate(solved, stakes) })
    }
}
