//! Chooses the lines of a solution. Every position in them is proven, and instinct only decides
//! which are worth showing.

use super::ending::Ending;
use super::instinct::{Impulse, Instinct};
use super::{Extent, Insistence};
use crate::go::{Move, Point, Vertex};
use crate::solver::consultation::Consultation;
use crate::solver::fate_search::{FateBound, FateSearch};
use crate::solver::reading::Reading;
use crate::solver::variations::rating;
use crate::solver::{Fate, Problem, Situation, Solved, Solver, Stake, Target, TimeBudget};

const OTHER_ANSWERS: usize = 3;
const OTHER_DEFENCES: usize = 2;
/// The likeliest moves of a position, among which defences, answers and failures are looked for.
const DEFENCES_TRIED: usize = 6;
const ANSWERS_TRIED: usize = 3;
const FAILURES_TRIED: usize = 8;
const MAIN_LINE_MOVES: usize = 13;
const SIDE_LINE_MOVES: usize = 8;
/// A line goes on while there is a defence of this strength.
const WORTH_SHOWING: f32 = 0.08;
/// A second defence or a failure is shown if it has this part of the first one's strength.
const RIVAL_SHARE: f32 = 0.4;
/// After so many failures, another must have this chance to be a player's first thought.
const USUAL_FAILURES: usize = 3;
const TEMPTING_SHARE: f32 = 0.08;
/// More failures that meet the same reply teach nothing new.
const SAME_REFUTATIONS: usize = 2;
/// An answer can be missed even by a player who is sure of the outcome.
const LEAST_DOUBT: f32 = 0.15;
/// Of the time that is left, for one position.
const SHARE: f32 = 0.15;

pub struct Line {
    pub moves: Vec<Move>,
    pub ending: Ending,
}

impl Line {
    /// The first move meets resistance, and the line ends in more than an escape.
    fn makes_its_point(&self) -> bool {
        self.moves.len() > 1 && self.ending.is_proven()
    }
}

/// A line so far.
#[derive(Clone)]
struct Variation {
    moves: Vec<Move>,
    /// Of the position after the moves, with a proven fate.
    reading: Reading,
}

/// A move that must be answered, with its answer.
struct Exchange {
    line: Variation,
    /// How likely a player is to try the move, and to go wrong against it.
    strength: f32,
}

impl Variation {
    fn fate(&self) -> Fate {
        self.reading.search.fate()
    }

    fn vertices(&self) -> Vec<Vertex> {
        self.moves.iter().map(|played| played.vertex).collect()
    }

    fn is_over(&self) -> bool {
        let local_board = &self.reading.search.local_board;
        self.reading.position().static_result(local_board).is_some() || self.has_taken_ko()
    }

    fn has_taken_ko(&self) -> bool {
        self.fate().is_ko() && self.reading.problem.board.ko.is_some()
    }

    /// The bound that the player to move holds, or else the nearest that it might hope for.
    fn bound(&self) -> FateBound {
        let mover = self.reading.mover();
        let [_, any_win, ..] = FateSearch::bounds_for(mover);
        FateSearch::bound_won(mover, self.fate()).unwrap_or(any_win)
    }
}

pub struct Writer<'a> {
    solver: &'a Solver,
    consultation: Option<Consultation<'a>>,
    time_budget: &'a TimeBudget<'a>,
}

impl<'a> Writer<'a> {
    pub fn of(
        solver: &'a Solver,
        situation: &'a Situation,
        problem: &Problem,
        time_budget: &'a TimeBudget<'a>,
    ) -> Writer<'a> {
        let consultation = Consultation::of(solver, situation, Some(&problem.target));
        Writer { solver, consultation, time_budget }
    }

    fn instinct(&self, line: &Variation) -> Instinct {
        let vertices = line.vertices();
        let own = Instinct::of(self.solver, &line.reading, &vertices, line.bound());
        match self.consultation.as_ref().filter(|_| !self.time_budget.is_spent()) {
            Some(consultation) => own.advised(consultation, &vertices, self.time_budget),
            None => own,
        }
    }

    fn proven(&self, moves: Vec<Move>, mut reading: Reading) -> Option<Variation> {
        self.solver.read(&mut reading, &FateBound::ALL, &self.time_budget.share(SHARE));
        reading.is_proven(&FateBound::ALL).then_some(Variation { moves, reading })
    }

    /// `None` unless the position after the move can be proven.
    fn extended(&self, line: &Variation, point: Point) -> Option<Variation> {
        let moves = [&line.moves[..], &[Move::at(line.reading.problem.turn, point)]].concat();
        self.proven(moves, line.reading.after(point)?)
    }

    /// Whether the player to move keeps the fate even by passing.
    fn may_pass(&self, line: &Variation) -> bool {
        let mover = line.reading.mover();
        let Some(bound) = FateSearch::bound_won(mover, line.fate()) else { return true };
        let mut ignored = line.reading.after_pass();
        self.solver.read_while(&mut ignored, &[bound], &self.time_budget.share(SHARE), |search| {
            search.may_be_won_by(mover, bound)
        });
        ignored.search.proven_winner(bound) == Some(mover)
    }

    /// The line with the most natural move that keeps its fate, and how hard that is to find.
    /// `None` if no move is needed.
    fn answered(&self, line: &Variation) -> Option<Exchange> {
        if line.is_over() || self.may_pass(line) {
            return None;
        }
        let (instinct, own) = (self.instinct(line), line.reading.search.best());
        let natural = instinct.impulses.iter().take(ANSWERS_TRIED).map(|impulse| impulse.point);
        let keeps_fate = |point: Point| {
            let (mut after, bound) = (line.reading.after(point)?, line.bound());
            self.solver.read_while(
                &mut after,
                &[bound],
                &self.time_budget.share(SHARE),
                |search| search.may_be_won_by(line.reading.mover(), bound),
            );
            let is_won = after.search.proven_winner(bound) == Some(line.reading.mover());
            self.extended(line, Some(point).filter(|_| is_won)?)
                .filter(|next| next.fate() == line.fate())
                .map(|next| (point, next))
        };
        let (point, next) = natural.chain(own).find_map(keeps_fate)?;
        let doubt = 1.0 - instinct.confidence;
        Some(Exchange {
            line: next,
            strength: (1.0 - instinct.share(point)) * (LEAST_DOUBT + doubt),
        })
    }

    /// The moves that keep the fate and must be answered, the strongest first.
    fn defences(&self, line: &Variation) -> Vec<Exchange> {
        if line.is_over() {
            return Vec::new();
        }
        let impulses = self.instinct(line).by_appeal();
        let exchange = |impulse: &Impulse| {
            let tried = self.extended(line, impulse.point).filter(|it| it.fate() == line.fate())?;
            let Exchange { line, strength } = match tried.has_taken_ko() {
                true => Exchange { line: tried, strength: 1.0 },
                false => self.answered(&tried)?,
            };
            Some(Exchange { line, strength: strength * impulse.appeal() })
        };
        let mut exchanges =
            Vec::from_iter(impulses.iter().take(DEFENCES_TRIED).filter_map(exchange));
        exchanges.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        exchanges
    }

    /// Goes on while a move is needed, or a defence is worth showing.
    fn finished(&self, mut line: Variation, most_moves: usize) -> Variation {
        while line.moves.len() < most_moves {
            let defence = || {
                let strongest = self.defences(&line).into_iter().next();
                strongest.filter(|it| it.strength >= WORTH_SHOWING)
            };
            let Some(next) = self.answered(&line).or_else(defence) else { break };
            line = next.line;
        }
        line
    }

    /// The same, but the strongest defence is played however plain its answer is.
    fn tested(&self, line: Variation, most_moves: usize) -> Variation {
        let next = self.answered(&line).or_else(|| self.defences(&line).into_iter().next());
        self.finished(next.map_or(line, |next| next.line), most_moves)
    }

    fn ended(&self, line: Variation) -> Line {
        let ending = Ending::of(self.solver, &line.reading, &self.time_budget.share(SHARE));
        Line { moves: line.moves, ending }
    }

    /// The right move against its strongest defence, and against those that come near to that.
    fn right_lines(&self, right: Variation) -> Vec<Variation> {
        let needed = self.answered(&right);
        let mut defences = needed.map_or_else(|| self.defences(&right), |it| vec![it]).into_iter();
        let Some(strongest) = defences.next() else { return vec![right] };
        let least = (strongest.strength * RIVAL_SHARE).max(WORTH_SHOWING / 2.0);
        let others = defences.filter(|it| it.strength >= least).take(OTHER_DEFENCES);
        let main = self.finished(strongest.line, MAIN_LINE_MOVES);
        [main].into_iter().chain(others.map(|it| self.finished(it.line, SIDE_LINE_MOVES))).collect()
    }

    /// Where a group lives because the right move traps stones, their struggle is what a book shows.
    /// It does not threaten the group, so it is no defence in the sense of `defences`.
    fn capturing_line(&self, right: &Variation, solved: &Solved) -> Option<Line> {
        let (after, first) = (&right.reading.problem, right.moves.first()?.vertex.point()?);
        if right.fate() != Fate::Alive || after.target.stake != Stake::Life {
            return None;
        }
        let trapped = &solved.moves.iter().find(|working| working.point == first)?.captured;
        let is_trapped = |aim: &&Target| {
            aim.defender != after.target.defender
                && aim.stake != Stake::Connection
                && aim.stones.is_subset(trapped)
        };
        let target = solved.other_aims.iter().find(is_trapped)?.clone();
        let before = Problem { target, ..solved.problem.clone() };
        let caught = self.proven(right.moves.clone(), Reading::of(before).ok()?.after(first)?)?;
        let struggle =
            self.tested(Some(caught).filter(|it| it.fate() == Fate::Dead)?, SIDE_LINE_MOVES);
        let mut points = struggle.moves.iter().skip(1).filter_map(|played| played.vertex.point());
        let line = points.try_fold(right.clone(), |line, point| {
            self.extended(&line, point).filter(|next| next.fate() == Fate::Alive)
        })?;
        let Line { moves, ending } = self.ended(line);
        Some(Line { moves, ending: ending.by_capture() }).filter(Line::makes_its_point)
    }

    /// The natural first moves that fail only to a right reply, and those that get a ko or a seki.
    fn failures(&self, start: &Variation, solved: &Solved) -> Vec<Variation> {
        let Problem { turn, target, .. } = &solved.problem;
        let worth = |line: &Variation| rating(line.fate(), target.defender);
        // The scale puts a ko above a seki, and minimax must not prefer it to the solution.
        let is_wrong = |tried: &Variation| {
            solved.problem.preference(tried.fate()) < solved.problem.preference(start.fate())
                && worth(tried).rank_for(*turn, worth(start)).is_ge()
        };
        let mut impulses = self.instinct(start).by_appeal();
        impulses.retain(|it| solved.moves.iter().all(|working| working.point != it.point));
        let (mut lines, mut least) = (Vec::<Variation>::new(), None);
        for (place, impulse) in impulses.into_iter().enumerate() {
            let (point, appeal) = (impulse.point, impulse.appeal());
            let is_tempting = place < FAILURES_TRIED
                && least.is_none_or(|least| appeal >= least)
                && (lines.len() < USUAL_FAILURES || impulse.share >= TEMPTING_SHARE);
            let is_lesser = solved.lesser_moves.contains(&point);
            if (is_tempting || is_lesser)
                && let Some(tried) = self.extended(start, point).filter(is_wrong)
                && let Some(refuted) =
                    self.answered(&tried).map(|it| it.line).or(tried.is_over().then_some(tried))
            {
                least.get_or_insert(appeal * RIVAL_SHARE);
                let is_alike = |line: &&Variation| line.moves.get(1) == refuted.moves.get(1);
                if is_lesser || lines.iter().filter(is_alike).count() < SAME_REFUTATIONS {
                    lines.push(self.finished(refuted, SIDE_LINE_MOVES));
                }
            }
        }
        lines
    }

    fn played_out(&self, problem: &Problem, insistence: Insistence) -> Option<Variation> {
        let start = self.proven(Vec::new(), Reading::of(problem.clone()).ok()?)?;
        Some(match insistence {
            Insistence::UntilPlain => self.finished(start, SIDE_LINE_MOVES - 1),
            Insistence::AtLeastOnce => self.tested(start, MAIN_LINE_MOVES - 1),
        })
    }

    /// The moves from a position that follows a move of the user's.
    pub fn sequel(&self, problem: &Problem, insistence: Insistence) -> Vec<Move> {
        self.played_out(problem, insistence).map_or(Vec::new(), |line| line.moves)
    }

    /// Where no move helps, the one line shows the best try.
    pub fn lines(&self, solved: &Solved, extent: Extent) -> Vec<Line> {
        let Solved { problem, verdict, manner, moves, .. } = solved;
        let Some(best) = verdict.best else {
            let line = self.played_out(problem, Insistence::AtLeastOnce);
            return Vec::from_iter(line.filter(|it| !it.moves.is_empty()).map(|it| self.ended(it)));
        };
        let start =
            Reading::resumed(problem.clone()).ok().and_then(|it| self.proven(Vec::new(), it));
        let right = start.as_ref().and_then(|start| self.extended(start, best));
        let (Some(start), Some(right)) = (start, right) else {
            let ending = Ending::bare(verdict.fate, problem.target.stake, *manner);
            return vec![Line { moves: vec![Move::at(problem.turn, best)], ending }];
        };
        if extent == Extent::OneLine {
            return vec![self.ended(self.finished(right, SIDE_LINE_MOVES - 1))];
        }
        let mut lines =
            Vec::from_iter(self.right_lines(right.clone()).into_iter().map(|it| self.ended(it)));
        if !lines.first().is_some_and(Line::makes_its_point)
            && let Some(capturing) = self.capturing_line(&right, solved)
        {
            lines.retain(Line::makes_its_point);
            lines.insert(0, capturing);
        }
        let failures =
            Vec::from_iter(self.failures(&start, solved).into_iter().map(|it| self.ended(it)));
        let others = moves.iter().filter(|working| working.point != best).take(OTHER_ANSWERS);
        let others = others.filter_map(|working| self.extended(&start, working.point));
        lines.extend(others.map(|line| self.ended(self.tested(line, SIDE_LINE_MOVES - 3))));
        lines.extend(failures);
        lines
    }
}
